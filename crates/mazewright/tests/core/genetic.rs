use mazewright::solve::{Fitness, Mutation, Solving};
use mazewright::{GridKind, Recipe, SolveOptions, Solver, Status};

use crate::support::maze;

fn solved(options: &SolveOptions, side: u32, seeds: u64) -> usize {
    let status = |seed| {
        options.solve(&Recipe::new(side, side).with_seed(seed).generate().unwrap()).unwrap().status
    };
    (0..seeds).filter(|&seed| status(seed) == Status::Solved).count()
}

#[test]
fn the_genetic_solver_solves_95_of_100_at_20_and_at_40() {
    for side in [20, 40] {
        let count = solved(&SolveOptions::new(Solver::Genetic), side, 100);
        assert!(count >= 95, "{count} at {side}");
    }
}

#[test]
fn the_textbook_form_solves_small_mazes_and_sticks_in_large_ones() {
    let mut options = SolveOptions::new(Solver::GeneticClassic);
    assert!(solved(&options, 5, 20) >= 18, "{}", solved(&options, 5, 20));
    options.generations = 300;
    assert_eq!(solved(&options, 20, 3), 0);
    options.fitness = Fitness::Closeness;
    assert!(solved(&options, 4, 20) >= 10);
}

#[test]
fn the_genetic_solver_works_on_every_grid() {
    for grid in GridKind::ALL {
        let maze = maze(&format!("size=8&levels=2&grid={grid}"));
        assert_eq!(Solver::Genetic.solve(&maze).unwrap().status, Status::Solved, "{grid}");
    }
}

#[test]
fn the_sample_child_is_its_parents_spliced_and_mutated() {
    let maze = maze("size=20");
    let mut solving = Solving::new(&maze, &SolveOptions::new(Solver::GeneticClassic)).unwrap();
    solving.step(&maze, &mut ()).unwrap();
    for _ in 0..40 {
        solving.step(&maze, &mut ()).unwrap();
        let sample = solving.evolution().unwrap().sample().unwrap();
        let mut spliced = sample.mother.moves[..sample.cut].to_vec();
        spliced.extend(sample.father.moves.iter().skip(sample.cut));
        match sample.mutation {
            Some(Mutation::Changed(at)) => spliced[at] = sample.child.moves[at],
            Some(Mutation::Added(at)) => spliced.insert(at, sample.child.moves[at]),
            Some(Mutation::Removed(at)) => drop(spliced.remove(at)),
            _ => {}
        }
        assert_eq!(spliced, *sample.child.moves);
    }
    assert_eq!(solving.evolution().unwrap().history().len(), 41);
}
