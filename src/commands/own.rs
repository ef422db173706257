//! The flags that name a solver or a generator of one's own. Nothing but a flag can name a command.

use anyhow::{Result, bail, ensure};
use mazewright::note::{Note, NoteKind};
use mazewright::recording::{Recorder, Recording};
use mazewright_engine::{Loaded, Request};

use crate::flags::{self, MazeFile};
use crate::message;
use crate::program::{self, Errors, TimeLimit};
use crate::progress::Progress;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Your own algorithm")]
pub struct Commands {
    /// Solve with this program: it reads the maze as a line of JSON, and prints its path as one
    #[arg(long, value_name = "COMMAND")]
    solver_command: Vec<String>,
    /// Carve with this program: it reads the grid as a line of JSON, and prints each wall to open
    #[arg(long, value_name = "COMMAND")]
    generator_command: Vec<String>,
    #[command(flatten)]
    pub time_limit: TimeLimit,
}

/// A maze, after the programs have run on it.
pub struct Ran {
    pub loaded: Loaded,
    /// Those of a program that had a fault.
    errors: Errors,
}

impl Commands {
    pub fn solver(&self, request: &Request) -> Option<&str> {
        flags::last(request, "solver-command", &self.solver_command).map(String::as_str)
    }

    pub fn generator(&self, request: &Request) -> Option<&str> {
        flags::last(request, "generator-command", &self.generator_command).map(String::as_str)
    }

    /// Whether there is any. If not, a time limit is told to have no effect.
    pub fn are_given(&self, request: &Request) -> bool {
        let are_given = self.solver(request).or(self.generator(request)).is_some();
        if !are_given && self.time_limit.given().is_some() {
            let text = "has no effect without a program of one's own";
            request.tell(Note::new(NoteKind::Unused, text).about("time-limit"));
        }
        are_given
    }

    /// Reads the maze or carves it, and has the solver's program solve it, if there is one.
    pub fn run(&self, request: &Request, input: &MazeFile) -> Result<Ran> {
        let solver = self.solver(request);
        ensure!(
            solver.is_none() || request.get("solver").is_none() || request.is_race(),
            "--solver-command takes the place of --solver; to compare them, use --solver all"
        );
        let mut ran = match self.generator(request) {
            Some(_) if input.file.is_some() => {
                bail!("--generator-command makes a new maze, so it does not go with a file")
            }
            Some(command) => {
                let (recording, errors) = self.record(command, request.generator_recorder()?)?;
                if recording.verdict().kind.is_fault() {
                    return Ok(Ran { loaded: recording.into(), errors });
                }
                request.tell_verdict(&recording);
                Ran::from(Loaded::from(recording))
            }
            None => input.open(|input| request.load(input))?.into(),
        };
        if let Some(command) = solver {
            let (recording, errors) =
                self.record(command, request.solver_recorder(&ran.loaded)?)?;
            ran = Ran { loaded: ran.loaded.with_recording(recording), errors };
        }
        Ok(ran)
    }

    /// What a program without a fault wrote to standard error is told at once.
    fn record(&self, command: &str, recorder: Recorder) -> Result<(Recording, Errors)> {
        let progress = Progress::new("Running your program");
        let (recording, errors) = program::record(command, self.time_limit.get(), recorder)?;
        drop(progress);
        if !recording.verdict().kind.is_fault() && !errors.is_empty() {
            message::tell(errors.below("The program ended without a fault."));
        }
        Ok((recording, errors))
    }
}

impl From<Loaded> for Ran {
    fn from(loaded: Loaded) -> Self {
        Self { loaded, errors: Errors::default() }
    }
}

impl Ran {
    /// The run that had a fault, whether it was just now or in a recording's file.
    pub fn faulty(&self, request: &Request) -> Option<&Recording> {
        request.recorded(&self.loaded).filter(|it| it.verdict().kind.is_fault())
    }

    /// Tells the verdict, if there is one. A fault is an error.
    pub fn judge(&self, request: &Request) -> Result<()> {
        if let Some(recording) = self.faulty(request) {
            bail!(self.errors.below(recording.verdict()));
        }
        request.recorded(&self.loaded).into_iter().for_each(|it| request.tell_verdict(it));
        Ok(())
    }
}
