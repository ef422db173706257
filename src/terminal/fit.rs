//! The size of maze that fills the terminal.

use anyhow::Result;
use mazewright::Size;
use mazewright_engine::Request;

use super::screen::{self, FOOTER};

/// Gives `request` a size, unless something has decided its size.
pub fn fit(request: &mut Request) -> Result<()> {
    let recipe = request.given_recipe()?;
    let has_picture = recipe.mask.is_some() || recipe.reveal.is_some();
    let has_size = recipe.size.is_some() || !recipe.generator.sizes().is_empty();
    if has_size || recipe.difficulty.is_some() || has_picture {
        return Ok(());
    }
    let (columns, rows) = screen::size();
    let across = recipe.levels.min(3) as usize;
    let (columns, rows) = (
        (columns / across).saturating_sub(if across > 1 { 8 } else { 0 }),
        rows.saturating_sub(FOOTER),
    );
    let size = if recipe.grid.is_squares() {
        let cells = |room: usize, each: usize| (room.saturating_sub(1) / each).clamp(4, 60) as u32;
        let even = |cells: u32| if recipe.unicursal { cells / 2 * 2 } else { cells };
        Size::new(even(cells(columns, 4)), even(cells(rows, 2)))
    } else {
        // A dot is about square, and a cell needs some eight of them across.
        let (width, height) = ((columns * 2).max(16) as f64, (rows * 4).max(16) as f64);
        let area =
            if recipe.grid.is_rings() { width.min(height).powi(2) * 0.6 } else { width * height };
        recipe.grid.size_for((area / 100.0) as u32, width / height)
    };
    Ok(request.set("size", &size.to_string())?)
}
