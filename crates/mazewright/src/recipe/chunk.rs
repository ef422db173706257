//! One piece of a maze without end: its place, its own seed and its gates.

use std::fmt;
use std::str::FromStr;

use crate::{Address, Cell, Error, Layout, Random, Result, Side};

/// A seam has a gate in each stretch of up to this many cells. Its walls are then no longer than
/// those inside a chunk.
const STRETCH: u32 = 3;

/// Where a piece of a [`World`](crate::World) lies, counted in pieces. The numbers wrap round, so
/// that every chunk has four neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chunk {
    /// To the right.
    pub x: i64,
    /// Downward.
    pub y: i64,
}

impl Chunk {
    /// The key of its setting.
    pub const KEY: &'static str = "chunk";

    /// The keys of the settings that a recipe with a chunk may have.
    pub const GOES_WITH: &'static [&'static str] = &[
        "size",
        "generator",
        "seed",
        "braid",
        "weave",
        "rooms",
        "terrain",
        "bias",
        "straight",
        "mix",
        "chunk",
        "ends",
        "start",
        "goal",
    ];

    /// The chunk `x` to the right of chunk 0,0, and `y` below it.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The chunk that is so many further to the right and down.
    #[must_use]
    pub const fn moved(self, right: i64, down: i64) -> Self {
        Self::new(self.x.wrapping_add(right), self.y.wrapping_add(down))
    }

    /// What its random choices come from, in the world that has this seed.
    pub(super) fn seed(self, world: u64) -> u64 {
        [self.x, self.y].map(i64::cast_unsigned).into_iter().fold(world, Random::derive)
    }

    /// The passages out of it. A seam belongs to the chunk on its left or above it, so both of its
    /// chunks find the same gates.
    pub(super) fn gates(self, world: u64, layout: &Layout) -> Vec<(Cell, Side)> {
        let size = layout.plan().size;
        let down = |owner: Self, column, side| {
            let rows = seam(Random::new(owner.seed(world), "east gates"), size.height);
            rows.map(move |row| (Address::new(column, row), side))
        };
        let across = |owner: Self, row, side| {
            let columns = seam(Random::new(owner.seed(world), "south gates"), size.width);
            columns.map(move |column| (Address::new(column, row), side))
        };
        let gates = across(self.moved(0, -1), 0, Side::NORTH)
            .chain(down(self, size.width - 1, Side::EAST))
            .chain(across(self, size.height - 1, Side::SOUTH))
            .chain(down(self.moved(-1, 0), 0, Side::WEST));
        gates.filter_map(|(at, side)| Some((layout.cell(at)?, side))).collect()
    }
}

/// The places of the gates along a seam of `length` cells.
fn seam(mut random: Random, length: u32) -> impl Iterator<Item = u32> {
    let count = u64::from(length.div_ceil(STRETCH));
    let beginning = move |stretch: u64| (stretch * u64::from(length) / count) as u32;
    (0..count).map(move |it| beginning(it) + random.below(beginning(it + 1) - beginning(it)))
}

impl fmt::Display for Chunk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Chunk {
    type Err = Error;

    /// Reads `X,Y`.
    fn from_str(text: &str) -> Result<Self> {
        let bare = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
        let place = bare
            .split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        let accepted = "X,Y such as 3,-2: whole numbers of up to 64 bits, with Y growing downward";
        place.ok_or_else(|| Error::bad_value(Self::KEY, text, accepted))
    }
}
