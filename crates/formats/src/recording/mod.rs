//! What passes between Mazewright and a program of one's own, and the file that keeps its run.
//!
//! ```
//! use mazewright::Recipe;
//! use mazewright::recording::{Recorder, VerdictKind};
//! use mazewright_formats::{read, recording};
//!
//! let mut recorder = Recorder::carving(&Recipe::new(2, 1))?;
//! let mut question = Vec::new();
//! recording::input(&mut question, &recorder)?;
//! assert!(recording::record_line(&mut recorder, r#"{"open":[[0,0],[1,0]]}"#));
//!
//! let mut file = Vec::new();
//! recording::write(&mut file, &recorder.finish()?)?;
//! let opened = read::read(&file, &Default::default())?.recording;
//! assert_eq!(opened.map(|it| it.verdict().kind), Some(VerdictKind::Perfect));
//! # Ok::<(), mazewright_formats::Error>(())
//! ```

mod decode;
mod encode;
mod protocol;
mod words;

pub(crate) use decode::decode;
pub use encode::write;
pub use protocol::{input, record_line};

/// The extension of a recording's file, without the dot.
pub const EXTENSION: &str = "mazerun";

const VERSION: u64 = 1;
