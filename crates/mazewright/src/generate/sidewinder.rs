//! Sidewinder: runs along each row, each with one way up.

use super::checkerboard::{Checkerboard, ColumnRow};
use super::texture::Texture;
use super::{Carve, Site};
use crate::{Grid, Layout, Mark, Observer, Random, Recipe, Result};

lesson! {
    title: "Sidewinder",
    words: "Each row is cut into runs by tossing a coin at every cell, and each run gets one passage up, from a random cell. \
            The top row has nowhere to go up to, so it is one long corridor. \
            From any cell the way to the top never goes down, which makes the maze easy from below.",
    marks: { Active: "The run", Visited: "Finished" },
    code: {
        Loop: "for each cell, row by row:",
        Toss: "  if heads, or in the top row:",
        Extend: "    open to the right: the run goes on",
        Else: "  else, or at the end of the row:",
        Close: "    end the run, and below the top row:",
        Up: "      open upward from a random cell of it",
    },
}

#[derive(Clone, Debug)]
pub(super) struct Sidewinder {
    board: Checkerboard,
    here: ColumnRow,
    /// The column where the run began.
    run: usize,
    coins: Texture,
    exits: Random,
}

/// The stream that picks each run's way up. It is apart from the coins, so that they can be drawn
/// a row at a time.
pub(super) fn exits(recipe: &Recipe) -> Random {
    recipe.random("sidewinder exits")
}

impl Sidewinder {
    #[expect(clippy::unnecessary_wraps, reason = "the catalogue makes every generator alike")]
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        Ok(Self {
            board: Checkerboard::new(layout),
            here: (0, 0),
            run: 0,
            coins: Texture::new(recipe),
            exits: exits(recipe),
        })
    }
}

impl Carve for Sidewinder {
    fn remaining(&self) -> usize {
        self.board.cells_from(self.here)
    }

    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let (board, (column, row)) = (&self.board, self.here);
        if column == 0 {
            self.coins.random.align();
            self.run = 0;
        }
        site.moved(board.cell(self.here));
        if (self.coins.across() || row == 0) && column + 1 < board.columns {
            site.ran(Line::Extend);
            board.open_right(site, self.here);
            site.marked(board.cell(self.here), Mark::Active);
        } else {
            site.ran(Line::Close);
            if row > 0 {
                site.ran(Line::Up);
                let exit = self.run + self.exits.index(column + 1 - self.run);
                board.open_up(site, (exit, row));
            }
            for column in self.run..=column {
                site.marked(board.cell((column, row)), Mark::Visited);
            }
            self.run = column + 1;
        }
        self.here = board.next(self.here);
    }
}
