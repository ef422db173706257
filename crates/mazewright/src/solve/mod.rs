//! Solvers: one algorithm a file, each a state machine that sees only a [`Graph`].
//!
//! [`Solver::solve`] runs one to the end, and [`Solving`] steps it. To write your own, implement
//! [`Search`].
//!
//! # What a step is
//!
//! A step is one cell handled: taken from a queue, walked into, or filled. Reading off the path
//! afterwards is free. The micromouse also counts each cell that it floods, jump point search each
//! that it looks at, the prepared search each that it prepares, and the genetic solvers each move
//! that a genome walks, so the steps of any two solvers compare fairly.

mod astar;
mod best_first;
mod bfs;
mod bidirectional;
mod catalogue;
mod corners;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod evolution;
mod fast;
mod flood;
mod genetic;
mod genetic_classic;
mod genome;
mod graph;
mod greedy;
mod jump_point;
mod micromouse;
mod nearest_goal;
mod options;
mod own;
mod prepared;
mod queue;
mod race;
mod random_mouse;
mod search;
mod solution;
mod solving;
mod status;
mod tree;
mod tremaux;
mod wall_follower;

pub use catalogue::Solver;
pub use evolution::{Breeding, Evolution, Score};
pub use genome::{Genome, Mutation};
pub use graph::{Cost, Graph};
pub use options::{Fitness, Hand, SolveOptions};
pub(crate) use own::Own;
pub use prepared::Prepared;
pub use race::{Finisher, race};
pub use search::Search;
pub use solution::Solution;
pub use solving::Solving;
pub use status::Status;
