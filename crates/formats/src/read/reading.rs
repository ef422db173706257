//! What every reader is handed: the text, the options, the limits and a place for notes.

use mazewright::{Maze, limits};

use super::{Imported, InputFormat, ReadOptions};
use crate::{Error, Result};

/// One reading of one file. A place in the file is a slice of [`text`](Self::text).
pub(super) struct Reading<'a> {
    pub options: &'a ReadOptions,
    pub text: &'a str,
    /// The size of the file.
    bytes: u64,
    notes: Vec<String>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(options: &'a ReadOptions, text: &'a str, file: &[u8]) -> Self {
        Self { options, text, bytes: file.len() as u64, notes: Vec::new() }
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// How many bytes of the text come before `part`.
    pub(super) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len())
    }

    /// The line and column at which `part` begins, from 1.
    pub(super) fn place(&self, part: &str) -> (usize, usize) {
        let before = self.text.get(..self.offset(part)).unwrap_or_default();
        (
            before.split('\n').count(),
            before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1,
        )
    }

    pub(super) fn error(&self, part: &str, cause: impl Into<String>) -> Error {
        let (line, column) = self.place(part);
        Error::at(line, column, cause)
    }

    pub(super) fn no_maze(&self, part: &str) -> Error {
        self.error(
            part,
            "this is no maze: there are no walls of # or the like, lines of + - and |, box \
             drawing, or rows of 0 and 1",
        )
    }

    /// Refuses a maze over the limit, or far larger than a file of this size can describe.
    pub(super) fn allow_cells(&self, cells: u64) -> Result<()> {
        limits::check("cells", cells, self.options.max_cells.min(limits::CELLS))?;
        self.allow_characters(cells)
    }

    /// Refuses a rectangle that is far larger than the file, such as one long line and many short
    /// ones would make.
    pub(super) fn allow_characters(&self, count: u64) -> Result<()> {
        /// A `.maze` file spends a bit or more on a cell, or on a place outside its mask.
        const PER_BYTE: u64 = 64;
        const ALWAYS_ALLOWED: u64 = 1 << 22;
        Ok(limits::check(
            "cells for so small a file",
            count,
            ALWAYS_ALLOWED.max(self.bytes * PER_BYTE),
        )?)
    }

    /// Ends the reading, with a first note that says what was read.
    pub(super) fn finish(mut self, maze: Maze, format: InputFormat, detail: &str) -> Imported {
        let unit = if maze.is_tile_map() { "tiles" } else { "cells" };
        let size = maze.layout().plan().size;
        self.notes.insert(
            0,
            format!("read as {format}, {size} {unit}{detail} (--from overrules the format)"),
        );
        self.finish_quietly(maze, format)
    }

    /// Ends the reading of a format that leaves nothing to guess.
    pub(super) fn finish_quietly(self, maze: Maze, format: InputFormat) -> Imported {
        Imported {
            maze,
            format,
            notes: self.notes,
            #[cfg(feature = "pictures")]
            picture: None,
        }
    }
}

/// The empty slice at which `part` ends.
pub(super) fn end_of(part: &str) -> &str {
    &part[part.len()..]
}

/// Text from the file, safe and short enough to show in a message.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(20).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}
