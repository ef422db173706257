//! The most that Mazewright takes of each thing. Each is checked before anything is allocated.

use crate::{Error, Result};

/// Cells in a maze that is held in memory. Ten sides for each must fit in 32 bits.
pub const CELLS: u64 = 400_000_000;
/// Cells in a chunk of a world that is [walked](crate::play::Endless).
pub const WALKED_CHUNK_CELLS: u64 = 10_000;
/// Cells in a maze that is streamed by [`Rows`](crate::generate::Rows).
pub const STREAMED_CELLS: u64 = 100_000_000_000;
/// Columns or rows of a maze that is streamed.
pub const STREAMED_SIDE: u64 = 10_000_000;
/// Cells in a maze on a [`Timeline`](crate::timeline::Timeline).
pub const TIMELINE_CELLS: u64 = 4096 * 4096;
/// Events in a [`Recording`](crate::recording::Recording). A visit is three, and a cell of the path one.
pub const RECORDED_EVENTS: u64 = 10_000_000;
/// Characters of a recorded label that are kept.
pub const LABEL: u64 = 8;
/// Cells in a maze that is picked by difficulty, which carves and measures many candidates.
pub const DIFFICULTY_CELLS: u64 = 1_000_000;
/// Cells in a maze by [`Generator::Designed`](crate::Generator::Designed), which goes over the grid many times.
pub const DESIGNED_CELLS: u64 = 4096 * 4096;
/// Levels in a maze.
pub const LEVELS: u64 = 100;
/// Goals in a maze.
pub const GOALS: u64 = 1000;
/// Rooms in a maze.
pub const ROOMS: u64 = 10_000;
/// What a cell of terrain may cost.
pub const CELL_COST: u64 = 9;
/// Pixels along a side of a mask's [`Bitmap`](crate::mask::Bitmap).
pub const MASK_SIDE: u64 = 4096;
/// Characters in a mask's text.
pub const MASK_TEXT: u64 = 100;
/// Genomes in a genetic solver's population.
pub const POPULATION: u64 = 100_000;
/// Generations that a genetic solver may be given.
pub const GENERATIONS: u64 = 1_000_000;
/// Cells in a maze that a [mouse](crate::mouse) runs in.
pub const MOUSE_CELLS: u64 = 256 * 256;
/// Moves and turns that a mouse may be allowed.
pub const MOUSE_STEPS: u64 = 1_000_000;
/// Changes to a mouse's drawing that a [`Replay`](crate::mouse::Replay) keeps.
pub const MOUSE_STROKES: u64 = 2_000_000;
/// Tiles across a corridor.
pub const CORRIDOR_TILES: u64 = 64;

/// Refuses a `count` of `what` that is over `limit`.
pub fn check(what: &'static str, count: u64, limit: u64) -> Result<()> {
    if count > limit {
        return Err(Error::TooLarge { what, limit });
    }
    Ok(())
}
