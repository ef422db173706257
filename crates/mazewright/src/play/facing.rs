//! Which way someone looks, for a view from inside the maze.

use std::f64::consts::TAU;

use super::heading::{Heading, facing};
use crate::grid::Point;
use crate::solve::Graph;
use crate::{Cell, Maze, Side, Sides};

/// The cosine of 65°: a step ahead follows the bends of hexagons and triangles, but turns no corner.
const AHEAD: f64 = 0.42;
/// Less than this is no turn, in radians.
const HAIR: f64 = 0.05;

/// A direction on the level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing(Point);

impl Facing {
    /// This many radians clockwise from north.
    pub fn at_angle(angle: f64) -> Self {
        let (sin, cos) = libm::sincos(angle);
        Self(Point::new(sin, -cos))
    }

    /// Out of `cell`, by its first open way on the level.
    pub fn onward(maze: &Maze, cell: Cell) -> Self {
        let mut ways = maze.exits(cell).into_iter().filter_map(|side| facing(maze, cell, side));
        ways.next().map_or(Self::at_angle(0.0), Self)
    }

    /// As one leaves `from` for `to`. Stairs have no direction.
    pub fn leaving(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        facing(maze, from, maze.passage_to(from, to)?).map(Self)
    }

    /// As one comes into `to` from `from`.
    pub fn arriving(maze: &Maze, from: Cell, to: Cell) -> Option<Self> {
        let back = Graph::back(maze, from, maze.passage_to(from, to)?);
        facing(maze, to, back).map(|way| Self(way).reversed())
    }

    /// The direction in the drawing, at length 1.
    pub fn direction(self) -> Point {
        self.0
    }

    /// In radians, clockwise from north.
    pub fn angle(self) -> f64 {
        libm::atan2(self.0.x, -self.0.y)
    }

    /// The nearest point of the compass.
    pub fn heading(self) -> Heading {
        Heading::along(self.0)
    }

    /// The opposite way.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self(self.0 * -1.0)
    }

    /// The open side of `cell` that lies most nearly ahead, if any is ahead.
    pub fn side(self, maze: &Maze, cell: Cell) -> Option<Side> {
        let fits = maze.exits(cell).into_iter();
        let fits = fits.filter_map(|side| Some((facing(maze, cell, side)?.dot(self.0), side)));
        fits.filter(|fit| fit.0 > AHEAD).max_by(|a, b| a.0.total_cmp(&b.0)).map(|fit| fit.1)
    }

    /// Turned to the next way out of `cell`, to the right or else the left. On squares that is a
    /// quarter turn, wall or no wall.
    #[must_use]
    pub fn turned(self, maze: &Maze, cell: Cell, is_right: bool) -> Self {
        let sign = if is_right { 1.0 } else { -1.0 };
        let turn = |way: &Point| (sign * self.angle_to(*way) - HAIR).rem_euclid(TAU);
        Self::stops(maze, cell).min_by(|a, b| turn(a).total_cmp(&turn(b))).map_or(self, Self)
    }

    /// The nearest of the directions that [`turned`](Self::turned) stops at.
    #[must_use]
    pub fn settled(self, maze: &Maze, cell: Cell) -> Self {
        Self::stops(maze, cell)
            .max_by(|a, b| a.dot(self.0).total_cmp(&b.dot(self.0)))
            .map_or(self, Self)
    }

    fn stops(maze: &Maze, cell: Cell) -> impl Iterator<Item = Point> {
        let walls =
            if maze.layout().plan().grid.is_squares() { Sides::SQUARE } else { Sides::NONE };
        (maze.exits(cell) | walls).into_iter().filter_map(move |side| facing(maze, cell, side))
    }

    fn angle_to(self, way: Point) -> f64 {
        libm::atan2(self.0.cross(way), self.0.dot(way))
    }
}
