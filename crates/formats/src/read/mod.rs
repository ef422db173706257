//! Opens a maze from the bytes of a file, whatever its format.
//!
//! ```
//! use mazewright::Solver;
//! use mazewright_formats::read::{ReadOptions, read};
//!
//! let imported = read(b"#####\n#S#G#\n#   #\n#####\n", &ReadOptions::default())?;
//! assert_eq!(Solver::Bfs.solve(&imported.maze)?.moves(), Some(4));
//! # Ok::<(), mazewright_formats::Error>(())
//! ```

// Formats that announce themselves come first: `json`, `tiled` and `movingai`. Then come `cells`,
// whose neighbours must agree on their walls, and last what is `typed`: `lines` and `tiles`. Each
// gathers `markings`, and `Input::settle` adds what is `stated` beside the maze to choose the ends.
mod array;
mod cells;
mod char_table;
mod costs;
pub(crate) mod decode;
mod fields;
mod foreign;
mod imported;
mod input;
mod json;
mod lines;
mod locate;
mod markings;
mod movingai;
mod options;
mod stated;
mod symbols;
mod tiled;
mod tiles;
mod typed;
mod words;

pub use array::{Matrix, Number};
pub use decode::{FILE_BYTES, FILE_LINES};
pub use imported::Imported;
use input::Input;
use mazewright::limits;
pub use movingai::{Scenario, scenarios};
pub use options::{InputFormat, ReadOptions};

#[cfg(feature = "pictures")]
use crate::picture;
use crate::{Error, Result};

/// Reads a maze. The format is told from the content, since extensions mislead.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    decode::check_size(bytes)?;
    let is = |format, looks_so: &dyn Fn() -> bool| {
        options.from.map_or_else(looks_so, |from| from == format)
    };
    #[cfg(feature = "pictures")]
    if is(InputFormat::Picture, &|| picture::is_picture(bytes)) {
        return read_picture(bytes, options);
    }
    if is(InputFormat::Maz, &|| cells::is_maz(bytes)) {
        return cells::maz(bytes, Input::new(options, "", bytes));
    }
    decode::check_encoding(bytes)?;
    foreign::check(bytes)?;
    read_text(bytes, options)
}

/// Reads a `.maze` file, and calls on no reader of typed mazes or of pictures.
pub(crate) fn read_maze_file(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    json::read_own(Input::new(options, &decode::decode(bytes), bytes))
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    let exact = decode::decode(bytes);
    let document = decode::unfenced(&exact);
    let input = Input::new(options, &document, bytes);
    if let Some(imported) = tiled::read(&input)? {
        return Ok(imported);
    }
    if let Some(imported) = json::read(&input)? {
        return Ok(imported);
    }

    let text = decode::plain(&exact)?;
    let lines = text.lines().take(FILE_LINES as usize + 1).count();
    limits::check("lines in a file", lines as u64, FILE_LINES)?;
    let input = Input::new(options, &text, bytes);
    if text.trim().is_empty() {
        return Err(Error::at(1, 1, "the file is empty"));
    }
    if let Some(at) = decode::first_control(&text) {
        let cause = "this is no maze: it is neither text, a binary .maz file, nor a picture";
        return Err(input.error(&text[at..], cause));
    }
    if input.may_be(InputFormat::MovingAi) && (input.is_forced() || movingai::recognises(&text)) {
        return movingai::read(input);
    }
    if options.from == Some(InputFormat::Costs) {
        return costs::read(input);
    }
    cells::read(&input)?.map_or_else(|| typed::read(input), Ok)
}

#[cfg(feature = "pictures")]
fn read_picture(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    let mut settings = options.picture.clone();
    (settings.start, settings.goals) = (options.start, options.goals.clone());
    settings.guess_ends = options.guess_ends;
    settings.max_cells = options.max_cells.min(limits::CELLS);
    let picture::Found { maze, notes, remarks, picture } = picture::read(bytes, &settings)?;
    Ok(Imported {
        notes,
        picture: Some(picture),
        ..Imported::new(maze, InputFormat::Picture, remarks)
    })
}
