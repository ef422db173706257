//! `mazewright check`.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::Write;

use anyhow::{Result, bail};
use mazewright::recording::{Recording, Role};
use mazewright_engine::{Check as Suite, Checked, Export, Job, Quiet, Request};
use serde::Serialize;

use super::output;
use super::own::Commands;
use crate::flags::Flags;
use crate::message::{harmless, quoted};
use crate::outcome::Outcome;
use crate::program::{self, Errors};
use crate::progress::Progress;
use crate::{files, table};

/// A failing maze of more cells than this is not drawn.
const DRAWN_CELLS: usize = 400;

#[derive(Debug, clap::Args)]
#[command(after_help = "Exit status: 0 every maze passed; 1 some failed; 2 bad input.")]
pub struct Check {
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    commands: Commands,
    #[command(flatten)]
    flags: Flags<{ Job::Check as usize }>,
}

#[derive(Serialize)]
struct Failure {
    case: &'static str,
    kind: &'static str,
    cells: usize,
    /// With the program's standard error below it.
    why: String,
    command: String,
}

impl Check {
    pub fn run(&self) -> Result<Outcome> {
        let request = self.flags.request()?;
        let (role, command) =
            match (self.commands.solver(&request), self.commands.generator(&request)) {
                (Some(command), None) => (Role::Solver, command),
                (None, Some(command)) => (Role::Generator, command),
                _ => {
                    bail!("name one program to check, with --solver-command or --generator-command")
                }
            };
        let mut suite = Suite::new(&request, role)?;
        let mut errors = HashMap::<usize, Errors>::new();
        let progress = Progress::new("Checking");
        while let Some(recorder) = suite.next_case()? {
            let (recording, written) =
                program::record(command, self.commands.time_limit.get(), recorder)?;
            errors.insert(suite.done(), written);
            suite.answer(&recording);
            progress.set(suite.done() as f64 / suite.total() as f64);
        }
        drop(progress);

        let report = suite.report().with_failures(|failure| Failure {
            case: failure.case,
            kind: failure.kind,
            cells: failure.cells,
            why: errors.remove(&failure.index).unwrap_or_default().below(&failure.why),
            command: self.command_that_shows(&failure.settings, role, command),
        });
        if self.json {
            files::print_json(&report)?;
        } else {
            print(&report, suite.smallest_failure())?;
        }
        Ok(Outcome::solved_if(report.failed == 0))
    }

    fn command_that_shows(&self, settings: &[(&str, String)], role: Role, command: &str) -> String {
        let is_switch = |key| Job::Watch.setting(key).is_some_and(|it| it.1.value.is_none());
        let mut words = vec!["mazewright".to_owned(), "watch".into()];
        for (key, value) in settings {
            words.push(format!("--{key}"));
            words.extend((!is_switch(key)).then(|| value.clone()));
        }
        if let Some(limit) = self.commands.time_limit.given() {
            words.extend(["--time-limit".into(), limit.as_secs_f64().to_string()]);
        }
        words.extend([format!("--{role}-command"), command.into()]);
        words.iter().map(|word| quoted(OsStr::new(word))).collect::<Vec<_>>().join(" ")
    }
}

fn print(report: &Checked<Failure>, smallest: Option<&Recording>) -> Result<()> {
    files::print(|out| write_scores(out, report))?;
    if let Some((failure, recording)) = report.failures.first().zip(smallest) {
        let heading = format!("\nThe smallest maze that failed ({}):", failure.case);
        files::print(|out| Ok(writeln!(out, "{heading}")?))?;
        if failure.cells <= DRAWN_CELLS {
            let request = Request::new(Job::Solve, Quiet);
            output::draw_run(&request, &Export::new(&request, None)?, recording)?;
        }
        let (why, command) = (harmless(&failure.why), &failure.command);
        files::print(|out| Ok(writeln!(out, "What went wrong: {why}\nTo watch it: {command}")?))?;
    }
    let (passed, all) = (report.passed, report.passed + report.failed);
    files::print(|out| {
        Ok(writeln!(out, "\n{passed} of {all} passed (--expect {})", report.expect)?)
    })
}

fn write_scores(out: &mut dyn Write, report: &Checked<Failure>) -> Result<()> {
    let rows = report.cases.iter().map(|score| {
        let first = report.failures.iter().find(|failure| failure.case == score.case);
        [
            score.case.to_owned(),
            format!("{} of {}", score.passed, score.passed + score.failed),
            first.and_then(|failure| failure.why.lines().next()).map(harmless).unwrap_or_default(),
        ]
    });
    let last = if report.failed == 0 { "" } else { "First failure" };
    let heads = ["Mazes", "Passed", last].map(String::from);
    Ok(table::write(out, &std::iter::once(heads).chain(rows).collect::<Vec<_>>(), &[1])?)
}
