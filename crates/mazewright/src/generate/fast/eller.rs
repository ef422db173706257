//! Eller's algorithm by whole rows: the same decisions, with each cell written once and not wall
//! by wall.

use crate::generate::Rows;
use crate::{Recipe, Result};

pub(super) fn carve(cells: &mut [u8], width: usize, recipe: &Recipe) -> Result<()> {
    let mut rows = Rows::of_size(recipe.size_or_default()?, recipe)?;
    for cells in cells.chunks_exact_mut(width) {
        cells.copy_from_slice(rows.next_row().unwrap_or_default());
    }
    Ok(())
}
