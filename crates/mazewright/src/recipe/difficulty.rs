//! Picks a maze by the effort that it takes.

use super::Recipe;
use crate::{Random, Result, Solver, analyze};

/// How many mazes are made, and how many of them each difficulty picks among.
const MADE: u64 = 32;
const CANDIDATES: usize = 20;

named! {
    /// How much [effort](crate::analyze::effort) a maze should take, beside others of its kind.
    Difficulty for "difficulty" {
        Easy = "easy", "Among the least effort, with a short solution";
        Medium = "medium", "A little more";
        Hard = "hard", "More again";
        Expert = "expert", "Among the most effort, with a long solution";
    }
}

impl Difficulty {
    /// How many cells a maze has where no size is given.
    pub const fn cells(self) -> u32 {
        match self {
            Self::Easy => 10 * 10,
            Self::Medium => 16 * 16,
            Self::Hard => 24 * 24,
            Self::Expert => 34 * 34,
        }
    }

    /// Where its candidates begin among the mazes by length of solution, and which of them it
    /// takes by effort. Effort alone would often crown a short solution behind one misleading turn.
    const fn places(self) -> (usize, usize) {
        match self {
            Self::Easy => (0, 0),
            Self::Medium => (1, 2),
            Self::Hard => (4, 6),
            Self::Expert => (12, 18),
        }
    }

    /// The recipe `plain`, with the seed of the candidate at this level.
    pub(super) fn pick(self, plain: Recipe) -> Result<Recipe> {
        let series = Random::new(plain.seed, "difficulty").word();
        let mut mazes = Vec::new();
        for seed in (0..MADE).map(|index| Random::derive(series, index)) {
            let maze = plain.clone().with_seed(seed).generate()?;
            mazes.push((Solver::Bfs.solve(&maze)?.moves(), seed, maze));
        }
        mazes.sort_by_key(|made| made.0);
        let (first, rank) = self.places();
        let mut candidates = Vec::new();
        for (_, seed, maze) in &mazes[first..first + CANDIDATES] {
            candidates.push((analyze::effort(maze)?.unwrap_or(f64::INFINITY), *seed));
        }
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(plain.with_seed(candidates[rank].1))
    }
}
