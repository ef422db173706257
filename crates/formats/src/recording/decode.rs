//! Reads a recording's file. Every step goes through a recorder again, and the answer is judged anew.

use mazewright::recording::{Action, Recorder, Recording, Role, VerdictKind};
use serde::Deserialize;
use serde_json::Value;

use super::VERSION;
use super::words::{PathField, Place, Told};
use crate::allowance::Allowance;
use crate::maze_file::{self, json_error};
use crate::{Error, Result};

/// The most characters of a stored fault that are kept.
const WHY: usize = 4000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Line {
    recording: Option<u64>,
    role: String,
    maze: Value,
    step: Option<Vec<Told>>,
    label: Option<Place>,
    text: String,
    path: PathField,
    verdict: Option<String>,
    why: String,
}

pub(crate) fn decode(text: &str, allowance: Allowance) -> Result<Recording> {
    let mut lines = serde_json::Deserializer::from_str(text).into_iter::<Line>();
    let (mut finished, mut under_way): (Option<Recording>, Option<Recorder>) = (None, None);
    while let Some(line) = lines.next() {
        let line = line.map_err(|error| json_error(&error))?;
        let damaged = |cause: &str| {
            let number = text[..lines.byte_offset()].lines().count();
            Error::at(number, 1, format!("the recording is damaged: {cause}"))
        };
        let Some(recorder) = &mut under_way else {
            let recorder = begin(&line, finished.take(), allowance)?;
            under_way = Some(recorder.ok_or_else(|| damaged("this line begins no run"))?);
            continue;
        };
        let is_sound = match line {
            Line { step: Some(step), .. } => {
                let events = step.into_iter().map(|told| told.event(recorder.maze().layout()));
                events.collect::<Option<Vec<_>>>().is_some_and(|it| recorder.record_step(&it))
            }
            Line { label: Some(at), text, .. } => recorder.record(Action::Label(at.into(), text)),
            // A path that is illegal is what was recorded, and no damage.
            Line { path: PathField::Given(path), .. } => {
                recorder.record(Action::Path(path));
                true
            }
            Line { verdict: Some(kind), why, .. } => {
                let kind = kind.parse::<VerdictKind>().map_err(|it| damaged(&it.to_string()))?;
                if kind.is_fault() || kind == VerdictKind::Missed {
                    recorder.fail(kind, why.chars().take(WHY).collect::<String>());
                }
                finished = under_way.take().map(Recorder::finish).transpose()?;
                true
            }
            _ => false,
        };
        if !is_sound {
            return Err(damaged("this line is no step that its maze allows"));
        }
    }
    finished.ok_or_else(|| {
        Error::at(text.lines().count(), 1, "the recording is cut short: it has no verdict")
    })
}

/// The recorder for the run that `line` begins, if it begins one that may follow `before`.
fn begin(line: &Line, before: Option<Recording>, allowance: Allowance) -> Result<Option<Recorder>> {
    if let Some(version) = line.recording.filter(|&version| version > VERSION) {
        return Err(Error::Unreadable(format!(
            "this recording was saved by a newer Mazewright, in format version {version}; this one \
             reads up to version {VERSION}: update Mazewright to open it"
        )));
    }
    let (Some(_), Ok(role)) = (line.recording, line.role.parse::<Role>()) else { return Ok(None) };
    let (maze, _) = maze_file::decode(&line.maze.to_string(), allowance)?;
    Ok(match (role, before) {
        (Role::Solver, None) => Some(Recorder::solving(maze)?),
        (Role::Solver, Some(before)) if before.role() != role && *before.maze() == maze => {
            Some(Recorder::solving_after(&before)?)
        }
        (Role::Generator, None) => Some(Recorder::recarving(maze)?),
        _ => None,
    })
}
