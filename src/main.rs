//! The command line: flags, files and the terminal, round `mazewright_engine`. `commands` has a file
//! for each subcommand.

mod browser;
mod commands;
mod files;
mod flags;
mod host;
mod interrupt;
mod message;
mod outcome;
mod program;
mod progress;
mod table;
mod terminal;

use std::io::ErrorKind;
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match commands::run() {
        Ok(outcome) => ExitCode::from(outcome as u8),
        // Whoever read the output has stopped reading, as `head` does.
        Err(error) if files::io_kind(&error) == Some(ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            message::tell(format_args!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}
