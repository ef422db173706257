//! What is done to a carved maze: rooms, filling, weaving and braiding, in that order.
//!
//! Each works on any generator's maze, and draws from a random stream of its own.

mod braid;
mod respan;
mod rooms;
mod sparse;
mod weave;

use crate::{Event, Maze, Observer, Phase, Random, Recipe, Result};

/// Finishes `maze` as the resolved `recipe` asks. Each change is followed by [`Event::Moved`].
pub(crate) fn finish(maze: &mut Maze, recipe: &Recipe, observer: &mut impl Observer) -> Result<()> {
    let mut site = Site { maze, observer, random: Random::new(recipe.seed, "") };
    if recipe.rooms > 0 {
        rooms::clear(site.begin(Phase::Rooms, recipe), recipe.rooms)?;
    }
    if recipe.sparse > 0.0 {
        // The ends must not be filled in, so they are needed now.
        recipe.place_longest_ends(site.maze)?;
        sparse::fill(site.begin(Phase::Filling, recipe), recipe.sparse)?;
    }
    if recipe.weave > 0.0 {
        weave::weave(site.begin(Phase::Weaving, recipe), recipe.weave)?;
    }
    if recipe.braid > 0.0 {
        braid::braid(site.begin(Phase::Braiding, recipe), recipe.braid)?;
    }
    recipe.place_longest_ends(maze)?;
    maze.set_recipe(Some(recipe.clone()));
    Ok(())
}

struct Site<'a, O> {
    maze: &'a mut Maze,
    observer: &'a mut O,
    random: Random,
}

impl<O: Observer> Site<'_, O> {
    fn begin(&mut self, phase: Phase, recipe: &Recipe) -> &mut Self {
        self.random = Random::new(recipe.seed, phase.name());
        self.observer.observe(Event::Began(phase));
        self
    }

    fn change(&mut self, event: Event) {
        self.maze.apply(event);
        self.observer.observe(event);
        if let Event::Opened(cell, _)
        | Event::Closed(cell, _)
        | Event::Tunnelled(cell, _)
        | Event::Filled(cell) = event
        {
            self.observer.moved(cell);
        }
    }
}

/// `fraction` of `count`, to the nearest whole.
fn share(fraction: f64, count: usize) -> usize {
    (fraction * count as f64).round() as usize
}
