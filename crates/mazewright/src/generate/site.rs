//! What a generator works on.

use crate::maze::Passages;
use crate::{Cell, Event, Grid, Observer, Side, Sides};

/// A grid and its walls, as a generator sees them during a step. Every change is reported, and the
/// site is itself an [`Observer`] for anything else that the generator has to tell.
#[derive(Debug)]
pub struct Site<'a, G, O> {
    /// The cells and their neighbours.
    pub grid: &'a G,
    passages: Passages<&'a mut [u8]>,
    observer: &'a mut O,
}

impl<'a, G: Grid, O: Observer> Site<'a, G, O> {
    pub(super) fn new(grid: &'a G, passages: Passages<&'a mut [u8]>, observer: &'a mut O) -> Self {
        Self { grid, passages, observer }
    }

    /// Opens the wall on this side of `cell`, which must have a neighbour there, and returns it.
    #[inline]
    pub fn open(&mut self, cell: Cell, side: Side) -> Cell {
        self.observe(Event::Opened(cell, side));
        self.set(cell, side, true)
    }

    /// Closes the passage on this side of `cell`, which must have a neighbour there, and returns it.
    #[inline]
    pub fn close(&mut self, cell: Cell, side: Side) -> Cell {
        self.observe(Event::Closed(cell, side));
        self.set(cell, side, false)
    }

    /// The sides of `cell` that are open.
    #[inline]
    pub fn exits(&self, cell: Cell) -> Sides {
        if G::MAY_HAVE_STAIRS { self.passages.get(cell) } else { self.passages.get_flat(cell) }
    }

    /// The sides of `cell` whose neighbour still has all its walls.
    #[inline]
    pub fn unvisited_sides(&self, cell: Cell) -> Sides {
        self.grid.sides_where(cell, |other| self.exits(other).is_empty())
    }

    #[expect(clippy::inline_always, reason = "as a call, it is a sixth of the carving on octagons")]
    #[inline(always)]
    fn set(&mut self, cell: Cell, side: Side, open: bool) -> Cell {
        debug_assert!(
            self.grid.sides(cell).contains(side),
            "{cell:?} has no neighbour at {side:?}"
        );
        let other = self.grid.neighbour(cell, side);
        self.passages.set(cell, side, open);
        self.passages.set(other, self.grid.back(cell, side), open);
        other
    }
}

impl<G, O: Observer> Observer for Site<'_, G, O> {
    const WATCHING: bool = O::WATCHING;

    #[inline]
    fn observe(&mut self, event: Event) {
        self.observer.observe(event);
    }
}
