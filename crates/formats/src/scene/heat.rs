//! Colours for cells by their distance from the start.

use mazewright::Cell;
use mazewright::analyze::Distances;

use super::colour::{Colour, Palette};

/// How many shades a heat map has.
const SHADES: usize = 64;

/// The `cells` that can be reached, in a list for each shade, with its colour.
pub(super) fn shaded(
    distances: &Distances,
    palette: &Palette,
    cells: Vec<Cell>,
) -> impl Iterator<Item = (Colour, Vec<Cell>)> {
    let mut shades = vec![Vec::new(); SHADES];
    for (cell, moves) in cells.into_iter().filter_map(|cell| Some((cell, distances.get(cell)?))) {
        let shade = u64::from(moves) * (SHADES as u64 - 1) / u64::from(distances.max().max(1));
        shades[shade as usize].push(cell);
    }
    shades.into_iter().enumerate().map(|(shade, cells)| (colour(palette, shade), cells))
}

fn colour(palette: &Palette, shade: usize) -> Colour {
    let last = palette.heat.len() - 1;
    let place = (shade * last) as f64 / (SHADES - 1) as f64;
    let below = (place as usize).min(last - 1);
    palette.heat[below].mixed(palette.heat[below + 1], place - below as f64)
}
