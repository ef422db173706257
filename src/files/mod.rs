//! Reads files within a limit, and writes them whole or not at all.

mod input;
mod output;
mod target;

pub use input::{input_name, is_standard, read, read_only};
pub use output::{check_writable, io_kind, print, print_json, save, write, write_json};
