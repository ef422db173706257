//! Mazes whose walls are whole tiles: blocks of text, game maps and pixels.

use super::{Maze, Terrain};
use crate::buffer::CellSet;
use crate::{Cell, Error, Grid, Layout, Result, Side, Sides, Size};

/// The sides that the four diagonals take on a tile map, clockwise from north-east.
const DIAGONALS: Sides = Sides::from_bits(0xF0);

impl Maze {
    /// A square grid of tiles, where `terrain` gives each column and row its kind: 0 is a wall,
    /// and floor is joined to the floor of the same kind beside it. The ends are the first and the
    /// last floor tile.
    ///
    /// ```
    /// use mazewright::{Maze, Size, Solver};
    ///
    /// let rows = [".#.", "...", "##."].map(str::as_bytes);
    /// let maze = Maze::tile_map(Size::new(3, 3), |x, y| u8::from(rows[y as usize][x as usize] != b'#'))?;
    /// assert_eq!(Solver::Bfs.solve(&maze)?.moves(), Some(4));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn tile_map(size: Size, mut terrain: impl FnMut(u32, u32) -> u8) -> Result<Self> {
        let mut maze = Self::walled(Layout::squares(size.width, size.height)?)?;
        (maze.tiled, maze.has_doors) = (true, false);
        maze.reserve_solid()?;
        let width = size.width as usize;
        // The kinds of this row as far as it has been read, and of the row above from there on.
        let mut kinds = crate::buffer::filled(width, 0)?;
        for row in 0..size.height {
            for column in 0..width {
                let cell = Cell::from_index(row as usize * width + column);
                let kind = terrain(column as u32, row);
                let above = std::mem::replace(&mut kinds[column], kind);
                if kind == 0 {
                    maze.solid.insert(cell);
                    continue;
                }
                if kind == above {
                    maze.apply(crate::Event::Opened(cell, Side::NORTH));
                }
                if column > 0 && kind == kinds[column - 1] {
                    maze.apply(crate::Event::Opened(cell, Side::WEST));
                }
            }
        }
        maze.ending_at_first_and_last()
    }

    /// The same from what each tile [costs](Self::cell_cost), row by row, with 0 for a wall. It is
    /// much the faster of the two.
    ///
    /// ```
    /// use mazewright::{Maze, Size, Solver};
    ///
    /// let maze = Maze::cost_map(Size::new(3, 2), &[1, 9, 1, 1, 1, 1])?;
    /// assert_eq!(Solver::AStar.solve(&maze)?.length, Some(3.0));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn cost_map(size: Size, costs: &[u8]) -> Result<Self> {
        if costs.len() as u64 != size.area() {
            let text = format!("{size} tiles cannot have {} costs", costs.len());
            return Err(Error::Unsupported(text));
        }
        let mut maze = Self::walled(Layout::squares(size.width, size.height)?)?;
        (maze.tiled, maze.has_doors) = (true, false);
        (maze.solid, maze.terrain) = (CellSet::of_zeros(costs)?, Terrain::of(costs)?);
        let join = |exits: &mut [u8], own: &[u8], others: &[u8], side: Side| {
            for ((exits, &own), &other) in exits.iter_mut().zip(own).zip(others) {
                *exits |= if own.min(other) > 0 { 1 << side.index() } else { 0 };
            }
        };
        let (width, mut above) = (size.width as usize, &[][..]);
        for (row, exits) in maze.passages.flat.chunks_exact_mut(width).enumerate() {
            let (own, below) = costs[row * width..].split_at(width);
            join(exits, own, above, Side::NORTH);
            join(exits, own, &own[1..], Side::EAST);
            join(exits, own, below, Side::SOUTH);
            join(&mut exits[1..], &own[1..], own, Side::WEST);
            above = own;
        }
        maze.ending_at_first_and_last()
    }

    fn ending_at_first_and_last(mut self) -> Result<Self> {
        let ends = self.cells().next().zip(self.cells().next_back());
        let (first, last) =
            ends.ok_or_else(|| Error::Unsupported("every tile is a wall".into()))?;
        self.ends = super::Ends::new(first, [last]);
        Ok(self)
    }

    /// Whether the walls are whole tiles, not lines between cells.
    pub fn is_tile_map(&self) -> bool {
        self.tiled
    }

    /// Whether moves may be diagonal.
    pub fn has_diagonals(&self) -> bool {
        self.diagonal
    }

    /// Whether a move through `side` is a diagonal one.
    #[inline]
    pub fn is_diagonal(&self, side: Side) -> bool {
        self.diagonal && DIAGONALS.contains(side)
    }

    /// Allows or forbids diagonal moves on a tile map. One is √2 long, and needs both of the tiles
    /// beside it open. They take sides 4 to 7, clockwise from north-east.
    pub fn set_diagonals(&mut self, allowed: bool) -> Result<()> {
        if allowed && !self.tiled {
            return Err(Error::Unsupported("only a map of tiles can have diagonal moves".into()));
        }
        if self.diagonal != allowed {
            (self.diagonal, self.slants) = (allowed, false);
            (0..self.layout.slots())
                .for_each(|index| self.refresh_diagonals(Cell::from_index(index)));
        }
        Ok(())
    }

    /// Renews every diagonal that `cell` could be an end of, or beside.
    pub(super) fn refresh_diagonals_round(&mut self, cell: Cell) {
        if !self.diagonal {
            return;
        }
        self.refresh_diagonals(cell);
        for side in Sides::SQUARE | DIAGONALS {
            let other = self.layout.neighbour(cell, side);
            if self.layout.contains(other) {
                self.refresh_diagonals(other);
            }
        }
    }

    fn refresh_diagonals(&mut self, cell: Cell) {
        for diagonal in DIAGONALS {
            let (a, b) = (
                Side::new(diagonal.index() as u8 % 4),
                Side::new((diagonal.index() as u8 + 1) % 4),
            );
            let round = |first, second| {
                self.is_open(cell, first) && self.is_open(self.follow(cell, first), second)
            };
            let open = self.diagonal && round(a, b) && round(b, a);
            self.passages.set(cell, diagonal, open);
            self.slants |= open;
        }
    }
}
