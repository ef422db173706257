//! The ends of a square maze that shows none, for text and pictures alike.

use mazewright::{Address, Cell, Generator, Maze, mouse};

/// A micromouse's corner and the four centre cells, if this is a whole maze of lines in one of the
/// two contest sizes.
pub(crate) fn of_contest(maze: &Maze) -> Option<(Address, Vec<Address>)> {
    let size = maze.layout().plan().size;
    let is_arena = !maze.is_tile_map()
        && Generator::Contest.sizes().contains(&size)
        && maze.cell_count() as u64 == size.area();
    is_arena.then(|| mouse::ends(size))
}

/// The open cells nearest two corners. Of cells equally near, the outermost in reading order wins.
pub(crate) fn at_corners(maze: &Maze, top_left: Address, bottom_right: Address) -> [Address; 2] {
    [nearest(maze, maze.cells(), top_left), nearest(maze, maze.cells().rev(), bottom_right)]
}

/// The first of `cells` that is nearest to an address.
fn nearest(maze: &Maze, cells: impl Iterator<Item = Cell>, to: Address) -> Address {
    let apart = |a: u32, b: u32| u64::from(a.abs_diff(b)).pow(2);
    cells
        .map(|cell| maze.layout().address(cell))
        .min_by_key(|at| apart(at.column, to.column).saturating_add(apart(at.row, to.row)))
        .unwrap_or(to)
}
