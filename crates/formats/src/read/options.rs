//! What a reader may be told.

use mazewright::settings::{self, Setting};
use mazewright::{Address, Settings, limits, named};

#[cfg(feature = "pictures")]
use crate::picture::PictureOptions;

named! {
    /// A kind of file that can be read.
    InputFormat for "from" {
        Maze = "maze", "Mazewright's own JSON";
        Graph = "graph" | "json", "Node-link JSON, with an edge for each passage";
        Lines = "lines" | "text" | "ascii" | "box", "Walls drawn as lines, in box drawing or with + - and |";
        Blocks = "blocks", "Walls drawn as blocks, a character a tile";
        Matrix = "matrix" | "csv", "Rows of 0 and 1, as CSV or a pasted list";
        Micromouse = "micromouse", "Micromouse text";
        Num = "num" | "mms", "The mms simulator's list of cells and their walls";
        Maz = "maz", "A binary micromouse maze";
        MovingAi = "movingai" | "moving-ai", "A Moving AI benchmark map";
        Picture = "picture" | "image", "A PNG, JPEG, GIF, BMP, WebP, SVG or PDF picture";
        Hex = "hex", "A hex digit of wall bits a cell, with the ends below";
        Cells = "cells", "The four sides of each cell, as JSON, a table or numbers";
        Tiled = "tiled" | "tmj" | "tmx", "A map of the Tiled editor";
        Costs = "costs", "Rows of what each tile costs, from 1 to 9, with 0 for walls; never guessed";
        Recording = "recording" | "mazerun", "The run of an algorithm of one's own, with its maze";
    }
}

/// Overrules what a reader would guess. The default guesses everything.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, whatever the file looks like.
    pub from: Option<InputFormat>,
    /// The characters that are walls in blocks or a matrix. All others but the markers are floor.
    pub wall_value: Option<String>,
    /// The characters that mark the start in a typed maze, in place of `S` and the like.
    pub start_marker: Option<String>,
    /// The characters that mark a goal in a typed maze, in place of `G` and the like.
    pub goal_marker: Option<String>,
    /// Forbids the diagonal moves of a Moving AI map.
    pub no_diagonal: bool,
    /// The start, in place of the file's.
    pub start: Option<Address>,
    /// The goals, in place of the file's unless this is empty.
    pub goals: Vec<Address>,
    /// Takes the corners, with a doubt, where the file leaves its ends open and they would be asked
    /// for. It is for work that needs only the walls.
    pub guess_ends: bool,
    /// The most cells that a maze may have. It can only lower [`limits::CELLS`].
    pub max_cells: u64,
    /// How to read a picture. Its ends and its cell limit are taken from the fields above.
    #[cfg(feature = "pictures")]
    pub picture: PictureOptions,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            from: None,
            wall_value: None,
            start_marker: None,
            goal_marker: None,
            no_diagonal: false,
            start: None,
            goals: Vec::new(),
            guess_ends: false,
            max_cells: limits::CELLS,
            #[cfg(feature = "pictures")]
            picture: PictureOptions::default(),
        }
    }
}

const FROM: Setting = Setting::new("from", "FORMAT", "Read the file as this format")
    .with_default("guessed")
    .with_choices(InputFormat::names);
const WALL_VALUE: Setting = Setting::new(
    "wall-value",
    "VALUE",
    "The walls of a matrix or of blocks: 0, 1, or characters such as '#X'",
)
.with_default("guessed");
const START_MARKER: Setting =
    Setting::new("start-marker", "VALUE", "The character that marks the start of a typed maze")
        .with_default("guessed");
const GOAL_MARKER: Setting =
    Setting::new("goal-marker", "VALUE", "The characters that mark a goal in a typed maze")
        .with_default("guessed");
const NO_DIAGONAL: Setting =
    Setting::switch("no-diagonal", "Forbid diagonal moves on a Moving AI map");

const OWN: [Setting; 5] = [FROM, WALL_VALUE, START_MARKER, GOAL_MARKER, NO_DIAGONAL];

/// The value of a setting that names characters.
fn characters(
    key: &'static str,
    value: &str,
    expected: &str,
) -> mazewright::Result<Option<String>> {
    if (1..=32).contains(&value.chars().count()) && !value.contains(char::is_control) {
        return Ok(Some(value.to_owned()));
    }
    Err(mazewright::Error::bad_value(key, value, expected))
}

impl Settings for ReadOptions {
    #[cfg(feature = "pictures")]
    const ALL: &'static [Setting] = &{
        let mut all = [FROM; OWN.len() + PictureOptions::ALL.len()];
        let (own, pictures) = all.split_at_mut(OWN.len());
        own.copy_from_slice(&OWN);
        pictures.copy_from_slice(PictureOptions::ALL);
        all
    };
    #[cfg(not(feature = "pictures"))]
    const ALL: &'static [Setting] = &OWN;

    fn set(&mut self, key: &str, value: &str) -> mazewright::Result<()> {
        match key {
            "from" => self.from = Some(value.parse()?),
            "wall-value" => {
                self.wall_value =
                    characters("wall-value", value, "0, 1, or up to 32 characters such as '#X'")?;
            }
            "start-marker" => {
                self.start_marker =
                    characters("start-marker", value, "up to 32 characters, such as P")?;
            }
            "goal-marker" => {
                self.goal_marker =
                    characters("goal-marker", value, "up to 32 characters, such as X")?;
            }
            "no-diagonal" => self.no_diagonal = settings::switch("no-diagonal", value)?,
            #[cfg(feature = "pictures")]
            _ if PictureOptions::has(key) => self.picture.set(key, value)?,
            _ => return Err(Self::unknown(key)),
        }
        Ok(())
    }
}
