//! How a command that had good input ended.

use mazewright::{Solution, Solver, Status};

use crate::table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done = 0,
    /// There is no path, the solver gave up, or a check failed.
    Unsolved = 1,
}

impl Outcome {
    pub fn solved_if(solved: bool) -> Self {
        if solved { Self::Done } else { Self::Unsolved }
    }

    pub fn of(solution: &Solution) -> Self {
        Self::solved_if(solution.status == Status::Solved)
    }
}

/// A program of one's own need not say what it visits.
pub fn tells_of_steps(solution: &Solution) -> bool {
    solution.solver != Solver::Own || solution.steps > 0
}

/// A solution in a line, such as `Solved in 212 moves (bfs, 388 visited)`.
pub fn summary(solution: &Solution) -> String {
    let length = solution
        .length
        .filter(|&length| length > solution.moves().unwrap_or_default() as f64)
        .map(|length| format!("length {}", table::length(length)));
    let generations = solution
        .generations
        .filter(|_| solution.moves().is_some())
        .map(|count| format!("generation {count}"));
    let details = [
        Some(solution.solver.to_string()),
        length,
        generations,
        tells_of_steps(solution).then(|| format!("{} visited", solution.visited)),
    ];
    format!("{solution} ({})", details.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
