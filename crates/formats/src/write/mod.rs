//! Writes a maze in any [`Format`].
//!
//! ```
//! use mazewright::{Recipe, Settings, Solver};
//! use mazewright_formats::write::{Format, Style, write};
//!
//! let maze = Recipe::new(20, 10).with_seed(7).generate()?;
//! let path = Solver::Bfs.solve(&maze)?.path;
//! let style = Style::from_pairs([("theme", "dark"), ("smooth", "true")])?;
//! let mut svg = Vec::new();
//! write(&mut svg, Format::Svg, &maze, Some(&path), &style)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), mazewright_formats::Error>(())
//! ```

#![cfg_attr(
    not(feature = "print"),
    expect(dead_code, reason = "SVG alone needs only part of this")
)]

#[cfg(feature = "print")]
mod animation;
mod decimal;
mod format;
pub(crate) mod framing;
pub(crate) mod length;
pub mod limits;
mod losses;
#[cfg(feature = "print")]
pub(crate) mod pdf;
#[cfg(feature = "print")]
mod pixel_canvas;
#[cfg(feature = "print")]
mod pixel_tiles;
#[cfg(feature = "print")]
mod png;
#[cfg(feature = "print")]
mod preview;
#[cfg(feature = "print")]
mod scanlines;
mod set_format;
#[cfg(feature = "print")]
mod solid;
mod solution;
pub(crate) mod style;
pub(crate) mod svg;
#[cfg(feature = "print")]
mod tiled;
#[cfg(feature = "print")]
mod tiled_hexes;

use std::io::{BufWriter, Write};

#[cfg(feature = "print")]
pub use animation::recording_gif;
pub use format::Format;
pub use losses::losses;
use mazewright::small::IS_SMALL;
use mazewright::{Cell, Maze};
#[cfg(feature = "print")]
pub use pdf::photo::photo_pdf;
#[cfg(feature = "print")]
pub use pixel_tiles::{RowsPng, streams_as_rows, writes_pixel_tiles};
#[cfg(feature = "print")]
pub use preview::{Preview, photo_preview, preview};
pub use set_format::SetFormat;
pub use style::Style;
#[cfg(feature = "print")]
pub use tiled::{TILESET, is_own_tileset, tileset, tileset_for};

use crate::{Result, text};

/// Writes `maze` to `out`, with `path` as its solution if one is given and the format can show it.
///
/// The output is streamed and buffered. What the format cannot hold is refused before any byte is
/// written, or else is told by [`losses`].
pub fn write(
    out: &mut dyn Write,
    format: Format,
    maze: &Maze,
    path: Option<&[Cell]>,
    style: &Style,
) -> Result<()> {
    write_or_advise(out, format, maze, path, style).map_err(crate::Error::into_unsupported)
}

/// The bytes that [`write`](fn@write) gives for [`Format::Maze`]. A program that calls only this is
/// built without the other writers.
pub fn maze_file(maze: &Maze) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    crate::maze_file::encode(&mut file, maze, None)?;
    Ok(file)
}

/// The same as [`write`](fn@write), but a refusal that a setting would mend is an
/// [`Error::NeedsSetting`](crate::Error::NeedsSetting), which holds that setting as data.
pub fn write_or_advise(
    out: &mut dyn Write,
    format: Format,
    maze: &Maze,
    path: Option<&[Cell]>,
    style: &Style,
) -> Result<()> {
    let solution = solution::checked(maze, path)?;
    let out = &mut BufWriter::new(out);
    match format {
        Format::Png
        | Format::Pdf
        | Format::Gif
        | Format::Tiled
        | Format::Stl
        | Format::Dxf
        | Format::Glb
            if IS_SMALL =>
        {
            Err(mazewright::Error::LeftOut(format.name()).into())
        }
        Format::Text => text::text(out, maze, path),
        Format::Ascii => text::ascii(out, maze, path),
        Format::Blocks => text::blocks(out, maze, path, style.corridor()),
        Format::Csv => text::csv(out, maze, path, style.corridor()),
        Format::Micromouse => text::micromouse(out, maze, path),
        Format::Maz => text::maz(out, maze),
        Format::Num => text::num(out, maze),
        Format::MovingAi => text::movingai(out, maze, path, style.corridor()),
        Format::Hex => text::hex(out, maze, path),
        Format::Maze => crate::maze_file::encode(out, maze, path),
        Format::Graph if style.geometry => text::placed_graph(out, maze, path),
        Format::Graph => text::graph(out, maze, path),
        Format::Svg => svg::write(out, maze, solution, style),
        #[cfg(feature = "print")]
        Format::Png => png::write(out, maze, solution, style),
        #[cfg(feature = "print")]
        Format::Pdf => pdf::write(out, maze, solution, style),
        #[cfg(feature = "print")]
        Format::Tiled => tiled::write(out, maze, solution, style),
        #[cfg(feature = "print")]
        Format::Stl => solid::stl::write(out, maze, style),
        #[cfg(feature = "print")]
        Format::Dxf => solid::dxf::write(out, maze, solution, style),
        #[cfg(feature = "print")]
        Format::Glb => solid::glb::write(out, maze, solution, style),
        #[cfg(feature = "print")]
        Format::Gif => animation::write(out, maze, style),
        #[cfg(not(feature = "print"))]
        _ => Err(crate::Error::Unsupported(format!(
            "{format} needs the print feature of mazewright-formats"
        ))),
    }?;
    Ok(out.flush()?)
}
