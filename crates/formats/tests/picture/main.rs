//! Pictures: each kind, each file format, bad files, masks, and Mazewright's own drawings.
#![cfg(all(feature = "pictures", feature = "print"))]

mod files;
mod kinds;
mod masks;
mod own;
mod signed;
mod support;
