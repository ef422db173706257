//! A generator and an observer of your own, which work on every grid. Its run is recorded, judged and
//! scrubbed: `cargo run --example own_generator`. Name a file after that, such as `ripple.mazerun`, to
//! watch it in the page or with `mazewright watch`.

use std::collections::VecDeque;
use std::fs::File;

use mazewright::generate::{Carve, Site};
use mazewright::recording::Recorder;
use mazewright::timeline::Timeline;
use mazewright::{Cell, Event, Grid, GridKind, Maze, Observer, Random, Recipe, Solver};

/// Breadth-first carving: the oldest cell opens one wall, and goes to the back of the queue.
struct Ripple {
    queue: VecDeque<Cell>,
    unvisited: usize,
    random: Random,
}

impl Ripple {
    fn new(maze: &Maze) -> Self {
        Self {
            queue: [maze.start()].into(),
            unvisited: maze.cell_count() - 1,
            random: Random::new(7, "ripple"),
        }
    }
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

fn main() -> anyhow::Result<()> {
    for &grid in GridKind::ALL {
        let mut maze = Recipe::new(12, 12).with_grid(grid).walled_maze()?;
        let mut tally = Tally(0);
        Ripple::new(&maze).advance(&mut maze, u64::MAX, &mut tally);
        println!("{grid:8} {} walls opened. {}", tally.0, Solver::Bfs.solve(&maze)?);
    }

    let recorder = Recorder::carving(&Recipe::new(12, 12))?;
    let ripple = Ripple::new(recorder.maze());
    let recording = recorder.carve(ripple)?;
    println!("Recorded: {}.", recording.verdict());
    let mut timeline = Timeline::replaying(&recording, None)?;
    for step in [200, 50, 100] {
        timeline.seek(step)?;
        println!("At step {step}, {} walls are open.", timeline.frame().maze().passages().count());
    }
    if let Some(name) = std::env::args_os().nth(1) {
        mazewright_formats::recording::write(&mut File::create(name)?, &recording)?;
    }
    Ok(())
}
