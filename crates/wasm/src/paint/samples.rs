//! Which cell lies under each pixel of a raster. It is kept until the view changes.

use mazewright::{Cell, Grid, GridKind, Layout, Side, Sides};

use super::View;

/// The most pixels in a raster, which bounds a frame's time on any screen.
const MOST_PIXELS: f64 = 1_100_000.0;
/// The most points that are looked up by geometry in one frame.
const LOOKUPS: usize = 24_000;
/// Raster pixels across a corridor from which walls are drawn.
const WALLS_FROM: f64 = 2.5;

/// In place of a cell, outside the maze.
pub(super) const NOTHING: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(super) struct Samples {
    view: View,
    /// The device pixel at the top left.
    pub corner: (f64, f64),
    /// Device pixels along the side of one of these.
    pub grain: f64,
    pub columns: usize,
    pub rows: usize,
    pub cells: Vec<u32>,
    /// The sides of its cell that each pixel lies on.
    pub sides: Vec<u8>,
    /// The rows before this one are exact, and the rest are a rough sketch.
    exact_rows: usize,
}

impl Samples {
    pub(super) fn shows_walls(&self) -> bool {
        self.view.scale / self.grain >= WALLS_FROM
    }

    pub(super) fn is_rough(&self) -> bool {
        self.exact_rows < self.rows
    }

    /// Does a frame's share of the work of matching `view`. Squares need only one frame. The
    /// frame has `sheets` rasters in all.
    pub(super) fn update(&mut self, layout: &Layout, view: View, sheets: usize) {
        if view == self.view {
            return self.refine(layout, LOOKUPS / sheets);
        }
        let (min, max) = (view.pixel(layout.bounds().min), view.pixel(layout.bounds().max));
        let (left, top) = (min.x.floor().max(0.0), min.y.floor().max(0.0));
        let (width, height) =
            (max.x.min(view.width.into()) - left, max.y.min(view.height.into()) - top);
        self.view = view;
        self.corner = (left, top);
        self.grain = (width * height * sheets as f64 / MOST_PIXELS).sqrt().ceil().max(1.0);
        [self.columns, self.rows] =
            [width, height].map(|length| (length / self.grain).ceil().max(1.0) as usize);
        self.cells.resize(self.columns * self.rows, NOTHING);
        self.sides.resize(self.columns * self.rows, 0);
        if layout.plan().grid == GridKind::Square && layout.plan().levels == 1 {
            self.sample_squares(layout);
        } else {
            self.sketch(layout, LOOKUPS / sheets);
        }
    }

    fn point(&self, column: usize, row: usize) -> mazewright::grid::Point {
        let along = |corner: f64, pixels: usize| corner + (pixels as f64 + 0.5) * self.grain;
        self.view.point(along(self.corner.0, column), along(self.corner.1, row))
    }

    fn look_up(&self, layout: &Layout, column: usize, row: usize) -> u32 {
        layout.cell_at(self.point(column, row)).map_or(NOTHING, |cell| cell.index() as u32)
    }

    /// On squares, a pixel's column and row tell its cell's column and row.
    fn sample_squares(&mut self, layout: &Layout) {
        let (size, origin) = (layout.plan().size, layout.centre(Cell::default()));
        let lanes = |places: &mut dyn Iterator<Item = f64>, count: u32, first: Side, last: Side| {
            let mut lanes: Vec<(u32, u8)> = Vec::new();
            for place in places {
                let lane = ((place + 0.5) as u32).min(count - 1);
                let begins = lanes.last().is_none_or(|before| before.0 != lane);
                lanes.push((lane, if begins { bit(first) } else { 0 }));
            }
            if let Some(end) = lanes.last_mut().filter(|end| end.0 == count - 1) {
                end.1 |= bit(last);
            }
            lanes
        };
        let mut across = (0..self.columns).map(|column| (self.point(column, 0) - origin).x);
        let mut down = (0..self.rows).map(|row| (self.point(0, row) - origin).y);
        let columns = lanes(&mut across, size.width, Side::WEST, Side::EAST);
        let rows = lanes(&mut down, size.height, Side::NORTH, Side::SOUTH);
        let lines = self.cells.chunks_mut(self.columns).zip(self.sides.chunks_mut(self.columns));
        for ((cells, sides), row) in lines.zip(rows) {
            for ((cell, side), column) in cells.iter_mut().zip(sides).zip(&columns) {
                (*cell, *side) = (row.0 * size.width + column.0, row.1 | column.1);
            }
        }
        if layout.is_masked() {
            let outside = self
                .cells
                .iter_mut()
                .filter(|cell| !layout.contains(Cell::from_index(**cell as usize)));
            outside.for_each(|cell| *cell = NOTHING);
        }
        self.exact_rows = self.rows;
    }

    /// One look-up for each block of pixels.
    fn sketch(&mut self, layout: &Layout, lookups: usize) {
        let block = (self.cells.len() / lookups).isqrt() + 1;
        for row in 0..self.rows {
            let first = row * self.columns;
            if row % block > 0 {
                self.cells.copy_within(first - self.columns..first, first);
                continue;
            }
            for column in (0..self.columns).step_by(block) {
                let cell = self.look_up(layout, column, row);
                self.cells[first..first + self.columns][column..]
                    .iter_mut()
                    .take(block)
                    .for_each(|at| *at = cell);
            }
        }
        self.sides.fill(0);
        self.exact_rows = 0;
    }

    fn refine(&mut self, layout: &Layout, lookups: usize) {
        let end = (self.exact_rows + lookups.div_ceil(self.columns)).min(self.rows);
        for row in self.exact_rows..end {
            for column in 0..self.columns {
                let at = row * self.columns + column;
                self.cells[at] = self.look_up(layout, column, row);
                let before = [(column > 0).then(|| at - 1), at.checked_sub(self.columns)];
                for other in before.into_iter().flatten() {
                    self.mark_border(layout, at, other);
                }
            }
        }
        self.exact_rows = end;
    }

    /// Notes the side, if any, that runs between two pixels that touch.
    fn mark_border(&mut self, layout: &Layout, at: usize, other: usize) {
        let cell = |at: usize| Cell::from_index(self.cells[at] as usize);
        match (self.cells[at], self.cells[other]) {
            (this, that) if this == that || !self.shows_walls() => {}
            (NOTHING, _) => self.sides[other] = u8::MAX,
            (_, NOTHING) => self.sides[at] = u8::MAX,
            _ => self.sides[at] |= layout.side_to(cell(at), cell(other)).map_or(0, bit),
        }
    }
}

fn bit(side: Side) -> u8 {
    Sides::from(side).bits() as u8
}
