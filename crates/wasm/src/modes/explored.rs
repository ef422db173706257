//! The colours of a game's cells: walked, seen, or in the fog.

use mazewright::Cell;
use mazewright::play::{Game, Known};

use crate::paint::{Colour, Cue, Look, Palette};

pub struct Explored<'a> {
    pub game: &'a Game,
    pub palette: &'a Palette,
    /// Wrong turns would blot a picture, so they are only dotted, and that only until the goal.
    pub reveals: bool,
}

impl Look for Explored<'_> {
    #[inline]
    fn fill(&self, cell: Cell) -> Colour {
        match self.game.known(cell) {
            Known::Walked if !self.reveals => self.palette.visited,
            _ if self.is_hidden(cell) => self.palette.uncarved,
            _ => self.palette.floor,
        }
    }

    fn cue(&self, cell: Cell) -> Option<Cue> {
        let is_cleared = self.reveals && self.game.is_won();
        (self.game.known(cell) == Known::Walked && !is_cleared).then_some(Cue::Dot)
    }

    #[inline]
    fn is_hidden(&self, cell: Cell) -> bool {
        self.game.is_hidden(cell)
    }
}
