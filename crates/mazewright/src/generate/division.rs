//! Recursive division, with a stack of its own.

use super::lattice::{Block, Lattice};
use super::texture::Texture;
use super::{Carve, Site};
use crate::{Cell, Grid, Layout, Observer, Recipe, Result, Side};

lesson! {
    title: "Recursive division",
    words: "It starts with one empty room, and builds walls instead of opening them. \
            A straight wall with one gap splits the room in two, and each half is split in the same way \
            until it is only a corridor. The long walls are easy to see, and so are the gaps that the path must take.",
    marks: {},
    code: {
        Start: "remove every wall",
        Loop: "for each room that is more than a corridor:",
        Choose: "  choose a line across it, and a gap",
        Build: "  build a wall along it, but for the gap",
        Split: "  each side is now a room",
    },
}

#[derive(Clone, Debug)]
pub(super) struct Division {
    lattice: Lattice,
    /// The rooms still to divide; none until the walls have been removed.
    rooms: Option<Vec<Block>>,
    /// What is left to build of the wall under way, from its far end.
    pieces: Vec<(Cell, Side)>,
    pieces_left: usize,
    texture: Texture,
}

impl Division {
    #[expect(clippy::unnecessary_wraps, reason = "the catalogue makes every generator alike")]
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        let lattice = Lattice::new(layout);
        // Every maze has one piece of wall for each corner that is not on the outline.
        let pieces_left = (lattice.columns - 1) * (lattice.rows - 1);
        Ok(Self {
            lattice,
            rooms: None,
            pieces: Vec::new(),
            pieces_left,
            texture: Texture::new(recipe),
        })
    }

    fn remove_every_wall(&self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let Lattice { columns, rows, .. } = self.lattice;
        for spot in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            if spot.0 + 1 < columns {
                self.lattice.open_right(site, spot);
            }
            if spot.1 + 1 < rows {
                self.lattice.open_down(site, spot);
            }
        }
    }

    /// Plans a wall through `room`, and returns the rooms on either side.
    fn choose(&mut self, room: Block) -> [Block; 2] {
        let lattice = &self.lattice;
        let by_chance = room.width() == room.height() || self.texture.is_biased();
        let across = if by_chance { self.texture.across() } else { room.height() > room.width() };
        let random = &mut self.texture.random;
        let halves = if across {
            let row = room.top + random.index(room.height() - 1);
            self.pieces
                .extend((room.left..room.right).rev().map(|column| lattice.below((column, row))));
            [Block { top: row + 1, ..room }, Block { bottom: row + 1, ..room }]
        } else {
            let column = room.left + random.index(room.width() - 1);
            self.pieces
                .extend((room.top..room.bottom).rev().map(|row| lattice.right_of((column, row))));
            [Block { left: column + 1, ..room }, Block { right: column + 1, ..room }]
        };
        self.pieces.remove(random.index(self.pieces.len()));
        halves
    }
}

impl Carve for Division {
    fn remaining(&self) -> usize {
        self.pieces_left + usize::from(self.rooms.is_none())
    }

    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        if let Some((cell, side)) = self.pieces.pop() {
            site.ran(Line::Build);
            site.close(cell, side);
            site.moved(cell);
            self.pieces_left -= 1;
        } else if let Some(room) = self.rooms.as_mut().and_then(Vec::pop) {
            site.ran(Line::Choose);
            let halves =
                self.choose(room).into_iter().filter(|half| half.width() > 1 && half.height() > 1);
            self.rooms.get_or_insert_default().extend(halves);
        } else {
            site.ran(Line::Start);
            self.remove_every_wall(site);
            self.rooms = Some(vec![self.lattice.whole()]);
        }
    }
}
