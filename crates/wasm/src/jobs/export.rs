//! One maze, in any format.

use mazewright::Settings;
use mazewright_formats::picture::Encoding;
use mazewright_formats::write::{self, Format, Style};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Download, Options};
use crate::failure::{Failure, Result};
use crate::link::Link;
use crate::source::Source;

/// The page's own format: the solution, drawn on the picture that the maze was read from.
const ORIGINAL: &str = "original";

/// Writes the maze that a link and a file name. The options are a `Style`'s, and `solution`.
#[wasm_bindgen]
pub fn write(
    fragment: &str,
    file: Option<Box<[u8]>>,
    format: &str,
    mut options: Options,
) -> Result<Vec<Download>> {
    let link = Link::parse(fragment)?;
    let solved = format == ORIGINAL || options.pairs.iter().any(|(key, _)| key == "solution");
    let mut style =
        Style::from_pairs(options.pairs.iter().filter(|(key, _)| key != "solution").cloned())?;
    [style.start_icon, style.goal_icon, style.font] = options.take_files();
    style.solve = link.solve.clone();

    let source = Source::load(&link, file)?;
    let maze = source.maze()?;
    let solution = solved.then(|| link.solve.solve(&maze)).transpose()?;
    if let Some(failed) = solution.as_ref().filter(|solution| solution.path.is_empty()) {
        return Err(Failure::new(format!("{failed}, so there is no solution to draw")));
    }
    let path = solution.as_ref().map(|solution| &solution.path[..]);
    let seed = maze.recipe().map(|recipe| format!("-{}", recipe.seed)).unwrap_or_default();
    let stem = format!("maze{seed}{}", if solved { "-solved" } else { "" });

    let mut bytes = Vec::new();
    if let Some(picture) = source.picture().filter(|_| format == ORIGINAL) {
        picture.write_solution(&mut bytes, Encoding::Png, &maze, path.unwrap_or_default())?;
        return Ok(vec![Download::new(format!("{stem}.png"), Format::Png.media_type(), bytes)]);
    }
    let format: Format = format.parse()?;
    write::write(&mut bytes, format, &maze, path, &style)?;
    let mut downloads =
        vec![Download::new(format!("{stem}.{}", format.extension()), format.media_type(), bytes)];
    if format == Format::Tiled {
        let mut tiles = Vec::new();
        write::tileset(&mut tiles, &style)?;
        downloads.push(Download::new(write::TILESET, Format::Png.media_type(), tiles));
    }
    Ok(downloads)
}
