//! Runs a user's solver or generator on one maze, and takes down what it prints.

use std::time::Duration;

use anyhow::{Result, bail};
use mazewright::recording::{Recorder, Recording, VerdictKind};
use mazewright_formats::recording::{input, record_line};

use super::{Errors, Program, Trouble};

/// Only a command that cannot be started is an error: whatever else goes wrong is in the verdict.
pub fn record(
    command: &str,
    time_limit: Duration,
    mut recorder: Recorder,
) -> Result<(Recording, Errors)> {
    let mut question = Vec::new();
    input(&mut question, &recorder)?;
    let mut program = Program::start(command, time_limit)?;
    program.send(question);
    program.close_input();
    loop {
        match program.read_line() {
            Ok(Some(line)) if record_line(&mut recorder, &line) => {}
            Ok(_) => break,
            Err(trouble) if trouble.is_failure_to_start() => bail!(program.with_errors(trouble)),
            Err(trouble) => {
                recorder.fail(verdict_on(trouble), trouble.to_string());
                break;
            }
        }
    }
    program.stop();
    Ok((recorder.finish()?, Errors(program.errors())))
}

fn verdict_on(trouble: Trouble) -> VerdictKind {
    match trouble {
        Trouble::TimedOut(_) => VerdictKind::TimedOut,
        Trouble::LongLine | Trouble::Flood => VerdictKind::TooLong,
        _ => VerdictKind::Crashed,
    }
}
