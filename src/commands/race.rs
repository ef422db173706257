//! `mazewright solve --solver all`.

use anyhow::Result;
use mazewright::solve::Finisher;
use mazewright_engine::report::Solved;
use mazewright_engine::{Loaded, Request};

use crate::outcome::{self, Outcome};
use crate::{files, table};

pub fn run(request: &Request, loaded: &Loaded, as_json: bool) -> Result<Outcome> {
    let (finishers, notes) = (request.race(loaded)?, request.notes());
    files::print(|out| {
        if as_json {
            let line = |finisher| {
                Solved::in_race(finisher, loaded.maze.layout(), &notes)
                    .judged(request.recorded(loaded))
            };
            return finishers.iter().try_for_each(|it| files::write_json(out, &line(it)));
        }
        let heads =
            ["Solver", "Outcome", "Steps", "Visited", "Length", "Shortest"].map(String::from);
        let rows: Vec<_> = std::iter::once(heads).chain(finishers.iter().map(row)).collect();
        Ok(table::write(out, &rows, &[2, 3, 4])?)
    })?;
    Ok(Outcome::solved_if(finishers.iter().any(|finisher| finisher.is_shortest)))
}

fn row(finisher: &Finisher) -> [String; 6] {
    let solution = &finisher.solution;
    let told = |count: u64| table::or_dash(outcome::tells_of_steps(solution).then_some(count));
    [
        solution.solver.to_string(),
        solution.status.to_string(),
        told(solution.steps),
        told(solution.visited as u64),
        table::or_dash(solution.length.map(|length| (length * 100.0).round() / 100.0)),
        table::or_dash(solution.length.map(|_| if finisher.is_shortest { "yes" } else { "no" })),
    ]
}
