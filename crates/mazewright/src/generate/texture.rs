//! The options that give a maze a grain: `bias` and `straight`.

use crate::{Cell, Grid, Random, Recipe, Side, Sides};

named! {
    /// Which way passages should mostly run.
    Bias for "bias" {
        Across = "across" | "horizontal", "Along rows, or round rings";
        Down = "down" | "vertical", "From row to row";
    }
}

/// How often a biased choice is made among the favoured sides alone.
const BIAS_STRENGTH: f64 = 0.6;

/// A generator's random choices of direction, leaning as its recipe asks.
#[derive(Clone, Debug)]
pub(super) struct Texture {
    pub random: Random,
    bias: Option<Bias>,
    straight: f64,
    is_fair: bool,
}

impl Texture {
    pub(super) fn new(recipe: &Recipe) -> Self {
        let Recipe { bias, straight, .. } = *recipe;
        Self {
            random: recipe.carving_random(),
            bias,
            straight,
            is_fair: bias.is_none() && straight == 0.0,
        }
    }

    /// One of `options`, which are sides of `cell`, for a walk that came in through `entered`.
    #[inline]
    pub(super) fn side(
        &mut self,
        grid: &impl Grid,
        cell: Cell,
        options: Sides,
        entered: Option<Side>,
    ) -> Side {
        let options =
            if self.is_fair { options } else { self.narrow(grid, cell, options, entered) };
        self.random.side(options)
    }

    #[inline]
    fn narrow(
        &mut self,
        grid: &impl Grid,
        cell: Cell,
        mut options: Sides,
        entered: Option<Side>,
    ) -> Sides {
        if let Some(entered) = entered
            && self.random.chance(self.straight)
        {
            options = (options & grid.ahead(cell, entered)).or(options);
        }
        if let Some(bias) = self.bias
            && self.random.chance(BIAS_STRENGTH)
        {
            options = (options & bias.sides(grid, cell)).or(options);
        }
        options
    }

    /// Whether to go across, where the other choice is up or down. Unbiased, it is one coin.
    #[inline]
    pub(super) fn across(&mut self) -> bool {
        match self.bias {
            None => self.random.coin(),
            Some(bias) => {
                self.random.chance(f64::midpoint(1.0, BIAS_STRENGTH)) == (bias == Bias::Across)
            }
        }
    }

    pub(super) fn is_biased(&self) -> bool {
        self.bias.is_some()
    }
}

impl Bias {
    /// The sides of `cell` that this favours.
    pub(super) fn sides(self, grid: &impl Grid, cell: Cell) -> Sides {
        match self {
            Self::Across => grid.across(cell),
            Self::Down => grid.sides(cell) - grid.across(cell) - Sides::STAIRS,
        }
    }
}
