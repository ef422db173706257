//! What can go wrong, with its kind and its advice as data.

use std::fmt::{self, Display};
use std::io;

use mazewright::named;
use mazewright::note::{Advice, Note, NoteKind};

/// A result whose error is this crate's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

named! {
    /// What sort of thing went wrong.
    ErrorKind for "error" {
        BadValue = "bad-value", "A setting has a value that it does not take";
        Unsupported = "unsupported", "Settings do not go together, or do not suit the maze";
        TooLarge = "too-large", "Something is over a limit";
        OutOfMemory = "out-of-memory", "There is too little memory";
        Unreadable = "unreadable", "A file is no maze, is damaged, or can be read in two ways";
        NeedsEnds = "needs-ends", "A picture was read, but its start and goal must be given";
        Io = "io", "What a file was being written to failed";
        LeftOut = "left-out", "This build was made small by leaving out what is needed";
    }
}

/// Why a request was not done. Shown, it names its settings as flags.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    note: Box<Note>,
    io: Option<io::Error>,
}

impl Error {
    /// An error with no advice.
    pub fn new(kind: ErrorKind, text: impl Into<String>) -> Self {
        Self { kind, note: Box::new(Note::new(NoteKind::Fact, text)), io: None }
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Its words, and the settings that it names.
    pub fn note(&self) -> &Note {
        &self.note
    }

    /// The writer's own error, if that is what failed.
    pub fn io(&self) -> Option<&io::Error> {
        self.io.as_ref()
    }

    pub(crate) fn unsupported(text: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, text)
    }

    /// The same error, whose text goes on from the name of the setting `key`.
    pub(crate) fn about(mut self, key: &'static str) -> Self {
        self.note.subject = Some(key);
        self
    }

    pub(crate) fn with(mut self, advice: Advice) -> Self {
        self.note.advice = Some(advice);
        self
    }

    /// The same error, naming the file or the maze that it was in.
    pub(crate) fn within(mut self, place: impl Display) -> Self {
        self.note.text = format!("{place}: {}", self.note.text);
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.note.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<mazewright::Error> for Error {
    fn from(error: mazewright::Error) -> Self {
        let kind = match error {
            mazewright::Error::BadValue { .. } => ErrorKind::BadValue,
            mazewright::Error::TooLarge { .. } => ErrorKind::TooLarge,
            mazewright::Error::OutOfMemory { .. } => ErrorKind::OutOfMemory,
            mazewright::Error::LeftOut(_) => ErrorKind::LeftOut,
            _ => ErrorKind::Unsupported,
        };
        Self::new(kind, error.to_string())
    }
}

impl From<mazewright_formats::Error> for Error {
    fn from(error: mazewright_formats::Error) -> Self {
        use mazewright_formats::Error as Cause;
        let kind = match error {
            Cause::Maze(error) => return error.into(),
            Cause::Io(error) => return error.into(),
            Cause::At { .. } | Cause::Unreadable(_) => ErrorKind::Unreadable,
            Cause::NeedsEnds(_) => ErrorKind::NeedsEnds,
            _ => ErrorKind::Unsupported,
        };
        let mut converted = Self::new(kind, error.problem());
        converted.note.advice = error.advice();
        converted
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let text = error.to_string();
        Self { io: Some(error), ..Self::new(ErrorKind::Io, text) }
    }
}
