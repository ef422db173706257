//! Recursive division along ragged borders, after Jamis Buck. It needs no rows, so any grid will do.

use std::ops::Range;

use super::{Carve, Site};
use crate::{Cell, CellMap, Grid, Layout, Mark, Observer, Random, Recipe, Result, Side, buffer};

lesson! {
    title: "Blob division",
    words: "It starts with no walls at all. Two blobs grow from random cells until they fill the region between them, \
            and a wall with one gap is built where they meet. Each blob is then divided in the same way, \
            until only single cells are left.",
    marks: { Active: "One blob", Frontier: "The other", Visited: "Finished" },
    code: {
        Start: "remove every wall",
        Loop: "for each region of two cells or more:",
        Plant: "  plant two blobs in random cells",
        Grow: "  grow them until they fill the region",
        Divide: "  wall them apart, but for one gap",
    },
}

/// A cell's part in the division under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Elsewhere,
    Unclaimed,
    First,
    Second,
}

#[derive(Clone, Debug)]
pub(super) struct BlobDivision {
    /// Every cell, ordered so that each region is a range of them.
    cells: Vec<Cell>,
    /// The regions still to divide. The last is under way if `growing` has cells.
    regions: Vec<Range<usize>>,
    parts: CellMap<Part>,
    /// Cells of either blob that may have unclaimed neighbours.
    growing: Vec<Cell>,
    unclaimed: usize,
    /// The walls between the blobs, gathered as they meet.
    border: Vec<(Cell, Side)>,
    started: bool,
    divisions_left: usize,
    random: Random,
}

impl BlobDivision {
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        Ok(Self {
            cells: buffer::collected(layout.cells())?,
            regions: std::iter::once(0..layout.cell_count()).collect(),
            parts: CellMap::new(layout.slots(), Part::Elsewhere)?,
            growing: Vec::new(),
            unclaimed: 0,
            border: Vec::new(),
            started: false,
            divisions_left: layout.cell_count() - 1,
            random: recipe.carving_random(),
        })
    }

    fn plant(&mut self, site: &mut Site<'_, impl Grid, impl Observer>, region: Range<usize>) {
        site.ran(Line::Plant);
        let cells = &self.cells[region];
        for &cell in cells {
            self.parts[cell] = Part::Unclaimed;
        }
        self.unclaimed = cells.len();
        let first = self.random.index(cells.len());
        let second = (first + 1 + self.random.index(cells.len() - 1)) % cells.len();
        for (cell, part) in [(cells[first], Part::First), (cells[second], Part::Second)] {
            self.claim(site, cell, part);
        }
    }

    fn grow(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        site.ran(Line::Grow);
        loop {
            let index = self.random.index(self.growing.len());
            let cell = self.growing[index];
            let options = site.grid.sides_where(cell, |other| self.parts[other] == Part::Unclaimed);
            if options.len() <= 1 {
                self.growing.swap_remove(index);
            }
            if !options.is_empty() {
                let next = site.grid.neighbour(cell, self.random.side(options));
                return self.claim(site, next, self.parts[cell]);
            }
        }
    }

    fn claim(&mut self, site: &mut Site<'_, impl Grid, impl Observer>, cell: Cell, part: Part) {
        let (rival, mark) = if part == Part::First {
            (Part::Second, Mark::Active)
        } else {
            (Part::First, Mark::Frontier)
        };
        self.parts[cell] = part;
        self.unclaimed -= 1;
        self.growing.push(cell);
        let meetings = site.grid.sides_where(cell, |other| self.parts[other] == rival);
        self.border.extend(meetings.into_iter().map(|side| (cell, side)));
        site.moved(cell);
        site.marked(cell, mark);
    }

    fn divide(&mut self, site: &mut Site<'_, impl Grid, impl Observer>, region: Range<usize>) {
        site.ran(Line::Divide);
        self.border.swap_remove(self.random.index(self.border.len()));
        for (cell, side) in self.border.drain(..) {
            site.close(cell, side);
        }
        let mut middle = region.start;
        for index in region.clone() {
            let cell = self.cells[index];
            if std::mem::replace(&mut self.parts[cell], Part::Elsewhere) == Part::First {
                self.cells.swap(index, middle);
                middle += 1;
            }
            site.marked(cell, Mark::Unseen);
        }
        self.regions.pop();
        for half in [middle..region.end, region.start..middle] {
            if half.len() > 1 {
                self.regions.push(half);
            } else {
                site.marked(self.cells[half.start], Mark::Visited);
            }
        }
        self.growing.clear();
        self.divisions_left -= 1;
    }
}

impl Carve for BlobDivision {
    fn remaining(&self) -> usize {
        self.divisions_left
    }

    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let region = self.regions.last().cloned().unwrap_or_default();
        if !std::mem::replace(&mut self.started, true) {
            site.ran(Line::Start);
            for (cell, side) in site.grid.borders() {
                site.open(cell, side);
            }
        } else if self.unclaimed > 0 {
            self.grow(site);
        } else if self.border.is_empty() {
            self.plant(site, region);
        } else {
            self.divide(site, region);
        }
    }
}
