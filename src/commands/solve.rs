//! `mazewright solve`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazewright::solve::Solving;
use mazewright::{Maze, Settings, Solution, SolveOptions, Solver, Status};

use super::{race, scenarios};
use crate::flags::{Flags, Suggest};
use crate::output::{Output, OutputFlags};
use crate::progress::Progress;
use crate::source::{Loaded, Source};
use crate::{Outcome, files, json, message};

/// How many steps pass between reports of progress.
const STEPS_PER_REPORT: u64 = 1 << 20;

#[derive(Debug, clap::Args)]
#[command(mut_arg("solver", |solver| solver.value_parser(Suggest(|| [Solver::names(), vec!["all"]].concat()))))]
pub struct Solve {
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
    /// Solve each problem of a Moving AI scenario file on the map
    #[arg(long, value_name = "FILE", requires = "file", conflicts_with_all = ["output", "format"])]
    scenarios: Option<PathBuf>,
    #[command(flatten)]
    solving: Flags<SolveOptions>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFlags,
}

impl Solve {
    pub fn run(&self) -> Result<Outcome> {
        let is_race = self.solving.get("solver") == Some("all");
        let pairs = self.solving.pairs.iter().filter(|(key, _)| !(is_race && *key == "solver"));
        let options = SolveOptions::from_pairs(pairs.cloned())?;
        let output = self.output.parse_one()?;
        let both_on_stdout = self.json && output.path.is_none() && output.format.is_some();
        ensure!(
            !both_on_stdout,
            "--json takes standard output, so --format needs a file: name one with -o"
        );
        ensure!(
            !is_race || (!output.is_explicit() && self.scenarios.is_none()),
            "--solver all prints a table, so it does not go with -o, --format or --scenarios"
        );

        let loaded = self.source.load()?;
        let options = loaded.solve_options(options);
        if is_race {
            race::run(&loaded, &options, self.json)
        } else if let Some(path) = &self.scenarios {
            scenarios::run(&loaded.maze, path, &options, self.json)
        } else {
            report(&loaded, options, output, self.json)
        }
    }
}

/// Solves the maze, draws it, and says how that went.
pub fn report(
    loaded: &Loaded,
    options: SolveOptions,
    mut output: Output,
    as_json: bool,
) -> Result<Outcome> {
    loaded.warn_if_slow(options.solver_for(&loaded.maze));
    let solution = solve(&loaded.maze, &options)?;
    output.style.solve = options;
    let draws = output.is_explicit() || (!as_json && output.suits(loaded));
    if draws {
        output.write_solved(loaded, &solution.path)?;
    }
    if as_json {
        files::print(|out| {
            json::line(out, &json::Solved::with_path(&solution, loaded.maze.layout()))
        })?;
    } else if draws {
        message::tell(summary(&solution));
    } else {
        files::print(|out| Ok(writeln!(out, "{}", summary(&solution))?))?;
        message::tell("To see the path, add -o solved.png");
    }
    Ok(Outcome::solved_if(solution.status == Status::Solved))
}

/// Runs a solver, with a progress bar.
pub fn solve(maze: &Maze, options: &SolveOptions) -> Result<Solution> {
    let progress = Progress::new("Solving");
    let mut solving = Solving::new(maze, options)?;
    while !solving.advance(maze, STEPS_PER_REPORT)? {
        progress.set(solving.visited() as f64 / maze.cell_count() as f64);
    }
    Ok(solving.finish(maze)?)
}

pub fn summary(solution: &Solution) -> String {
    let length = solution
        .length
        .filter(|length| length.fract() != 0.0)
        .map(|length| format!("length {length:.2}"));
    let generations = solution
        .generations
        .filter(|_| solution.moves().is_some())
        .map(|count| format!("generation {count}"));
    let details = [
        Some(solution.solver.to_string()),
        length,
        generations,
        Some(format!("{} visited", solution.visited)),
    ];
    format!("{solution} ({})", details.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
