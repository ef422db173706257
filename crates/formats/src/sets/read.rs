//! Which mazes a file holds.

use mazewright::buffer;
use serde::de::IgnoredAny;

use super::identity::Identity;
use super::{npz, tokens};
use crate::maze_file::first_value;
use crate::read::{ReadOptions, decode, read_maze_file};
use crate::{Error, Result};

/// Each maze in a file of `npz`, of `tokens`, or of JSON objects in the formats `maze` and `graph`.
/// The kind is told from the content.
pub fn identities(bytes: &[u8]) -> Result<Vec<Identity>> {
    decode::check_size(bytes)?;
    if bytes.starts_with(b"PK") {
        return npz::identities(bytes);
    }
    let text = decode::decode(bytes);
    match text.trim_start() {
        "" => Ok(Vec::new()),
        start if start.starts_with('{') => objects(&text),
        start if start.starts_with(tokens::FIRST) => lines(&text),
        _ => Err(Error::Unreadable(
            "this is no set of mazes: it is neither JSON Lines, npz nor tokens".into(),
        )),
    }
}

/// Files that were joined end to end may each have had a byte-order mark.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{FEFF}'
}

fn lines(text: &str) -> Result<Vec<Identity>> {
    let mut identities = Vec::new();
    for (line, number) in text.lines().zip(1..).filter(|it| !it.0.chars().all(is_blank)) {
        let line = line.trim_start_matches('\u{FEFF}');
        buffer::grow(&mut identities, tokens::identity(line, number)?)?;
    }
    Ok(identities)
}

fn objects(text: &str) -> Result<Vec<Identity>> {
    let (mut identities, options) = (Vec::new(), ReadOptions::default());
    let mut rest = text.trim_start_matches(is_blank);
    while !rest.is_empty() {
        let place = |error| placed(error, &text[..text.len() - rest.len()]);
        let after = first_value::<IgnoredAny>(rest).map_err(place)?.1;
        let object = &rest.as_bytes()[..rest.len() - after.len()];
        let maze = read_maze_file(object, &options).map_err(place)?.maze;
        buffer::grow(&mut identities, Identity::of(&maze))?;
        rest = after.trim_start_matches(is_blank);
    }
    Ok(identities)
}

/// The error of one object, at its place in the file.
fn placed(error: Error, before: &str) -> Error {
    let lines_before = before.matches('\n').count();
    match error {
        Error::At { line, column, cause, .. } => Error::at(lines_before + line, column, cause),
        other => Error::at(lines_before + 1, 1, other.problem()),
    }
}
