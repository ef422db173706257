//! Maze generators and solvers that run at full speed or one step at a time.
//!
//! ```
//! use mazewright::{Recipe, Solver};
//!
//! let maze = Recipe::new(20, 10).with_seed(7).generate()?;
//! let solution = Solver::Bfs.solve(&maze)?;
//! assert_eq!(solution.path.first(), Some(&maze.start()));
//!
//! let tiles = maze.tiles(1)?;
//! assert_eq!((tiles.width(), tiles.height()), (41, 21));
//! # Ok::<(), mazewright::Error>(())
//! ```
//!
//! # Map
//!
//! | To | Use |
//! |---|---|
//! | name a maze, the same on every platform | [`Recipe`] |
//! | look at or edit one | [`Maze`], and its [`Layout`] for addresses and geometry |
//! | solve one | [`Solver`], with [`SolveOptions`] |
//! | step an algorithm from a game loop | [`generate::Generation`], [`solve::Solving`], [`Observer`] |
//! | scrub back and forth through both | [`timeline::Timeline`] |
//! | let someone walk one, or draw on one | [`play::Game`], [`edit::Editor`] |
//! | run a micromouse in one | [`mouse::Simulator`] |
//! | make any piece of one that has no end | [`World`] |
//! | measure one | [`analyze`] |
//! | write an algorithm of your own | [`generate::Carve`], [`solve::Search`] |
//! | record one, have it judged, and scrub through it | [`recording`] |
//!
//! The crate does no input or output, reads no clock and has no global state.

#[macro_use]
mod named;
#[macro_use]
mod lesson;

pub mod analyze;
pub mod buffer;
mod cell;
pub mod edit;
mod error;
mod event;
mod finish;
pub mod generate;
pub mod grid;
pub mod limits;
pub mod mask;
pub mod maze;
pub mod mouse;
pub mod note;
pub mod play;
mod random;
pub mod recipe;
pub mod recording;
mod regions;
pub mod settings;
#[doc(hidden)]
pub mod small;
pub mod solve;
mod tape;
pub mod timeline;
mod worklist;
mod world;

pub use buffer::CellMap;
pub use cell::{Cell, Side, Sides};
pub use error::{Error, Result};
pub use event::{Event, Mark, Observer, Phase};
pub use generate::Generator;
pub use grid::{Address, Grid, GridKind, Layout, Size};
pub use lesson::Lesson;
pub use maze::{Maze, TerrainKind};
pub use random::Random;
pub use recipe::Recipe;
pub use settings::Settings;
pub use solve::{Solution, SolveOptions, Solver, Status};
pub use worklist::{WorkItem, Worklist};
pub use world::World;
