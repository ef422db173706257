//! The command line, run as a user runs it.

mod batch;
mod book;
mod check;
mod cover;
mod faults;
mod files;
mod interface;
mod kept;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod mouse;
mod notes;
mod own;
mod promises;
mod routes;
mod sets;
mod support;
#[cfg(unix)]
mod terminal;
