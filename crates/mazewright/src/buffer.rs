//! Buffers that grow with the maze. Too little memory for one is an error, not an abort.

use std::hint::cold_path;
use std::ops::{Index, IndexMut};

use crate::{Cell, Error, Result};

fn out_of_memory<T>(items: usize) -> Error {
    Error::OutOfMemory { bytes: (items as u64).saturating_mul(size_of::<T>() as u64) }
}

/// An empty list with room for `capacity` items.
pub fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| out_of_memory::<T>(capacity))?;
    Ok(items)
}

/// A list of `length` copies of `value`.
pub fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}

/// Collects what `items` yields, which is walked twice: first to count it.
pub fn collected<T>(items: impl Iterator<Item = T> + Clone) -> Result<Vec<T>> {
    let mut list = reserved(items.clone().count())?;
    list.extend(items);
    Ok(list)
}

/// Adds `item` to the end of a list whose length cannot be known beforehand.
pub fn grow<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1).map_err(|_| out_of_memory::<T>(items.len()))?;
    items.push(item);
    Ok(())
}

/// Adds `more` to the end of such a list.
pub fn extend<T: Clone>(items: &mut Vec<T>, more: &[T]) -> Result<()> {
    items.try_reserve(more.len()).map_err(|_| out_of_memory::<T>(items.len() + more.len()))?;
    items.extend_from_slice(more);
    Ok(())
}

/// A value for each cell of a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellMap<T>(Vec<T>);

impl<T> CellMap<T> {
    /// Gives `value` to each cell of a grid with this many [`slots`](crate::Grid::slots).
    pub fn new(slots: usize, value: T) -> Result<Self>
    where
        T: Clone,
    {
        filled(slots, value).map(Self)
    }

    pub(crate) fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.0.fill(value);
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }

    /// The values, by [`Cell::index`].
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A value for each cell, of which only the stretch that has been written to is filled in. So it costs
/// a short search no more on a large grid than on a small one.
#[derive(Clone, Debug)]
pub(crate) struct LazyMap<T> {
    /// From the cell `first` on.
    stretch: Vec<T>,
    first: usize,
    slots: usize,
    /// What a cell holds until it is set.
    blank: T,
}

impl<T: Copy> LazyMap<T> {
    /// How many cells are filled in at the least.
    const LEAST: usize = 4096;

    pub(crate) fn new(slots: usize, blank: T) -> Result<Self> {
        Ok(Self { stretch: reserved(slots)?, first: 0, slots, blank })
    }

    /// Takes in `index`, and at least doubles, so that few values are ever moved.
    #[cold]
    fn stretch_to(&mut self, index: usize) -> &mut T {
        let length = self.stretch.len();
        let (old, more) = (if length == 0 { index } else { self.first }, length.max(Self::LEAST));
        let first = if index <= old { index.saturating_sub(more) } else { old };
        let end = if index < old { old + length } else { (index + more).min(self.slots) };
        self.stretch.resize(end - first, self.blank);
        if first < old {
            self.stretch.copy_within(..length, old - first);
            self.stretch[..length.min(old - first)].fill(self.blank);
        }
        self.first = first;
        &mut self.stretch[index - first]
    }
}

impl<T> Index<Cell> for LazyMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.stretch.get(cell.index().wrapping_sub(self.first)).unwrap_or_else(|| {
            cold_path();
            &self.blank
        })
    }
}

impl<T: Copy> IndexMut<Cell> for LazyMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let place = cell.index().wrapping_sub(self.first);
        if place < self.stretch.len() {
            &mut self.stretch[place]
        } else {
            self.stretch_to(cell.index())
        }
    }
}

/// A set of cells, a bit each. The default holds none and allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellSet {
    words: Vec<u64>,
    count: usize,
}

impl CellSet {
    pub(crate) fn new(slots: usize) -> Result<Self> {
        Ok(Self { words: filled(slots.div_ceil(64), 0)?, count: 0 })
    }

    /// The cells whose value is 0.
    pub(crate) fn of_zeros(values: &[u8]) -> Result<Self> {
        // The product gathers the lowest bit of each of eight bytes in the highest byte.
        let bits = |eight: &[u8; 8]| {
            let zeros = u64::from_le_bytes(eight.map(|value| u8::from(value == 0)));
            zeros.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        let word = |values: &[u8; 64]| {
            values.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | bits(eight))
        };
        let ((whole, rest), mut last) = (values.as_chunks(), [1; 64]);
        last[..rest.len()].copy_from_slice(rest);
        let mut words = reserved(whole.len() + 1)?;
        words.extend(whole.iter().chain([&last]).map(word));
        Ok(Self { count: words.iter().map(|word: &u64| word.count_ones() as usize).sum(), words })
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let word = self.words.get(cell.index() / 64);
        word.is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    /// Returns whether the cell is new to the set.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let new = !self.contains(cell);
        self.words[cell.index() / 64] |= 1 << (cell.index() % 64);
        self.count += usize::from(new);
        new
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        if self.contains(cell) {
            self.words[cell.index() / 64] &= !(1 << (cell.index() % 64));
            self.count -= 1;
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }
}
