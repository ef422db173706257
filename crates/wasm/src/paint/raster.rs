//! Many small cells, as pixels.

use mazewright::grid::Point;
use mazewright::{Cell, Maze};

use super::list::Op;
use super::palette::blend;
use super::samples::{NOTHING, Samples};
use super::{Colour, Look, Palette, Sheet, View};

/// The pixels of one pane.
#[derive(Debug, Default)]
pub struct Raster {
    samples: Samples,
    /// Red in the lowest byte and opacity in the highest, as a canvas keeps them.
    pixels: Vec<u32>,
}

/// The colour of a cell's floor, whatever it is drawn with.
#[inline]
pub(super) fn floor(maze: &Maze, palette: &Palette, look: &impl Look, cell: Cell) -> Colour {
    match (maze.is_solid(cell) && !look.is_hidden(cell), maze.is_tile_map()) {
        (true, true) => palette.wall,
        (true, false) => palette.rock,
        (false, _) => look.fill(cell),
    }
}

#[inline]
fn pixel(colour: Colour) -> u32 {
    (colour << 8 | 0xFF).swap_bytes()
}

impl Raster {
    /// Empty unless the last frame had a raster.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Whether another frame of the same view would be sharper.
    pub fn is_rough(&self) -> bool {
        self.is_shown() && self.samples.is_rough()
    }

    pub(super) fn is_shown(&self) -> bool {
        !self.pixels.is_empty()
    }

    pub(super) fn put_away(&mut self) {
        self.pixels.clear();
    }

    /// Colours the pixels of one move of a route.
    pub(super) fn dot(
        &mut self,
        view: View,
        from: Point,
        to: impl FnOnce() -> Point,
        colour: Colour,
    ) {
        let Samples { corner, grain, columns, rows, .. } = self.samples;
        let across = view.scale / grain;
        let size = (across / 3.0).ceil() as usize;
        let mut at = (view.pixel(from) - Point::new(corner.0, corner.1)) * grain.recip();
        let (mut step, mut dots) = (Point::default(), 1);
        if across >= 1.5 {
            at = at - Point::new(0.5, 0.5) * (size - 1) as f64;
            let to = to();
            // Stairs and wrapping jump, and leave no line.
            if from.distance(to) < 2.5 {
                dots = (across / size as f64).ceil() as usize;
                step = (to - from) * (across / dots as f64);
            }
        }
        for _ in 0..dots {
            let (column, row) = (at.x as usize, at.y as usize);
            if at.x >= 0.0 && at.y >= 0.0 && column + size <= columns && row + size <= rows {
                for row in row..row + size {
                    self.pixels[row * columns + column..][..size].fill(pixel(colour));
                }
            }
            at = at + step;
        }
    }
}

impl Sheet<'_> {
    pub(super) fn rasterise(&mut self, look: &impl Look) {
        let (maze, palette, bare) = (self.maze, self.palette, self.bare);
        let Raster { samples, pixels } = &mut *self.raster;
        samples.update(maze.layout(), self.view, self.sheets);
        let (lined, shows_walls) = (!maze.is_tile_map(), samples.shows_walls());
        // A cell's pixel, and its sides that have a wall.
        let shade = |cell: Cell| {
            let colour = floor(maze, palette, look, cell);
            let closed = !maze.exits(cell).bits() as u8;
            if bare {
                let is_plain = colour == palette.floor || colour == palette.wall;
                (if is_plain { 0 } else { pixel(colour) & 0xC0FF_FFFF }, 0)
            } else if !lined || colour == palette.uncarved {
                (pixel(colour), 0)
            } else if shows_walls {
                (pixel(colour), closed)
            } else {
                // Walls too fine to draw darken their cell, which keeps the maze's grain.
                (
                    pixel(blend(
                        colour,
                        palette.wall,
                        u32::from(closed & 1) * 28 + u32::from(closed & 2) * 14,
                    )),
                    0,
                )
            }
        };
        let (wall, mut last, mut shaded) = (pixel(palette.wall), NOTHING, (0, 0));
        let rows = samples.cells.chunks(samples.columns).zip(samples.sides.chunks(samples.columns));
        for ((cells, sides), &repeats) in rows.zip(&samples.repeats) {
            let at = pixels.len();
            if repeats {
                pixels.extend_from_within(at - cells.len()..);
                continue;
            }
            pixels.resize(at + cells.len(), 0);
            for ((out, &index), &sides) in pixels[at..].iter_mut().zip(cells).zip(sides) {
                if index != last {
                    last = index;
                    shaded = if index == NOTHING {
                        (0, 0)
                    } else {
                        shade(Cell::from_index(index as usize))
                    };
                }
                *out = std::hint::select_unpredictable(sides & shaded.1 == 0, shaded.0, wall);
            }
        }
        let (left, top) = samples.corner;
        self.list.push(
            Op::Raster,
            [left, top, samples.columns as f64, samples.rows as f64, samples.grain],
        );
    }
}
