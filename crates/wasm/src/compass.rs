//! Which key leads through which side, on any grid.

use std::f64::consts::TAU;

use mazewright::grid::Point;
use mazewright::play::Heading;
use mazewright::{Cell, Grid, Maze, Side, Sides};

/// The letter for each of [`Heading::ALL`].
const LETTERS: [char; 10] = ['W', 'E', 'D', 'C', 'S', 'Z', 'A', 'Q', 'U', 'J'];
const FLAT_HEADINGS: usize = 8;

pub fn letter(heading: Heading) -> char {
    LETTERS[heading as usize]
}

/// The way that `heading` points, at length 1. Stairs point nowhere.
fn direction(heading: Heading) -> Point {
    let angle = heading as usize as f64 * TAU / FLAT_HEADINGS as f64;
    if (heading as usize) < FLAT_HEADINGS {
        Point::new(angle.sin(), -angle.cos())
    } else {
        Point::default()
    }
}

fn fit(maze: &Maze, cell: Cell, side: Side, heading: Heading) -> f64 {
    let facing = maze
        .layout()
        .edge(cell, side)
        .map_or_else(|| direction(Heading::of(maze, cell, side)), |edge| edge.outward());
    facing.dot(direction(heading))
}

/// A heading of its own for each of `sides`, in order round the compass. Two sides of a cell in a
/// ring can face almost the same way, and then the one that fits less well takes the next best.
pub fn ways(maze: &Maze, cell: Cell, sides: Sides) -> Vec<(Heading, Side)> {
    let stairs = (sides & Sides::STAIRS).into_iter();
    let mut ways: Vec<_> = stairs.map(|side| (Heading::of(maze, cell, side), side)).collect();
    let flat = (sides - Sides::STAIRS).into_iter();
    let mut pairs: Vec<_> = flat
        .flat_map(|side| Heading::ALL[..FLAT_HEADINGS].iter().map(move |&heading| (heading, side)))
        .collect();
    pairs.sort_by(|a, b| fit(maze, cell, b.1, b.0).total_cmp(&fit(maze, cell, a.1, a.0)));
    for (heading, side) in pairs {
        if ways.iter().all(|way| way.0 != heading && way.1 != side) {
            ways.push((heading, side));
        }
    }
    ways.sort();
    ways
}

/// The one of `sides` that has this heading, or else the nearest that is within 60° of it.
pub fn side_for(maze: &Maze, cell: Cell, sides: Sides, heading: Heading) -> Option<Side> {
    let own = ways(maze, cell, sides).into_iter().find(|way| way.0 == heading).map(|way| way.1);
    let near = sides
        .into_iter()
        .map(|side| (fit(maze, cell, side, heading), side))
        .filter(|near| near.0 > 0.499);
    own.or_else(|| near.max_by(|a, b| a.0.total_cmp(&b.0)).map(|near| near.1))
}

/// The next cell that way, whatever the walls.
pub fn next_cell(maze: &Maze, cell: Cell, heading: Heading) -> Option<Cell> {
    let layout = maze.layout();
    side_for(maze, cell, layout.sides(cell), heading).map(|side| layout.neighbour(cell, side))
}

/// `Open: north, east.`, for a screen reader.
pub fn open_ways(maze: &Maze, cell: Cell) -> String {
    let names: Vec<_> = ways(maze, cell, maze.exits(cell)).iter().map(|way| way.0.name()).collect();
    if names.is_empty() {
        "No way is open.".to_owned()
    } else {
        format!("Open: {}.", names.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use mazewright::{GridKind, Recipe};

    use super::*;

    #[test]
    fn every_side_of_every_cell_has_a_key() {
        for &grid in GridKind::ALL {
            let mut recipe = Recipe::new(9, 9).with_grid(grid);
            recipe.levels = 3;
            let maze = recipe.generate().unwrap();
            for cell in maze.cells() {
                let sides = maze.layout().sides(cell);
                let keyed = Heading::ALL
                    .iter()
                    .filter_map(|&heading| side_for(&maze, cell, sides, heading));
                assert_eq!(
                    keyed.fold(Sides::NONE, |all, side| all | side),
                    sides,
                    "{grid} {cell:?}"
                );
            }
        }
    }
}
