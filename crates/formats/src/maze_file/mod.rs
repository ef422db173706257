//! The `.maze` format, both ways. Files, links and pictures all carry it, so it knows none of them.

mod decode;
mod description;
mod encode;
mod json;

pub(crate) use decode::{decode, first_value, json_error};
pub(crate) use description::{At, Description, damaged};
pub(crate) use encode::encode;
pub(crate) use json::Json;
use mazewright::{Cell, Grid, Maze, Sides};

/// The newest version that is read. A reader ignores fields that it does not know, so a maze with
/// terrain is written as this one, which older readers refuse. Every other is written as 1.
const VERSION: u32 = 2;

/// The sides of `cell` that get a bit: those that lead to a later cell which is not solid.
fn floor_borders(maze: &Maze, cell: Cell) -> Sides {
    maze.layout().sides_where(cell, |other| other > cell && !maze.is_solid(other))
}
