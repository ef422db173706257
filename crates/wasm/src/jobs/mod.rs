//! Work that may be slow, and so is given to a worker of its own that can be stopped.

mod analysis;
mod book;
mod check;
mod export;
mod options;
mod picture;
mod subject;
