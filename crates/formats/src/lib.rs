//! Mazes to bytes and back.
//!
//! | To | Use |
//! |---|---|
//! | open a file of any kind | [`read`] |
//! | save a maze in some format | [`write`](mod@write) |
//! | put a recipe in a link, or take it out | [`link`] |
//! | talk to a program of one's own, or save its run | [`recording`] |
//! | draw a maze your own way | [`scene`], or in three dimensions [`model`] |
//! | hand mazes to a numerical library | [`arrays`], and with its feature `sets` |
//! | make a puzzle book | [`book`] |
//!
//! The crate opens no file: it takes bytes, and writes to any [`std::io::Write`].

mod allowance;
pub mod arrays;
#[cfg(feature = "print")]
pub mod book;
mod end_words;
mod ends;
mod error;
mod headroom;
pub mod link;
mod maze_file;
pub mod model;
#[cfg(feature = "pictures")]
pub mod picture;
pub mod read;
pub mod recording;
pub mod scene;
#[cfg(feature = "sets")]
pub mod sets;
#[cfg(any(feature = "pictures", feature = "print"))]
mod signature;
mod text;
mod usual_ends;
pub mod write;

pub use error::{Error, Result};
pub use text::box_post;
