//! Where a mouse is, in half steps: in the middle of a cell, or in the gap between two.

use super::arena::cell_at;
use crate::{Cell, Maze, Side};

/// A half step each way, clockwise from north.
const HALF_STEPS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    /// From the bottom left post. Both are odd in the middle of a cell, and both even at a post.
    pub x: i32,
    pub y: i32,
    /// Eighths of a turn, clockwise from north.
    pub heading: u8,
}

impl Pose {
    pub(super) const START: Self = Self { x: 1, y: 1, heading: 0 };

    /// A gap belongs to the cell north or east of it.
    pub(super) fn cell(self, arena: &Maze) -> Option<Cell> {
        cell_at(arena, self.x / 2, self.y / 2)
    }

    pub(super) fn turned(self, eighths: u8) -> Self {
        Self { heading: (self.heading + eighths) % 8, ..self }
    }

    /// Each half step ahead, until a wall or a post.
    pub(super) fn ahead(self, arena: &Maze) -> impl Iterator<Item = Self> {
        let (dx, dy) = HALF_STEPS[usize::from(self.heading)];
        let line = (1..).map(move |n| Self { x: self.x + n * dx, y: self.y + n * dy, ..self });
        line.take_while(|pose| pose.is_free(arena))
    }

    fn is_free(self, arena: &Maze) -> bool {
        let is_open = |side| self.cell(arena).is_some_and(|cell| arena.is_open(cell, side));
        match (self.x % 2, self.y % 2) {
            (0, 0) => false,
            (0, _) => is_open(Side::WEST),
            (_, 0) => is_open(Side::SOUTH),
            _ => true,
        }
    }
}
