//! `mazewright solve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazewright::Solver;
use mazewright_engine::report::Solved;
use mazewright_engine::{Export, Job, Loaded, Request};
use mazewright_formats::picture::{Kind, Picture};

use super::own::Commands;
use super::{output, race, scenarios};
use crate::flags::{self, Flags, MazeFile, OutputFile, Suggest};
use crate::outcome::{Outcome, summary};
use crate::{files, message};

/// A picture of more tiles across than this is not printed as text unless that is asked for.
const PRINTED_TILES: u32 = 200;

#[derive(Debug, clap::Args)]
#[command(mut_arg("solver", |solver| solver.value_parser(Suggest([Solver::names(), vec![Request::EVERY_SOLVER]].concat()))))]
pub struct Solve {
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
    /// Solve each problem of a Moving AI scenario file on the map
    #[arg(long, value_name = "FILE", requires = "file", conflicts_with_all = ["output", "format"])]
    scenarios: Vec<PathBuf>,
    #[command(flatten)]
    input: MazeFile,
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    flags: Flags<{ Job::Solve as usize }>,
    #[command(flatten)]
    commands: Commands,
}

impl Solve {
    pub fn run(&self) -> Result<Outcome> {
        let request = self.flags.request()?;
        let export = output::plan(&request, &self.output)?;
        let scenarios = flags::last(&request, "scenarios", &self.scenarios);
        ensure!(
            !(self.json && export.is_asked_for() && self.output.name(&request).is_none()),
            "--json takes standard output, so --format needs a file: name one with -o"
        );
        ensure!(
            !request.is_race() || (!export.is_asked_for() && scenarios.is_none()),
            "--solver all prints a table, so it does not go with -o, --format or --scenarios"
        );
        ensure!(
            !(self.commands.are_given(&request) && scenarios.is_some()),
            "--scenarios is for the built-in solvers, so it does not go with a program of one's own"
        );
        if let Some(path) = scenarios {
            let loaded = self.input.open(|input| request.load_map(input))?;
            return scenarios::run(&request, &loaded, path, self.json);
        }
        let ran = self.commands.run(&request, &self.input)?;
        output::judge(&request, &export, &ran)?;
        if request.is_race() {
            return race::run(&request, &ran.loaded, self.json);
        }
        report(&request, &export, &ran.loaded, self.json)
    }
}

/// Solves the maze, draws it, and says how that went.
pub fn report(
    request: &Request,
    export: &Export,
    loaded: &Loaded,
    as_json: bool,
) -> Result<Outcome> {
    let solution = request.solve(loaded)?;
    let draws = export.is_asked_for() || (!as_json && is_printable(loaded));
    if draws {
        output::write(request, export, loaded, Some(&solution.path))?;
    } else {
        request.draws_nothing();
    }
    if as_json {
        let solved = Solved::new(&solution, loaded.maze.layout(), &request.notes());
        files::print_json(&solved.judged(request.recorded(loaded)))?;
    } else if draws {
        message::tell(summary(&solution));
    } else {
        files::print(|out| Ok(writeln!(out, "{}", summary(&solution))?))?;
        message::tell("To see the path, add -o solved.png");
    }
    Ok(Outcome::of(&solution))
}

/// Whether the maze is worth printing when nothing was asked for. A photo's pixels are not.
fn is_printable(loaded: &Loaded) -> bool {
    match loaded.picture.as_ref().map(Picture::kind) {
        None | Some(Kind::Lattice) => true,
        Some(kind) => {
            kind == Kind::Tiles && loaded.maze.layout().plan().size.width <= PRINTED_TILES
        }
    }
}
