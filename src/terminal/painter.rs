//! Chooses how a maze is painted.

use super::canvas::Canvas;
use super::look::Look;
use super::{boxes, dots, pixels};

/// Paints all of the maze, as finely as fits. Half blocks and small dots mean nothing without
/// colour, so there a large maze scrolls instead.
pub fn paint(canvas: &mut Canvas, look: &Look) {
    let is_squares = look.maze.layout().plan().grid.is_squares();
    if is_squares && (boxes::fits(look.maze, canvas) || !canvas.has_colour) {
        boxes::paint(canvas, look);
    } else if dots::fits(look.maze, canvas) || !canvas.has_colour {
        dots::paint(canvas, look);
    } else {
        pixels::paint(canvas, look);
    }
}

#[cfg(test)]
mod tests {
    use mazewright::{GridKind, Maze, Recipe, Size, Solver};

    use super::*;

    /// The symbols on a small screen without colour, with the current cell half way along the path.
    fn screen(maze: &Maze, shows_path: bool) -> String {
        let path = Solver::Bfs.solve(maze).unwrap().path;
        let look = Look {
            path: if shows_path { &path } else { &[] },
            current: Some(path[path.len() / 2]),
            ..Look::plain(maze)
        };
        let mut canvas = Canvas::new(70, 13);
        canvas.has_colour = false;
        paint(&mut canvas, &look);
        canvas.rows().flat_map(|row| row.iter().map(|glyph| glyph.symbol).chain(['\n'])).collect()
    }

    #[test]
    fn without_colour_a_large_maze_shows_its_walls_and_its_path_round_the_current_cell() {
        let on = |grid| Recipe::new(60, 24).with_grid(grid).with_seed(1).generate().unwrap();
        let squares = on(GridKind::Square);
        let tiles = squares.tiles(1).unwrap();
        let size = Size::new(tiles.width(), tiles.height());
        let map = Maze::tile_map(size, |x, y| tiles.is_floor(x, y).into()).unwrap();
        for maze in GridKind::ALL.iter().map(|&grid| on(grid)).chain([map]) {
            let (plain, solved) = (screen(&maze, false), screen(&maze, true));
            let count = |text: &str, symbols: &str| text.matches(|it| symbols.contains(it)).count();
            let walls = plain.matches(|it| "─│█".contains(it) || it >= '\u{2801}').count();
            assert!(walls > 150 && count(&plain, " ") > 100 && count(&plain, "▀▄") == 0, "{plain}");
            assert_eq!(count(&solved, "@"), 1, "{solved}");
            assert!(count(&plain, "•━┃") == 0 && count(&solved, "•━┃") > 5, "{solved}");
        }
    }
}
