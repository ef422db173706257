//! A contest maze in the making, and the order in which its walls were opened.

use std::collections::VecDeque;

use super::Line;
use crate::{Cell, Grid, Maze, Side, Sides};

#[derive(Debug)]
pub(super) struct Opening {
    pub line: Line,
    pub cell: Cell,
    pub side: Side,
    /// The cells of the loop that it makes, if it makes one.
    pub circuit: Vec<Cell>,
}

pub(super) struct Draft {
    pub maze: Maze,
    pub openings: Vec<Opening>,
    /// No route to the centre may be shorter.
    pub least_moves: u32,
}

impl Draft {
    pub(super) fn new(maze: Maze, least_moves: u32) -> Self {
        Self { maze, openings: Vec::new(), least_moves }
    }

    pub(super) fn width(&self) -> u32 {
        self.maze.layout().plan().size.width
    }

    pub(super) fn beyond(&self, cell: Cell, side: Side) -> Cell {
        self.maze.layout().neighbour(cell, side)
    }

    /// Returns the cell beyond.
    pub(super) fn open(&mut self, line: Line, cell: Cell, side: Side, circuit: Vec<Cell>) -> Cell {
        self.maze.open(cell, side);
        self.openings.push(Opening { line, cell, side, circuit });
        self.beyond(cell, side)
    }

    /// The sides of `cell` whose neighbour still has all its walls.
    pub(super) fn unvisited_sides(&self, cell: Cell) -> Sides {
        self.maze.layout().sides_where(cell, |other| self.maze.exits(other).is_empty())
    }

    /// A shortest way from `cell` to where `moves` are counted from.
    pub(super) fn way(&self, cell: Cell, moves: impl Fn(Cell) -> Option<u32>) -> Vec<Cell> {
        let nearer = |&cell: &Cell| {
            let less = moves(cell)?.checked_sub(1)?;
            self.neighbours(cell).find(|&next| moves(next) == Some(less))
        };
        std::iter::successors(Some(cell), nearer).collect()
    }

    /// A shortest way from `far` to `near`. Most are short, so the search stops when it has one.
    pub(super) fn way_between(&self, far: Cell, near: Cell) -> Vec<Cell> {
        let (mut moves, mut queue) =
            (vec![None; self.maze.cell_count()], VecDeque::from([(near, 0)]));
        moves[near.index()] = Some(0);
        while let Some((cell, count)) = queue.pop_front().filter(|_| moves[far.index()].is_none()) {
            for next in self.neighbours(cell) {
                if moves[next.index()].is_none() {
                    moves[next.index()] = Some(count + 1);
                    queue.push_back((next, count + 1));
                }
            }
        }
        self.way(far, |cell| moves[cell.index()])
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.maze.exits(cell).into_iter().map(move |side| self.beyond(cell, side))
    }
}

/// The side that is so many quarter turns clockwise from `side`.
pub(super) fn turned(side: Side, quarters: usize) -> Side {
    [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST][(side.index() + quarters) % 4]
}
