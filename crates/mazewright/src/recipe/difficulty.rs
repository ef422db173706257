//! Picks a maze by the effort that it takes.

use super::Recipe;
use crate::{Random, Result, analyze};

/// How many mazes a difficulty picks among.
const CANDIDATES: u64 = 24;

named! {
    /// How much [effort](crate::analyze::effort) a maze should take, beside others of its kind.
    Difficulty for "difficulty" {
        Easy = "easy", "The second easiest of 24 candidates";
        Medium = "medium", "The ninth easiest";
        Hard = "hard", "The eighth hardest";
        Expert = "expert", "The hardest";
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

    const fn rank(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 8,
            Self::Hard => 16,
            Self::Expert => 23,
        }
    }

    /// The recipe `plain`, with the seed of the candidate at this level.
    pub(super) fn pick(self, plain: Recipe) -> Result<Recipe> {
        let series = Random::new(plain.seed, "difficulty").word();
        let mut candidates = Vec::new();
        for seed in (0..CANDIDATES).map(|index| Random::derive(series, index)) {
            let maze = plain.clone().with_seed(seed).generate()?;
            candidates.push((analyze::effort(&maze)?.unwrap_or(f64::INFINITY), seed));
        }
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(plain.with_seed(candidates[self.rank()].1))
    }
}
