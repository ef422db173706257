//! What reading a file gives.

use mazewright::Maze;
use mazewright::note::Note;
use mazewright::recording::Recording;

use super::options::InputFormat;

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
    /// The same notes as data, for a front end to word in its own terms.
    pub remarks: Vec<Note>,
    /// The run that the file holds, if it is a recording.
    pub recording: Option<Recording>,
    /// The picture that it was found in, to draw a solution on.
    #[cfg(feature = "pictures")]
    pub picture: Option<crate::picture::Picture>,
}

impl Imported {
    pub(super) fn new(maze: Maze, format: InputFormat, remarks: Vec<Note>) -> Self {
        Self {
            maze,
            format,
            notes: remarks.iter().map(Note::to_string).collect(),
            remarks,
            recording: None,
            #[cfg(feature = "pictures")]
            picture: None,
        }
    }
}
