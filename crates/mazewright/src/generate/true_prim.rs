//! Prim's algorithm (1957) as it was meant: the lightest spanning tree under random weights.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::weights::{Wall, Weights};
use super::{Carve, Site};
use crate::{Cell, Grid, Layout, Mark, Observer, Recipe, Result, buffer};

lesson! {
    title: "True Prim",
    words: "Every wall has a random weight. The maze grows from one cell, \
            always through the lightest wall that leads out of it, like water seeping into rock. \
            The result is the lightest spanning tree, which is also what Kruskal's algorithm finds.",
    marks: { Frontier: "Behind a queued wall", Visited: "In the maze" },
    code: {
        Start: "put a cell in the maze; queue its walls",
        Loop: "while some cell is outside:",
        Take: "  take the lightest wall from the queue",
        Test: "  if it leads to a cell outside:",
        Join: "    open it; queue that cell's walls",
        Else: "  else:",
        Keep: "    leave it standing",
    },
}

/// How far the limit rises at a time: a 64th of all weights.
const RISE: u32 = 1 << 26;

#[derive(Clone, Debug)]
pub(super) struct TruePrim {
    first: Cell,
    /// The queue is in two parts. Most heavy walls come to lead nowhere before their turn, so only
    /// those up to `limit` are kept in order: a heap of them all would outgrow the cache.
    light: BinaryHeap<Reverse<Wall>>,
    /// Each with the cell behind it.
    heavy: Vec<(Wall, Cell)>,
    limit: u32,
    weights: Weights,
    outside: usize,
}

impl TruePrim {
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        Ok(Self {
            first: layout.random_cell(&mut recipe.carving_random()),
            light: BinaryHeap::new(),
            heavy: buffer::reserved(layout.cell_count() / 2)?,
            limit: 0,
            weights: Weights::new(recipe),
            outside: layout.cell_count(),
        })
    }

    fn enter(&mut self, site: &mut Site<'_, impl Grid, impl Observer>, cell: Cell) {
        let grid = site.grid;
        self.outside -= 1;
        site.moved(cell);
        site.marked(cell, Mark::Visited);
        for side in site.unvisited_sides(cell) {
            let other = grid.neighbour(cell, side);
            let (earlier, side) =
                if cell < other { (cell, side) } else { (other, grid.back(cell, side)) };
            let wall = self.weights.wall(grid, earlier, side);
            if wall.weight() <= self.limit {
                self.light.push(Reverse(wall));
            } else {
                self.heavy.push((wall, other));
            }
            site.marked(other, Mark::Frontier);
        }
    }

    fn take_lightest(&mut self, site: &Site<'_, impl Grid, impl Observer>) -> Option<Wall> {
        while self.light.is_empty() && !self.heavy.is_empty() {
            self.limit = self.limit.saturating_add(RISE);
            self.heavy.retain(|&(_, behind)| site.exits(behind).is_empty());
            let lighter = self.heavy.extract_if(.., |(wall, _)| wall.weight() <= self.limit);
            self.light.extend(lighter.map(|(wall, _)| Reverse(wall)));
        }
        self.light.pop().map(|lightest| lightest.0)
    }
}

/// The cell behind `wall`, if that is outside the maze that grew from `first`.
fn leads_out(site: &Site<'_, impl Grid, impl Observer>, wall: Wall, first: Cell) -> Option<Cell> {
    let (cell, side) = wall.place();
    [cell, site.grid.neighbour(cell, side)]
        .into_iter()
        .find(|&cell| site.exits(cell).is_empty() && cell != first)
}

impl Carve for TruePrim {
    fn remaining(&self) -> usize {
        self.outside
    }

    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let Some(wall) = self.take_lightest(site) else {
            site.ran(Line::Start);
            return self.enter(site, self.first);
        };
        if let Some(new) = leads_out(site, wall, self.first) {
            let (cell, side) = wall.place();
            site.ran(Line::Join);
            site.open(cell, side);
            self.enter(site, new);
        } else {
            site.ran(Line::Keep);
        }
    }
}
