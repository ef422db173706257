//! The passages out of a chunk, into the chunks beside it.

use super::Maze;
use crate::{Cell, Error, Grid, Result, Side, Sides};

impl Maze {
    /// The openings in the outline that lead on into a [`World`](crate::World), in reading order.
    /// Drawings leave these open, in place of [doors](Self::doors); solvers never use them.
    pub fn gates(&self) -> &[(Cell, Side)] {
        &self.gates
    }

    /// The sides of `cell` that have a gate.
    #[inline]
    pub fn gate_sides(&self, cell: Cell) -> Sides {
        let from_here = &self.gates[self.gates.partition_point(|gate| gate.0 < cell)..];
        let own = from_here.iter().take_while(|gate| gate.0 == cell);
        own.fold(Sides::NONE, |sides, gate| sides | gate.1)
    }

    /// Replaces the gates. Each must be on the outline of a square maze.
    pub fn set_gates(&mut self, mut gates: Vec<(Cell, Side)>) -> Result<()> {
        let fits = |&(cell, side): &(Cell, Side)| {
            self.layout.contains(cell) && self.layout.outer_sides(cell).contains(side)
        };
        let is_plain = self.layout.plan().grid.is_squares() && !self.tiled;
        if !gates.iter().all(|gate| is_plain && fits(gate)) {
            return Err(Error::Unsupported("a gate is not on the outline of a square maze".into()));
        }
        gates.sort_unstable();
        gates.dedup();
        self.gates = gates;
        Ok(())
    }
}
