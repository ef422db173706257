//! The options of the writers, by name.

use mazewright::grid::Wrap;
use mazewright::settings::{Kind, Setting, choices, number, switch};
use mazewright::{Error, Maze, Result, Settings, SolveOptions};

use super::format::Format;
use super::length::{Length, Paper};
use super::limits;
use crate::scene::colour::{Colour, Theme};
use crate::scene::design::{Joins, Look, Marks};
use crate::scene::figure::Figure;
use crate::scene::font::tidied;

/// How a maze is written. Each format uses the options that mean something to it.
///
/// All but the files and the solver are set by name, through [`Settings`]:
///
/// ```
/// use mazewright::Settings;
/// use mazewright_formats::write::Style;
///
/// let style = Style::from_pairs([("theme", "blueprint"), ("cell-size", "8mm")])?;
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Style {
    /// A PNG, JPEG, GIF, BMP or WebP file that is drawn at the start, in place of its mark.
    pub start_icon: Option<Vec<u8>>,
    /// The same for each goal.
    pub goal_icon: Option<Vec<u8>>,
    /// A TrueType or OpenType file that is used in place of the built-in font.
    pub font: Option<Vec<u8>>,
    /// The name of the file that a Tiled map takes its tiles from, relative to the map. Write that
    /// file with `write::tileset`.
    pub tileset: Option<String>,
    /// The solver that a GIF shows, and its options.
    pub solve: SolveOptions,

    pub(crate) theme: Theme,
    pub(crate) background: Background,
    pub(crate) wall_colour: Option<Colour>,
    pub(crate) solution_colour: Option<Colour>,
    pub(crate) start_colour: Option<Colour>,
    pub(crate) goal_colour: Option<Colour>,
    pub(crate) cell_size: Option<Length>,
    pub(crate) wall_width: Option<Length>,
    pub(crate) margin: Option<Length>,
    pub(crate) look: Option<Look>,
    pub(crate) joins: Option<Joins>,
    pub(crate) marks: Option<Marks>,
    pub(crate) start_figure: Option<Figure>,
    pub(crate) goal_figure: Option<Figure>,
    /// The length of an arrow in a PDF, in points, where a book needs its own. No setting gives it.
    pub(crate) arrow: Option<f64>,
    pub(crate) smooth: bool,
    pub(crate) heat: bool,
    pub(crate) title: Option<String>,
    pub(crate) dpi: Option<f64>,
    pub(crate) pixel_tiles: bool,
    pub(crate) corridor: Option<u32>,
    pub(crate) paper: Option<Paper>,
    pub(crate) poster: bool,
    pub(crate) duration: Option<f64>,
    pub(crate) wall_height: Option<Length>,
    pub(crate) floor_height: Option<Length>,
    pub(crate) cylinder: bool,
    pub(crate) geometry: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Background {
    #[default]
    Themed,
    Clear,
    Solid(Colour),
}

impl Style {
    pub(crate) const WALL_WIDTH: Setting =
        Setting::new("wall-width", "LENGTH", "The width of walls: 3, 0.5mm, 1pt, or 20% of a cell");
    pub(crate) const LOOK: Setting =
        Setting::new("look", "LOOK", "Line walls or thick corridors").with_choices(Look::names);
    pub(crate) const JOINS: Setting =
        Setting::new("joins", "JOINS", "The corners and ends of walls").with_choices(Joins::names);
    pub(crate) const MARKS: Setting =
        Setting::new("marks", "MARKS", "What shows the start and the goal")
            .with_choices(Marks::names);
    pub(crate) const START_FIGURE: Setting =
        Setting::new("start-figure", "FIGURE", "A built-in drawing to stand at the start")
            .with_choices(Figure::names);
    pub(crate) const GOAL_FIGURE: Setting =
        Setting::new("goal-figure", "FIGURE", "A built-in drawing to stand at the goal")
            .with_choices(Figure::names);
    pub(crate) const SMOOTH: Setting =
        Setting::switch("smooth", "Round the corners of the solution");

    /// The red, green and blue that `solution-colour` was set to, if it was.
    pub fn solution_colour(&self) -> Option<[u8; 3]> {
        self.solution_colour.map(|colour| colour.0)
    }

    /// The same for `start-colour`.
    pub fn start_colour(&self) -> Option<[u8; 3]> {
        self.start_colour.map(|colour| colour.0)
    }

    /// The same for `goal-colour`.
    pub fn goal_colour(&self) -> Option<[u8; 3]> {
        self.goal_colour.map(|colour| colour.0)
    }

    /// Whether `dpi` counts in `format`: its file records it, or a length must be turned by it.
    pub fn uses_dpi(&self, format: Format) -> bool {
        let lengths =
            [self.cell_size, self.wall_width, self.margin, self.wall_height, self.floor_height];
        let mut lengths = lengths.into_iter().flatten();
        match format {
            Format::Svg | Format::Png | Format::Tiled => true,
            Format::Gif => lengths.any(|length| matches!(length, Length::Inches(_))),
            Format::Pdf | Format::Stl | Format::Dxf | Format::Glb => {
                lengths.any(|length| matches!(length, Length::Pixels(_)))
            }
            _ => false,
        }
    }

    /// Whether an STL or a glb of `maze` is rolled up, which takes `cylinder` and a maze that wraps
    /// from side to side.
    pub fn is_cylinder(&self, maze: &Maze) -> bool {
        self.cylinder && matches!(maze.layout().plan().wrap, Some(Wrap::X | Wrap::Both))
    }

    /// Tiles across a corridor, in the formats that are made of tiles.
    pub(crate) fn corridor(&self) -> u32 {
        self.corridor.unwrap_or(1)
    }
}

impl Settings for Style {
    const ALL: &'static [Setting] = &[
        Setting::new(
            "cell-size",
            "LENGTH",
            "The size of a cell: 24, 8mm, 0.3in. A bare number is pixels, points in pdf, millimetres in stl and dxf, and metres in glb",
        ),
        Self::WALL_WIDTH,
        Setting::new("margin", "LENGTH", "The space round the drawing"),
        Self::LOOK,
        Self::JOINS,
        Self::MARKS,
        Self::START_FIGURE,
        Self::GOAL_FIGURE,
        Self::SMOOTH,
        Setting::switch("heat", "Colour each cell by its distance from the start"),
        Setting::new("title", "TEXT", "A heading above the maze"),
        Setting::new("theme", "THEME", "A set of colours").with_choices(Theme::names),
        Setting::new("background-colour", "COLOUR", "A name such as ivory, hex digits, or none")
            .of_kind(Kind::Colour),
        Setting::new("wall-colour", "COLOUR", "The colour of walls and words")
            .of_kind(Kind::Colour),
        Setting::new("solution-colour", "COLOUR", "The colour of the solution")
            .of_kind(Kind::Colour),
        Setting::new("start-colour", "COLOUR", "The colour of the start's mark")
            .of_kind(Kind::Colour),
        Setting::new("goal-colour", "COLOUR", "The colour of the goal's mark")
            .of_kind(Kind::Colour),
        Setting::number(
            "dpi",
            "Pixels in an inch: 96, or 300 for a png whose cell size is in real units",
        ),
        Setting::switch(
            "pixel-tiles",
            "Write a png at one pixel a tile, as a very large square maze is anyway",
        ),
        Setting::new(
            "corridor",
            "TILES",
            "The width of corridors in blocks, csv, movingai, tiled and pixel tiles",
        )
        .of_kind(Kind::Number),
        Setting::new("paper", "PAPER", "The page of a pdf: a4, a5, letter, 6x9, 8.5x11, 170x240mm"),
        Setting::switch("poster", "Spread a pdf over as many pages as its cell size needs"),
        Setting::new("duration", "SECONDS", "The length of a gif").of_kind(Kind::Number),
        Setting::new(
            "wall-height",
            "LENGTH",
            "How far the walls of an stl or a glb stand above its floor",
        ),
        Setting::new("floor-height", "LENGTH", "The thickness of the floor of an stl or a glb"),
        Setting::switch(
            "cylinder",
            "Roll an stl or a glb up, to join the edges of a maze with wrap x",
        ),
        Setting::switch("geometry", "Give a graph the centre of each cell, and the walls"),
    ];

    /// Keys that end in `-colour` may be spelt `-color`.
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key.replace("-color", "-colour").as_str() {
            "cell-size" => match Length::parse_positive("cell-size", value)? {
                Length::Cells(_) => {
                    return Err(Error::bad_value("cell-size", value, "a length such as 24 or 8mm"));
                }
                length => self.cell_size = Some(length),
            },
            "wall-width" => self.wall_width = Some(Length::parse_positive("wall-width", value)?),
            "margin" => self.margin = Some(Length::parse("margin", value)?),
            "look" => self.look = Some(value.parse()?),
            "joins" => self.joins = Some(value.parse()?),
            "marks" => self.marks = Some(value.parse()?),
            "start-figure" => self.start_figure = Some(figure("start-figure", value)?),
            "goal-figure" => self.goal_figure = Some(figure("goal-figure", value)?),
            "smooth" => self.smooth = switch("smooth", value)?,
            "heat" => self.heat = switch("heat", value)?,
            "title" => self.title = line("characters in a title", value)?,
            "theme" => self.theme = value.parse()?,
            "background-colour" => {
                self.background = match value.trim().to_ascii_lowercase().as_str() {
                    "none" | "transparent" => Background::Clear,
                    _ => Background::Solid(Colour::parse("background-colour", value)?),
                };
            }
            "wall-colour" => self.wall_colour = Some(Colour::parse("wall-colour", value)?),
            "solution-colour" => {
                self.solution_colour = Some(Colour::parse("solution-colour", value)?);
            }
            "start-colour" => self.start_colour = Some(Colour::parse("start-colour", value)?),
            "goal-colour" => self.goal_colour = Some(Colour::parse("goal-colour", value)?),
            "dpi" => self.dpi = Some(number("dpi", value, 10.0..=4800.0)?),
            "pixel-tiles" => self.pixel_tiles = switch("pixel-tiles", value)?,
            "corridor" => {
                self.corridor =
                    Some(number("corridor", value, 1..=mazewright::limits::CORRIDOR_TILES as u32)?);
            }
            "paper" => self.paper = Some(Paper::parse(value)?),
            "poster" => self.poster = switch("poster", value)?,
            "cylinder" => self.cylinder = switch("cylinder", value)?,
            "geometry" => self.geometry = switch("geometry", value)?,
            "duration" => {
                self.duration =
                    Some(number("duration", value.trim().trim_end_matches('s'), 1.0..=120.0)?);
            }
            "wall-height" => self.wall_height = Some(Length::parse_positive("wall-height", value)?),
            "floor-height" => {
                self.floor_height = Some(Length::parse_positive("floor-height", value)?);
            }
            _ => return Err(Self::unknown(key)),
        }
        Ok(())
    }
}

pub(crate) fn figure(key: &'static str, name: &str) -> Result<Figure> {
    name.parse().map_err(|_| Error::bad_value(key, name, choices(Figure::ALL)))
}

/// A title or a name, tidied. Blank is none.
pub(crate) fn line(what: &'static str, text: &str) -> Result<Option<String>> {
    mazewright::limits::check(what, text.chars().count() as u64, limits::TITLE)?;
    Ok(Some(tidied(text)).filter(|text| !text.is_empty()))
}
