//! `mazewright solve --scenarios`.

use std::path::Path;

use anyhow::{Context, Result};
use mazewright::solve::Solving;
use mazewright::{Maze, Solution, SolveOptions, Status};
use mazewright_formats::read::{self, Scenario};
use rayon::prelude::*;

use super::solve::summary;
use crate::progress::Progress;
use crate::{Outcome, files, json, message};

/// Some published lengths are rounded.
const TOLERANCE: f64 = 0.01;
/// How many problems are solved between one write and the next.
const CHUNK: usize = 64;

pub fn run(maze: &Maze, path: &Path, options: &SolveOptions, as_json: bool) -> Result<Outcome> {
    let scenarios =
        read::scenarios(&files::read(path)?, maze).with_context(|| files::input_name(path))?;
    let progress = Progress::while_printing("Solving");
    let solve = |scenario: &Scenario| Solving::between(maze, &scenario.ends, options)?.finish(maze);
    let (mut done, mut solved, mut matched) = (0, 0, 0);
    files::print(|out| {
        for chunk in scenarios.chunks(CHUNK) {
            let solutions: Vec<Solution> =
                chunk.par_iter().map(solve).collect::<mazewright::Result<_>>()?;
            for (scenario, solution) in chunk.iter().zip(&solutions) {
                done += 1;
                solved += usize::from(solution.status == Status::Solved);
                matched += usize::from(
                    solution
                        .length
                        .is_some_and(|length| (length - scenario.length).abs() <= TOLERANCE),
                );
                if as_json {
                    json::line(out, &json::Solved::without_path(solution))?;
                } else {
                    writeln!(
                        out,
                        "{done}: {}, published length {:.2}",
                        summary(solution),
                        scenario.length
                    )?;
                }
            }
            progress.set(done as f64 / scenarios.len() as f64);
        }
        Ok(())
    })?;
    drop(progress);
    message::tell(format_args!("{solved} of {done} solved; {matched} at the published length"));
    Ok(Outcome::solved_if(solved == done))
}
