//! Patches of ground that cost more to cross.

use crate::{Cell, Grid, Maze, Recipe, Result, Sides, TerrainKind, buffer};

/// Covers the recipe's share of the cells. A patch spreads from a random cell as a puddle does, under
/// the walls, until it has about as many cells as the maze is across.
pub(super) fn lay(maze: &mut Maze, recipe: &Recipe) -> Result<()> {
    let mut random = recipe.random("terrain");
    let mut origins = buffer::collected(maze.cells())?;
    random.shuffle(&mut origins);
    let mut uncovered = ((origins.len() as f64 * recipe.terrain).round() as usize).max(1);
    let across = origins.len().isqrt();
    let mut kinds = TerrainKind::ALL.iter().cycle();
    let mut rim: Vec<Cell> = Vec::new();
    for origin in origins {
        if uncovered == 0 || maze.cell_cost(origin) > 1 {
            continue;
        }
        let cost = kinds.next().map_or(1, |kind| kind.cost());
        let left_after = uncovered.saturating_sub(1 + across / 3 + random.index(across));
        rim.clear();
        rim.push(origin);
        while uncovered > left_after && !rim.is_empty() {
            let cell = rim.swap_remove(random.index(rim.len()));
            if maze.cell_cost(cell) == 1 && maze.set_cell_cost(cell, cost)? {
                uncovered -= 1;
                let sides = maze.layout().sides(cell) - Sides::STAIRS;
                rim.extend(sides.into_iter().map(|side| maze.layout().neighbour(cell, side)));
            }
        }
    }
    Ok(())
}
