//! Wilson's algorithm (1996): loop-erased random walks give every spanning tree equally often.

use super::{Carve, Site};
use crate::{Cell, CellMap, Event, Grid, Layout, Mark, Observer, Random, Recipe, Result, Side};

lesson! {
    title: "Wilson's algorithm",
    words: "From a cell outside the maze, a walk wanders at random until it bumps into the maze. \
            Whenever it crosses its own trail, the loop is rubbed out; what is left is carved. \
            The first walks are slow, but every possible maze is exactly as likely as any other.",
    marks: { Active: "The walk", Visited: "In the maze" },
    code: {
        Start: "put a random cell in the maze",
        Pick: "for each cell outside the maze:",
        Loop: "  until the walk from it meets the maze:",
        Wander: "    step to a random neighbour",
        Erase: "    if that closed a loop, erase the loop",
        Carve: "  carve the walk into the maze",
    },
}

/// A cell's note holds the side by which the walk last left it. Overwriting that is all that it
/// takes to erase a loop.
const SIDE: u8 = 0x0F;
/// Set on the cells of the walk, but only for an observer's sake.
const ON_WALK: u8 = 0x10;
const IN_MAZE: u8 = 0x20;

#[derive(Clone, Copy, Debug)]
enum Task {
    Start,
    Wander,
    Carve,
}

#[derive(Clone, Debug)]
pub(super) struct Wilson {
    notes: CellMap<u8>,
    task: Task,
    /// Where the walk began. Every cell before it is in the maze.
    origin: Cell,
    here: Cell,
    outside: usize,
    random: Random,
}

impl Wilson {
    pub(super) fn new(layout: &Layout, recipe: &Recipe) -> Result<Self> {
        let mut random = recipe.carving_random();
        Ok(Self {
            notes: CellMap::new(layout.slots(), 0)?,
            task: Task::Start,
            origin: layout.first_cell(),
            here: layout.random_cell(&mut random),
            outside: layout.cell_count(),
            random,
        })
    }

    #[inline]
    fn wander<O: Observer>(&mut self, site: &mut Site<'_, impl Grid, O>) {
        let side = site.grid.random_side(self.here, &mut self.random);
        self.notes[self.here] = side.index() as u8;
        let left = self.here;
        self.here = site.grid.neighbour(left, side);
        if O::WATCHING {
            self.show_walk(site, left, side);
        }
        if self.notes[self.here] == IN_MAZE {
            (self.task, self.here) = (Task::Carve, self.origin);
        }
    }

    #[inline]
    fn carve(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        site.ran(Line::Carve);
        let next = site.open(self.here, Side::new(self.notes[self.here] & SIDE));
        self.add_to_maze(site);
        if self.notes[next] == IN_MAZE { self.begin_walk(site.grid) } else { self.here = next }
    }

    #[inline]
    fn add_to_maze(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        self.notes[self.here] = IN_MAZE;
        self.outside -= 1;
        site.moved(self.here);
        site.marked(self.here, Mark::Visited);
        site.observe(Event::Pointed(self.here, None));
    }

    #[inline]
    fn begin_walk(&mut self, grid: &impl Grid) {
        while self.outside > 0
            && (self.notes[self.origin] == IN_MAZE || !grid.contains(self.origin))
        {
            self.origin = self.origin.offset(1);
        }
        (self.task, self.here) = (Task::Wander, self.origin);
    }

    /// Shows the move out of `left`, and rubs out any loop that it closed.
    fn show_walk(&mut self, site: &mut Site<'_, impl Grid, impl Observer>, left: Cell, side: Side) {
        self.notes[left] |= ON_WALK;
        site.ran(Line::Wander);
        site.marked(left, Mark::Active);
        site.observe(Event::Pointed(left, Some(side)));
        site.moved(self.here);
        let mut cell = self.here;
        while self.notes[cell] & ON_WALK != 0 {
            self.notes[cell] &= SIDE;
            site.ran(Line::Erase);
            site.marked(cell, Mark::Unseen);
            site.observe(Event::Pointed(cell, None));
            cell = site.grid.neighbour(cell, Side::new(self.notes[cell]));
        }
    }
}

impl Carve for Wilson {
    fn remaining(&self) -> usize {
        self.outside
    }

    #[inline]
    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        match self.task {
            Task::Wander => self.wander(site),
            Task::Carve => self.carve(site),
            Task::Start => {
                site.ran(Line::Start);
                self.add_to_maze(site);
                self.begin_walk(site.grid);
            }
        }
    }
}
