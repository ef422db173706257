//! Several solvers on one maze.

use super::{Solution, SolveOptions, Solver};
use crate::{Maze, Result};

/// How one solver did in a [`race`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finisher {
    /// What it found, and how many [steps](super#what-a-step-is) that took.
    pub solution: Solution,
    /// Whether its path is as short as any.
    pub is_shortest: bool,
}

impl Finisher {
    /// Judges `solution` against `best`, which a solver that promises a shortest path found.
    pub fn judge(solution: Solution, best: &Solution) -> Self {
        let is_shortest =
            solution.length.zip(best.length).is_some_and(|(length, best)| length <= best + 1e-6);
        Self { solution, is_shortest }
    }
}

/// Runs each of `solvers` on `maze` with the other settings of `options`, and keeps their order.
pub fn race(maze: &Maze, solvers: &[Solver], options: &SolveOptions) -> Result<Vec<Finisher>> {
    let best = Solver::default_for(maze).solve(maze)?;
    let run = |&solver| SolveOptions { solver: Some(solver), ..options.clone() }.solve(maze);
    solvers.iter().map(|solver| Ok(Finisher::judge(run(solver)?, &best))).collect()
}
