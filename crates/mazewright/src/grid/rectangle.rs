//! Plain squares: one level, no mask, no wrapping. Neighbours follow from a cell's number, so this
//! grid needs no memory, and algorithms compiled for it are the fastest.

use super::{Cell, Grid, Side, Sides, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    width: usize,
    cells: usize,
    /// 2⁶⁴ ÷ width, rounded up: one multiplication then tells whether the width divides a number.
    reciprocal: u64,
    /// North, east, south and west, then the diagonals of a tile map, clockwise from north-east.
    offsets: [i32; 8],
}

impl Rectangle {
    pub(crate) fn new(size: Size) -> Self {
        let row = size.width as i32;
        Self {
            width: size.width as usize,
            cells: size.area() as usize,
            reciprocal: (u64::MAX / u64::from(size.width)).wrapping_add(1),
            offsets: [-row, 1, row, -1, 1 - row, 1 + row, row - 1, -1 - row],
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    /// The column and the row of `cell`.
    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> (u32, u32) {
        let row = ((cell.index() as u128 * u128::from(self.reciprocal)) >> 64) as u32;
        // The reciprocal of 1 does not fit.
        let row = if self.width == 1 { cell.index() as u32 } else { row };
        (cell.index() as u32 - row * self.width as u32, row)
    }

    /// How many columns and rows apart two cells are. A single column counts as a row.
    #[inline]
    pub(crate) fn apart(&self, a: Cell, b: Cell) -> (u32, u32) {
        let [(x, y), (to_x, to_y)] = [a, b].map(|cell| {
            let row = ((cell.index() as u128 * u128::from(self.reciprocal)) >> 64) as u32;
            (cell.index() as u32 - row * self.width as u32, row)
        });
        (x.abs_diff(to_x), y.abs_diff(to_y))
    }

    #[inline]
    fn starts_row(&self, index: usize) -> bool {
        (index as u64).wrapping_mul(self.reciprocal) <= self.reciprocal.wrapping_sub(1)
    }

    /// Whether the cell has all four neighbours. Nearly all have, so a processor guesses it and
    /// need not wait for the answer.
    #[inline]
    fn is_inner(&self, cell: Cell) -> bool {
        let index = cell.index();
        index >= self.width
            && index + self.width < self.cells
            && !self.starts_row(index)
            && !self.starts_row(index + 1)
    }

    #[cold]
    fn rim_sides(&self, cell: Cell) -> Sides {
        let index = cell.index();
        Sides::from_bits(
            u16::from(index >= self.width)
                | u16::from(!self.starts_row(index + 1)) << 1
                | u16::from(index + self.width < self.cells) << 2
                | u16::from(!self.starts_row(index)) << 3,
        )
    }
}

impl Grid for Rectangle {
    const MAY_HAVE_STAIRS: bool = false;

    #[inline]
    fn slots(&self) -> usize {
        self.cells
    }

    fn cell_count(&self) -> usize {
        self.cells
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        cell.index() < self.cells
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        if self.is_inner(cell) { Sides::SQUARE } else { self.rim_sides(cell) }
    }

    #[inline]
    fn all_sides(&self) -> Sides {
        Sides::SQUARE
    }

    #[inline]
    fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        cell.offset(self.offsets[side.index() % 8])
    }

    #[inline]
    fn back(&self, _: Cell, side: Side) -> Side {
        Side::new((side.index() as u8 ^ 2) % 8)
    }

    fn across(&self, _: Cell) -> Sides {
        Sides::from(Side::EAST) | Side::WEST
    }

    fn ahead(&self, cell: Cell, entered: Side) -> Sides {
        self.back(cell, entered).into()
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "most generators call it at every step")]
    fn sides_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Sides {
        if !self.is_inner(cell) {
            return self.rim_sides(cell).filter(|side| test(self.neighbour(cell, side)));
        }
        let passes = |offset: i32| u16::from(test(cell.offset(offset)));
        let row = self.width as i32;
        Sides::from_bits(passes(-row) | passes(1) << 1 | passes(row) << 2 | passes(-1) << 3)
    }
}
