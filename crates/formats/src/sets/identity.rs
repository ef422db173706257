//! When two mazes count as the same.

use mazewright::{Address, GridKind, Maze, Random, Size};

/// A hash of a maze's kind of grid and of which cells its passages join. The ends, the terrain and
/// the seed are not in it, and nor is the size, which tokens and padded arrays do not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(u64);

impl Identity {
    /// That of `maze`.
    pub fn of(maze: &Maze) -> Self {
        let layout = maze.layout();
        let passages = maze
            .passages()
            .map(|(cell, side)| [layout.address(cell), layout.address(maze.follow(cell, side))]);
        Self::of_passages(layout.plan().grid, passages)
    }

    /// `open` holds the two planes of [`Array::connections`](crate::arrays::Array::connections).
    pub(super) fn of_connections(size: Size, open: &[bool]) -> Self {
        Self::of_passages(GridKind::Square, passages(size, open))
    }

    /// Each passage must come once, but in any order and from either end.
    pub(super) fn of_passages(
        grid: GridKind,
        passages: impl Iterator<Item = [Address; 2]>,
    ) -> Self {
        let number = |at: Address| {
            u64::from(at.row) << 35 ^ u64::from(at.level) << 28 ^ u64::from(at.column)
        };
        let hashes = passages.map(|ends| {
            let [from, to] = ends.map(number);
            Random::derive(from.min(to), from.max(to))
        });
        Self(hashes.fold(grid as u64, u64::wrapping_add))
    }
}

/// The cells that each open connection joins.
pub(super) fn passages(size: Size, open: &[bool]) -> impl Iterator<Item = [Address; 2]> + Clone {
    let planes = open.chunks(size.area() as usize).zip([(0, 1), (1, 0)]);
    planes.flat_map(move |(plane, (across, down))| {
        plane.chunks(size.width as usize).zip(0..).flat_map(move |(cells, row)| {
            cells.iter().zip(0..).filter(|(open, _)| **open).map(move |(_, column)| {
                [Address::new(column, row), Address::new(column + across, row + down)]
            })
        })
    })
}
