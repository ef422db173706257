//! The points of the compass, by which keys and words name the sides of any grid.

use std::f64::consts::TAU;

use crate::grid::Point;
use crate::{Cell, Grid, Maze, Side, Sides};

/// How many headings lie on the level.
const FLAT: usize = 8;
/// Just under the cosine of 60°.
pub(super) const NEAR_ENOUGH: f64 = 0.499;

named! {
    /// Which way a side leads, as it looks in a drawing.
    Heading for "heading" {
        North = "north", "Up";
        NorthEast = "north-east", "Up and right";
        East = "east", "Right";
        SouthEast = "south-east", "Down and right";
        South = "south", "Down";
        SouthWest = "south-west", "Down and left";
        West = "west", "Left";
        NorthWest = "north-west", "Up and left";
        Upstairs = "upstairs", "To the next level";
        Downstairs = "downstairs", "To the level before";
    }
}

impl Heading {
    /// The nearest heading to the way that this side of `cell` faces.
    pub fn of(maze: &Maze, cell: Cell, side: Side) -> Self {
        match facing(maze, cell, side) {
            Some(way) => Self::along(way),
            None if side == Side::UP => Self::Upstairs,
            None => Self::Downstairs,
        }
    }

    pub(super) fn along(way: Point) -> Self {
        Self::ALL[(libm::atan2(way.x, -way.y) / TAU * 8.0 + 8.5) as usize % 8]
    }

    /// A heading of its own for each of `sides`, in order round the compass. Two sides of a cell in
    /// a ring can face almost the same way, and then the one that fits less well takes the next best.
    pub fn of_each(maze: &Maze, cell: Cell, sides: Sides) -> Vec<(Self, Side)> {
        let stairs = (sides & Sides::STAIRS).into_iter();
        let mut ways: Vec<_> = stairs.map(|side| (Self::of(maze, cell, side), side)).collect();
        let mut pairs: Vec<_> = (sides - Sides::STAIRS)
            .into_iter()
            .flat_map(|side| Self::ALL[..FLAT].iter().map(move |&heading| (heading, side)))
            .collect();
        pairs.sort_by(|a, b| b.0.fit(maze, cell, b.1).total_cmp(&a.0.fit(maze, cell, a.1)));
        for (heading, side) in pairs {
            if ways.iter().all(|way| way.0 != heading && way.1 != side) {
                ways.push((heading, side));
            }
        }
        ways.sort();
        ways
    }

    /// The one of `sides` that has this heading, or else the nearest that is within 60° of it.
    pub fn side(self, maze: &Maze, cell: Cell, sides: Sides) -> Option<Side> {
        let own = Self::of_each(maze, cell, sides).into_iter().find(|way| way.0 == self);
        let fits = sides.into_iter().map(|side| (self.fit(maze, cell, side), side));
        let nearest = fits.filter(|fit| fit.0 > NEAR_ENOUGH).max_by(|a, b| a.0.total_cmp(&b.0));
        own.map(|way| way.1).or(nearest.map(|fit| fit.1))
    }

    /// The next cell this way, whatever the walls.
    pub fn next_cell(self, maze: &Maze, cell: Cell) -> Option<Cell> {
        let layout = maze.layout();
        self.side(maze, cell, layout.sides(cell)).map(|side| layout.neighbour(cell, side))
    }

    /// The cosine of the angle between this heading and a side. Stairs fit nothing.
    fn fit(self, maze: &Maze, cell: Cell, side: Side) -> f64 {
        let (sin, cos) = libm::sincos(self as usize as f64 * TAU / FLAT as f64);
        let way = facing(maze, cell, side).filter(|_| (self as usize) < FLAT);
        way.map_or(0.0, |way| way.dot(Point::new(sin, -cos)))
    }
}

/// The direction out through a side, at length 1. Stairs have none.
pub(super) fn facing(maze: &Maze, cell: Cell, side: Side) -> Option<Point> {
    let layout = maze.layout();
    if maze.is_diagonal(side) {
        let [a, b] = [side.index() % 4, (side.index() + 1) % 4]
            .map(|index| layout.edge(cell, Side::new(index as u8)));
        return Some((a?.outward() + b?.outward()).unit());
    }
    layout.edge(cell, side).map(|edge| edge.outward())
}
