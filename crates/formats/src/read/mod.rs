//! Opens a maze from the bytes of a file, whatever its format.

mod decode;
mod json;
mod options;

use mazewright::{Maze, limits};
pub use options::{InputFormat, ReadOptions};

use crate::{Error, Result};

/// The most bytes in a file that is read.
pub const FILE_BYTES: u64 = 1_000_000_000;

/// A maze that was read, and what was guessed on the way.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The maze, with its ends.
    pub maze: Maze,
    /// The format that it was read as.
    pub format: InputFormat,
    /// A line each for the user: the format and the ends that were taken, and any doubt.
    pub notes: Vec<String>,
}

/// Reads a maze. The format is told from the content, since extensions mislead.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    limits::check("bytes in a file", bytes.len() as u64, FILE_BYTES)?;
    let mut reading = Reading { options, bytes: bytes.len() as u64, notes: Vec::new() };
    let text = decode::decode(bytes)?;
    if !json::recognises(&decode::plain(&text)?) {
        return Err(Error::at(1, 1, "this is no maze"));
    }
    let (mut maze, format) = json::read(&text, &mut reading)?;
    maze.set_ends(options.start, &options.goals)?;
    Ok(Imported { maze, format, notes: reading.notes })
}

/// One reading of one file.
struct Reading<'a> {
    options: &'a ReadOptions,
    /// The size of the file.
    bytes: u64,
    notes: Vec<String>,
}

impl Reading<'_> {
    fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Refuses a maze over the limit, or far larger than a file of this size can describe.
    fn allow_cells(&self, cells: u64) -> Result<()> {
        /// A masked `.maze` file spends a bit a slot on its first level alone.
        const CELLS_PER_BYTE: u64 = 64;
        const ALWAYS_ALLOWED: u64 = 1 << 22;
        limits::check("cells", cells, self.options.max_cells.min(limits::CELLS))?;
        Ok(limits::check("cells for so small a file", cells, ALWAYS_ALLOWED.max(self.bytes * CELLS_PER_BYTE))?)
    }
}

/// An empty list with room for `capacity` items. Too little memory is an error, not an abort.
fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| {
        let megabytes = capacity.saturating_mul(size_of::<T>()).div_ceil(1_000_000);
        Error::Unreadable(format!("not enough memory to read the file: {megabytes} MB more could not be reserved"))
    })?;
    Ok(items)
}

fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>> {
    let mut items = reserved(length)?;
    items.resize(length, value);
    Ok(items)
}
