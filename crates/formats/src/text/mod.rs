//! The formats that are written as text. [`write`](crate::write) chooses among them.

mod contest;
mod graph;
mod hex;
pub(crate) mod lines;
pub(crate) mod strokes;
mod tiles;

pub(crate) use contest::{maz, num};
pub(crate) use graph::{graph, placed_graph};
pub(crate) use hex::hex;
pub(crate) use lines::{ascii, micromouse, text};
pub use strokes::box_post;
pub(crate) use tiles::{blocks, csv, movingai, water};

use mazewright::{Cell, Maze};

/// Marks a cell that is both the start and a goal.
pub(crate) const START_AND_GOAL: char = '&';
/// Floor that is not joined to the floor beside it, in a drawing of tiles.
pub(crate) const WATER: char = '~';

/// The letter that marks `cell`, if it is an end.
fn marker(maze: &Maze, cell: Cell) -> Option<char> {
    match (cell == maze.start(), maze.ends().is_goal(cell)) {
        (true, true) => Some(START_AND_GOAL),
        (true, false) => Some('S'),
        (false, true) => Some('G'),
        (false, false) => None,
    }
}

/// A line with space for so many columns of so many bytes, which a wide maze may not find.
fn empty_line(columns: u32, bytes: usize) -> crate::Result<String> {
    let space = mazewright::buffer::reserved((columns as usize).saturating_mul(bytes))?;
    Ok(String::from_utf8(space).unwrap_or_default())
}
