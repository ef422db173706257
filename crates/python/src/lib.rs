//! The module `mazewright._native`, which `python/mazewright/` dresses in Python's habits.
//!
//! Settings come as text, as they do from flags. A `call` hands them to the engine and waits without
//! the interpreter's lock. Reports go back as JSON, and arrays as `NumPy`'s, without a copy.

mod arrays;
mod call;
mod environment;
mod error;
mod jobs;
mod maze;
mod own;
mod saving;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrays::{bitmap, check_shape},
        environment::{Environment, Environments},
        jobs::{batch, book, catalogue, names_a_file, save_batch, settings},
        maze::Maze,
        own::{Check, Recorder},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const FILE_BYTES: u64 = mazewright_formats::read::FILE_BYTES;
}
