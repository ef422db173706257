//! Where a maze lies on a canvas, and what is in view of it.

use mazewright::Cell;
use mazewright::grid::Point;
use mazewright_formats::scene::{self, Segment};

use super::look::Look;

/// A column and a row, of characters or of dots.
pub type Position = (i64, i64);

pub struct Viewport {
    /// Columns and rows to a unit of the layout.
    pitch: Point,
    /// Where the maze's top left is.
    pub origin: Point,
    /// The cells that may show, in order.
    cells: Vec<Cell>,
}

impl Viewport {
    /// Puts the maze in the middle of `space` or, if it does not fit, scrolls to `focus`.
    pub fn new(look: &Look, focus: Cell, pitch: Point, space: Point) -> Self {
        let layout = look.maze.layout();
        let (extent, focus) = (layout.bounds().max, layout.centre(focus));
        let place = |space: f64, pitch: f64, extent: f64, focus: f64| {
            let spare = space - extent * pitch;
            if spare > -1e-6 {
                return spare / 2.0;
            }
            // By whole cells, so that what stays in view keeps its shape.
            let step = pitch.round();
            (((space / 2.0 - focus * pitch) / step).round() * step).clamp(spare, 0.0)
        };
        let origin = Point::new(
            place(space.x, pitch.x, extent.x, focus.x),
            place(space.y, pitch.y, extent.y, focus.y),
        );
        // Every cell holds one of these points, which are half a unit apart.
        let samples = |origin: f64, space: f64, pitch: f64| {
            let first = (-origin / pitch).floor() - 1.75;
            (0..(2.0 * space / pitch) as u32 + 10).map(move |index| first + f64::from(index) / 2.0)
        };
        let points = samples(origin.y, space.y, pitch.y)
            .flat_map(|y| samples(origin.x, space.x, pitch.x).map(move |x| Point::new(x, y)));
        let mut cells: Vec<Cell> = points.filter_map(|point| layout.cell_at(point)).collect();
        cells.sort_unstable();
        cells.dedup();
        Self { pitch, origin, cells }
    }

    pub fn position(&self, point: Point) -> Position {
        let at = Point::new(point.x * self.pitch.x, point.y * self.pitch.y) + self.origin;
        (at.x.floor() as i64, at.y.floor() as i64)
    }

    /// The cells in view that no fog hides, rock included.
    pub fn shown(&self, look: &Look) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| (look.mark)(cell).is_some())
    }

    /// The cells of the path that are in view, each with its place in the path.
    pub fn on_path(&self, look: &Look) -> impl Iterator<Item = (usize, Cell)> {
        look.path
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, cell)| self.cells.binary_search(cell).is_ok())
    }

    /// The line of the path through those cells. It stops at the edge of a bridge.
    pub fn route(&self, look: &Look) -> impl Iterator<Item = Segment> {
        let part = |(place, _)| scene::route_part(look.maze, look.path, place..place + 1, 0.0);
        self.on_path(look).flat_map(part).flatten()
    }
}
