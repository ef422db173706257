//! The openings in the outline, by which a pencil comes in and goes out.

use super::Maze;
use crate::{Cell, Side, Sides};

impl Maze {
    /// A side of each end that lies on the outline, the start's first. Drawings leave these open;
    /// solvers never use them.
    pub fn doors(&self) -> Vec<(Cell, Side)> {
        if !self.has_doors || !self.gates.is_empty() {
            return Vec::new();
        }
        let entrance = self.best_door(self.start(), -1.0, Sides::NONE);
        let exits = self.goals().iter().filter_map(|&goal| {
            let taken =
                entrance.filter(|door| door.0 == goal).map_or(Sides::NONE, |door| door.1.into());
            self.best_door(goal, 1.0, taken)
        });
        entrance.into_iter().chain(exits).collect()
    }

    /// Whether ends on the outline get an opening.
    pub fn has_doors(&self) -> bool {
        self.has_doors
    }

    /// Gives the ends their openings, or closes the outline all round, as a micromouse maze's is.
    pub fn set_doors(&mut self, doors: bool) {
        self.has_doors = doors;
    }

    /// The outer side that best faces away from the middle, and up (`vertical` -1) or down (1).
    fn best_door(&self, cell: Cell, vertical: f64, taken: Sides) -> Option<(Cell, Side)> {
        let middle = self.layout.level_bounds(self.layout.address(cell).level).centre();
        let away = (self.layout.centre(cell) - middle).unit();
        let outer = self.layout.outer_sides(cell) - taken;
        let edges = self.layout.edges(cell).filter(|edge| outer.contains(edge.side));
        let scored = edges
            .map(|edge| (edge.outward().dot(away) + 1.1 * vertical * edge.outward().y, edge.side));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, side)| (cell, side))
    }
}
