//! Mazes and masks from PNG, JPEG, GIF, BMP and WebP pictures, SVG drawings and PDF pages.
//!
//! [`read`] finds the maze in a picture, as one of three [`Kind`]s. The [`Picture`] that comes
//! with it knows where each cell is, and draws a solution on the original. [`mask`] takes a
//! picture as the shape of a new maze.
//!
//! ```no_run
//! use mazewright::Solver;
//! use mazewright_formats::picture::{self, Encoding, PictureOptions};
//!
//! let found = picture::read(&std::fs::read("photo.jpg")?, &PictureOptions::default())?;
//! let path = Solver::Bfs.solve(&found.maze)?.path;
//! let mut out = std::fs::File::create("solved.png")?;
//! found.picture.write_solution(&mut out, Encoding::Png, &found.maze, &path)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod centre;
mod draw;
mod evidence;
mod file;
mod ink;
mod labels;
mod lattice;
mod limits;
mod mask;
mod options;
mod original;
mod patch;
mod pixels;
mod raster;
mod reading;
mod refusal;
mod ruling;
mod sketch;
mod tiles;
mod vector;

pub use draw::{Encoding, SolutionColours};
pub use limits::{MAX_PIXELS, MAX_SIDE, MAX_STUDIED_PIXELS};
pub use mask::mask;
pub use options::{Kind, PictureOptions, Walls};
pub use original::Picture;

use mazewright::Maze;
use mazewright::note::{Advice, Note, NoteKind};
use mazewright::small::leave_out;

use crate::{Error, Result, signature};
use evidence::{Evidence, Rank};
use original::Geometry;
use reading::{Reading, Shape};

/// A maze that was found in a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The maze, with its ends.
    pub maze: Maze,
    /// What was guessed and how to overrule it, and any doubts, a line each.
    pub notes: Vec<String>,
    /// The same as data, for a front end that has its own names for the settings.
    pub remarks: Vec<Note>,
    /// The picture itself.
    pub picture: Picture,
}

impl Found {
    fn new(maze: Maze, remarks: Vec<Note>, picture: Picture) -> Self {
        Self { maze, notes: remarks.iter().map(Note::to_string).collect(), remarks, picture }
    }
}

/// Whether `bytes` begin as a PNG, JPEG, GIF, BMP, WebP, SVG or PDF file does.
pub fn is_picture(bytes: &[u8]) -> bool {
    file::format_of(bytes).is_some()
}

/// Finds the maze in a picture.
///
/// If the picture does not show its ends, the error is
/// [`Error::NeedsEnds`]: show it with [`Picture::open`], and read it again with the ends set.
pub fn read(bytes: &[u8], options: &PictureOptions) -> Result<Found> {
    leave_out("pictures")?;
    let mut decoded = file::decode(bytes, options.page, options.max_cells)?;
    let mut of_file = file::notes(&decoded, options.page);
    let (left_out, pages) = (decoded.left_out, decoded.pages);
    let labels = std::mem::take(&mut decoded.labels);
    let (mut picture, colours) = Picture::of(decoded, options)?;
    if let Some((maze, geometry)) = drawn_by_mazewright(bytes, &picture, options) {
        picture.geometry = geometry;
        return as_drawn(maze, picture, options, of_file);
    }
    let reading = Reading::best(&picture.raster, colours, options);
    let Reading { mut shape, walls, has_rival, .. } = reading.map_err(|error| match error {
        Error::Unreadable(cause) if pages > 1 => {
            let cause = format!("{cause} (page {} of {pages})", options.page.unwrap_or(1));
            Error::Unreadable(cause).advising(Advice::to("choose another").set("page"))
        }
        Error::Unreadable(cause) => Error::Unreadable(match left_out {
            Some(what) => format!("{cause} (the file has {what})"),
            None => cause,
        }),
        other => other,
    })?;
    let evidence = shape.evidence();
    evidence.unexplained = evidence.unexplained.or(left_out);
    let shows_ends = evidence.rank >= Rank::Fair;
    picture.geometry = match &shape {
        Shape::Tiles(tiles) => Geometry::Tiles { columns: tiles.columns, rows: tiles.rows },
        Shape::Lattice(lattice) => {
            Geometry::Lattice { columns: lattice.columns, rows: lattice.rows }
        }
        Shape::Pixels(floor) => Geometry::Pixels { corridor: floor.corridor },
    };
    labels::add(&labels, &picture, &mut shape.evidence().clues);
    if has_rival {
        let cause = "the picture seems to hold more than one maze or level";
        // Words and sketches have rivals too, and are refused for what they are.
        let is_maze = shows_ends || picture.kind() == Kind::Lattice;
        if is_maze && options.kind.is_none() && !options.gives_ends() {
            let advice =
                Advice::to("crop it to one, or read the largest").set_to("picture", picture.kind());
            return Err(Error::Unreadable(cause.into()).advising(advice));
        }
        of_file.push(Note::doubt(format!("{cause}, and only the largest was read")));
    }
    let settle = |mut maze: Maze, evidence: &Evidence| {
        let options = picture.snapped(options, &maze);
        evidence.settle(&mut maze, &options).map(|notes| (maze, notes))
    };
    let settled = match shape {
        Shape::Tiles(tiles) => settle(tiles.maze(options)?, &tiles.evidence),
        Shape::Lattice(lattice) => settle(lattice.maze()?, &lattice.evidence),
        Shape::Pixels(floor) => floor.maze(options),
    };
    // A page of words has gaps too, and the maze may be on another.
    let (maze, of_ends) = settled.map_err(|error| match error {
        Error::NeedsEnds(cause) if pages > 1 => {
            Error::NeedsEnds(format!("on page {} of {pages}, {cause}", options.page.unwrap_or(1)))
        }
        other => other,
    })?;

    let (format, size) = (file::format_of(bytes).unwrap_or_default(), maze.layout().plan().size);
    let what = match picture.kind() {
        Kind::Tiles if size == picture.size() => format!("of {size} tiles, one pixel each"),
        Kind::Tiles => format!("of {size} tiles, {:.0} pixels each", picture.corridor()),
        Kind::Lattice if maze.layout().plan().wrap.is_some() => {
            format!("of a square lattice, {size} cells, whose facing gaps wrap round")
        }
        Kind::Lattice => format!("of a square lattice, {size} cells"),
        Kind::Pixels => format!("solved on its {size} pixels"),
    };
    let article = if format == "SVG" { "an" } else { "a" };
    let of_kind =
        Note::guess(format!("read as {article} {format} picture {what}, with {walls} walls"))
            .with(Advice::to("overrule that").set("picture").set("walls"));
    if picture.reduction > 1 {
        let (times, size) = (picture.reduction, picture.size());
        let text = format!("the picture was scaled down {times} times, to {size} pixels");
        of_file.push(Note::new(NoteKind::Fact, text));
    }
    Ok(Found::new(maze, [vec![of_kind], of_file, of_ends].concat(), picture))
}

/// The maze that a PNG carries, if it lies within the picture and no setting asks for the pixels.
fn drawn_by_mazewright(
    bytes: &[u8],
    picture: &Picture,
    options: &PictureOptions,
) -> Option<(Maze, Geometry)> {
    if options.kind.is_some() || options.walls.is_some() {
        return None;
    }
    let (maze, origin, scale) = signature::read(bytes, options.max_cells)?;
    let shrink = (picture.reduction as f64).recip();
    let (origin, scale, layout) = (origin * shrink, scale * shrink, maze.layout().clone());
    let (far, size) = (origin + layout.bounds().max * scale, picture.size());
    let is_within =
        |near: f64, far: f64, side: u32| -1.0 < near && near < far && far < f64::from(side) + 1.0;
    let fits = is_within(origin.x, far.x, size.width) && is_within(origin.y, far.y, size.height);
    fits.then_some((maze, Geometry::Drawn { layout, origin, scale }))
}

fn as_drawn(
    mut maze: Maze,
    picture: Picture,
    options: &PictureOptions,
    of_file: Vec<Note>,
) -> Result<Found> {
    let options = picture.snapped(options, &maze);
    maze.set_ends(options.start, &options.goals)?;
    let address = |&cell| maze.layout().address(cell).to_string();
    let goals: Vec<String> = maze.goals().iter().map(address).collect();
    let size = maze.layout().plan().size;
    let notes = vec![
        Note::guess(format!("read as a PNG picture that carries its maze, {size} cells"))
            .with(Advice::to("overrule that").set("picture")),
        Note::guess(format!("start {}, goal {}", address(&maze.start()), goals.join(" ")))
            .with(Advice::to("overrule them").set("start").set("goal")),
    ];
    Ok(Found::new(maze, [notes, of_file].concat(), picture))
}
