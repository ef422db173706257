//! What `--json` prints.

use std::io::Write;

use anyhow::Result;
use mazewright::{Cell, Layout, Solution};
use serde::{Serialize, Serializer};

/// Writes `value` as one line.
pub fn line(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    Ok(writeln!(out)?)
}

#[derive(Serialize)]
pub struct Solved<'a> {
    solver: &'static str,
    status: &'static str,
    moves: Option<usize>,
    length: Option<f64>,
    visited: usize,
    steps: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    generations: Option<u32>,
    /// In a race, whether the path is as short as any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Path<'a>>,
}

impl<'a> Solved<'a> {
    pub fn without_path(solution: &Solution) -> Self {
        Self {
            solver: solution.solver.name(),
            status: solution.status.name(),
            moves: solution.moves(),
            length: solution.length,
            visited: solution.visited,
            steps: solution.steps,
            generations: solution.generations,
            shortest: None,
            path: None,
        }
    }

    pub fn with_path(solution: &'a Solution, layout: &'a Layout) -> Self {
        Self { path: Some(Path(&solution.path, layout)), ..Self::without_path(solution) }
    }
}

/// Cells as arrays, written as they come.
struct Path<'a>(&'a [Cell], &'a Layout);

#[derive(Serialize)]
#[serde(untagged)]
enum Coordinates {
    Flat([u32; 2]),
    OnLevel([u32; 3]),
}

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cells, layout) = self;
        serializer.collect_seq(cells.iter().map(|&cell| layout.address(cell)).map(|at| {
            match layout.plan().levels {
                1 => Coordinates::Flat([at.column, at.row]),
                _ => Coordinates::OnLevel([at.column, at.row, at.level]),
            }
        }))
    }
}
