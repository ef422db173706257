//! The line that a program is given, and the lines that it prints.

use std::io::Write;

use mazewright::recording::{Action, Recorder, Role, VerdictKind};
use mazewright::{Address, Grid};
use serde::Deserialize;
use serde_json::Value;

use super::words::{MarkName, PathField, Place};
use crate::maze_file::first_value;
use crate::{Error, Result, text};

/// How many characters of a line that is not understood are shown.
const SHOWN: usize = 60;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    visit: Option<Place>,
    queue: Option<Place>,
    #[serde(default)]
    path: PathField,
    open: Option<Wall>,
    close: Option<Wall>,
    mark: Option<Place>,
    #[serde(rename = "as")]
    mark_as: Option<MarkName>,
    label: Option<Place>,
    text: Option<Value>,
}

#[derive(Deserialize)]
#[serde(expecting = "two cells such as [[0,0],[1,0]]")]
struct Wall(Place, Place);

/// Writes the line that a program reads: the maze as a [graph](crate::write::Format::Graph). For a
/// generator it has an edge for every wall that could be opened.
pub fn input(out: &mut dyn Write, recorder: &Recorder) -> Result<()> {
    if recorder.role() == Role::Solver {
        return text::graph(out, recorder.maze(), None);
    }
    let mut open = recorder.maze().clone();
    for (cell, side) in recorder.maze().layout().borders() {
        open.open(cell, side);
    }
    open.set_recipe(recorder.seed().map(|seed| mazewright::Recipe::default().with_seed(seed)));
    text::graph(out, &open, None)
}

/// Hands a line that a program printed to `recorder`, and returns whether the run may go on.
pub fn record_line(recorder: &mut Recorder, line: &str) -> bool {
    let line = line.trim_start_matches('\u{FEFF}').trim();
    match actions(line) {
        Ok(actions) => actions.into_iter().all(|action| recorder.record(action)),
        Err(cause) => {
            let shown: String = line.chars().take(SHOWN).collect();
            let more = if shown.len() < line.len() { "…" } else { "" };
            let text = format!("the line `{shown}{more}` is not understood: {cause}");
            recorder.fail(VerdictKind::Garbled, text);
            false
        }
    }
}

fn actions(line: &str) -> Result<Vec<Action>, String> {
    const NO_OBJECT: &str = "each line is one JSON object, such as {\"visit\":[3,4]}, \
        and anything else belongs on standard error";
    if line.is_empty() {
        return Ok(Vec::new());
    }
    if !line.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return Err(NO_OBJECT.into());
    }
    let line = match first_value::<Line>(line) {
        Ok((line, "")) => line,
        Err(Error::At { column, cause, .. }) if line.ends_with('}') => {
            return Err(format!("at column {column}, {cause}"));
        }
        _ => return Err(NO_OBJECT.into()),
    };
    let wall =
        |Wall(from, to), change: fn(Address, Address) -> Action| change(from.into(), to.into());
    let mark = match (line.mark, line.mark_as) {
        (Some(at), mark) => Some(Action::Mark(at.into(), mark.unwrap_or(MarkName::Active).into())),
        (None, None) => None,
        (None, Some(_)) => return Err("\"as\" goes with \"mark\"".into()),
    };
    let label = match (line.label, line.text) {
        (Some(at), Some(Value::String(text))) => Some(Action::Label(at.into(), text)),
        (Some(at), Some(value)) => Some(Action::Label(at.into(), value.to_string())),
        (None, None) => None,
        _ => return Err("\"label\" and \"text\" go together".into()),
    };
    let path = match line.path {
        PathField::Missing => None,
        PathField::Given(path) => Some(Action::Path(path)),
    };
    let actions = [
        line.visit.map(|at| Action::Visit(at.into())),
        line.open.map(|it| wall(it, Action::Open)),
        line.close.map(|it| wall(it, Action::Close)),
        line.queue.map(|at| Action::Queue(at.into())),
        mark,
        label,
        path,
    ];
    let actions: Vec<Action> = actions.into_iter().flatten().collect();
    if actions.is_empty() { Err("it has null in place of a cell".into()) } else { Ok(actions) }
}
