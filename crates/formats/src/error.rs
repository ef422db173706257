//! What can go wrong, in words fit to show to a user.

/// A result whose error is this crate's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a maze could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting, a limit or the memory refused.
    #[error(transparent)]
    Maze(#[from] mazewright::Error),
    /// Text is wrong at one place.
    #[error("line {line}, column {column}: {cause}")]
    #[non_exhaustive]
    At {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The input as a whole is no maze, is damaged, or can be read in two ways.
    #[error("{0}")]
    Unreadable(String),
    /// A picture was read, but its start and goal must be given.
    #[error("{0}")]
    NeedsEnds(String),
    /// The format, the paper or the font cannot hold what was asked.
    #[error("{0}")]
    Unsupported(String),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    pub(crate) fn at(line: usize, column: usize, cause: impl Into<String>) -> Self {
        Self::At { line, column, cause: cause.into() }
    }
}
