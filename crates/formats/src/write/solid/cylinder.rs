//! A maze that wraps, as a tube with the walls on its outside: one watertight solid.

use std::f64::consts::TAU;

use mazewright::Maze;
use mazewright::maze::Tiles;
use mazewright::note::Advice;

use super::outlines::{TOLERANCE, widths};
use super::stl::{Triangle, heights};
use crate::write::{Format, Style, limits};
use crate::{Error, Result};

/// The radii that a face can have, from the inside out. Every face is cut at each, so that
/// neighbours meet edge to edge.
const BORE: usize = 0;
const PIT: usize = 1;
const GROUND: usize = 2;
const TOP: usize = 3;

/// In millimetres, standing on z = 0.
pub(in crate::write) struct Tube<'a> {
    tiles: Tiles<'a>,
    /// The tiles of the ends that have no door.
    pits: Vec<(u32, u32)>,
    radii: [f64; 4],
    /// Each strip round the tube: its column of tiles, and the direction in which it begins.
    strips: Vec<(u32, (f64, f64))>,
    /// The height of the top of each row of tiles, and then 0.
    rows: Vec<f64>,
}

/// Refuses a cylinder of this many `columns` whose floor, `depth` cells thick, would fill it.
pub(super) fn check_bore(columns: u32, depth: f64) -> Result<()> {
    let fewest = (TAU * depth * 1.1).ceil().max(3.0);
    if f64::from(columns) >= fewest {
        return Ok(());
    }
    let cause = format!("a cylinder with so thick a floor needs at least {fewest} columns");
    Err(Error::Unsupported(cause).advising(Advice::to("make it thinner").set("floor-height")))
}

impl<'a> Tube<'a> {
    pub fn new(maze: &'a Maze, style: &Style) -> Result<Self> {
        let (cell, wall) = widths(maze, style, Format::Stl)?;
        let (thickness, rise) = heights(style, cell)?;
        let (tiles, size) = (maze.tiles(1)?, maze.layout().plan().size);
        check_bore(size.width, thickness / cell)?;
        let ground = f64::from(size.width) * cell / TAU;
        let radii = [ground - thickness, ground - thickness / 2.0, ground, ground + rise];
        let length = f64::from(size.height) * cell + wall;
        let longest = length.max(2.0 * radii[TOP]).ceil() as u64;
        mazewright::limits::check("millimetres along a side", longest, limits::SOLID_SIDE)?;

        let beginning = |tile: u32| f64::from(tile / 2) * cell + f64::from(tile % 2) * wall;
        let widest = (8.0 * TOLERANCE / radii[TOP]).sqrt();
        let strips = (0..tiles.width() - 1).flat_map(|column| {
            let [from, to] = [column, column + 1].map(|it| beginning(it) / ground);
            let count = ((to - from) / widest).ceil();
            (0..count as u32)
                .map(move |it| (column, libm::sincos(from + (to - from) * f64::from(it) / count)))
        });
        let doors = maze.doors();
        let ends = std::iter::once(maze.start()).chain(maze.goals().iter().copied());
        let mut pits: Vec<_> = (ends.filter(|&end| doors.iter().all(|door| door.0 != end)))
            .map(|end| tiles.tile_of(end))
            .collect();
        pits.sort_unstable();
        let rows = (0..tiles.height()).map(|row| length - beginning(row)).chain([0.0]).collect();
        Ok(Self { strips: strips.collect(), rows, tiles, pits, radii })
    }

    /// Gives each face to `take`, in two halves.
    pub fn triangles(&self, mut take: impl FnMut(Triangle) -> Result<()>) -> Result<()> {
        let last = self.tiles.height();
        for strip in 0..self.strips.len() {
            let next = (strip + 1) % self.strips.len();
            let mut face = |corners: [(usize, u32, usize); 4], is_turned: bool| {
                let [a, b, c, d] = corners.map(|(strip, row, radius)| {
                    let ((sin, cos), radius) = (self.strips[strip].1, self.radii[radius]);
                    [radius * sin, -radius * cos, self.rows[row as usize]]
                });
                let halves =
                    if is_turned { [[a, c, b], [a, d, c]] } else { [[a, b, c], [a, c, d]] };
                halves.into_iter().try_for_each(&mut take)
            };
            let lid = |top, foot, radius| {
                [
                    (strip, top, radius),
                    (strip, foot, radius),
                    (next, foot, radius),
                    (next, top, radius),
                ]
            };
            face(lid(0, last, BORE), true)?;
            for row in 0..=last {
                let (here, above) =
                    (self.radius(strip, row), self.radius(strip, row.wrapping_sub(1)));
                for step in here.min(above)..here.max(above) {
                    let ledge = [(strip, step), (strip, step + 1), (next, step + 1), (next, step)];
                    face(ledge.map(|(strip, radius)| (strip, row, radius)), above > here)?;
                }
                if row == last {
                    break;
                }
                face(lid(row, row + 1, here), false)?;
                let beside = self.radius(next, row);
                for step in here.min(beside)..here.max(beside) {
                    let side = [(row, step + 1), (row + 1, step + 1), (row + 1, step), (row, step)];
                    face(side.map(|(row, radius)| (next, row, radius)), beside > here)?;
                }
            }
        }
        Ok(())
    }

    /// How far out the solid reaches. Past its ends there is none.
    fn radius(&self, strip: usize, row: u32) -> usize {
        let column = self.strips[strip].0;
        // The first column of tiles and the last are the same one.
        let twin = if column == 0 { self.tiles.width() - 1 } else { column };
        match () {
            () if row >= self.tiles.height() => BORE,
            () if !(self.tiles.is_floor(column, row) && self.tiles.is_floor(twin, row)) => TOP,
            () if self.pits.binary_search(&(column, row)).is_ok() => PIT,
            () => GROUND,
        }
    }
}
