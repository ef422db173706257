//! A random weight for every wall, worked out from the seed whenever it is asked for.
//!
//! Under given weights there is one lightest spanning tree, however it is computed.

use super::Bias;
use crate::{Cell, Grid, Recipe, Side};

/// A wall and its weight. Walls sort from the lightest, and no two are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wall(u64);

impl Wall {
    pub(super) fn weight(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// The earlier of its two cells, and that cell's side.
    #[inline]
    pub(super) fn place(self) -> (Cell, Side) {
        let number = self.0 as u32 as usize;
        (Cell::from_index(number / Side::COUNT), Side::new((number % Side::COUNT) as u8))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    key: u64,
    bias: Option<Bias>,
}

impl Weights {
    pub(super) fn new(recipe: &Recipe) -> Self {
        Self { key: recipe.carving_random().word(), bias: recipe.bias }
    }

    /// The wall on this side of `cell`, which must be the earlier of the two.
    #[inline]
    pub(super) fn wall(self, grid: &impl Grid, cell: Cell, side: Side) -> Wall {
        let number = (cell.index() * Side::COUNT + side.index()) as u32;
        let mut weight = self.scramble(number);
        if self.bias.is_some_and(|bias| bias.sides(grid, cell).contains(side)) {
            weight /= 3;
        }
        Wall(u64::from(weight) << 32 | u64::from(number))
    }

    /// One-to-one, since each line is: so without a bias, weights alone tell walls apart.
    #[inline]
    fn scramble(self, number: u32) -> u32 {
        let word = (number ^ self.key as u32).wrapping_mul(0x9E37_79B1);
        let word =
            (word ^ word >> 16).wrapping_add((self.key >> 32) as u32).wrapping_mul(0x85EB_CA6B);
        let word = (word ^ word >> 13).wrapping_mul(0xC2B2_AE35);
        word ^ word >> 16
    }
}
