//! JSON: the project's own formats, and other programs' grids of tiles or of cells.

mod entries;
mod graph;
mod grid;
mod own;
mod recorded;

use mazewright::limits;
pub(super) use own::read as read_own;
use serde_json::Value;

use super::decode::DOCUMENT_BYTES;
use super::imported::Imported;
use super::input::Input;
use super::options::InputFormat;
use crate::maze_file::first_value;
use crate::{Error, Result};

/// Reads the text, if it is JSON. A list that is not quite JSON is left to the reader of matrices.
pub(super) fn read(input: &Input) -> Result<Option<Imported>> {
    let text = input.text.trim_start();
    let is_object = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let has = |field: &str| is_object && text.contains(&format!("\"{field}\""));
    let from = input.options.from;
    if from.map_or_else(|| has("role") && has("recording"), |it| it == InputFormat::Recording) {
        return recorded::read(input).map(Some);
    }
    let is_own = match from {
        Some(format) => matches!(format, InputFormat::Maze | InputFormat::Graph),
        None => {
            (has("version") && has("passages")) || (has("nodes") && (has("edges") || has("links")))
        }
    };
    if is_own {
        return own::read(input.clone()).map(Some);
    }
    let is_wanted = input.may_be(InputFormat::Matrix) || input.may_be(InputFormat::Cells);
    if !is_wanted || !(is_object || text.starts_with('[')) {
        return Ok(None);
    }

    if text.len() as u64 > DOCUMENT_BYTES {
        let cells = text.matches('{').take(1000).count();
        if cells == 1000 {
            limits::check("bytes in a list of cells", text.len() as u64, DOCUMENT_BYTES)?;
        }
        // A plain matrix of this size is read as text.
        return Ok(None);
    }
    let document = match serde_json::from_str::<Value>(text) {
        Ok(document) => document,
        // No reader of plain text could make sense of cells, or of an object that does not end.
        Err(error) if text.matches('{').nth(if error.is_eof() { 0 } else { 3 }).is_some() => {
            return first_value::<Value>(input.text).map(|_| None);
        }
        Err(_) if has("version") || has("nodes") => return own::read(input.clone()).map(Some),
        Err(_) => return Ok(None),
    };
    match grid::read(&document, input)? {
        None if has("version") && has("size") => own::read(input.clone()).map(Some),
        None if is_object || text.contains('{') => Err(Error::Unreadable(
            "this is no maze: the JSON holds no grid of tiles or of cells".into(),
        )),
        imported => Ok(imported),
    }
}
