//! What the finishing phases work on.

use crate::{Cell, Event, Mark, Maze, Observer, Phase, Random, Recipe};

/// A maze being finished. Every change is reported.
pub(super) struct FinishingSite<'a, O> {
    pub maze: &'a mut Maze,
    pub observer: &'a mut O,
    pub random: Random,
}

impl<O: Observer> FinishingSite<'_, O> {
    pub(super) fn begin(&mut self, phase: Phase, recipe: &Recipe) -> &mut Self {
        self.random = recipe.random(phase.name());
        self.observer.observe(Event::Began(phase));
        self
    }

    /// Marks `cells`, if anyone is watching.
    pub(super) fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        if O::WATCHING {
            cells.into_iter().for_each(|cell| self.observer.marked(cell, mark));
        }
    }

    /// Makes a change that is a part of the next step.
    pub(super) fn prepare(&mut self, event: Event) {
        self.maze.apply(event);
        self.observer.observe(event);
    }

    /// Makes the change that this line of the phase's lesson tells of, which ends a step.
    pub(super) fn change(&mut self, line: impl Into<u8>, event: Event) {
        self.maze.apply(event);
        self.observer.ran(line);
        self.observer.observe(event);
        if let Event::Opened(cell, side)
        | Event::Closed(cell, side)
        | Event::Tunnelled(cell, side) = event
        {
            self.observer.observe(Event::Considered(cell, side));
        }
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
pub(super) fn share(fraction: f64, count: usize) -> usize {
    (fraction * count as f64).round() as usize
}
