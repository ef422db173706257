//! Neighbours on any grid, by table.
//!
//! A cell's stencil says how far each neighbour's number is from its own. Few stencils differ, so
//! each cell holds only an index to one. Tilings, wrapping, masks and stairs all end up as
//! stencils, and cost the same to walk.

use std::collections::HashMap;

use super::tiling::Tiling;
use super::{Address, Cell, Plan, Side, Sides};
use crate::buffer::{self, CellSet};
use crate::{Random, Result};

/// About one place in this many has stairs to the next level. Stairs everywhere would make a third
/// of all passages stairs, and the maze unreadable.
const STAIR_SPACING: u64 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(64))] // One cache line each.
pub(super) struct Stencil {
    pub sides: Sides,
    pub offsets: [i32; Side::COUNT],
    pub backs: [Side; Side::COUNT],
}

impl Stencil {
    /// Tries all of the first `COUNT` sides, since a loop whose length changes from cell to cell
    /// costs more than the extra tests. A side with no neighbour tests the cell itself, in vain.
    #[inline]
    pub(super) fn sides_among<const COUNT: usize>(
        &self,
        cell: Cell,
        test: impl Fn(Cell) -> bool,
    ) -> Sides {
        let passes = |side: usize| u16::from(test(cell.offset(self.offsets[side]))) << side;
        self.sides & Sides::from_bits((0..COUNT).fold(0, |sides, side| sides | passes(side)))
    }

    fn link(&mut self, side: Side, offset: i32, back: Side) {
        self.sides = self.sides | side;
        self.offsets[side.index()] = offset;
        self.backs[side.index()] = back;
    }
}

#[derive(Debug, Default)]
pub(super) struct Stencils {
    pub of_cell: Vec<u32>,
    pub distinct: Vec<Stencil>,
}

impl Stencils {
    /// `outside` holds the cells of level 0 that the mask leaves out of every level.
    pub(super) fn new(plan: &Plan, tiling: &dyn Tiling, outside: &CellSet) -> Result<Self> {
        let area = tiling.area() as usize;
        let mut builder = Builder { plan, tiling, table: Self::default(), known: HashMap::new() };
        builder.table.of_cell = buffer::reserved(area * plan.levels as usize)?;
        for row in 0..tiling.rows() {
            builder.add_row(row);
        }
        if outside.len() > 0 {
            builder.cut_out(outside);
        }
        for _ in 1..plan.levels {
            builder.table.of_cell.extend_from_within(..area);
        }
        for level in 1..plan.levels {
            builder.add_stairs(level, outside);
        }
        Ok(builder.table)
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> &Stencil {
        &self.distinct[self.of_cell[cell.index()] as usize]
    }
}

struct Builder<'a> {
    plan: &'a Plan,
    tiling: &'a dyn Tiling,
    table: Stencils,
    known: HashMap<Stencil, u32>,
}

impl Builder<'_> {
    fn intern(&mut self, stencil: Stencil) -> u32 {
        *self.known.entry(stencil).or_insert_with(|| {
            self.table.distinct.push(stencil);
            self.table.distinct.len() as u32 - 1
        })
    }

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut Stencil)) {
        let mut stencil = *self.table.get(cell);
        change(&mut stencil);
        self.table.of_cell[cell.index()] = self.intern(stencil);
    }

    fn beyond(&self, at: Address, side: Side) -> Option<Address> {
        let (mut column, mut row) = self.tiling.beyond(at, side);
        if self.plan.wraps_x() {
            column = column.rem_euclid(self.plan.size.width.into());
        }
        if self.plan.wraps_y() {
            row = row.rem_euclid(self.plan.size.height.into());
        }
        self.tiling.checked((column, row))
    }

    fn stencil_at(&self, at: Address) -> Stencil {
        let mut stencil = Stencil::default();
        for side in self.tiling.sides(at) {
            let Some(other) = self.beyond(at, side) else { continue };
            let backs =
                self.tiling.sides(other).filter(|back| self.beyond(other, back) == Some(at));
            if let Some(back) = backs.first() {
                let offset = self.tiling.index(other) as i32 - self.tiling.index(at) as i32;
                stencil.link(side, offset, back);
            }
        }
        stencil
    }

    fn add_row(&mut self, row: u32) {
        let (columns, repeats) = (self.tiling.columns(row), self.tiling.repeats(row));
        for column in 0..columns {
            let index = if repeats && column > 2 && column + 1 < columns {
                self.table.of_cell[self.table.of_cell.len() - 2]
            } else {
                self.intern(self.stencil_at(Address::new(column, row)))
            };
            self.table.of_cell.push(index);
        }
    }

    fn cut_out(&mut self, outside: &CellSet) {
        let alone = self.intern(Stencil::default());
        for cell in (0..self.table.of_cell.len()).map(Cell::from_index) {
            if outside.contains(cell) {
                self.table.of_cell[cell.index()] = alone;
                continue;
            }
            let Stencil { sides, offsets, .. } = self.table.get(cell);
            let lost = sides.filter(|side| outside.contains(cell.offset(offsets[side.index()])));
            if !lost.is_empty() {
                self.edit(cell, |stencil| {
                    stencil.sides = stencil.sides - lost;
                    for side in lost {
                        stencil.offsets[side.index()] = 0;
                    }
                });
            }
        }
    }

    /// Joins `level` to the one before it. The places depend on the plan and the mask alone, not
    /// on a seed, so a stored maze finds its stairs where it left them.
    fn add_stairs(&mut self, level: u32, outside: &CellSet) {
        let area = self.tiling.area() as usize;
        let below = (level as usize - 1) * area;
        let inside = (0..area).filter(|&place| !outside.contains(Cell::from_index(place)));
        let lot = |place: usize| Random::derive(level.into(), place as u64);
        // A cell is easier to read with one thing in it: no second stairs, and no start or goal.
        let crowded = |place: usize| {
            let has_stairs =
                self.table.get(Cell::from_index(below + place)).sides.contains(Side::DOWN);
            has_stairs || place == 0 || place + 1 == area
        };
        let mut places: Vec<usize> = inside
            .clone()
            .filter(|&place| lot(place) % STAIR_SPACING == 0 && !crowded(place))
            .collect();
        if places.is_empty() {
            places.extend(inside.min_by_key(|&place| (crowded(place), lot(place))));
        }
        for place in places {
            let (lower, rise) = (Cell::from_index(below + place), area as i32);
            self.edit(lower, |stencil| stencil.link(Side::UP, rise, Side::DOWN));
            self.edit(lower.offset(rise), |stencil| stencil.link(Side::DOWN, -rise, Side::UP));
        }
    }
}
