//! Each algorithm on plain squares, in yardsticks a cell.

use mazewright::recipe::Chunk;
use mazewright::{Generator, Recipe, Solver, World};

use crate::measure::{SIDE, in_yardsticks, median, row, time, yardstick};
#[cfg(feature = "peers")]
use crate::peers;

const SEEDS: u64 = 5;
const GOALS: [(Generator, f64); 8] = [
    (Generator::Backtracker, 1.2),
    (Generator::Prim, 3.2),
    (Generator::Kruskal, 3.5),
    (Generator::Wilson, 3.5),
    (Generator::Eller, 0.9),
    (Generator::Sidewinder, 0.2),
    (Generator::BinaryTree, 0.15),
    (Generator::Division, 0.46),
];
/// Generators with no goal, that a peer also has.
const OTHERS: [Generator; 2] = [Generator::HuntAndKill, Generator::GrowingTree];

pub fn run() {
    let unit = median(SEEDS, yardstick);
    row("The yardstick, a cell", unit, " ns", None, "");
    let square = |seed| Recipe::new(SIDE, SIDE).with_seed(seed);

    let goals = GOALS.map(|(generator, goal)| (generator, Some(goal)));
    for (generator, goal) in goals.into_iter().chain(OTHERS.map(|generator| (generator, None))) {
        let figure = in_yardsticks(SEEDS, |seed| {
            time(|| square(seed).with_generator(generator).generate().unwrap()).0
                / f64::from(SIDE * SIDE)
        });
        row(&format!("`{generator}`"), figure, "", goal, &peers::carving(generator, unit));
    }
    for (solver, goal) in [(Solver::Bfs, Some(1.0)), (Solver::AStar, Some(2.0))] {
        let figure = in_yardsticks(SEEDS, |seed| {
            let maze = square(seed).generate().unwrap();
            let (nanoseconds, solution) = time(|| solver.solve(&maze).unwrap());
            nanoseconds / solution.steps as f64
        });
        row(
            &format!("`{solver}`, a cell expanded"),
            figure,
            "",
            goal,
            &peers::solving(solver, unit),
        );
    }
    chunks();
}

/// A chunk far from the origin, beside a plain maze of its size.
fn chunks() {
    const COUNT: u32 = 20_000;
    let each = |make: &dyn Fn(u64, u32) -> usize| {
        let all = |seed| time(|| (0..COUNT).map(|index| make(seed, index)).sum::<usize>()).0;
        median(SEEDS, all) / f64::from(COUNT) / 1000.0
    };
    let recipe = |seed| Recipe::new(16, 16).with_seed(seed);
    let plain = each(&|_, index| recipe(index.into()).generate().unwrap().cell_count());
    let worlds: Vec<World> = (0..=SEEDS).map(|seed| World::new(&recipe(seed)).unwrap()).collect();
    let chunk = each(&|seed, index| {
        let place = Chunk::new(i64::MAX - i64::from(index), i64::MIN);
        worlds[seed as usize].chunk(place).unwrap().cell_count()
    });
    row("A chunk of 16²", chunk, " µs", None, &format!("a plain maze {plain:.1} µs"));
}

#[cfg(not(feature = "peers"))]
mod peers {
    pub fn carving(_: mazewright::Generator, _: f64) -> String {
        String::new()
    }

    pub fn solving(_: mazewright::Solver, _: f64) -> String {
        String::new()
    }
}
