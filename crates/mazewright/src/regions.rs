//! Union-find: which cells are joined so far.

use crate::{Cell, Result, buffer};

#[derive(Clone, Debug)]
pub(crate) struct Regions {
    /// A cell's parent or, for the root of a region, minus its size.
    links: Vec<i32>,
}

impl Regions {
    /// Puts every cell in a region of its own.
    pub(crate) fn new(slots: usize) -> Result<Self> {
        Ok(Self { links: buffer::filled(slots, -1)? })
    }

    /// The cell that stands for the region, which is the larger one's when two are joined.
    pub(crate) fn root(&self, mut cell: Cell) -> Cell {
        while let Ok(parent) = usize::try_from(self.links[cell.index()]) {
            cell = Cell::from_index(parent);
        }
        cell
    }

    /// Returns whether the cells were in different regions.
    #[inline]
    pub(crate) fn join(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.root_halving(a), self.root_halving(b));
        if a == b {
            return false;
        }
        let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        self.links[large] += self.links[small];
        self.links[small] = large as i32;
        true
    }

    /// Finds the root, and points every other cell on the way at its grandparent.
    #[inline]
    fn root_halving(&mut self, cell: Cell) -> usize {
        let mut at = cell.index();
        while let Ok(parent) = usize::try_from(self.links[at]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else {
                return parent;
            };
            self.links[at] = grandparent as i32;
            at = grandparent;
        }
        at
    }
}
