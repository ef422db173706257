//! The project's two JSON formats, and the fields that they share.

mod graph;
mod packed;

use mazewright::grid::Plan;
use mazewright::maze::Room;
use mazewright::{Address, Cell, GridKind, Layout, Maze, Size};
use serde::Deserialize;
use serde::de::{self, IgnoredAny};

use super::{Imported, InputFormat, Reading};
use crate::{Error, Result, text};

/// The fields that tell the formats apart.
#[derive(Deserialize)]
struct Probe {
    version: Option<serde_json::Value>,
    nodes: Option<IgnoredAny>,
}

/// Whether `text` is one of these formats, even if it is damaged.
pub(super) fn recognises(text: &str) -> bool {
    let has = |field: &str| text.contains(&format!("\"{field}\""));
    // Other programs' JSON has versions too, round a matrix.
    let has_matrix =
        || text.split(']').any(|part| part.trim_start_matches(',').trim_start().starts_with('['));
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
        && (["passages", "nodes", "directed"].into_iter().any(has)
            || (has("version") && (has("goals") || !has_matrix())))
}

pub(super) fn read(mut reading: Reading) -> Result<Imported> {
    let (mut maze, format) = read_either(&mut reading)?;
    maze.set_ends(reading.options.start, &reading.options.goals)?;
    Ok(reading.finish_quietly(maze, format))
}

fn read_either(reading: &mut Reading) -> Result<(Maze, InputFormat)> {
    let text = reading.text;
    let (probe, rest): (Probe, _) = first_object(text)?;
    match rest.trim_start() {
        "" => {}
        rest if rest.starts_with('{') => {
            reading.note("the file holds more than one maze, and the first was taken");
        }
        rest => return Err(reading.error(rest, "there is more text after the maze")),
    }
    let forced = reading.options.from;
    if forced.map_or(probe.nodes.is_some(), |format| format == InputFormat::Graph) {
        return Ok((graph::read(first_object(text)?.0, reading)?, InputFormat::Graph));
    }
    match probe.version.as_ref().and_then(serde_json::Value::as_u64) {
        Some(version) if version > text::VERSION.into() => Err(Error::Unreadable(format!(
            "this maze was saved by a newer Mazewright, in format version {version}; this one \
             reads up to version {}: update Mazewright to open it",
            text::VERSION
        ))),
        Some(1..) => Ok((packed::read(first_object(text)?.0, reading)?, InputFormat::Maze)),
        _ => Err(Error::Unreadable(
            "this is no .maze file: its \"version\" must be a whole number from 1".into(),
        )),
    }
}

/// The first value in `text`, and the text after it.
fn first_object<'a, T: Deserialize<'a>>(text: &'a str) -> Result<(T, &'a str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok((value, &text[values.byte_offset()..])),
        None => Err(Error::at(1, 1, "the file is empty")),
        Some(Err(error)) if error.is_eof() => Err(Error::at(
            error.line(),
            error.column().max(1),
            "the file is cut short: its JSON does not end",
        )),
        Some(Err(error)) => {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            Err(Error::at(
                error.line(),
                error.column().max(1),
                cause.chars().take(200).collect::<String>(),
            ))
        }
    }
}

/// An address as an array of two or three numbers.
#[derive(Clone, Copy)]
struct At(Address);

impl<'de> Deserialize<'de> for At {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a cell such as [3,4]")]
        struct Numbers(u32, u32, #[serde(default)] u32);

        let Numbers(column, row, level) = Numbers::deserialize(deserializer)?;
        Ok(Self(Address::new(column, row).on_level(level)))
    }
}

#[derive(Deserialize)]
struct RoomField {
    corner: At,
    size: (u32, u32),
}

/// What both formats say of a maze besides its cells and passages.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Description {
    grid: Option<String>,
    size: Option<(u32, u32)>,
    levels: Option<u32>,
    wrap: Option<String>,
    tile_map: bool,
    diagonal: bool,
    doors: Option<bool>,
    start: Option<At>,
    goals: Vec<At>,
    rooms: Vec<RoomField>,
}

impl Description {
    fn plan(&self) -> Result<Plan> {
        let (width, height) = self.size.ok_or_else(|| damaged("it has no \"size\""))?;
        let grid = self.grid.as_deref().map_or(Ok(GridKind::Square), str::parse)?;
        let mut plan = Plan::new(grid, Size::new(width, height));
        plan.levels = self.levels.unwrap_or(1);
        plan.wrap = self.wrap.as_deref().map(str::parse).transpose()?;
        if self.tile_map && plan != Plan::new(GridKind::Square, plan.size) {
            return Err(damaged("a tile map must be plain squares"));
        }
        Ok(plan)
    }

    /// The maze with no passage yet, where `solid` is asked about each cell in order.
    fn walled(&self, layout: Layout, mut solid: impl FnMut(Cell) -> bool) -> Result<Maze> {
        let size = layout.plan().size;
        if self.tile_map {
            if layout.is_masked() {
                return Err(damaged("a tile map has no mask"));
            }
            // Two kinds of floor in a chequer join no tile to another.
            let cell =
                |x: u32, y: u32| Cell::from_index(y as usize * size.width as usize + x as usize);
            return Ok(Maze::tile_map(size, |x, y| {
                if solid(cell(x, y)) { 0 } else { 1 + ((x ^ y) & 1) as u8 }
            })?);
        }
        let mut maze = Maze::walled(layout)?;
        let layout = maze.layout().clone();
        for cell in mazewright::Grid::cells(&*layout).filter(|&cell| solid(cell)) {
            maze.set_solid(cell, true)?;
        }
        Ok(maze)
    }

    /// Gives a maze that has its passages all the rest.
    fn finish(&self, maze: &mut Maze, reading: &Reading) -> Result<()> {
        maze.set_diagonals(self.diagonal && !reading.options.no_diagonal)?;
        maze.set_doors(self.doors.unwrap_or(!self.tile_map));
        let room = |room: &RoomField| Room::new(room.corner.0, Size::new(room.size.0, room.size.1));
        maze.set_rooms(self.rooms.iter().map(room).collect())?;
        let ends = maze.cells().next().zip(maze.cells().next_back());
        let (first, last) = ends.ok_or_else(|| damaged("every cell is solid"))?;
        let start = self.start.map_or(maze.layout().address(first), |at| at.0);
        let mut goals: Vec<Address> = self.goals.iter().map(|at| at.0).collect();
        if goals.is_empty() {
            goals.push(maze.layout().address(last));
        }
        Ok(maze.set_ends(Some(start), &goals)?)
    }
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Unreadable(format!("the maze is damaged: {cause}"))
}
