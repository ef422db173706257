//! A square maze seen as floor and wall tiles.

use super::Maze;
use crate::{Address, Cell, Error, Result, Side, buffer, limits};

/// A square maze as floor and wall tiles, for a game or a tile format. Walls are one tile thick.
/// It is a view, and takes no memory.
#[derive(Clone, Debug)]
pub struct Tiles<'a> {
    maze: &'a Maze,
    corridor: u32,
    /// The thickness of a line between cells: 1, or 0 on a tile map, which has none.
    wall: u32,
    doors: Vec<(Cell, Side)>,
}

impl Maze {
    /// The maze as tiles, with corridors `corridor` tiles wide. A tile map is only enlarged.
    pub fn tiles(&self, corridor: u32) -> Result<Tiles<'_>> {
        let plan = self.layout.plan();
        if !plan.grid.is_squares() || plan.levels > 1 || self.woven {
            return Err(Error::Unsupported(
                "only a square maze with one level and no weave can be turned into tiles".into(),
            ));
        }
        if corridor == 0 {
            return Err(Error::bad_value("corridor", corridor, "1 tile or more"));
        }
        limits::check("tiles across a corridor", corridor.into(), limits::CORRIDOR_TILES)?;
        let longest =
            u64::from(plan.size.width.max(plan.size.height)) * u64::from(corridor + 1) + 1;
        limits::check("tiles along a side", longest, i32::MAX as u64)?;
        Ok(Tiles { maze: self, corridor, wall: u32::from(!self.tiled), doors: self.doors() })
    }
}

impl Tiles<'_> {
    /// Tiles from left to right.
    pub fn width(&self) -> u32 {
        self.maze.layout.plan().size.width * self.pitch() + self.wall
    }

    /// Tiles from top to bottom.
    pub fn height(&self) -> u32 {
        self.maze.layout.plan().size.height * self.pitch() + self.wall
    }

    /// The column and row of the tile in the middle of `cell`.
    pub fn tile_of(&self, cell: Cell) -> (u32, u32) {
        let at = self.maze.layout.address(cell);
        let middle = |cells: u32| cells * self.pitch() + self.wall + (self.corridor - 1) / 2;
        (middle(at.column), middle(at.row))
    }

    /// The tiles from the middle of `from` to the middle of `to`, which is one move on. A move round
    /// a wrapped edge leaves the tiles at one side and comes back at the other.
    pub fn along(&self, from: Cell, to: Cell) -> impl Iterator<Item = (u32, u32)> + use<> {
        let side = self.maze.passage_to(from, to);
        let wraps = side.is_some_and(|side| self.maze.layout.wraps_at(from, side));
        let offset = |from: u32, to: u32, length: u32| {
            let direct = i64::from(to) - i64::from(from);
            if wraps { direct - direct.signum() * i64::from(length) } else { direct }
        };
        let (first, last) = (self.tile_of(from), self.tile_of(to));
        let (width, height) = (self.width(), self.height());
        let (right, down) = (offset(first.0, last.0, width), offset(first.1, last.1, height));
        (0..=right.abs().max(down.abs())).map(move |step| {
            let moved = |at: u32, offset: i64, length: u32| {
                (i64::from(at) + offset.clamp(-step, step)).rem_euclid(length.into()) as u32
            };
            (moved(first.0, right, width), moved(first.1, down, height))
        })
    }

    /// Whether this tile can be walked on. None beyond the maze or outside its mask can.
    pub fn is_floor(&self, x: u32, y: u32) -> bool {
        let (column, row) = (x / self.pitch(), y / self.pitch());
        let (left, above) = (column.wrapping_sub(1), row.wrapping_sub(1));
        let west = |row| self.is_gap(column, row, Side::WEST) || self.is_gap(left, row, Side::EAST);
        let north = |column| {
            self.is_gap(column, row, Side::NORTH) || self.is_gap(column, above, Side::SOUTH)
        };
        match (x % self.pitch() < self.wall, y % self.pitch() < self.wall) {
            (false, false) => self.cell(column, row).is_some(),
            (true, false) => west(row),
            (false, true) => north(column),
            // A post stands unless no wall touches it, as in the middle of a room.
            (true, true) => west(row) && west(above) && north(column) && north(left),
        }
    }

    /// What a floor tile costs: as much as its cell or, between cells, as the cheapest of them.
    pub fn cost(&self, x: u32, y: u32) -> u8 {
        let beside = |at: u32| at.saturating_sub(self.wall) / self.pitch()..=at / self.pitch();
        let cells = beside(y).flat_map(|row| beside(x).filter_map(move |it| self.cell(it, row)));
        cells.map(|cell| self.maze.cell_cost(cell)).min().unwrap_or(1)
    }

    /// Each row from the top, as [`is_floor`](Self::is_floor) for each tile from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = bool>> {
        (0..self.height()).map(move |y| (0..self.width()).map(move |x| self.is_floor(x, y)))
    }

    /// A byte for each tile, in reading order: 1 for a wall, and 0 for floor.
    pub fn walls(&self) -> Result<Vec<u8>> {
        let count = u64::from(self.width()) * u64::from(self.height());
        limits::check("tiles", count, i32::MAX as u64)?;
        let (mut walls, width) = (buffer::filled(count as usize, 1)?, self.width() as usize);
        match self.maze.layout.rectangle() {
            Some(grid) if (self.corridor, self.wall) == (1, 1) => {
                self.clear_by_cells(&mut walls, grid.width());
            }
            _ => {
                for (row, floors) in walls.chunks_exact_mut(width).zip(self.rows()) {
                    row.iter_mut().zip(floors).for_each(|(tile, floor)| *tile = u8::from(!floor));
                }
            }
        }
        Ok(walls)
    }

    /// The floor of plain squares at one tile a corridor, many times as fast as asking of each tile.
    fn clear_by_cells(&self, walls: &mut [u8], columns: usize) {
        let (width, exits) = (2 * columns + 1, &self.maze.passages.flat);
        let is_shut = |index: usize, side: Side| !exits[index] >> side.index() & 1;
        // Each cell has its own tile, and those to the north, the west and the north-west of it.
        for (row, tiles) in walls.chunks_exact_mut(2 * width).enumerate() {
            let (above, beside) = tiles.split_at_mut(width);
            let (above, beside) = (above.as_chunks_mut().0, beside.as_chunks_mut().0);
            for (index, (above, beside)) in (row * columns..).zip(above.iter_mut().zip(beside)) {
                let (north, west) = (is_shut(index, Side::NORTH), is_shut(index, Side::WEST));
                let has_post = north | west == 1
                    || is_shut(index - 1, Side::NORTH) | is_shut(index - columns, Side::WEST) == 1;
                *above = [has_post.into(), north];
                *beside = [west, self.maze.is_solid(Cell::from_index(index)).into()];
            }
        }
        for &(cell, side) in self.doors.iter().chain(self.maze.gates()) {
            let (x, y) = self.tile_of(cell);
            let at = y as usize * width + x as usize;
            walls[[at - width, at + 1, at + width, at - 1][side.index()]] = 0;
        }
    }

    fn pitch(&self) -> u32 {
        self.corridor + self.wall
    }

    fn cell(&self, column: u32, row: u32) -> Option<Cell> {
        self.maze.layout.cell(Address::new(column, row)).filter(|&cell| !self.maze.is_solid(cell))
    }

    fn is_gap(&self, column: u32, row: u32, side: Side) -> bool {
        let open = |cell| {
            (self.maze.exits(cell) | self.maze.gate_sides(cell)).contains(side)
                || self.doors.contains(&(cell, side))
        };
        self.cell(column, row).is_some_and(open)
    }
}
