//! What each tile of a square maze is: wall, floor, solution, start or goal.

use mazewright::buffer::filled;
use mazewright::maze::Tiles;
use mazewright::{Cell, Maze};

use crate::Result;

pub(super) const WALL: u8 = 0;
pub(super) const FLOOR: u8 = 1;
pub(super) const SOLUTION: u8 = 2;
pub(super) const START: u8 = 3;
pub(super) const GOAL: u8 = 4;

pub(super) struct TileKinds<'a> {
    maze: &'a Maze,
    tiles: &'a Tiles<'a>,
    /// A bit for each tile, or nothing without a solution.
    on_path: Vec<u64>,
}

impl<'a> TileKinds<'a> {
    pub fn new(maze: &'a Maze, tiles: &'a Tiles<'a>, solution: &[Cell]) -> Result<Self> {
        let mut kinds = Self { maze, tiles, on_path: Vec::new() };
        let Some(&first) = solution.first() else { return Ok(kinds) };
        let words = (u64::from(tiles.width()) * u64::from(tiles.height())).div_ceil(64);
        let words = usize::try_from(words).unwrap_or(usize::MAX);
        kinds.on_path = filled(words, 0)?;
        kinds.mark_line(tiles.tile_of(first), tiles.tile_of(first));
        for &[from, to] in solution.array_windows() {
            let (a, b) = (tiles.tile_of(from), tiles.tile_of(to));
            if maze.passage_to(from, to).is_some_and(|side| maze.layout().wraps_at(from, side)) {
                let out = |here: u32, there: u32, tiles: u32| match here.cmp(&there) {
                    std::cmp::Ordering::Less => 0,
                    std::cmp::Ordering::Equal => here,
                    std::cmp::Ordering::Greater => tiles - 1,
                };
                for (a, b) in [(a, b), (b, a)] {
                    kinds.mark_line(
                        a,
                        (out(a.0, b.0, tiles.width()), out(a.1, b.1, tiles.height())),
                    );
                }
            } else {
                kinds.mark_line(a, b);
            }
        }
        Ok(kinds)
    }

    fn mark_line(&mut self, (mut x, mut y): (u32, u32), to: (u32, u32)) {
        loop {
            let (word, bit) = self.place(x, y);
            self.on_path[word] |= bit;
            if (x, y) == to {
                return;
            }
            (x, y) = (
                x.wrapping_add_signed(to.0.cmp(&x) as i32),
                y.wrapping_add_signed(to.1.cmp(&y) as i32),
            );
        }
    }

    fn place(&self, x: u32, y: u32) -> (usize, u64) {
        let tile = u64::from(y) * u64::from(self.tiles.width()) + u64::from(x);
        ((tile / 64) as usize, 1 << (tile % 64))
    }

    /// Puts the kind of each tile of row `y` in `row`.
    pub fn fill_row(&self, y: u32, row: &mut [u8]) {
        for (x, kind) in (0..).zip(&mut *row) {
            let (word, bit) = self.place(x, y);
            *kind = match self.on_path.get(word) {
                Some(bits) if bits & bit != 0 => SOLUTION,
                _ if self.tiles.is_floor(x, y) => FLOOR,
                _ => WALL,
            };
        }
        let goals = self.maze.goals().iter().map(|&goal| (goal, GOAL));
        for (cell, kind) in goals.chain([(self.maze.start(), START)]) {
            let at = self.tiles.tile_of(cell);
            if at.1 == y {
                row[at.0 as usize] = kind;
            }
        }
    }
}
