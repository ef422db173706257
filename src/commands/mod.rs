//! The subcommands, one a file.

mod analyze;
mod app;
mod batch;
mod book;
mod check;
mod completions;
mod convert;
mod generate;
mod list;
mod manual;
mod mouse;
mod output;
mod own;
mod play;
mod race;
mod scenarios;
mod solve;
mod watch;

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};

use crate::outcome::Outcome;

const EXAMPLES: &str = "\
Examples:
  mazewright                                      watch a maze being carved and solved
  mazewright generate --grid hex -o maze.svg      draw one
  mazewright solve photo.jpg -o solved.png        solve one that you have
  mazewright book --count 50 -o book.pdf          make a puzzle book
  mazewright app                                  open the page in a browser

Exit status: 0 done; 1 no path, the solver gave up, or a check failed; 2 bad input.";

/// Carve, solve, watch and print mazes
#[derive(Debug, Parser)]
#[command(name = "mazewright", version, after_help = EXAMPLES, max_term_width = 110, args_override_self = true)]
enum Command {
    /// Watch a maze being carved and solved in the terminal (the default)
    Watch(watch::Watch),
    /// Walk a maze with the arrow keys
    Play(play::Play),
    /// Make a maze
    Generate(generate::Generate),
    /// Find a path through a maze
    Solve(solve::Solve),
    /// Run and score a micromouse that was written for the mms simulator
    Mouse(mouse::Mouse),
    /// Measure a maze
    Analyze(analyze::Analyze),
    /// Try your own solver or generator on a suite of mazes
    Check(check::Check),
    /// Write a maze in another format
    Convert(convert::Convert),
    /// Make many mazes, on every core
    Batch(batch::Batch),
    /// Make a puzzle book, ready to print
    Book(book::Book),
    /// Open the page in a browser
    App(app::App),
    /// List the grids, generators, solvers and formats
    List(list::List),
    /// Print completions for a shell
    Completions(completions::Completions),
    /// Print the manual page
    Manual(manual::Manual),
}

pub fn run() -> Result<Outcome> {
    let command = match Command::try_parse_from(with_default_command(std::env::args_os().collect()))
    {
        Ok(command) => command,
        // Clap's refusals quote what they were given, so they go the way of every other message.
        Err(refusal) if refusal.use_stderr() => {
            bail!("{}", refusal.to_string().trim_start_matches("error: ").trim_end())
        }
        Err(help) => return Ok(help.print().map(|()| Outcome::Done)?),
    };
    match command {
        Command::Watch(watch) => return watch.run(),
        Command::Solve(solve) => return solve.run(),
        Command::Check(check) => return check.run(),
        Command::Play(play) => return play.run(),
        Command::Mouse(mouse) => return mouse.run(),
        Command::Generate(generate) => generate.run(),
        Command::Analyze(analyze) => analyze.run(),
        Command::Convert(convert) => convert.run(),
        Command::Batch(batch) => batch.run(),
        Command::Book(book) => book.run(),
        Command::App(app) => app.run(),
        Command::List(list) => list.run(),
        Command::Completions(completions) => completions.run(Command::command()),
        Command::Manual(manual) => manual.run(Command::command()),
    }?;
    Ok(Outcome::Done)
}

/// Puts `watch` in front of flags or a file. Any other word is left to be told that it is no command.
fn with_default_command(mut args: Vec<OsString>) -> Vec<OsString> {
    let is_for_watch = args.get(1).is_none_or(|first| match first.to_str() {
        Some("-h" | "--help" | "-V" | "--version" | "help") => false,
        _ if Command::command().find_subcommand(first).is_some() => false,
        _ => first.as_encoded_bytes().starts_with(b"-") || Path::new(first).is_file(),
    });
    if is_for_watch {
        args.insert(args.len().min(1), "watch".into());
    }
    args
}
