//! `mazewright solve --solver all`.

use anyhow::Result;
use mazewright::solve::{Finisher, race};
use mazewright::{SolveOptions, Solver};

use crate::progress::Progress;
use crate::source::Loaded;
use crate::{Outcome, files, json, message, table};

pub fn run(loaded: &Loaded, options: &SolveOptions, as_json: bool) -> Result<Outcome> {
    let (solvers, unable): (Vec<Solver>, Vec<Solver>) =
        Solver::ALL.iter().partition(|solver| solver.check(&loaded.maze).is_ok());
    if !unable.is_empty() {
        let names: Vec<&str> = unable.into_iter().map(Solver::name).collect();
        message::tell(format_args!(
            "left out, since they take no diagonal moves: {}",
            names.join(", ")
        ));
    }
    for &solver in &solvers {
        loaded.warn_if_slow(solver);
    }
    let finishers = Progress::during("Racing", || race(&loaded.maze, &solvers, options))?;
    files::print(|out| {
        if !as_json {
            let heads =
                ["Solver", "Outcome", "Steps", "Visited", "Length", "Shortest"].map(String::from);
            let rows: Vec<_> = std::iter::once(heads).chain(finishers.iter().map(row)).collect();
            return Ok(table::write(out, &rows, &[2, 3, 4])?);
        }
        finishers.iter().try_for_each(|finisher| {
            let mut solved = json::Solved::with_path(&finisher.solution, loaded.maze.layout());
            solved.shortest = Some(finisher.is_shortest);
            json::line(out, &solved)
        })
    })?;
    Ok(Outcome::solved_if(finishers.iter().any(|finisher| finisher.is_shortest)))
}

fn row(finisher: &Finisher) -> [String; 6] {
    let solution = &finisher.solution;
    [
        solution.solver.to_string(),
        solution.status.to_string(),
        solution.steps.to_string(),
        solution.visited.to_string(),
        table::or_dash(solution.length.map(|length| (length * 100.0).round() / 100.0)),
        table::or_dash(solution.length.map(|_| if finisher.is_shortest { "yes" } else { "no" })),
    ]
}
