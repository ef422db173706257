//! Faster ways to the very same mazes. The stepping code is the definition, and the tests below
//! hold these to it.

mod coin_rows;
mod division;
mod eller;
mod kruskal;
mod prim;
mod true_prim;
mod wilson;

pub(super) use eller::RowCarver;

use super::carve_to_the_end;
use crate::small::IS_SMALL;
use crate::{Generator, Maze, Recipe, Result};

/// Carves `maze` and returns true if there is a fast way to do it.
pub(super) fn carve(
    maze: &mut Maze,
    recipe: &Recipe,
    progress: &mut dyn FnMut(f64),
) -> Result<bool> {
    if IS_SMALL || recipe.unicursal {
        return Ok(false);
    }
    Ok(carve_squares(maze, recipe, progress)? || carve_any_grid(maze, recipe, progress)?)
}

fn carve_squares(maze: &mut Maze, recipe: &Recipe, progress: &mut dyn FnMut(f64)) -> Result<bool> {
    let Some(&grid) = maze.layout().rectangle() else { return Ok(false) };
    let cells = &mut maze.passages.flat[..];
    let shorter_side = grid.width().min(cells.len() / grid.width());
    match recipe.generator {
        Generator::Eller => eller::carve(cells, grid.width(), recipe)?,
        _ if recipe.bias.is_some() => return Ok(false),
        Generator::BinaryTree => coin_rows::binary_tree(cells, grid.width(), recipe),
        Generator::Sidewinder => coin_rows::sidewinder(cells, grid.width(), recipe),
        // Both find the lightest spanning tree, and there is only one.
        Generator::Kruskal | Generator::TruePrim => kruskal::carve(cells, &grid, recipe, progress)?,
        Generator::Prim if shorter_side >= prim::LEAST_SIDE => {
            prim::carve(cells, grid.width(), recipe, progress)?;
        }
        Generator::Division if shorter_side > 1 => division::carve(cells, grid.width(), recipe)?,
        Generator::Wilson => wilson::carve_squares(cells, &grid, recipe, progress)?,
        _ => return Ok(false),
    }
    Ok(true)
}

fn carve_any_grid(maze: &mut Maze, recipe: &Recipe, progress: &mut dyn FnMut(f64)) -> Result<bool> {
    match recipe.generator {
        Generator::TruePrim => {
            carve_to_the_end(true_prim::SplitQueue::new(maze.layout(), recipe)?, maze, progress);
        }
        Generator::Wilson => {
            carve_to_the_end(wilson::LastExits::new(maze.layout(), recipe)?, maze, progress);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use crate::generate::carve_to_the_end;
    use crate::generate::catalogue::Carver;
    use crate::{Generator, GridKind, Random, Recipe, Settings};

    /// Whether there is a fast way, which must then give the maze that stepping gives.
    fn is_fast(recipe: &Recipe) -> bool {
        let mut fast = recipe.walled_maze().unwrap();
        let mut stepped = fast.clone();
        let is_fast = super::carve(&mut fast, recipe, &mut |_| {}).unwrap();
        if is_fast {
            let carver = Carver::new(stepped.layout(), recipe).unwrap();
            carve_to_the_end(carver, &mut stepped, &mut |_| {});
            assert!(fast == stepped, "{:?}", recipe.pairs());
        }
        is_fast
    }

    #[test]
    fn fast_paths_give_the_same_mazes_as_stepping() {
        let mut random = Random::new(1, "sizes");
        let edges = [(1, 1), (1, 300), (300, 1), (64, 3), (65, 3), (128, 128), (129, 257)];
        let others: Vec<_> =
            (0..30).map(|_| (1 + random.below(280), 1 + random.below(280))).collect();
        let mut compared = 0;
        for (width, height) in edges.into_iter().chain(others) {
            for &generator in Generator::ALL.iter().filter(|it| it.sizes().is_empty()) {
                let recipe =
                    Recipe::new(width, height).with_generator(generator).with_seed(random.word());
                compared += usize::from(is_fast(&recipe));
            }
        }
        assert!(compared > 37 * 7 + 8);
    }

    #[test]
    fn they_do_so_on_every_grid_and_with_every_option_of_the_carving() {
        let options = [
            ("levels", "1"),
            ("levels", "3"),
            ("shape", "heart"),
            ("wrap", "both"),
            ("bias", "across"),
            ("bias", "down"),
        ];
        let mut random = Random::new(1, "seeds");
        for generator in [Generator::Eller, Generator::TruePrim, Generator::Wilson] {
            for &grid in GridKind::ALL {
                let mut compared = 0;
                for size in ["1", "2", "3", "8", "9", "40"] {
                    for option in options {
                        let pairs = [("grid", grid.name()), ("size", size), option];
                        let recipe = Recipe::from_pairs(pairs).unwrap().with_generator(generator);
                        // Not every option goes with every generator, grid and size.
                        if let Ok(recipe) = recipe.with_seed(random.word()).resolve()
                            && recipe.walled_maze().is_ok()
                        {
                            compared += usize::from(is_fast(&recipe));
                        }
                    }
                }
                let has_a_fast_way = generator != Generator::Eller || grid == GridKind::Square;
                assert_eq!(compared >= 12, has_a_fast_way, "{generator} on {grid}: {compared}");
            }
        }
    }
}
