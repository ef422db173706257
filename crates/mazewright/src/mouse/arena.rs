//! The maze as a mouse has it: whole squares, a closed outline, and ends that are always the same.

use crate::{Address, Cell, Error, Grid, Layout, Maze, Result, Size, limits};

/// The bottom left, and the one, two or four cells at the centre.
pub fn ends(size: Size) -> (Address, Vec<Address>) {
    let middle = |length: u32| length.saturating_sub(1) / 2..=length / 2;
    let row = |row| middle(size.width).map(move |column| Address::new(column, row));
    (Address::new(0, size.height.saturating_sub(1)), middle(size.height).flat_map(row).collect())
}

/// Whether the start or a goal of `maze` is elsewhere than a mouse's [`ends`].
pub fn has_own_ends(maze: &Maze) -> bool {
    let (layout, (start, centre)) = (maze.layout(), ends(maze.layout().plan().size));
    layout.address(maze.start()) != start
        || maze.goals().iter().any(|&goal| !centre.contains(&layout.address(goal)))
}

/// Closes the outline of a maze of whole squares, and gives it a mouse's ends.
pub(crate) fn set_up(maze: &mut Maze) -> Result<()> {
    let (start, centre) = ends(maze.layout().plan().size);
    maze.set_doors(false);
    maze.place_ends(Some(start), &centre)
}

/// The walls of `maze`, and nothing else of it.
pub(super) fn of(maze: &Maze) -> Result<Maze> {
    let (layout, plan) = (maze.layout(), maze.layout().plan());
    if !plan.grid.is_squares() || plan.levels > 1 || plan.wrap.is_some() || maze.is_woven() {
        return Err(Error::Unsupported(
            "a mouse runs only in a square maze with one level, no wrap and no weave".into(),
        ));
    }
    limits::check("cells for a mouse", plan.size.area(), limits::MOUSE_CELLS)?;
    let squares = Layout::squares(plan.size.width, plan.size.height)?;
    let borders: Vec<_> = squares.borders().collect();
    let mut arena = Maze::walled(squares)?;
    for (cell, side) in borders {
        let original = layout.cell(arena.layout().address(cell));
        if original.is_some_and(|cell| maze.is_open(cell, side)) {
            arena.open(cell, side);
        }
    }
    set_up(&mut arena)?;
    Ok(arena)
}

/// The cell that mms calls `x`, `y`: it counts rows from the bottom.
pub(super) fn cell_at(arena: &Maze, x: i32, y: i32) -> Option<Cell> {
    let from_bottom = u32::try_from(y).ok()?;
    let row = (arena.layout().plan().size.height - 1).checked_sub(from_bottom)?;
    arena.layout().cell(Address::new(x.try_into().ok()?, row))
}
