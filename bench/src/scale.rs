//! How the time a cell changes with the size and with the grid.

use mazewright::generate::Generation;
use mazewright::{Generator, GridKind, Recipe, Solver};

use crate::measure::{median, row, short, time};

const CELLS: u32 = 1_000_000;
const SEEDS: u64 = 5;

fn generators() -> impl Iterator<Item = Generator> {
    Generator::ALL
        .iter()
        .copied()
        .filter(|generator| !generator.is_slow() && generator.sizes().is_empty())
}

fn recipe(generator: Generator, grid: GridKind, cells: u32, seed: u64) -> Recipe {
    let size = grid.size_for(cells, 1.0);
    Recipe::new(size.width, size.height).with_grid(grid).with_generator(generator).with_seed(seed)
}

/// The largest ratio as the figure, and all of them beside it.
fn worst(work: &str, goal: f64, mut ratios: Vec<(String, f64)>) {
    ratios.sort_by(|a, b| b.1.total_cmp(&a.1));
    let all: Vec<String> =
        ratios.iter().map(|(name, ratio)| format!("{name} {}", short(*ratio))).collect();
    row(work, ratios[0].1, "×", Some(goal), &all.join(", "));
}

pub fn growth() {
    let each_cell = |generator, cells, seeds| {
        median(seeds, |seed| {
            time(|| recipe(generator, GridKind::Square, cells, seed).generate().unwrap()).0
        }) / f64::from(cells)
    };
    // A small run is short, and so needs more seeds for a steady median.
    let ratio = |generator: Generator| {
        (
            generator.to_string(),
            each_cell(generator, 10 * CELLS, SEEDS) / each_cell(generator, CELLS, 3 * SEEDS),
        )
    };
    worst("Time a cell, from 1000² to ten times the cells", 2.0, generators().map(ratio).collect());
}

/// Nanoseconds a cell of a generator's stepping code.
fn carving(generator: Generator, grid: GridKind, seed: u64) -> f64 {
    let (nanoseconds, maze) = time(|| {
        let mut generation = Generation::new(&recipe(generator, grid, CELLS, seed)).unwrap();
        generation.advance(u64::MAX).unwrap();
        generation.into_maze()
    });
    nanoseconds / maze.cell_count() as f64
}

fn solving(grid: GridKind, seed: u64) -> f64 {
    let maze = recipe(Generator::Backtracker, grid, CELLS, seed).generate().unwrap();
    let (nanoseconds, solution) = time(|| Solver::Bfs.solve(&maze).unwrap());
    nanoseconds / solution.steps as f64
}

/// The grid that is slowest against squares, which are timed just before it.
fn slowest_grid(
    name: &str,
    seeds: u64,
    works_on: impl Fn(GridKind) -> bool,
    each_cell: impl Fn(GridKind, u64) -> f64,
) -> (String, f64) {
    let ratio = |grid| {
        median(seeds, |seed| each_cell(GridKind::Square, seed).recip() * each_cell(grid, seed))
    };
    let others = GridKind::ALL.iter().filter(|&&grid| grid != GridKind::Square && works_on(grid));
    others
        .map(|&grid| (format!("{name} on {grid}"), ratio(grid)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap()
}

pub fn grids() {
    let ratios = generators().map(|generator| {
        slowest_grid(
            generator.name(),
            // A random walk's length varies a great deal from seed to seed.
            if generator == Generator::Wilson { 9 * SEEDS } else { SEEDS },
            |grid| generator.works_on(grid),
            |grid, seed| carving(generator, grid, seed),
        )
    });
    worst(
        "Stepping on the slowest grid, against squares",
        3.0,
        ratios.chain([slowest_grid("bfs", SEEDS, |_| true, solving)]).collect(),
    );
}
