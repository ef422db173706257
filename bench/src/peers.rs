//! The same work by other crates, in yardsticks a cell.

use std::hint::black_box;

use amaze::generators::{self as amaze_generators, MazeGenerator2D};
use knossos::maze as knossos_maze;
use mazewright::{Cell, Generator, Recipe, Solver};
use rand::SeedableRng;

use crate::measure::{SIDE, median, short, time};

/// A peer runs at the largest of these sides at which it is expected to take less than `PATIENCE`.
const SIDES: [u32; 6] = [50, 100, 300, 1000, 2000, SIDE];
const PATIENCE: f64 = 6e9;
/// Some peers recurse once for each cell. They are given this stack, and stop at `RECURSIVE_SIDE`.
const STACK_BYTES: usize = 2 << 30;
const RECURSIVE_SIDE: u32 = 1000;
const SEEDS: u64 = 3;

type Carve = fn(usize, u64);

macro_rules! knossos {
    ($algorithm:expr) => {
        |side, seed| {
            let builder = knossos_maze::OrthogonalMazeBuilder::new()
                .width(side)
                .height(side)
                .seed(Some(seed));
            black_box(builder.algorithm(Box::new($algorithm)).build());
        }
    };
}

fn amaze<G: MazeGenerator2D>(side: usize, seed: u64) {
    black_box(G::new_from_seed(seed).generate(side, side));
}

fn irrgarten(side: usize, seed: u64) {
    black_box(
        irrgarten::Maze::new(2 * side + 1, 2 * side + 1)
            .unwrap()
            .generate(&mut rand::rngs::StdRng::seed_from_u64(seed)),
    );
}

/// Each peer that has this algorithm, and whether it recurses.
fn carvers(generator: Generator) -> Vec<(&'static str, Carve, bool)> {
    use amaze_generators::*;
    use knossos_maze::*;
    let both =
        |knossos: Carve, amaze: Carve| vec![("knossos", knossos, false), ("amaze", amaze, false)];
    match generator {
        Generator::Backtracker => vec![
            ("knossos", knossos!(RecursiveBacktracking), true),
            ("amaze", amaze::<RecursiveBacktracker4>, false),
            ("irrgarten", irrgarten, true),
        ],
        Generator::Prim => both(knossos!(Prim::new()), amaze::<Prim4>),
        Generator::Kruskal => both(knossos!(Kruskal), amaze::<Kruskal4>),
        Generator::Wilson => vec![("amaze", amaze::<Wilson4>, false)],
        Generator::Eller => both(knossos!(Eller), amaze::<Eller4>),
        Generator::Sidewinder => both(knossos!(Sidewinder), amaze::<Sidewinder4>),
        Generator::BinaryTree => {
            both(knossos!(BinaryTree::new(Bias::NorthEast)), amaze::<BinaryTree4>)
        }
        Generator::HuntAndKill => both(knossos!(HuntAndKill::new()), amaze::<HuntAndKill4>),
        Generator::GrowingTree => {
            vec![("knossos", knossos!(GrowingTree::new(Method::Newest75Random25)), false)]
        }
        Generator::Division => vec![("knossos", knossos!(RecursiveDivision), false)],
        _ => Vec::new(),
    }
}

pub fn carving(generator: Generator, yardstick: f64) -> String {
    let figure = move |(name, carve, recurses): (&str, Carve, bool)| {
        let run = |side: u32, seed| time(|| carve(side as usize, seed)).0;
        let (mut side, mut taken, mut power) = (SIDES[0], run(SIDES[0], 1), 2.0);
        for next in SIDES.into_iter().skip(1).filter(|&next| !recurses || next <= RECURSIVE_SIDE) {
            let growth = f64::from(next) / f64::from(side);
            if taken * growth.powf(power) > PATIENCE {
                break;
            }
            let now = run(next, 1);
            (side, taken, power) = (next, now, (now / taken).log(growth).max(2.0));
        }
        let each_cell = median(SEEDS, |seed| if seed == 1 { taken } else { run(side, seed) })
            / f64::from(side * side);
        let why = if recurses && side == RECURSIVE_SIDE { ", recursive" } else { "" };
        let smaller = if side < SIDE { format!(" (at {side}²{why})") } else { String::new() };
        format!("{name} {}{smaller}", short(each_cell / yardstick))
    };
    let all = move || carvers(generator).into_iter().map(figure).collect::<Vec<_>>().join("; ");
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(all).unwrap().join().unwrap()
}

/// `pathfinding` on the very mazes that Mazewright solved, to the same number of moves.
pub fn solving(solver: Solver, yardstick: f64) -> String {
    let each_cell = median(SEEDS, |seed| {
        let maze = &Recipe::new(SIDE, SIDE).with_seed(seed).generate().unwrap();
        let (start, goal, mut expanded) = (maze.start(), maze.goals()[0], 0.0);
        let mut neighbours = |&cell: &Cell| {
            expanded += 1.0;
            maze.exits(cell).into_iter().map(move |side| maze.follow(cell, side))
        };
        let estimate =
            |cell: &Cell| 2 * (SIDE - 1) - cell.index() as u32 % SIDE - cell.index() as u32 / SIDE;
        let (nanoseconds, path) = time(|| match solver {
            Solver::Bfs => pathfinding::prelude::bfs(&start, neighbours, |&cell| cell == goal),
            _ => pathfinding::prelude::astar(
                &start,
                |cell| neighbours(cell).map(|next| (next, 1)),
                estimate,
                |&cell| cell == goal,
            )
            .map(|found| found.0),
        });
        assert_eq!(path.unwrap().len(), solver.solve(maze).unwrap().path.len());
        nanoseconds / expanded
    });
    format!("pathfinding {}", short(each_cell / yardstick))
}
