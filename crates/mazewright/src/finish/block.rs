//! Takes away every path, for a solver that must learn to say so.

use crate::{Error, Maze, Result, analyze};

/// Closes each passage that crosses the line halfway from the start to the nearest goal.
pub(super) fn block(maze: &mut Maze) -> Result<()> {
    let moves = analyze::distances(maze, maze.start())?;
    let Some(nearest) = maze.goals().iter().filter_map(|&goal| moves.get(goal)).min() else {
        return Ok(());
    };
    if nearest == 0 {
        return Err(Error::Unsupported("the start is a goal, so the way cannot be blocked".into()));
    }
    let is_near = |cell| moves.get(cell).is_some_and(|moves| moves <= nearest / 2);
    let crossing: Vec<_> = maze
        .passages()
        .filter(|&(cell, side)| is_near(cell) != is_near(maze.follow(cell, side)))
        .collect();
    for (cell, side) in crossing {
        maze.close(cell, side);
    }
    Ok(())
}
