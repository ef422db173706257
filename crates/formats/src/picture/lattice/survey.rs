//! Looks at every cell and side of a lattice, and gives up on it if any is in doubt.

use std::ops::Range;

use super::Axis;
use crate::Result;
use crate::picture::ink::Drawing;
use crate::picture::raster::{Area, Plane};

/// Which cells, sides and posts are open, or nothing if the drawing does not keep to the lattice.
pub fn tiles(drawing: &Drawing, columns: Axis, rows: Axis) -> Result<Option<Plane<bool>>> {
    let ink = &drawing.ink;
    let mut floor = Plane::new(2 * columns.cells + 1, 2 * rows.cells + 1)?;
    let mut cluttered = 0;
    for (x, y) in floor.area().pixels().filter(|(x, y)| x % 2 == 1 || y % 2 == 1) {
        let (column, row) = (x / 2, y / 2);
        floor[(x, y)] = if x % 2 == 1 && y % 2 == 1 {
            let (across, down) = (columns.in_cell(column), rows.in_cell(row));
            let cell =
                Area { left: across.start, top: down.start, right: across.end, bottom: down.end };
            // A letter or an icon that stands free is no part of the structure.
            let filled = cell.pixels().filter(|&(x, y)| drawing.structure.get(x, y)).count() as f64
                / cell.len() as f64;
            cluttered += usize::from((0.06..0.9).contains(&filled));
            filled < 0.9
        } else {
            let covered = if x % 2 == 0 {
                coverage(rows.in_cell(row), &columns.on_line(column), &|along, across| {
                    ink.get(across, along)
                })
            } else {
                coverage(columns.in_cell(column), &rows.on_line(row), &|along, across| {
                    ink.get(along, across)
                })
            };
            // An arrow may stand in a door; elsewhere a side that is partly wall is not the lattice's.
            let is_outline = x == 0 || y == 0 || x + 1 == floor.width || y + 1 == floor.height;
            if (0.25..0.85).contains(&covered) && !is_outline {
                return Ok(None);
            }
            cluttered += usize::from((0.15..0.85).contains(&covered));
            covered < 0.85
        };
    }
    let cells = columns.cells * rows.cells;
    if cluttered > (cells / 8).min(4 + cells / 100) || !covers_structure(drawing, columns, rows) {
        return Ok(None);
    }
    for (x, y) in floor.area().pixels().filter(|(x, y)| x % 2 == 0 && y % 2 == 0) {
        floor[(x, y)] = floor.neighbours((x, y)).all(|side| floor[side]);
    }
    Ok(Some(floor))
}

/// The share of places `along` a side that have ink somewhere `across` it.
fn coverage(along: Range<usize>, across: &Range<usize>, ink: &dyn Fn(usize, usize) -> bool) -> f64 {
    let length = along.len() as f64;
    along.filter(|&along| across.clone().any(|across| ink(along, across))).count() as f64 / length
}

/// Whether no corridor lies beyond the lattice.
fn covers_structure(drawing: &Drawing, columns: Axis, rows: Axis) -> bool {
    let beyond = |axis: Axis, at: usize| {
        let at = at as f64;
        at < axis.origin - axis.pitch / 2.0 || at > axis.line(axis.cells as f64 + 0.5)
    };
    let is_edge = |x: usize, y: usize| {
        drawing.structure[(x, y)] && drawing.structure.around(x, y).contains(&false)
    };
    let bounds = drawing.bounds;
    let stray = bounds
        .pixels()
        .filter(|&(x, y)| (beyond(columns, x) || beyond(rows, y)) && is_edge(x, y))
        .count();
    // A thick outline has one edge out there.
    stray <= 3 * (bounds.width() + bounds.height())
}
