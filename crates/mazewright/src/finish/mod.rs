//! What is done to a carved maze: rooms, filling, weaving, braiding, blocking and terrain, in that order.
//!
//! Each works on any generator's maze, and draws from a random stream of its own.

mod block;
mod braid;
mod respan;
mod rooms;
mod site;
mod spared;
mod sparse;
mod terrain;
mod weave;

use site::FinishingSite;
use spared::Spared;

use crate::{Lesson, Maze, Observer, Phase, Recipe, Result};

/// The lesson whose lines `phase` lights, if it is a finishing phase.
pub(crate) fn lesson(phase: Phase) -> Option<&'static Lesson> {
    match phase {
        Phase::Rooms => Some(&rooms::LESSON),
        Phase::Filling => Some(&sparse::LESSON),
        Phase::Weaving => Some(&weave::LESSON),
        Phase::Braiding => Some(&braid::LESSON),
        _ => None,
    }
}

/// Finishes `maze` as the resolved `recipe` asks. Each change is followed by
/// [`Event::Moved`](crate::Event::Moved).
pub(crate) fn finish(maze: &mut Maze, recipe: &Recipe, observer: &mut impl Observer) -> Result<()> {
    let mut site = FinishingSite { maze, observer, random: recipe.random("") };
    let spared = |maze: &Maze| recipe.is_designed().then(|| Spared::of(maze)).transpose();
    if recipe.rooms > 0 {
        let spared = spared(site.maze)?;
        rooms::clear(site.begin(Phase::Rooms, recipe), recipe.rooms, spared.as_ref())?;
    }
    if recipe.sparse > 0.0 {
        // The ends must not be filled in, so they are needed now.
        recipe.place_longest_ends(site.maze)?;
        sparse::fill(site.begin(Phase::Filling, recipe), recipe.sparse)?;
    }
    if recipe.weave > 0.0 {
        let spared = spared(site.maze)?;
        weave::weave(site.begin(Phase::Weaving, recipe), recipe.weave, spared.as_ref())?;
    }
    if recipe.braid > 0.0 {
        braid::braid(site.begin(Phase::Braiding, recipe), recipe.braid)?;
    }
    recipe.place_longest_ends(maze)?;
    if recipe.blocked {
        block::block(maze)?;
    }
    if recipe.terrain > 0.0 {
        terrain::lay(maze, recipe)?;
    }
    maze.set_recipe(Some(recipe.clone()));
    Ok(())
}
