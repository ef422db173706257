//! Prim's algorithm as maze makers use it: with a frontier of cells, and no weights.

use super::texture::Texture;
use super::{Carve, Site};
use crate::{Cell, CellMap, Grid, Layout, Mark, Observer, Recipe, Result};

lesson! {
    title: "Prim's algorithm",
    words: "The maze grows outward like a crystal. The cells that touch it are its frontier; \
            each step takes one of them at random and joins it to the maze. \
            No corridor gets a chance to run far, so there are many short dead ends, and routes are direct.",
    marks: { Frontier: "Frontier", Visited: "In the maze" },
    code: {
        Start: "put a random cell in the maze",
        Loop: "while there is a frontier:",
        Take: "  take a random cell from the frontier",
        Join: "  open a wall from it into the maze",
        Spread: "  add its new neighbours to the frontier",
    },
}

#[derive(Clone, Debug)]
pub(super) struct Prim {
    marks: CellMap<Mark>,
    frontier: Vec<Cell>,
    outside: usize,
    texture: Texture,
}

impl Prim {
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        let mut texture = Texture::new(recipe);
        Ok(Self {
            marks: CellMap::new(layout.slots(), Mark::Unseen)?,
            frontier: vec![layout.random_cell(&mut texture.random)],
            outside: layout.cell_count(),
            texture,
        })
    }
}

impl Carve for Prim {
    fn remaining(&self) -> usize {
        self.outside
    }

    #[inline]
    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let grid = site.grid;
        let cell = self.frontier.swap_remove(self.texture.random.index(self.frontier.len()));
        self.marks[cell] = Mark::Visited;
        self.outside -= 1;
        site.moved(cell);
        site.marked(cell, Mark::Visited);

        let inward = grid.sides_where(cell, |other| self.marks[other] == Mark::Visited);
        if inward.is_empty() {
            site.ran(Line::Start);
        } else {
            site.ran(Line::Join);
            site.open(cell, self.texture.side(grid, cell, inward, None));
        }

        for side in grid.sides_where(cell, |other| self.marks[other] == Mark::Unseen) {
            let other = grid.neighbour(cell, side);
            self.marks[other] = Mark::Frontier;
            self.frontier.push(other);
            site.marked(other, Mark::Frontier);
        }
    }
}
