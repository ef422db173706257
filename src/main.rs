//! The command line: flags, files and the terminal. `commands` has a file for each subcommand.

mod commands;
mod files;
mod flags;
mod interrupt;
mod json;
mod message;
mod output;
mod progress;
mod source;
mod table;
mod terminal;

use std::io::ErrorKind;
use std::process::ExitCode;

/// How a command that had good input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Done = 0,
    /// There is no path, or the solver gave up.
    Unsolved = 1,
}

impl Outcome {
    fn solved_if(solved: bool) -> Self {
        if solved { Self::Done } else { Self::Unsolved }
    }
}

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match commands::run() {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            message::tell(format_args!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// Whether whoever read the output has stopped reading, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let kind = match cause.downcast_ref() {
            Some(mazewright_formats::Error::Io(io)) => Some(io.kind()),
            _ => cause.downcast_ref().map(std::io::Error::kind),
        };
        kind.or_else(|| cause.downcast_ref().and_then(serde_json::Error::io_error_kind))
            == Some(ErrorKind::BrokenPipe)
    })
}
