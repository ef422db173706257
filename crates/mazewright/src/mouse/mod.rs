//! The rules of the mms micromouse simulator, for mice that speak its protocol: a command a line,
//! and a reply to each that asks or moves.
//!
//! ```
//! use mazewright::mouse::Simulator;
//! use mazewright::{Generator, Recipe};
//!
//! let maze = Recipe::default().with_generator(Generator::Contest).generate()?;
//! let mut simulator = Simulator::new(&maze, 1000)?;
//! assert_eq!(simulator.obey("wallRight").as_deref(), Some("true"));
//! assert_eq!(simulator.obey("moveForward").as_deref(), Some("ack"));
//! assert_eq!(simulator.obey("setText 0 1 here"), None);
//! assert_eq!(simulator.mouse().stats().score(), 2000.0);
//! # Ok::<(), mazewright::Error>(())
//! ```
//!
//! Where mms's README and its code differ, this follows the code.

mod arena;
mod command;
mod pose;
mod replay;
mod robot;
mod simulator;
mod sketch;
mod stats;

pub(crate) use arena::set_up;
pub use arena::{ends, has_own_ends};
pub use replay::Replay;
pub use robot::{Crash, Mouse};
pub use simulator::{Ending, Simulator};
pub use sketch::Sketch;
pub use stats::{Stats, Tally};
