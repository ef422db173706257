//! The command line, run as a user runs it.

mod batch;
mod faults;
mod files;
mod interface;
mod support;
