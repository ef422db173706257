//! `mazewright analyze`.

use anyhow::Result;
use mazewright::analyze::Analysis;
use serde::Serialize;

use crate::progress::Progress;
use crate::source::Source;
use crate::table::or_dash;
use crate::{files, json, table};

#[derive(Debug, clap::Args)]
pub struct Analyze {
    /// Print the measures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    source: Source,
}

#[derive(Serialize)]
#[serde(remote = "Analysis")]
struct Fields {
    cells: usize,
    passages: usize,
    components: usize,
    loops: usize,
    dead_ends: usize,
    junctions: usize,
    solution_moves: Option<usize>,
    solution_length: Option<f64>,
    turns: Option<usize>,
    decisions: Option<usize>,
    longest_path: usize,
    longest_path_is_exact: bool,
    effort: Option<f64>,
}

#[derive(Serialize)]
struct Json<'a>(#[serde(with = "Fields")] &'a Analysis);

impl Analyze {
    pub fn run(&self) -> Result<()> {
        let maze = self.source.load()?.maze;
        let analysis = Progress::during("Measuring", || Analysis::of(&maze))?;
        files::print(|out| {
            if self.json {
                json::line(out, &Json(&analysis))
            } else {
                Ok(table::write(out, &rows(&analysis), &[1])?)
            }
        })
    }
}

fn rows(analysis: &Analysis) -> Vec<[String; 3]> {
    let share =
        |count: usize| format!("{:.1}% of cells", 100.0 * count as f64 / analysis.cells as f64);
    let solution = match analysis.solution_length {
        None => "there is no path".into(),
        Some(length) if length.fract() != 0.0 => format!("moves, of length {length:.2}"),
        Some(_) => "moves".into(),
    };
    let rows = [
        ("Cells", analysis.cells.to_string(), ""),
        ("Passages", analysis.passages.to_string(), ""),
        ("Components", analysis.components.to_string(), ""),
        ("Loops", analysis.loops.to_string(), ""),
        ("Dead ends", analysis.dead_ends.to_string(), &share(analysis.dead_ends)),
        ("Junctions", analysis.junctions.to_string(), &share(analysis.junctions)),
        ("Solution", or_dash(analysis.solution_moves), &solution),
        ("Turns", or_dash(analysis.turns), "on the solution"),
        ("Decisions", or_dash(analysis.decisions), "on the solution"),
        (
            "Longest path",
            analysis.longest_path.to_string(),
            if analysis.longest_path_is_exact { "moves" } else { "moves at least" },
        ),
        (
            "Effort",
            or_dash(analysis.effort.map(|effort| format!("{effort:.1}"))),
            "moves of a simulated solver with no map",
        ),
    ];
    rows.into_iter().map(|(name, value, note)| [name.into(), value, note.into()]).collect()
}
