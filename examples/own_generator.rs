//! A generator and an observer of your own, which work on every grid:
//! `cargo run --example own_generator`.

use std::collections::VecDeque;

use mazewright::generate::{Carve, Site};
use mazewright::{Cell, Event, Grid, GridKind, Observer, Random, Recipe, Solver};

/// Breadth-first carving: the oldest cell opens one wall, and goes to the back of the queue.
struct Ripple {
    queue: VecDeque<Cell>,
    unvisited: usize,
    random: Random,
}

impl Carve for Ripple {
    fn remaining(&self) -> usize {
        self.unvisited
    }

    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        let Some(cell) = self.queue.pop_front() else { return };
        let options = site.unvisited_sides(cell);
        if !options.is_empty() {
            let next = site.open(cell, self.random.side(options));
            self.queue.extend([cell, next]);
            self.unvisited -= 1;
        }
    }
}

/// Counts the walls that are opened.
struct Tally(usize);

impl Observer for Tally {
    fn observe(&mut self, event: Event) {
        if let Event::Opened(..) = event {
            self.0 += 1;
        }
    }
}

fn main() -> mazewright::Result<()> {
    for &grid in GridKind::ALL {
        let mut maze = Recipe::new(12, 12).with_grid(grid).walled_maze()?;
        let mut ripple = Ripple {
            queue: [maze.start()].into(),
            unvisited: maze.cell_count() - 1,
            random: Random::new(7, "ripple"),
        };
        let mut tally = Tally(0);
        ripple.advance(&mut maze, u64::MAX, &mut tally);
        println!("{grid:8} {} walls opened. {}", tally.0, Solver::Bfs.solve(&maze)?);
    }
    Ok(())
}
