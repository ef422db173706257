//! Binary STL: one watertight solid, a floor with walls standing on it.

use std::io::Write;

use i_triangle::i_overlay::core::overlay_rule::OverlayRule;
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use i_triangle::int::unchecked::IntUncheckedTriangulatable;
use mazewright::Maze;

use super::cylinder::Tube;
use super::outlines::{Outlines, Shapes, combined, corners, micrometres, millimetres};
use crate::write::length::Length;
use crate::write::{Format, Style, limits};
use crate::{Result, headroom};

/// The memory that it takes to cut lids into triangles, for each corner of the outlines.
const BYTES_A_CORNER: u64 = 600;

/// In micrometres.
type Corner = [i32; 3];
/// In millimetres, and anticlockwise as seen from outside.
pub(super) type Triangle = [[f64; 3]; 3];

pub(in crate::write) fn write(out: &mut dyn Write, maze: &Maze, style: &Style) -> Result<()> {
    if style.is_cylinder(maze) {
        let (tube, mut count) = (Tube::new(maze, style)?, 0);
        tube.triangles(|_| {
            count += 1;
            Ok(())
        })?;
        begin(out, count)?;
        return tube.triangles(|triangle| write_triangle(out, triangle));
    }
    let Outlines { floor, walls, marks, scale } = Outlines::new(maze, style, Format::Stl)?;
    let (thickness, rise) = heights(style, scale.cell)?;
    let ground = micrometres(thickness).max(4);
    let (top, pit) = (ground + micrometres(rise).max(2), ground - ground / 2);

    headroom::check(
        corners([&floor, &walls, &marks].into_iter().flatten().flatten()) * BYTES_A_CORNER,
    )?;
    // Every face has the very corners of the outlines, so neighbours meet edge to edge.
    let paths = combined(
        &floor.concat(),
        &[walls.concat(), marks.concat()].concat(),
        OverlayRule::Difference,
    );
    let lids = [(&floor, 0), (&paths, ground), (&walls, top), (&marks, pit)];
    let lids = lids
        .map(|(shapes, height)| (shapes.uncheck_triangulate().into_triangulation::<u32>(), height));
    let flat = lids.iter().flat_map(|(mesh, height)| {
        mesh.indices.as_chunks().0.iter().map(|&[a, b, c]| {
            // The underside faces down.
            let corners = if *height == 0 { [a, c, b] } else { [a, b, c] };
            corners.map(|index| corner(mesh.points[index as usize], *height))
        })
    });
    let upright = sides(&floor, 0, ground)
        .chain(sides(&walls, ground, top))
        .chain(sides(&marks, ground, pit));
    let mut triangles = flat.chain(upright);
    begin(out, triangles.clone().count())?;
    let in_millimetres = |corner: Corner| corner.map(|length| f64::from(length) / 1000.0);
    triangles.try_for_each(|triangle| write_triangle(out, triangle.map(in_millimetres)))
}

fn begin(out: &mut dyn Write, triangles: usize) -> Result<()> {
    write!(out, "{:80}", "Mazewright maze, in millimetres")?;
    Ok(out.write_all(&(triangles as u32).to_le_bytes())?)
}

fn write_triangle(out: &mut dyn Write, triangle: Triangle) -> Result<()> {
    for number in normal(triangle).iter().chain(triangle.as_flattened()) {
        out.write_all(&(*number as f32).to_le_bytes())?;
    }
    Ok(out.write_all(&[0, 0])?)
}

/// The thickness of the floor and the rise of the walls above it, in millimetres.
pub(super) fn heights(style: &Style, cell: f64) -> Result<(f64, f64)> {
    let height = |length: Option<Length>, default| {
        length.unwrap_or(default).resolve(millimetres(style), cell)
    };
    let (thickness, rise) = (
        height(style.floor_height, Length::Plain(2.0)),
        height(style.wall_height, Length::Cells(0.625)),
    );
    mazewright::limits::check(
        "millimetres of height",
        (thickness + rise).ceil() as u64,
        limits::SOLID_SIDE,
    )?;
    Ok((thickness, rise))
}

fn corner(point: IntPoint<i32>, height: i32) -> Corner {
    [point.x, point.y, height]
}

/// The upright faces round `shapes`. They face outward if `to` is above `from`, and inward, as a
/// pit's do, if it is below.
fn sides(shapes: &Shapes, from: i32, to: i32) -> impl Iterator<Item = [Corner; 3]> + Clone {
    let edges = shapes
        .iter()
        .flatten()
        .flat_map(|contour| contour.iter().zip(contour.iter().cycle().skip(1)));
    edges.flat_map(move |(&a, &b)| {
        [
            [corner(a, from), corner(b, from), corner(b, to)],
            [corner(a, from), corner(b, to), corner(a, to)],
        ]
    })
}

pub(super) fn normal([first, rest @ ..]: Triangle) -> [f64; 3] {
    let [u, v] = rest.map(|other| [0, 1, 2].map(|axis| other[axis] - first[axis]));
    let across = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
    let length = across.iter().map(|part| part * part).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
    across.map(|part| part / length)
}
