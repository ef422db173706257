use mazewright::{Cell, Generator, GridKind, Maze, Random, Recipe, Settings};
use pathfinding::prelude::{bfs_reach, dijkstra};
use proptest::test_runner::{Config, RngSeed};

/// A recipe from `key=value` pairs parted by `&`, as in a link.
pub fn try_recipe(text: &str) -> mazewright::Result<Recipe> {
    Recipe::from_pairs(text.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))))
}

pub fn recipe(text: &str) -> Recipe {
    try_recipe(text).unwrap()
}

pub fn maze(text: &str) -> Maze {
    recipe(text).generate().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Every generator on every grid: plain, masked, with levels, wrapped and tiny. Pairings that are
/// refused are among them.
pub fn every_pairing() -> impl Iterator<Item = Recipe> {
    const VARIANTS: [&str; 12] = [
        "size=9x7",
        "size=13&shape=star",
        "size=22x9&mask-text=I-I",
        "size=5x4&levels=3",
        "size=7&levels=2&shape=circle",
        "size=4x3&wrap=both",
        "size=1",
        "size=1&levels=3",
        "size=2",
        "size=1x2",
        "size=1x6",
        "size=6x1",
    ];
    let pairs = Generator::ALL
        .iter()
        .flat_map(|&generator| GridKind::ALL.iter().map(move |&grid| (generator, grid)));
    let recipes = pairs.flat_map(|(generator, grid)| {
        VARIANTS.map(|text| recipe(text).with_generator(generator).with_grid(grid))
    });
    recipes.zip(0..).map(|(recipe, seed)| recipe.with_seed(seed))
}

pub fn neighbours(maze: &Maze, cell: Cell) -> Vec<Cell> {
    maze.exits(cell).into_iter().map(|side| maze.follow(cell, side)).collect()
}

/// Asserts that passages run both ways and join every cell, and returns how many loops they make.
pub fn loops(maze: &Maze) -> usize {
    let name = maze.recipe().map(Recipe::pairs);
    let mut halves = 0;
    for cell in maze.cells() {
        for other in neighbours(maze, cell) {
            assert!(
                maze.contains(other) && neighbours(maze, other).contains(&cell),
                "one-way passage: {name:?}"
            );
            halves += 1;
        }
    }
    let reached = bfs_reach(maze.start(), |&cell| neighbours(maze, cell)).count();
    assert_eq!(reached, maze.cell_count(), "not in one piece: {name:?}");
    halves / 2 + 1 - reached
}

/// The length of a shortest path, by a search that is not ours.
pub fn oracle(maze: &Maze) -> Option<f64> {
    let successors = |&cell: &Cell| {
        maze.exits(cell).into_iter().map(move |side| {
            let half = if maze.is_diagonal(side) { 707_106_781_187_u64 } else { 500_000_000_000 };
            let next = maze.follow(cell, side);
            (next, half * u64::from(maze.cell_cost(cell) + maze.cell_cost(next)))
        })
    };
    dijkstra(&maze.start(), successors, |cell| maze.goals().contains(cell))
        .map(|found| found.1 as f64 / 1e12)
}

/// Closes about one passage in `one_in`.
pub fn cut(maze: &mut Maze, one_in: u32, seed: u64) {
    let mut random = Random::new(seed, "cuts");
    for (cell, side) in maze.passages().collect::<Vec<_>>() {
        if random.below(one_in) == 0 {
            assert!(maze.close(cell, side));
        }
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The generators that carve a tree, of any size.
pub fn tree_generators() -> Vec<Generator> {
    Generator::ALL.iter().copied().filter(|generator| generator.sizes().is_empty()).collect()
}
