//! Rows and columns, for the generators that need them whole.

use crate::{Cell, Grid, Layout, Observer, Side, Size};

use super::Site;

/// A grid on which each cell borders the next in its row and the next in its column. Any other
/// sides that its cells have stay walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub columns: usize,
    pub rows: usize,
    /// Each cell's side toward the next column and the next row, by its row's parity, then its
    /// column's.
    onward: [[(Side, Side); 2]; 2],
}

/// A column and a row.
pub(super) type Spot = (usize, usize);

/// The columns from `left` up to `right`, of the rows from `top` up to `bottom`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Block {
    pub(super) fn width(self) -> usize {
        self.right - self.left
    }

    pub(super) fn height(self) -> usize {
        self.bottom - self.top
    }
}

impl Lattice {
    pub(super) fn new(layout: &Layout) -> Self {
        let Size { width, height } = layout.plan().size;
        let (columns, rows) = (width as usize, height as usize);
        let sides = |row: usize, column: usize| {
            let cell = Cell::from_index(row.min(rows - 1) * columns + column.min(columns - 1));
            let side = |by: usize| layout.side_to(cell, cell.offset(by as i32)).unwrap_or_default();
            (side(1), side(columns))
        };
        Self { columns, rows, onward: [0, 1].map(|row| [0, 1].map(|column| sides(row, column))) }
    }

    pub(super) fn whole(&self) -> Block {
        Block { left: 0, top: 0, right: self.columns, bottom: self.rows }
    }

    #[inline]
    pub(super) fn cell(&self, (column, row): Spot) -> Cell {
        Cell::from_index(row * self.columns + column)
    }

    /// The spot after this one in reading order.
    #[inline]
    pub(super) fn next(&self, (column, row): Spot) -> Spot {
        if column + 1 < self.columns { (column + 1, row) } else { (0, row + 1) }
    }

    /// How many cells there are from this one on.
    #[inline]
    pub(super) fn cells_from(&self, spot: Spot) -> usize {
        self.columns * self.rows - self.cell(spot).index()
    }

    /// The wall to the right of `spot`.
    #[inline]
    pub(super) fn right_of(&self, spot: Spot) -> (Cell, Side) {
        (self.cell(spot), self.onward[spot.1 % 2][spot.0 % 2].0)
    }

    /// The wall below `spot`.
    #[inline]
    pub(super) fn below(&self, spot: Spot) -> (Cell, Side) {
        (self.cell(spot), self.onward[spot.1 % 2][spot.0 % 2].1)
    }

    #[inline]
    pub(super) fn open_right(
        &self,
        site: &mut Site<'_, impl Grid, impl Observer>,
        spot: Spot,
    ) -> Cell {
        let (cell, side) = self.right_of(spot);
        site.open(cell, side)
    }

    #[inline]
    pub(super) fn open_down(
        &self,
        site: &mut Site<'_, impl Grid, impl Observer>,
        spot: Spot,
    ) -> Cell {
        let (cell, side) = self.below(spot);
        site.open(cell, side)
    }

    #[inline]
    pub(super) fn open_up(
        &self,
        site: &mut Site<'_, impl Grid, impl Observer>,
        (column, row): Spot,
    ) {
        self.open_down(site, (column, row - 1));
    }
}
