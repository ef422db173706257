//! The spiral stairs between two levels.

use mazewright::Cell;

use super::faces::polygon;
use super::{Model, Surface};
use crate::scene;

/// A flight makes one turn, so that the next goes on where it ends.
const TREADS: u32 = 14;

impl Model<'_> {
    /// The radius of the stairs in `cell`. There is a way past them on every side.
    pub(super) fn well(&self, cell: Cell) -> f64 {
        0.66 * (scene::radius(self.maze.layout(), cell) - self.proportions.wall_width / 2.0)
    }

    pub(super) fn add_flight(&mut self, cell: Cell) {
        let (middle, outer) = (self.middle(cell), self.well(cell));
        let rise = self.storey() / f64::from(TREADS);
        let ways = polygon(TREADS, 1.0, 0.0);
        let way = |tread: u32| ways[(tread % TREADS) as usize];
        for tread in 0..TREADS {
            let (front, back, inner) = (way(tread), way(tread + 1), 0.3 * outer);
            let outline = [front * inner, front * outer, back * outer, back * inner];
            let foot = middle.raised(rise * (f64::from(tread) + 0.6));
            self.block(Surface::Stairs, foot, &outline, 0.4 * rise);
        }
    }
}
