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
        let mut put = |point: Point, size: usize| {
            let at = (view.pixel(point) - Point::new(corner.0, corner.1)) * grain.recip();
            let (column, row) = (at.x as usize, at.y as usize);
            if at.x >= 0.0 && at.y >= 0.0 && column + size <= columns && row + size <= rows {
                for row in row..row + size {
                    self.pixels[row * columns + column..][..size].fill(pixel(colour));
                }
            }
        };
        let across = view.scale / grain;
        if across < 1.5 {
            return put(from, 1);
        }
        let (size, to) = ((across / 3.0).ceil(), to());
        // Stairs and wrapping jump, and leave no line.
        let dots = if from.distance(to) < 2.5 { (across / size).ceil() as usize + 1 } else { 1 };
        let back = Point::new(1.0, 1.0) * ((size - 1.0) / 2.0 / across);
        (0..dots).for_each(|dot| {
            put(from + (to - from) * (dot as f64 / dots as f64) - back, size as usize);
        });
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
        pixels.extend(samples.cells.iter().zip(&samples.sides).map(|(&index, &sides)| {
            if index != last {
                last = index;
                shaded =
                    if index == NOTHING { (0, 0) } else { shade(Cell::from_index(index as usize)) };
            }
            if sides & shaded.1 == 0 { shaded.0 } else { wall }
        }));
        let (left, top) = samples.corner;
        self.list.push(
            Op::Raster,
            [left, top, samples.columns as f64, samples.rows as f64, samples.grain],
        );
    }
}
