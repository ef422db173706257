//! Faster ways to the very same mazes, on plain squares. The stepping code is the definition, and
//! the test below holds these to it.

mod coin_rows;
mod eller;
mod kruskal;
mod prim;

use crate::{Generator, Maze, Recipe, Result};

/// Carves `maze` and returns true if there is a fast way to do it.
pub(super) fn carve(
    maze: &mut Maze,
    recipe: &Recipe,
    progress: &mut dyn FnMut(f64),
) -> Result<bool> {
    let Some(&grid) = maze.layout().rectangle() else { return Ok(false) };
    if recipe.bias.is_some() || recipe.unicursal {
        return Ok(false);
    }
    let cells = &mut maze.passages.flat[..];
    match recipe.generator {
        Generator::BinaryTree => coin_rows::binary_tree(cells, grid.width(), recipe),
        Generator::Sidewinder => coin_rows::sidewinder(cells, grid.width(), recipe),
        Generator::Eller => eller::carve(cells, grid.width(), recipe)?,
        Generator::Kruskal => kruskal::carve(cells, &grid, recipe, progress)?,
        Generator::Prim if grid.width().min(cells.len() / grid.width()) >= prim::LEAST_SIDE => {
            prim::carve(cells, grid.width(), recipe, progress)?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::super::generation::step_through;
    use crate::{Generator, Random, Recipe};

    #[test]
    fn fast_paths_give_the_same_mazes_as_stepping() {
        let mut random = Random::new(1, "sizes");
        let edges = [(1, 1), (1, 300), (300, 1), (64, 3), (65, 3), (128, 128), (129, 257)];
        let others: Vec<_> =
            (0..30).map(|_| (1 + random.below(280), 1 + random.below(280))).collect();
        let mut compared = 0;
        for (width, height) in edges.into_iter().chain(others) {
            for &generator in Generator::ALL {
                let recipe =
                    Recipe::new(width, height).with_generator(generator).with_seed(random.word());
                let (mut fast, mut stepped) =
                    (recipe.walled_maze().unwrap(), recipe.walled_maze().unwrap());
                if super::carve(&mut fast, &recipe, &mut |_| {}).unwrap() {
                    step_through(&mut stepped, &recipe, &mut |_| {}).unwrap();
                    assert!(fast == stepped, "{:?}", recipe.pairs());
                    compared += 1;
                }
            }
        }
        assert!(compared > 37 * 4 + 10);
    }
}
