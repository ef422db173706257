//! Which sides of each cell are open: a byte a cell, and a second where there are stairs.

use std::ops::DerefMut;

use crate::{Cell, Grid, Layout, Result, Side, Sides, buffer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passages<Bytes = Vec<u8>> {
    pub flat: Bytes,
    /// Empty on a grid with one level.
    stairs: Bytes,
}

impl Passages {
    pub(super) fn new(layout: &Layout) -> Result<Self> {
        let stairs = if layout.plan().levels > 1 { layout.slots() } else { 0 };
        Ok(Self { flat: buffer::filled(layout.slots(), 0)?, stairs: buffer::filled(stairs, 0)? })
    }

    /// The same bytes as slices, which a tight loop can keep in registers.
    pub(crate) fn borrowed(&mut self) -> Passages<&mut [u8]> {
        Passages { flat: &mut self.flat, stairs: &mut self.stairs }
    }
}

impl<Bytes: DerefMut<Target = [u8]>> Passages<Bytes> {
    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Sides {
        let stairs = self.stairs.get(cell.index()).copied().unwrap_or(0);
        Sides::from_bits(u16::from_le_bytes([self.flat[cell.index()], stairs]))
    }

    /// [`get`](Self::get), for a grid that is known to have no stairs.
    #[inline]
    pub(crate) fn get_flat(&self, cell: Cell) -> Sides {
        Sides::from_bits(self.flat[cell.index()].into())
    }

    /// Opens or closes one side of one cell, which is half of a passage.
    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, side: Side, open: bool) {
        let plane = if side.is_stairs() { &mut self.stairs } else { &mut self.flat };
        let (byte, bit) = (&mut plane[cell.index()], 1 << (side.index() % 8));
        if open { *byte |= bit } else { *byte &= !bit }
    }
}
