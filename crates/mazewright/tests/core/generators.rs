use mazewright::generate::{Generation, Rows};
use mazewright::{Event, Generator, Grid, GridKind, Maze, Recipe};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{every_pairing, loops, recipe, seeded, tree_generators};

#[test]
fn every_pairing_gives_a_spanning_tree_or_is_refused() {
    let anywhere = [&Generator::ALL[..10], &[Generator::Designed]].concat();
    let mut made = 0;
    for recipe in every_pairing() {
        match recipe.generate() {
            Ok(maze) => {
                assert_eq!(loops(&maze), 0, "{:?}", recipe.pairs());
                made += 1;
            }
            Err(error) if recipe.plan().unwrap().cell_count().is_ok() => {
                assert!(!anywhere.contains(&recipe.generator), "{:?}: {error}", recipe.pairs());
                assert!(error.to_string().contains("use backtracker, prim"), "{error}");
            }
            Err(_) => assert!(recipe.wrap.is_some() || recipe.grid == GridKind::Triangle),
        }
    }
    assert!(made > 750, "{made}");
}

/// Steps to the end, checking that the events tell every change.
fn stepped(recipe: &Recipe) -> Maze {
    let mut generation = Generation::new(recipe).unwrap();
    let mut mirror = generation.maze().clone();
    let mut events = Vec::new();
    while generation.step(&mut events).unwrap() {}
    for event in events {
        match event {
            Event::Opened(cell, side) => drop(mirror.open(cell, side)),
            Event::Closed(cell, side) => assert!(mirror.close(cell, side)),
            Event::Tunnelled(cell, side) => assert!(mirror.tunnel(cell, side)),
            Event::Filled(cell) => mirror.set_solid(cell, true).unwrap(),
            _ => {}
        }
    }
    assert!(
        mirror.layout().cells().all(|cell| mirror.exits(cell) == generation.maze().exits(cell))
    );
    generation.into_maze()
}

#[test]
fn stepping_equals_running() {
    let options = [
        "rooms=3&sparse=0.3&weave=0.8&braid=0.5&ends=longest",
        "unicursal",
        "bias=down&straight=0.5",
        "difficulty=hard",
        "generator=designed&difficulty=easy&rooms=1&weave=1&goal=3,3&goal=9,9",
        "generator=designed&difficulty=expert&reveal-shape=circle",
    ];
    let with_options = options.map(|options| recipe(&format!("size=14x12&{options}")));
    for recipe in every_pairing()
        .filter(|recipe| recipe.validate().is_ok())
        .chain(with_options)
        .chain([recipe("generator=contest")])
    {
        let (stepped, run) = (stepped(&recipe), recipe.generate().unwrap());
        assert!(
            stepped == run && stepped.recipe() == run.recipe() && stepped.rooms() == run.rooms(),
            "{:?}",
            recipe.pairs()
        );
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_size_gives_a_spanning_tree(
        generator in select(tree_generators()), grid in select(GridKind::ALL), width in 2..40u32, height in 1..24u32, seed: u64,
    ) {
        let grid = if generator.works_on(grid) { grid } else { GridKind::Square };
        let maze = Recipe::new(width, height).with_grid(grid).with_generator(generator).with_seed(seed).generate().unwrap();
        prop_assert_eq!(loops(&maze), 0);
    }
}

#[test]
fn streamed_rows_are_the_rows_of_the_maze() {
    for text in ["size=23x17", "size=1x5", "size=5x1", "size=9x9&bias=across"] {
        let recipe = recipe(text).with_generator(Generator::Eller).with_seed(5);
        let (maze, mut rows) = (recipe.generate().unwrap(), Rows::new(&recipe).unwrap());
        let mut streamed = Vec::new();
        while let Some(row) = rows.next_row() {
            streamed.extend(row.iter().map(|&bits| u16::from(bits)));
        }
        assert_eq!(streamed, maze.cells().map(|cell| maze.exits(cell).bits()).collect::<Vec<_>>());
    }
    assert!(Rows::new(&recipe("generator=eller&braid=0.5")).is_err());
}

#[test]
fn a_long_corridor_needs_no_call_stack() {
    for &generator in tree_generators()
        .iter()
        .filter(|generator| !generator.is_slow() && **generator != Generator::Wilson)
    {
        let maze = Recipe::new(1, 100_000).with_generator(generator).generate().unwrap();
        assert_eq!(maze.passages().count(), 99_999, "{generator}");
    }
}
