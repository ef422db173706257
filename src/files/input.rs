//! Reads files, and remembers which, so that none is then written over.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use mazewright::{buffer, limits};
use mazewright_formats::read::FILE_BYTES;
use same_file::Handle;

use crate::message;

static INPUTS: Mutex<Vec<Handle>> = Mutex::new(Vec::new());

/// `-` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the input at `path`.
pub fn input_name(path: &Path) -> String {
    if is_standard(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let (bytes, handle) = open_and_read(path).with_context(|| cannot_read(path))?;
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(handle);
    Ok(bytes)
}

/// For a command that writes no file, and may read more of them than can be kept open.
pub fn read_only(path: &Path) -> Result<Vec<u8>> {
    Ok(open_and_read(path).with_context(|| cannot_read(path))?.0)
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", input_name(path))
}

fn open_and_read(path: &Path) -> Result<(Vec<u8>, Option<Handle>)> {
    let (bytes, handle) = if is_standard(path) {
        if io::stdin().is_terminal() {
            message::tell(
                "Type or paste the maze, then end the input (Ctrl-D, or Ctrl-Z on Windows).",
            );
        }
        (read_within_limit(io::stdin(), 0)?, Handle::stdin())
    } else {
        let file = File::open(path)?;
        (read_within_limit(&file, file.metadata()?.len())?, Handle::from_file(file))
    };
    Ok((bytes, handle.ok()))
}

/// Whether this very file has been read, by any name or as standard input.
pub(super) fn was_read(file: &Handle) -> bool {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(file)
}

/// `length` is how many bytes to expect.
pub(super) fn read_within_limit(source: impl Read, length: u64) -> Result<Vec<u8>> {
    let check = |length| limits::check("bytes in a file", length, FILE_BYTES);
    check(length)?;
    let mut bytes = buffer::reserved(length as usize)?;
    source.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}
