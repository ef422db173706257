//! Each generator is the one that it claims to be.

use std::collections::BTreeMap;

use mazewright::{Generator, Recipe, Side};

use crate::support::{maze, recipe};

/// Chi-squared against an even draw of the 192 spanning trees of a 3×3 grid.
fn unevenness(generator: Generator) -> f64 {
    const EACH: u64 = 100;
    let mut counts = BTreeMap::new();
    for seed in 0..192 * EACH {
        let maze = Recipe::new(3, 3).with_generator(generator).with_seed(seed).generate().unwrap();
        *counts.entry(maze.fingerprint()).or_insert(0.0) += 1.0;
    }
    let all = counts.values().copied().chain(std::iter::repeat(0.0)).take(192);
    all.map(|count: f64| (count - EACH as f64).powi(2) / EACH as f64).sum()
}

#[test]
fn wilson_and_aldous_broder_draw_every_tree_evenly() {
    // With 191 degrees of freedom, an even draw is over this once in a thousand times.
    const LIMIT: f64 = 257.0;
    for generator in [Generator::Wilson, Generator::AldousBroder, Generator::OriginShift] {
        assert!(unevenness(generator) < LIMIT, "{generator}: {}", unevenness(generator));
    }
    assert!(unevenness(Generator::Kruskal) > LIMIT);
}

fn dead_end_percent(recipe: &Recipe) -> f64 {
    let count = |seed| recipe.clone().with_seed(seed).generate().unwrap().dead_ends().count();
    (0..10).map(count).sum::<usize>() as f64 / 1000.0
}

#[test]
fn dead_ends_are_as_published() {
    let published = [
        ("backtracker", 10.0),
        ("binary-tree", 25.0),
        ("sidewinder", 27.5),
        ("wilson", 29.3),
        ("aldous-broder", 29.3),
        ("kruskal", 30.6),
        ("true-prim", 30.6),
        ("prim", 35.6),
        ("growing-tree&mix=newest", 10.0),
    ];
    for (generator, expected) in published {
        let found = dead_end_percent(&recipe(&format!("size=100&generator={generator}")));
        assert!((found - expected).abs() < 0.5, "{generator}: {found}");
    }
}

#[test]
fn the_growing_tree_follows_its_mix() {
    let percent =
        |mix| dead_end_percent(&recipe(&format!("size=100&generator=growing-tree&mix={mix}")));
    let shares = ["oldest", "newest", "newest=1,random=1", "random"].map(percent);
    assert!(shares.is_sorted(), "{shares:?}");
}

#[test]
fn row_generators_leave_their_marks() {
    let tree = maze("size=12&generator=binary-tree");
    let ways_up =
        |cell| [Side::NORTH, Side::EAST].iter().filter(|&&side| tree.is_open(cell, side)).count();
    assert_eq!(tree.cells().filter(|&cell| ways_up(cell) == 1).count(), 143);

    let winder = maze("size=12&generator=sidewinder");
    assert!(winder.cells().take(11).all(|cell| winder.is_open(cell, Side::EAST)));
    let cells: Vec<_> = winder.cells().skip(12).collect();
    for run in cells.split_inclusive(|&cell| !winder.is_open(cell, Side::EAST)) {
        assert_eq!(run.iter().filter(|&&cell| winder.is_open(cell, Side::NORTH)).count(), 1);
    }
}

#[test]
fn a_fractal_is_four_copies_and_three_doors() {
    let maze = maze("size=16&generator=fractal&seed=3");
    let in_first_quarter = |cell| {
        let at = maze.layout().address(cell);
        (at.column % 8, at.row % 8)
    };
    let mut counts = BTreeMap::new();
    for (cell, side) in maze.passages() {
        *counts.entry((in_first_quarter(cell), side)).or_insert(0) += 1;
    }
    assert_eq!(counts.values().filter(|&&count| count == 4).count(), 63);
}

#[test]
fn division_has_a_wall_right_across_with_one_gap() {
    let maze = maze("size=30x20&generator=division");
    let gaps = |column| {
        maze.cells()
            .filter(|&cell| {
                maze.layout().address(cell).column == column && maze.is_open(cell, Side::EAST)
            })
            .count()
    };
    assert!((0..29).any(|column| gaps(column) == 1));
}
