//! One maze of a set, and what a set cannot hold.

use mazewright::note::{Advice, Note, NoteKind};
use mazewright::{Cell, Maze, Recipe, Size, buffer};

use crate::write::{Format, SetFormat};
use crate::{Error, Result, arrays};

/// A row, then a column.
pub(super) type Place = [i32; 2];

/// A flat square maze with one goal, reduced to what a set keeps of it.
#[derive(Clone, Debug)]
pub struct Sample {
    pub(super) size: Size,
    pub(super) connections: Vec<bool>,
    pub(super) start: Place,
    pub(super) goal: Place,
    pub(super) seed: u64,
    /// Empty if none was given.
    pub(super) path: Vec<Place>,
}

impl Sample {
    /// Refuses a maze that `format` cannot hold.
    pub fn new(format: SetFormat, maze: &Maze, seed: u64, path: Option<&[Cell]>) -> Result<Self> {
        let beyond = arrays::beyond_connections(maze)
            .or_else(|| maze.has_terrain().then(|| "terrain".into()))
            .or_else(|| (maze.goals().len() > 1).then(|| "several goals".into()));
        refuse(format, beyond)?;
        let size = maze.layout().plan().size;
        let place = |cell: &Cell| {
            let index = cell.index() as u32;
            [(index / size.width) as i32, (index % size.width) as i32]
        };
        let cells = path.unwrap_or_default();
        let mut path = buffer::reserved(cells.len())?;
        path.extend(cells.iter().map(place));
        Ok(Self {
            size,
            connections: arrays::connections(maze)?,
            start: place(&maze.start()),
            goal: place(&maze.goals()[0]),
            seed,
            path,
        })
    }

    /// Refuses a recipe whose mazes `format` cannot hold, even if only some of them, and otherwise
    /// tells what of them would be missing.
    pub fn review(format: SetFormat, recipe: &Recipe) -> Result<Vec<Note>> {
        let plan = recipe.plan()?;
        let beyond = arrays::beyond_flat_squares(&plan)
            .or_else(|| (recipe.weave > 0.0).then(|| "weave".into()))
            .or_else(|| (recipe.terrain > 0.0).then(|| "terrain".into()));
        refuse(format, beyond)?;
        let losses = [
            (
                recipe.mask.is_some() || recipe.sparse > 0.0,
                "has no mark for a cell that is cut away or filled in, so each is a cell with no passage",
            ),
            (
                format == SetFormat::Tokens && plan.size.width != plan.size.height,
                "does not state a size, and maze-dataset pads a maze that is not square with walled cells",
            ),
        ];
        let note = |(_, text)| Note::new(NoteKind::Loss, format!("{format} {text}"));
        Ok(losses.into_iter().filter(|loss| loss.0).map(note).collect())
    }
}

fn refuse(format: SetFormat, beyond: Option<String>) -> Result<()> {
    let Some(what) = beyond else { return Ok(()) };
    let advice = Advice::to("keep everything").set_to("format", Format::Maze);
    Err(Error::Unsupported(format!("{format} cannot hold {what}")).advising(advice))
}
