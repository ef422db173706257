//! What a solver found.

use std::fmt;

use super::{Solver, Status};
use crate::Cell;

/// The outcome of a search. Shown, it is a sentence such as `Solved in 212 moves`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The solver that ran.
    pub solver: Solver,
    /// How it ended.
    pub status: Status,
    /// Every cell from the start to the goal, none twice if the solver is built in. Empty unless solved.
    pub path: Vec<Cell>,
    /// What the path's moves cost in all. It is their number, but with diagonals or terrain.
    pub length: Option<f64>,
    /// How many distinct cells were reached.
    pub visited: usize,
    /// How many [steps](super#what-a-step-is) it took.
    pub steps: u64,
    /// For a genetic solver, how many generations it bred.
    pub generations: Option<u32>,
}

impl Solution {
    /// How many moves the path has, if there is one.
    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut count = |words: &str, count: u64, unit: &str| {
            write!(f, "{words} {count} {unit}{}", if count == 1 { "" } else { "s" })
        };
        match (self.moves(), self.generations) {
            (Some(moves), _) => count("Solved in", moves as u64, "move"),
            _ if self.status == Status::NoPath => f.write_str("No path"),
            (_, Some(generations)) => count("Gave up after", generations.into(), "generation"),
            _ => count("Gave up after", self.steps, "step"),
        }
    }
}
