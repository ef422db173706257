//! The spiral stairs between two levels.

use mazewright::grid::Point;
use mazewright::{Cell, Side};

use super::faces::polygon;
use super::{Model, Spot, Surface};
use crate::scene;

/// A flight makes one turn, so that the next goes on where it ends.
const TREADS: u32 = 14;

impl Model<'_> {
    /// The radius of the stairs in `cell`. There is a way past them on every side.
    pub(super) fn well(&self, cell: Cell) -> f64 {
        0.66 * self.clearing(cell)
    }

    /// The radius of the middle of that way.
    pub(super) fn gallery(&self, cell: Cell) -> f64 {
        f64::midpoint(self.well(cell), self.clearing(cell))
    }

    fn clearing(&self, cell: Cell) -> f64 {
        scene::radius(self.maze.layout(), cell) - self.proportions.wall_width / 2.0
    }

    pub(crate) fn has_well(&self, cell: Cell) -> bool {
        self.maze.is_open(cell, Side::UP) || self.maze.is_open(cell, Side::DOWN)
    }

    /// From the middle to the side where a flight ends, and the next begins.
    pub(super) fn way_to_landing() -> Point {
        polygon(TREADS, 1.0, -0.5)[0]
    }

    pub(super) fn landing(&self, cell: Cell) -> Spot {
        self.middle(cell).moved(Self::way_to_landing() * self.gallery(cell), 0.0)
    }

    /// The way up from `cell`: its landing, the middle of each tread, and the landing above.
    pub(super) fn flight(&self, cell: Cell) -> Vec<Spot> {
        let (landing, rise) = (self.landing(cell), self.storey() / f64::from(TREADS));
        let treads = polygon(TREADS, 0.65 * self.well(cell), 0.5).into_iter().zip(1..);
        let treads =
            treads.map(|(way, count)| self.middle(cell).moved(way, rise * f64::from(count)));
        std::iter::once(landing).chain(treads).chain([landing.raised(self.storey())]).collect()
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
