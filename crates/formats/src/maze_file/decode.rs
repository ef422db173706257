//! Reads a `.maze` file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazewright::buffer::{collected, filled};
use mazewright::note::{Note, NoteKind};
use mazewright::{Cell, Grid, Layout, Maze, Recipe, Settings, Side};
use serde::Deserialize;
use serde_json::Value;

use super::{Description, VERSION, damaged, floor_borders};
use crate::allowance::Allowance;
use crate::{Error, Result};

/// The maze in `text`, and a note if a part of the file had to be left out.
pub(crate) fn decode(text: &str, allowance: Allowance) -> Result<(Maze, Option<Note>)> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<Value>,
    }

    match first_value::<Header>(text)?.0.version.as_ref().and_then(Value::as_u64) {
        Some(version) if version > VERSION.into() => Err(Error::Unreadable(format!(
            "this maze was saved by a newer Mazewright, in format version {version}; this one \
             reads up to version {VERSION}: update Mazewright to open it"
        ))),
        Some(1) => maze(first_value(text)?.0, None, allowance),
        Some(2..) => maze(first_value(text)?.0, first_value::<Terrain>(text)?.0.costs, allowance),
        _ => Err(Error::Unreadable(
            "this is no .maze file: its \"version\" must be a whole number from 1".into(),
        )),
    }
}

/// The first JSON value in `text`, and the text after it.
pub(crate) fn first_value<'a, T: Deserialize<'a>>(text: &'a str) -> Result<(T, &'a str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, &text[values.byte_offset()..])),
        None => Err(Error::at(1, 1, "the file is empty")),
        Some(Err(error)) => Err(json_error(&error)),
    }
}

pub(crate) fn json_error(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = match message.rsplit_once(" at line ") {
        _ if error.is_eof() => "the file is cut short: its JSON does not end",
        Some((cause, _)) => cause,
        None => &message,
    };
    Error::at(error.line(), error.column().max(1), cause.chars().take(200).collect::<String>())
}

#[derive(Deserialize)]
struct File<'a> {
    recipe: Option<BTreeMap<String, Value>>,
    mask: Option<String>,
    solid: Option<String>,
    #[serde(borrow)]
    passages: Cow<'a, str>,
    tunnels: Option<String>,
    /// Named so that a long path is skipped, not kept for `description` to look through.
    #[serde(default, rename = "solution")]
    _solution: serde::de::IgnoredAny,
    #[serde(flatten)]
    description: Description,
}

/// What version 2 adds.
#[derive(Deserialize)]
struct Terrain {
    costs: Option<String>,
}

fn maze(file: File, costs: Option<String>, allowance: Allowance) -> Result<(Maze, Option<Note>)> {
    let File { recipe, mask, solid, passages, tunnels, description, .. } = file;
    let plan = description.plan()?;
    let slots = plan.cell_count()?;
    allowance.cells(slots)?;
    let layout = match Bits::optional("mask", mask)? {
        Some(mask) => {
            mask.expect(slots as usize / plan.levels as usize)?;
            Layout::masked(plan, |slot| mask.get(slot.index()))?
        }
        None => Layout::new(plan)?,
    };
    let solid = Bits::optional("solid", solid)?;
    solid.as_ref().map_or(Ok(()), |solid| solid.expect(layout.cell_count()))?;
    let mut solid = solid.iter().flat_map(|solid| (0..).map(|index| solid.get(index)));
    let mut maze = description.walled(layout, |_| solid.next().unwrap_or(false))?;

    Bits::new("passages", &passages)?.apply(&mut maze, Maze::open)?;
    if let Some(tunnels) = Bits::optional("tunnels", tunnels)? {
        tunnels.apply(&mut maze, Maze::tunnel)?;
    }
    if let Some(costs) = Bits::optional("costs", costs)? {
        costs.lay(&mut maze)?;
    }
    description.finish(&mut maze)?;
    let recipe = recipe.as_ref().map(parse_recipe).transpose();
    let note = recipe.as_ref().err().map(|error| {
        Note::new(
            NoteKind::Fact,
            format!("the maze is whole, but its recipe was left out: {error}"),
        )
    });
    maze.set_recipe(recipe.unwrap_or_default());
    Ok((maze, note))
}

fn parse_recipe(flags: &BTreeMap<String, Value>) -> mazewright::Result<Recipe> {
    Recipe::from_pairs(flags.iter().flat_map(|(key, value)| {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        values.iter().map(move |value| {
            (key, value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        })
    }))
}

/// A field of packed bits.
struct Bits {
    field: &'static str,
    bytes: Vec<u8>,
}

impl Bits {
    fn new(field: &'static str, text: &str) -> Result<Self> {
        let mut bytes = filled(base64::decoded_len_estimate(text.len()), 0)?;
        let length = STANDARD
            .decode_slice(text, &mut bytes)
            .map_err(|_| damaged(format!("\"{field}\" is not Base64")))?;
        bytes.truncate(length);
        Ok(Self { field, bytes })
    }

    fn optional(field: &'static str, text: Option<String>) -> Result<Option<Self>> {
        text.map(|text| Self::new(field, &text)).transpose()
    }

    fn get(&self, index: usize) -> bool {
        self.bytes.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1)
    }

    fn expect(&self, bits: usize) -> Result<()> {
        let (has, needs) = (self.bytes.len(), bits.div_ceil(8));
        if has == needs {
            return Ok(());
        }
        Err(damaged(format!(
            "\"{}\" holds {has} bytes, and a maze of this size needs {needs}",
            self.field
        )))
    }

    /// Gives each cell that is not solid the cost in its four bits.
    fn lay(&self, maze: &mut Maze) -> Result<()> {
        self.expect(4 * maze.cell_count())?;
        let costs = self.bytes.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        for (cell, cost) in collected(maze.cells())?.into_iter().zip(costs) {
            maze.set_cell_cost(cell, cost)
                .map_err(|error| damaged(format!("at {}, {error}", maze.layout().address(cell))))?;
        }
        Ok(())
    }

    /// Makes `edit` at each border whose bit is set.
    fn apply(&self, maze: &mut Maze, edit: impl Fn(&mut Maze, Cell, Side) -> bool) -> Result<()> {
        let layout = maze.layout().clone();
        let mut index = 0;
        for cell in layout.cells() {
            if maze.is_solid(cell) {
                continue;
            }
            for side in floor_borders(maze, cell) {
                if self.get(index) && !edit(maze, cell, side) {
                    let at = layout.address(cell);
                    return Err(damaged(format!(
                        "\"{}\" has one at {at}, where none can be",
                        self.field
                    )));
                }
                index += 1;
            }
        }
        self.expect(index)
    }
}
