//! A path of pixels hugs every corner, so over a picture it is shown along the middle of its corridors.

use mazewright::grid::Point;
use mazewright::{Cell, Maze};
use mazewright_formats::picture::Picture;

use crate::failure::Result;

/// A path, and the line that stands for it. A share of the one is the same share of the other.
#[derive(Debug)]
pub struct CentreLine {
    path: Vec<Cell>,
    points: Vec<Point>,
    /// How many cells wide a corridor is.
    pub(super) corridor: f64,
}

impl CentreLine {
    pub fn new(picture: &Picture, maze: &Maze, path: &[Cell]) -> Result<Self> {
        let points = picture.centre_line(maze, path)?;
        Ok(Self { path: path.to_vec(), points, corridor: picture.corridor() })
    }

    /// Where `cell` is shown, if it is on the path.
    pub(super) fn point(&self, cell: Cell) -> Option<Point> {
        Some(self.points[self.place(cell)?])
    }

    /// Where `cells` are shown, if they are a stretch of the path.
    pub(super) fn stretch(&self, cells: &[Cell]) -> Option<&[Point]> {
        self.points.get(self.place(*cells.first()?)?..=self.place(*cells.last()?)?)
    }

    fn place(&self, cell: Cell) -> Option<usize> {
        let moves = self.path.iter().position(|&other| other == cell)?;
        let share = moves as f64 / (self.path.len() - 1).max(1) as f64;
        Some((share * (self.points.len() - 1) as f64) as usize)
    }
}
