//! The rows of the analysis panel.

use mazewright_engine::Job;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::subject;
use crate::failure::Result;
use crate::own::Run;

#[derive(Debug, Serialize, Tsify)]
pub struct Measure {
    name: &'static str,
    /// None where it takes a path, and there is none.
    value: Option<f64>,
}

/// Measures the maze that a link and a file name.
#[wasm_bindgen]
pub fn analyse(
    fragment: &str,
    file: Option<Box<[u8]>>,
    run: Option<Ts<Run>>,
) -> Result<Vec<Ts<Measure>>> {
    let (link, loaded) = subject::load(Job::Analyze, fragment, file.as_deref(), run)?;
    let found = link.request(Job::Analyze)?.analyze(&loaded)?;
    let longest =
        if found.longest_path_is_exact { "Longest path" } else { "Longest path, at least" };
    let counts = [
        ("Cells", Some(found.cells)),
        ("Passages", Some(found.passages)),
        ("Components", Some(found.components)),
        ("Loops", Some(found.loops)),
        ("Dead ends", Some(found.dead_ends)),
        ("Junctions", Some(found.junctions)),
        (longest, Some(found.longest_path)),
        ("Moves on the solution", found.solution_moves),
        ("Turns on it", found.turns),
        ("Decisions on it", found.decisions),
        ("Forks off it", found.forks),
    ];
    let counts = counts.map(|(name, count)| (name, count.map(|count| count as f64)));
    let length = match &loaded.maze {
        maze if maze.has_terrain() => Some(("Its cost", found.solution_length)),
        maze => maze.has_diagonals().then_some(("Its length", found.solution_length)),
    };
    let rows = counts.into_iter().chain(length).chain([("Effort", found.effort)]);
    rows.map(|(name, value)| Ok(Measure { name, value }.into_ts()?)).collect()
}
