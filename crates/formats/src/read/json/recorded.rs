//! A recording's file, as a maze that brings its run along.

use mazewright::note::{Note, NoteKind};
use mazewright::small::leave_out;

use crate::read::imported::Imported;
use crate::read::input::Input;
use crate::read::options::InputFormat;
use crate::{Result, recording};

pub(super) fn read(input: &Input) -> Result<Imported> {
    leave_out("recordings")?;
    let recording = recording::decode(input.text, input.allowance)?;
    let mut maze = recording.maze().clone();
    maze.set_ends(input.options.start, &input.options.goals)?;
    if maze == *recording.maze() {
        let imported = Imported::new(maze, InputFormat::Recording, Vec::new());
        return Ok(Imported { recording: Some(recording), ..imported });
    }
    let note =
        Note::new(NoteKind::Loss, "the recorded run had other ends, so only its maze is used");
    Ok(Imported::new(maze, InputFormat::Recording, vec![note]))
}
