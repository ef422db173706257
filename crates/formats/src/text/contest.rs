//! Micromouse files that list each cell's walls: binary `.maz`, and the mms simulator's `num`.

use std::io::Write;

use mazewright::{Address, Generator, Maze, Sides, Size};

use crate::{Error, Result};

pub(crate) fn maz(out: &mut dyn Write, maze: &Maze) -> Result<()> {
    check("maz", maze)?;
    let size = maze.layout().plan().size;
    if !Generator::Contest.sizes().contains(&size) {
        return Err(Error::Unsupported(format!(
            "maz holds only a maze of 16x16 or 32x32, and this one is {size}: use num or micromouse"
        )));
    }
    Ok(cells(maze).try_for_each(|(_, _, walls)| out.write_all(&[walls]))?)
}

pub(crate) fn num(out: &mut dyn Write, maze: &Maze) -> Result<()> {
    check("num", maze)?;
    for (x, y, walls) in cells(maze) {
        let [north, east, south, west] = [0, 1, 2, 3].map(|side| walls >> side & 1);
        writeln!(out, "{x} {y} {north} {east} {south} {west}")?;
    }
    Ok(())
}

/// Refuses what no micromouse format holds.
pub(super) fn check(format: &str, maze: &Maze) -> Result<()> {
    let plan = maze.layout().plan();
    if !plan.grid.is_squares() || plan.levels > 1 || plan.wrap.is_some() || maze.is_woven() {
        return Err(Error::Unsupported(format!(
            "{format} holds only a square maze with one level, no wrap and no weave: use maze, \
             graph, svg or png"
        )));
    }
    Ok(())
}

/// A column at a time from the bottom left, with the walls as bits: north 1, east 2, south 4, west 8.
fn cells(maze: &Maze) -> impl Iterator<Item = (u32, u32, u8)> {
    let Size { width, height } = maze.layout().plan().size;
    (0..width).flat_map(move |x| (0..height).map(move |y| (x, y))).map(move |(x, y)| {
        let cell = maze.layout().cell(Address::new(x, height - 1 - y));
        (x, y, (Sides::SQUARE - cell.map_or(Sides::NONE, |cell| maze.exits(cell))).bits() as u8)
    })
}
