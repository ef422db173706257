//! `mazewright mouse`.

mod mazes;
mod results;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use mazewright::mouse::{Crash, Ending, Simulator};
use mazewright_engine::report::MouseRun;
use mazewright_engine::{Input, Job};

use crate::flags::Flags;
use crate::host::About;
use crate::outcome::Outcome;
use crate::program::{Program, TimeLimit, Trouble};
use crate::progress::Progress;
use crate::{files, message, terminal};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  mazewright mouse --command 'python3 Main.py' --watch    watch it in a new contest maze
  mazewright mouse mazes/ --command ./a.out               score it in every maze of a folder

Exit status: 0 every centre was reached; 1 one was not; 2 bad input.")]
pub struct Mouse {
    /// Mazes, or folders of them. Without any, a contest maze is made
    #[arg(value_name = "MAZE")]
    mazes: Vec<PathBuf>,
    /// The mouse: a shell command that speaks the protocol of the mms simulator
    #[arg(long, value_name = "CMD")]
    command: String,
    /// Play the run back in the terminal, with the mouse's own colours and text
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print a line of JSON for each maze
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    flags: Flags<{ Job::Mouse as usize }>,
}

/// A run, and what went wrong with its program.
#[derive(serde::Serialize)]
struct Scored {
    #[serde(flatten)]
    run: MouseRun,
    error: Option<String>,
    /// The last of its standard error.
    log: String,
}

/// When a program's standard error is shown. In a folder, that of its first trouble is enough.
#[derive(Clone, Copy, PartialEq)]
enum Log {
    Always,
    OnTrouble,
    Never,
}

/// How many lines a mouse has printed, and for how long it has printed none.
struct Heard {
    lines: u64,
    silence: Duration,
}

impl Mouse {
    pub fn run(&self) -> Result<Outcome> {
        self.flags.request()?.mouse_steps()?;
        let files = mazes::find(&self.mazes)?;
        ensure!(!self.watch || std::io::stdout().is_terminal(), "--watch needs a terminal");
        ensure!(!self.watch || files.len() < 2, "--watch shows one maze, not {}", files.len());
        let mut mazes: Vec<_> = files.iter().map(|file| Some(&**file)).collect();
        if mazes.is_empty() {
            mazes.push(None);
        }

        let mut runs = Vec::new();
        let mut log = if mazes.len() == 1 && !self.json { Log::Always } else { Log::OnTrouble };
        for &file in &mazes {
            // One bad file among many does not cost the others their scores.
            let (name, simulator) = match self.set_up(file, mazes.len() == 1) {
                Err(error) if mazes.len() > 1 => {
                    message::tell(format_args!("error: {error:#}"));
                    continue;
                }
                set_up => set_up?,
            };
            let scored = self.score(&name, simulator, log)?;
            if scored.error.is_some() {
                log = Log::Never;
            }
            if self.json {
                files::print_json(&scored)?;
            }
            runs.push(scored.run);
        }
        if !self.json {
            results::print(&runs)?;
        }
        let unread = mazes.len() - runs.len();
        ensure!(unread == 0, "{unread} of the {} files could not be used", mazes.len());
        Ok(Outcome::solved_if(runs.iter().all(|run| run.reached)))
    }

    /// What to call the maze, and a simulator for it.
    fn set_up(&self, file: Option<&Path>, is_alone: bool) -> Result<(String, Simulator)> {
        let Some(file) = file else {
            let request = self.flags.request()?;
            let recipe = request.recipe()?;
            let name =
                format!("{} {}, seed {}", recipe.generator, recipe.plan()?.size, recipe.seed);
            return Ok((name, request.simulator(&request.carve(&recipe)?)?));
        };
        let name = files::input_name(file);
        let request = if is_alone {
            self.flags.request()
        } else {
            self.flags.request_for(About(name.clone()))
        }?;
        let loaded =
            request.load_map(Input::File { name: &name, bytes: &files::read_only(file)? })?;
        let simulator = request.simulator(&loaded).with_context(|| name.clone())?;
        Ok((name, simulator))
    }

    fn score(&self, name: &str, simulator: Simulator, log: Log) -> Result<Scored> {
        let mut simulator = if self.watch { simulator.recording() } else { simulator };
        let mut program = Program::start(&self.command, self.time_limit.get())?;
        let (Heard { lines, silence }, end) = converse(&mut program, &mut simulator);
        program.stop();
        let ending = match end {
            Ok(ending) => ending,
            Err(trouble) if lines == 0 && trouble.is_failure_to_start() => {
                bail!("{}", program.with_errors(trouble))
            }
            Err(Trouble::TimedOut(_)) => Ending::TimedOut,
            Err(_) => Ending::Failed,
        };
        let run = MouseRun::new(name, &simulator, ending)?;
        if let Some((first, count)) = simulator.ignored() {
            let more =
                if count > 1 { format!(", and {} more like it", count - 1) } else { String::new() };
            message::tell(format_args!(
                "{name}: note: ignored a line that is no command, \"{first}\"{more}"
            ));
        }
        if let Some(Crash { step, cell: [x, y], heading, .. }) = simulator.mouse().first_crash() {
            message::tell(format_args!(
                "{name}: note: it first crashed at step {step}, in cell {x} {y}, facing {heading}"
            ));
        }
        if let Some(replay) = simulator.into_replay().filter(|_| lines > 0) {
            if !replay.is_whole() {
                message::tell(
                    "note: the mouse drew more than can be kept, so its later drawing is left out",
                );
            }
            terminal::show_mouse(replay, ending)?;
        }
        if let Err(trouble) = end {
            let hint = match trouble {
                Trouble::TimedOut(_) if lines == 0 => {
                    "; it had printed nothing: does it flush each command?".into()
                }
                Trouble::TimedOut(limit) if silence > limit / 4 => format!(
                    "; it had been silent for {:.1} s: is it waiting for the reply to a command that it did not flush?",
                    silence.as_secs_f64()
                ),
                Trouble::TimedOut(_) => format!(
                    "; it was still at work, with {lines} commands for {} steps: allow more with --time-limit",
                    run.steps
                ),
                _ => String::new(),
            };
            let text = format!("{name}: {trouble}{hint}");
            message::tell(if log == Log::Never { text } else { program.with_errors(text) });
        } else if log == Log::Always && !program.errors().is_empty() {
            message::tell(program.with_errors("The mouse ended without a fault."));
        }
        Ok(Scored { run, error: end.err().map(|it| it.to_string()), log: program.errors() })
    }
}

/// Carries lines to and fro. Returns what was heard, and how it ended.
fn converse(program: &mut Program, simulator: &mut Simulator) -> (Heard, Result<Ending, Trouble>) {
    let (_spinner, mut lines) = (Progress::new("Running the mouse"), 0);
    loop {
        let waiting = Instant::now();
        let line = match program.read_line() {
            Ok(Some(line)) => line,
            end => {
                return (
                    Heard { lines, silence: waiting.elapsed() },
                    end.map(|_| Ending::Finished),
                );
            }
        };
        lines += 1;
        if let Some(reply) = simulator.obey(&line) {
            program.send(reply + "\n");
        }
        if let Some(ending) = simulator.ending() {
            return (Heard { lines, silence: Duration::ZERO }, Ok(ending));
        }
    }
}
