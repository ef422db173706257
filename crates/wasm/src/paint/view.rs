//! The part of a maze that a canvas shows.

use mazewright::grid::Point;
use mazewright::{Cell, Grid, Layout};
use mazewright_formats::scene::Segment;
use serde::Deserialize;
use tsify::Tsify;

/// No two cells that follow each other in a row or a column have centres further apart than this.
const LONGEST_PITCH: f64 = 2.0;
/// No part of a cell is further than this from its centre.
const LONGEST_RADIUS: f64 = 1.25;

/// A canvas and where the maze lies on it, in device pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
pub struct View {
    pub width: u32,
    pub height: u32,
    /// Where the maze's top left corner is.
    pub left: f64,
    pub top: f64,
    /// Pixels across a corridor.
    pub scale: f64,
    /// Device pixels in a CSS pixel.
    pub density: f64,
}

/// Where the centre of a cell that is in sight can be.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    min: Point,
    max: Point,
}

impl Sight {
    /// How far out of sight a cell with this centre is, across and down. Zero is in sight.
    #[inline]
    fn beyond(&self, centre: Point) -> (f64, f64) {
        // Not `f64::max`, which is a call in WebAssembly.
        let gap = |at: f64, min: f64, max: f64| match at {
            _ if at < min => min - at,
            _ if at > max => at - max,
            _ => 0.0,
        };
        (gap(centre.x, self.min.x, self.max.x), gap(centre.y, self.min.y, self.max.y))
    }

    /// How many moves it takes at least to come into sight from a cell with this centre.
    #[inline]
    pub fn moves_away(&self, centre: Point) -> usize {
        let (across, down) = self.beyond(centre);
        let farther = if across > down { across } else { down };
        if farther > 0.0 { (farther / LONGEST_PITCH).ceil() as usize } else { 0 }
    }
}

impl View {
    pub fn pixel(&self, point: Point) -> Point {
        Point::new(self.left, self.top) + point * self.scale
    }

    /// The pixels after the beginning of `segment`, near enough together that an arc looks round.
    pub(super) fn pixels_after(self, segment: Segment) -> impl Iterator<Item = Point> {
        segment.flattened(0.125 / self.scale).map(move |point| self.pixel(point))
    }

    /// The same from the very beginning, for segments that follow one another.
    pub(super) fn pixels_along(self, run: &[Segment]) -> impl Iterator<Item = Point> {
        let first = run.first().map(|first| self.pixel(first.from));
        first.into_iter().chain(run.iter().flat_map(move |&segment| self.pixels_after(segment)))
    }

    pub fn point(&self, x: f64, y: f64) -> Point {
        Point::new(x - self.left, y - self.top) * self.scale.recip()
    }

    /// Puts `point` in the middle, with this many CSS pixels across a corridor.
    pub fn centre_on(&mut self, point: Point, detail: f64) {
        self.scale = detail * self.density;
        self.left = f64::from(self.width) / 2.0 - point.x * self.scale;
        self.top = f64::from(self.height) / 2.0 - point.y * self.scale;
    }

    /// CSS pixels across a corridor, which decides how much detail can be made out.
    pub fn detail(&self) -> f64 {
        self.scale / self.density
    }

    pub fn sight(&self) -> Sight {
        let reach = Point::new(LONGEST_RADIUS, LONGEST_RADIUS);
        let max = self.point(self.width.into(), self.height.into());
        Sight { min: self.point(0.0, 0.0) - reach, max: max + reach }
    }

    /// The cells in sight, in reading order, unless there are more than `most`. It leaps over what
    /// is out of sight, so its time does not grow with the maze.
    pub fn cells(&self, layout: &Layout, most: usize) -> Option<Vec<Cell>> {
        let (plan, sight) = (layout.plan(), self.sight());
        let area = layout.slots() / plan.levels as usize;
        let mut cells = Vec::new();
        for level in 0..plan.levels as usize {
            let (mut row, mut first) = (0, level * area);
            while row < plan.size.height {
                let columns = layout.columns(row) as usize;
                let down = sight.beyond(layout.centre(Cell::from_index(first))).1;
                let rows_away =
                    if plan.grid.is_rings() { 0 } else { (down / LONGEST_PITCH) as u32 };
                let mut column = if rows_away > 0 { columns } else { 0 };
                while column < columns {
                    let cell = Cell::from_index(first + column);
                    let away = sight.moves_away(layout.centre(cell));
                    if away == 0 && layout.contains(cell) {
                        cells.push(cell);
                    }
                    if cells.len() > most {
                        return None;
                    }
                    column += away.max(1);
                }
                let rows = rows_away.clamp(1, plan.size.height - row);
                (row, first) = (row + rows, first + rows as usize * columns);
            }
        }
        Some(cells)
    }
}

#[cfg(test)]
mod tests {
    use mazewright::grid::Plan;
    use mazewright::{GridKind, Size};

    use super::*;

    #[test]
    fn leaping_misses_no_cell_in_sight() {
        for &grid in GridKind::ALL {
            let mut plan = Plan::new(grid, Size::new(60, 40));
            plan.levels = 4;
            let layout = Layout::new(plan).unwrap();
            for corner in [0.0, -130.0, -470.0, -800.0] {
                let view = View {
                    width: 300,
                    height: 200,
                    left: corner,
                    top: corner / 2.0,
                    scale: 12.0,
                    density: 1.0,
                };
                let in_sight = layout
                    .cells()
                    .filter(|&cell| view.sight().moves_away(layout.centre(cell)) == 0);
                assert_eq!(
                    view.cells(&layout, usize::MAX),
                    Some(in_sight.collect()),
                    "{grid} at {corner}"
                );
            }
        }
    }
}
