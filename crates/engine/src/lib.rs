//! All that a front end can ask: settings and bytes in, reports and named files out.
//!
//! ```
//! use mazewright_engine::{Export, Input, Job, Quiet, Request};
//!
//! let mut request = Request::new(Job::Solve, Quiet);
//! request.set("size", "20x10")?;
//! request.set("solver", "astar")?;
//! let export = Export::new(&request, Some("solved.svg".as_ref()))?;
//! let loaded = request.load(Input::Recipe)?;
//! let solution = request.solve(&loaded)?;
//! let files = export.files(&loaded, Some(&solution.path))?;
//! assert!(files[0].bytes()?.starts_with(b"<svg"));
//! # Ok::<(), mazewright_engine::Error>(())
//! ```
//!
//! # Map
//!
//! | To | Use |
//! |---|---|
//! | build flags or controls | [`Job::settings`], [`report::Catalogue`] |
//! | say what is wanted | [`Request`] |
//! | hear of notes and progress, and supply a seed | [`Host`] |
//! | get a maze from a recipe, a file or a link | [`Request::load`], or [`Request::open`] to watch it being carved |
//! | solve or measure it | [`Request::solve`], [`Request::race`], [`Scenarios`], [`Routes`], and the shapes in [`report`] |
//! | run an algorithm of one's own | [`Request::solver_recorder`], [`Request::generator_recorder`], [`Check`] |
//! | run a micromouse in it | [`Request::simulator`], [`report::MouseRun`] |
//! | write it | [`Export`], which gives [`File`]s |
//! | make many | [`Batch`], as files or as [`Array`]s; [`Book`] |
//!
//! The crate opens no file, reads no clock and prints nothing. A [`Note`](mazewright::note::Note) or an [`Error`]
//! names settings as data, for the front end to put in its own terms.

mod applies;
mod batch;
mod book;
mod check;
mod cover;
mod error;
mod export;
mod file;
mod host;
mod job;
mod mouse;
mod own;
pub mod report;
mod request;
mod routes;
mod scenarios;
mod slow;
mod solve;
mod source;
mod workers;

pub use batch::{Batch, Made};
pub use book::Book;
pub use check::{Check, Checked, Expect, Failure, Score};
pub use error::{Error, ErrorKind, Result};
pub use export::{Export, Preview};
pub use file::File;
pub use host::{Host, Quiet, Task};
pub use job::{Job, Topic};
pub use mazewright_formats::arrays::{Array, Elements};
pub use request::Request;
pub use routes::Routes;
pub use scenarios::{Scenarios, Tally};
pub use source::{Input, Loaded, Source};
