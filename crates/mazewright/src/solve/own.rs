//! A search that was recorded, played again.

use std::sync::Arc;

use super::{Graph, Search, SolveOptions, Status};
use crate::maze::Ends;
use crate::tape::Tape;
use crate::{Cell, Error, Maze, Observer, Result};

lesson! {
    title: "Your solver",
    words: "This is a recording of a solver that is not built in. Each step is a cell that it looked at.",
    marks: { Visited: "Visited", Frontier: "Waiting", Active: "In hand", RuledOut: "Ruled out" },
    code: { Path: "return the path" },
}

#[derive(Clone, Debug)]
pub(crate) struct Own {
    pub tape: Arc<Tape>,
    pub status: Status,
    pub path: Arc<[Cell]>,
    pub taken: usize,
}

impl Own {
    pub(super) fn new(_: &Maze, _: &Ends, _: &SolveOptions) -> Result<Self> {
        Err(Error::Unsupported("a solver of one's own is run by a recorder, not by name".into()))
    }
}

impl Search for Own {
    fn step(&mut self, _: &impl Graph, observer: &mut impl Observer) -> Option<Status> {
        for &event in self.tape.step(self.taken) {
            observer.observe(event);
        }
        self.taken = self.tape.steps.len().min(self.taken + 1);
        (self.taken == self.tape.steps.len()).then_some(self.status)
    }

    fn visited(&self) -> usize {
        self.tape.after(self.taken).reached as usize
    }

    fn path(&self, _: &impl Graph) -> Result<Vec<Cell>> {
        Ok(self.path.to_vec())
    }

    fn cells_handled(&self) -> Option<u64> {
        Some(self.taken as u64)
    }
}
