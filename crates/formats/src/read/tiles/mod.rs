//! Mazes whose walls are whole tiles: blocks and matrices.

mod alphabet;
mod blocks;
mod fields;
mod matrix;
mod outline;
mod terrain;

use std::cmp::Reverse;

pub(super) use blocks::blocks;
pub(super) use fields::{fields, matrix_rows};
pub(super) use matrix::matrix;
use mazewright::{Address, Maze};
pub(super) use outline::Outline;
use terrain::Terrain;

use super::sheet::Sheet;
use super::{Imported, InputFormat, Reading};
use crate::Result;

/// The kinds of tile, as [`Maze::tile_map`] takes them.
pub(super) const WALL: u8 = 0;
pub(super) const GROUND: u8 = 1;
pub(super) const WATER: u8 = 2;

/// One way to read a sheet, and what speaks for it.
struct Candidate {
    maze: Maze,
    walls: String,
    notes: Vec<String>,
    joins_ends: bool,
    pieces: u32,
    is_walled_in: bool,
}

/// Reads `sheet` under the alphabet that joins the ends, or else leaves the floor in fewer pieces,
/// or else gives it an outer wall.
fn read<'a>(
    sheet: &Sheet<'a>,
    arrows: &[Address],
    format: InputFormat,
    mut reading: Reading<'a>,
) -> Result<Imported> {
    if sheet.width == 0 || sheet.height() == 0 {
        return Err(reading.no_maze(reading.text));
    }
    let alphabets = alphabet::alphabets(sheet, &reading)?;
    let in_doubt = alphabets.len() > 1;
    let (mut candidates, mut first_error) = (Vec::new(), None);
    for (rank, alphabet) in alphabets.into_iter().enumerate() {
        let terrain = Terrain::new(sheet, alphabet, arrows)?;
        // Open country, read the wrong way round, looks like a solid maze that breaks off.
        let may_be_cut = rank == 0 || terrain.has_thin_walls();
        let cut_short = if may_be_cut { terrain.check_whole(&reading)? } else { None };
        match candidate(terrain, cut_short, in_doubt, &reading) {
            Ok(candidate) => candidates.push(candidate),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    candidates.sort_by_key(|one| (Reverse(one.joins_ends), one.pieces, Reverse(one.is_walled_in)));
    let mut candidates = candidates.into_iter();
    let best = candidates
        .next()
        .ok_or_else(|| first_error.unwrap_or_else(|| reading.no_maze(reading.text)))?;
    best.notes.iter().for_each(|note| reading.note(note));
    if in_doubt {
        let reason = match candidates.next() {
            None => "the ends fit no other way",
            Some(other) if other.joins_ends != best.joins_ends => "only that joins the ends",
            Some(other) if other.pieces != best.pieces => "that leaves the floor in fewer pieces",
            Some(other) if other.is_walled_in != best.is_walled_in => "that makes an outer wall",
            Some(_) => "that is usual, but nothing in the file decides it",
        };
        reading.note(format!(
            "{} was taken for a wall, because {reason}; --wall-value overrules it",
            best.walls
        ));
    }
    let detail = format!(", with {} as wall", best.walls);
    Ok(reading.finish(best.maze, format, &detail))
}

fn candidate(
    mut terrain: Terrain,
    note: Option<String>,
    in_doubt: bool,
    reading: &Reading,
) -> Result<Candidate> {
    let pieces = in_doubt.then(|| terrain.pieces()).transpose()?.map_or(0, |pieces| pieces.count);
    let is_walled_in = in_doubt && terrain.is_walled_in();
    let (maze, ends) = terrain.maze(reading)?;
    let joins_ends = in_doubt && {
        let of_tile = terrain.pieces()?.of_tile;
        maze.goals().iter().any(|goal| of_tile[goal.index()] == of_tile[maze.start().index()])
    };
    let walls = match &terrain.alphabet.walls[..] {
        [] => "nothing".into(),
        walls => walls.iter().take(8).flat_map(|wall| wall.escape_debug()).collect(),
    };
    let notes = [Some(ends), terrain.alphabet.note(), note].into_iter().flatten().collect();
    Ok(Candidate { maze, walls, notes, joins_ends, pieces, is_walled_in })
}
