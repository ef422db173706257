//! The rules of a micromouse contest, each checked on its own.

use mazewright::solve::Hand;
use mazewright::{Address, Cell, Maze, Side, SolveOptions, Solver, Status};

use crate::support::{loops, maze, oracle, recipe};

fn at(maze: &Maze, column: u32, row: u32) -> Cell {
    maze.layout().cell(Address::new(column, row)).unwrap()
}

fn mazes() -> impl Iterator<Item = (u32, Maze)> {
    let seeds = (0..100).map(|seed| (16, seed)).chain((0..12).map(|seed| (32, seed)));
    seeds.map(|(size, seed)| (size, maze(&format!("generator=contest&size={size}&seed={seed}"))))
}

#[test]
fn every_rule_holds() {
    for (size, maze) in mazes() {
        let (name, half) = (maze.recipe().unwrap().pairs(), size / 2);
        assert_eq!(maze.start(), at(&maze, 0, size - 1));
        assert_eq!(maze.exits(maze.start()), Side::NORTH.into(), "{name:?}");
        assert!(maze.doors().is_empty());

        let centre = [(1, 1), (0, 1), (1, 0), (0, 0)].map(|(x, y)| at(&maze, half - x, half - y));
        assert_eq!(maze.goals(), centre);
        let exits: usize = centre.iter().map(|&cell| maze.exits(cell).len()).sum();
        assert_eq!(exits, 4 * 2 + 1, "one way in: {name:?}");

        for (x, y) in (1..size).flat_map(|x| (1..size).map(move |y| (x, y))) {
            let (above, below) = (at(&maze, x - 1, y - 1), at(&maze, x, y));
            let walls = [
                (above, Side::EAST),
                (above, Side::SOUTH),
                (below, Side::NORTH),
                (below, Side::WEST),
            ];
            let is_bare = walls.iter().all(|&(cell, side)| maze.is_open(cell, side));
            assert_eq!(is_bare, (x, y) == (half, half), "post {x},{y}: {name:?}");
        }

        for &hand in Hand::ALL {
            let mut options = SolveOptions::new(Solver::WallFollower);
            options.hand = hand;
            assert_ne!(options.solve(&maze).unwrap().status, Status::Solved, "{name:?}");
        }

        // `loops` also asserts that every cell can be reached.
        assert!(loops(&maze) >= 4, "{name:?}");
        let best = Solver::Bfs.solve(&maze).unwrap().path;
        assert!(best.len() > 3 * size as usize, "{name:?}");
        let has_way_round = |&[from, to]: &[Cell; 2]| {
            let mut cut = maze.clone();
            cut.close(from, maze.passage_to(from, to).unwrap());
            oracle(&cut).is_some()
        };
        assert!(best.array_windows().any(has_way_round), "one route: {name:?}");
    }
}

#[test]
fn what_the_rules_settle_is_refused() {
    for (text, said) in [
        ("size=20", "at 20x20, but only at 16x16 or 32x32"),
        ("size=16x32", "at 16x32"),
        ("grid=hex", "on the hex grid"),
        ("braid=0.5", "with braid"),
        ("shape=heart", "with shape"),
        ("goal=1,1", "with goal"),
        ("unicursal", "with unicursal"),
    ] {
        let refusal = recipe(&format!("generator=contest&{text}")).generate().unwrap_err();
        assert!(refusal.to_string().contains(said), "{refusal}");
    }
    let mut moved = maze("generator=contest");
    moved.set_ends(Some(Address::new(1, 1)), &[]).unwrap();
    assert_eq!(moved.recipe(), None);
}
