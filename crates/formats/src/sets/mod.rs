//! Sets of mazes for machine learning, laid out as the Python package `maze-dataset` has them.
//!
//! A maze becomes a [`Sample`]. That is a line of tokens, or a row of a [`Stack`], whose arrays
//! [`write_npz`] saves. [`identities`] reads a set back, as far as is needed to keep another apart
//! from it.
//!
//! ```
//! use mazewright::Recipe;
//! use mazewright_formats::sets::{Identity, Sample, identities};
//! use mazewright_formats::write::SetFormat;
//!
//! let maze = Recipe::new(5, 5).with_seed(7).generate()?;
//! let line = Sample::new(SetFormat::Tokens, &maze, 7, None)?.tokens()?;
//! assert_eq!(identities(&line)?, [Identity::of(&maze)]);
//! # Ok::<(), mazewright_formats::Error>(())
//! ```

mod identity;
mod npy;
mod npz;
mod pixels;
mod read;
mod sample;
mod stack;
mod tokens;

pub use identity::Identity;
pub use npz::write_npz;
pub use read::identities;
pub use sample::Sample;
pub use stack::{Contents, Stack};

/// The most bytes in the arrays of one set, which are all in memory at once.
pub const ARRAY_BYTES: u64 = 4_000_000_000;
/// The most mazes that are remembered in order to tell them apart.
pub const KNOWN_MAZES: u64 = 100_000_000;
