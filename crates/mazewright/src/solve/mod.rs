//! Solvers: one algorithm a file, each a state machine that sees only a [`Graph`].
//!
//! [`Solver::solve`] runs one to the end, and [`Solving`] steps it. To write your own, implement
//! [`Search`].
//!
//! # What a step is
//!
//! A step is one cell handled: taken from a queue, walked into, or filled. Reading off the path
//! afterwards is free. The micromouse also counts each cell that it floods, and the genetic solvers
//! each move that a genome walks, so the steps of any two solvers compare fairly.

mod astar;
mod best_first;
mod bfs;
mod bidirectional;
mod catalogue;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod evolution;
mod flood;
mod genetic;
mod genetic_classic;
mod genome;
mod graph;
mod greedy;
mod micromouse;
mod options;
mod race;
mod random_mouse;
mod solution;
mod solving;
mod tree;
mod tremaux;
mod wall_follower;

pub use catalogue::Solver;
pub use evolution::{Breeding, Evolution, Score};
pub use genome::{Genome, Mutation};
pub use graph::{Cost, Graph};
pub use options::{Fitness, Hand, SolveOptions};
pub use race::{Finisher, race};
pub use solution::{Solution, Status};
pub use solving::Solving;

use crate::{Cell, Observer, Result};

/// A solver at work. It does not borrow the graph, so it can be stored, copied and paused.
pub trait Search {
    /// Handles one cell, and says how the search ended if it did. It is not called again after that.
    fn step(&mut self, graph: &impl Graph, observer: &mut impl Observer) -> Option<Status>;

    /// How many distinct cells it has reached.
    fn visited(&self) -> usize;

    /// Every cell from the start to the goal. It is asked for once a step has said `Solved`.
    fn path(&self, graph: &impl Graph) -> Result<Vec<Cell>>;

    /// How many cells it has handled, if that is not one for each call of `step`.
    fn cells_handled(&self) -> Option<u64> {
        None
    }

    /// The population, if this is a genetic solver.
    fn evolution(&self) -> Option<&Evolution> {
        None
    }
}
