//! Origin shift: the Markov chain on rooted spanning trees, run until the root has been everywhere.

use std::collections::VecDeque;

use super::{Carve, Site};
use crate::buffer::CellSet;
use crate::{Cell, CellMap, Event, Grid, Layout, Mark, Observer, Random, Recipe, Result, Side};

lesson! {
    title: "Origin shift",
    words: "It starts from a dull but perfect maze in which every cell points the way to one origin. \
            The origin points at a random neighbour, which becomes the origin and drops its own arrow. \
            The maze is perfect after every step, so it could shift for ever; here it stops once the origin has been everywhere.",
    marks: { Visited: "Has been the origin" },
    code: {
        Start: "point every cell toward the origin",
        Loop: "until the origin has been everywhere:",
        Point: "  point the origin at a random neighbour",
        Shift: "  make that the origin; drop its arrow",
    },
}

#[derive(Clone, Debug)]
pub(super) struct OriginShift {
    /// Each cell's way to the origin. The passages are exactly these.
    arrows: CellMap<Option<Side>>,
    origin: Cell,
    been: CellSet,
    cells: usize,
    random: Random,
}

impl OriginShift {
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        let mut random = recipe.carving_random();
        Ok(Self {
            arrows: CellMap::new(layout.slots(), None)?,
            origin: layout.random_cell(&mut random),
            been: CellSet::new(layout.slots())?,
            cells: layout.cell_count(),
            random,
        })
    }

    fn point(&mut self, site: &mut Site<'_, impl Grid, impl Observer>, cell: Cell, side: Side) {
        site.open(cell, side);
        self.arrows[cell] = Some(side);
        site.observe(Event::Pointed(cell, Some(side)));
    }

    /// Joins every cell to the origin by a shortest route.
    fn lay_first_maze(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let mut queue = VecDeque::from([self.origin]);
        while let Some(cell) = queue.pop_front() {
            for side in site.unvisited_sides(cell) {
                let other = site.grid.neighbour(cell, side);
                self.point(site, other, site.grid.back(cell, side));
                queue.push_back(other);
            }
        }
    }
}

impl Carve for OriginShift {
    fn remaining(&self) -> usize {
        self.cells - self.been.len()
    }

    #[inline]
    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        if self.been.len() == 0 {
            site.ran(Line::Start);
            self.lay_first_maze(site);
        } else {
            site.ran(Line::Shift);
            let side = site.grid.random_side(self.origin, &mut self.random);
            let next = site.grid.neighbour(self.origin, side);
            if let Some(old) = self.arrows[next].take() {
                site.close(next, old);
                site.observe(Event::Pointed(next, None));
            }
            self.point(site, self.origin, side);
            self.origin = next;
        }
        if self.been.insert(self.origin) {
            site.marked(self.origin, Mark::Visited);
        }
        site.moved(self.origin);
    }
}
