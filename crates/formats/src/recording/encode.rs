//! Writes a recording's file.

use std::io::{self, BufWriter, Write};

use mazewright::recording::{Action, Recording};
use serde::Serialize;

use super::VERSION;
use super::words::{Place, Told};
use crate::Result;

/// Writes `recording` as JSON Lines: its maze, a line a step, a solver's answer, and its verdict.
/// [`read`](crate::read::read) opens it again.
pub fn write(out: &mut dyn Write, recording: &Recording) -> Result<()> {
    let out = &mut BufWriter::new(out);
    for run in recording.carving().into_iter().chain([recording]) {
        write_run(out, run)?;
    }
    Ok(out.flush()?)
}

fn write_run(out: &mut impl Write, run: &Recording) -> Result<()> {
    let layout = run.maze().layout();
    write!(out, "{{\"recording\":{VERSION},\"role\":\"{}\",\"maze\":", run.role())?;
    out.write_all(crate::write::maze_file(run.maze())?.trim_ascii_end())?;
    out.write_all(b"}\n")?;
    let mut labels = run.labels().into_iter().peekable();
    for (index, events) in run.steps().enumerate() {
        let told: Vec<Told> = events.iter().filter_map(|&it| Told::of(it, layout)).collect();
        field(out, "{\"step\":", &told, "}\n")?;
        while let Some((_, cell, text)) = labels.next_if(|label| label.0 == index) {
            field(out, "{\"label\":", &Place::from(layout.address(cell)), ",")?;
            field(out, "\"text\":", &text, "}\n")?;
        }
    }
    if let Some(Action::Path(path)) = run.answer() {
        let places = path.as_ref().map(|path| path.iter().map(|&at| Place::from(at)));
        field(out, "{\"path\":", &places.map(Vec::from_iter), "}\n")?;
    }
    field(out, "{\"verdict\":", &run.verdict().kind.name(), ",")?;
    Ok(field(out, "\"why\":", &run.verdict().text, "}\n")?)
}

fn field(
    out: &mut impl Write,
    before: &str,
    value: &impl Serialize,
    after: &str,
) -> io::Result<()> {
    out.write_all(before.as_bytes())?;
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(after.as_bytes())
}
