//! The engine's errors and notes, in Python's terms.

use std::io;

use mazewright::note::{Note, Suggestion};
use mazewright_engine::ErrorKind;
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::{PyErr, import_exception};

import_exception!(mazewright._errors, BadValueError);
import_exception!(mazewright._errors, NeedsEndsError);
import_exception!(mazewright._errors, TooLargeError);
import_exception!(mazewright._errors, UnreadableError);
import_exception!(mazewright._errors, UnsupportedError);

pub type Result<T> = std::result::Result<T, Error>;

/// An exception that is yet to be raised. It can be made without the interpreter's lock.
pub struct Error(PyErr);

impl Error {
    pub fn unsupported(text: impl Into<String>) -> Self {
        Self(UnsupportedError::new_err(text.into()))
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<mazewright_engine::Error> for Error {
    fn from(error: mazewright_engine::Error) -> Self {
        let raise = match error.kind() {
            ErrorKind::BadValue => BadValueError::new_err,
            ErrorKind::NeedsEnds => NeedsEndsError::new_err,
            ErrorKind::TooLarge => TooLargeError::new_err,
            ErrorKind::Unreadable => UnreadableError::new_err,
            ErrorKind::OutOfMemory => PyMemoryError::new_err,
            ErrorKind::Io => PyOSError::new_err,
            _ => UnsupportedError::new_err,
        };
        Self(raise(worded(error.note())))
    }
}

impl From<mazewright::Error> for Error {
    fn from(error: mazewright::Error) -> Self {
        mazewright_engine::Error::from(error).into()
    }
}

impl From<mazewright_formats::Error> for Error {
    fn from(error: mazewright_formats::Error) -> Self {
        mazewright_engine::Error::from(error).into()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(error.into())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

/// The keyword argument that stands for the setting `key`.
pub fn keyword(key: &str) -> String {
    if matches!(key, "for" | "from") { format!("{key}_") } else { key.replace('-', "_") }
}

/// A note, with its settings as keyword arguments.
pub fn worded(note: &Note) -> String {
    note.worded(|Suggestion { key, value, .. }| match value {
        None => keyword(key),
        Some(number) if number.parse::<u64>().is_ok() => format!("{}={number}", keyword(key)),
        Some(text) => format!("{}={text:?}", keyword(key)),
    })
}
