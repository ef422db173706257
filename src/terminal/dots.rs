//! Any maze in Braille dots, two by four to a character, scaled to fit.

use std::io::Write;

use anyhow::{Result, ensure};
use crossterm::style::Color;
use mazewright::grid::{Edge, Point};
use mazewright::{Cell, Mark, Maze, Side};

use super::canvas::Canvas;
use super::look::{LABEL, Look, PATH, WALL};

/// With fewer dots than this to a cell, walls would fill the picture, and are left out.
const LEAST_FOR_WALLS: f64 = 3.0;
/// Dots to a cell, when there is no screen to fit.
const PRINTED_SCALE: f64 = 8.0;
const MOST_PRINTED_CHARACTERS: f64 = 4_000_000.0;
const NO_DOTS: u32 = 0x2800;

/// Prints a maze that has no text format of its own, without colour.
pub fn print(out: &mut dyn Write, maze: &Maze, path: &[Cell]) -> Result<()> {
    let bounds = maze.layout().bounds();
    let (width, height) =
        (bounds.width() * PRINTED_SCALE / 2.0 + 2.0, bounds.height() * PRINTED_SCALE / 4.0 + 1.0);
    ensure!(
        width * height <= MOST_PRINTED_CHARACTERS,
        "this maze is too large to print: name a file, such as -o maze.png or -o maze.maze"
    );
    let mut canvas = Canvas::new(width as usize, height as usize);
    paint(
        &mut canvas,
        &Look { maze, mark: &|_| Some(Mark::Unseen), cost: &|_| None, path, current: None },
    );
    for row in canvas.rows() {
        // Without colour, the path needs a character of its own.
        let line: String =
            row.iter().map(|glyph| if glyph.ink == PATH { '•' } else { glyph.symbol }).collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    /// Dots to a unit, and where the maze's top left is in dots.
    scale: f64,
    origin: Point,
}

pub fn paint(canvas: &mut Canvas, look: &Look) {
    let (maze, layout, bounds) = (look.maze, look.maze.layout(), look.maze.layout().bounds());
    let room = Point::new(canvas.width as f64 * 2.0 - 1.0, canvas.height as f64 * 4.0 - 1.0);
    let scale = (room.x / bounds.width()).min(room.y / bounds.height()).max(f64::MIN_POSITIVE);
    let origin = (room - bounds.max * scale) * 0.5 + Point::new(0.5, 0.5);
    let mut painter = Painter { canvas, scale, origin };
    painter.floors(look);

    let has_walls = scale >= LEAST_FOR_WALLS && !maze.is_tile_map();
    if has_walls {
        let doors = maze.doors();
        for cell in maze.cells() {
            let walls = layout.edges(cell).filter(|edge| {
                !maze.is_open(cell, edge.side) && !doors.contains(&(cell, edge.side))
            });
            walls.for_each(|edge| painter.edge(&edge));
        }
    }
    // A long path in a large maze has far more cells than there are dots.
    let stride = if has_walls { 1 } else { (scale.recip() as usize).max(1) };
    for pair in look.path.windows(2).step_by(stride) {
        let side = maze.passage_to(pair[0], pair[1]).unwrap_or_default();
        let [from, to] = [pair[0], pair[1]].map(|cell| layout.centre(cell));
        let jumps = side.is_stairs() || (!maze.is_diagonal(side) && layout.wraps_at(pair[0], side));
        let doorway = layout.edge(pair[0], side).map_or(from, |edge| edge.middle());
        painter.line(from, doorway, PATH);
        painter.line(if jumps { to } else { doorway }, to, PATH);
    }
    for cell in maze.cells().take(if has_walls { usize::MAX } else { 0 }) {
        for (side, symbol) in [(Side::UP, "▲"), (Side::DOWN, "▼")] {
            if maze.is_open(cell, side) {
                let (x, y) = painter.character(layout.centre(cell));
                painter.canvas.write(x, y, symbol, LABEL);
            }
        }
    }
    for (cell, letter, colour) in look.landmarks() {
        let (x, y) = painter.character(layout.centre(cell));
        painter.canvas.fill(x, y, colour);
        painter.canvas.write(x, y, letter, LABEL);
    }
}

impl Painter<'_> {
    fn dot(&self, point: Point) -> (i64, i64) {
        let dot = point * self.scale + self.origin;
        (dot.x as i64, dot.y as i64)
    }

    fn character(&self, point: Point) -> (i64, i64) {
        let (x, y) = self.dot(point);
        (x / 2, y / 4)
    }

    /// Colours each character by the cell under it. A tile map's walls are dots of rock.
    fn floors(&mut self, look: &Look) {
        let (scale, origin) = (self.scale, self.origin);
        let point =
            |x: i64, y: i64| (Point::new(x as f64 + 0.5, y as f64 + 0.5) - origin) * scale.recip();
        for (x, y) in (0..self.canvas.height as i64)
            .flat_map(|y| (0..self.canvas.width as i64).map(move |x| (x, y)))
            .collect::<Vec<_>>()
        {
            let dots = (0..8).map(|dot| point(x * 2 + dot % 2, y * 4 + (dot / 2 + 1) % 4));
            for (point, cell) in
                dots.filter_map(|point| Some((point, look.maze.layout().cell_at(point)?)))
            {
                if look.maze.contains(cell) {
                    self.canvas.fill(x, y, look.floor(cell));
                    if !look.maze.is_tile_map() {
                        break;
                    }
                } else if look.maze.is_tile_map() {
                    self.plot(point, WALL);
                }
            }
        }
    }

    fn edge(&mut self, edge: &Edge) {
        self.line(edge.from, edge.middle(), WALL);
        self.line(edge.middle(), edge.to, WALL);
    }

    fn line(&mut self, from: Point, to: Point, ink: Color) {
        let steps = (from.distance(to) * self.scale).ceil().max(1.0);
        for step in 0..=steps as u32 {
            self.plot(from + (to - from) * (f64::from(step) / steps), ink);
        }
    }

    /// A character has one colour, so the path takes it whole, but never from a wall.
    fn plot(&mut self, point: Point, ink: Color) {
        const BITS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
        let ((x, y), has_room) = (self.dot(point), self.scale >= LEAST_FOR_WALLS);
        let Some(glyph) = self
            .canvas
            .at(x / 2, y / 4)
            .filter(|glyph| !(has_room && ink == PATH && glyph.ink == WALL))
        else {
            return;
        };
        let dots = if glyph.ink == ink { u32::from(glyph.symbol) } else { NO_DOTS };
        glyph.symbol = char::from_u32(dots | BITS[y as usize % 4][x as usize % 2]).unwrap_or(' ');
        glyph.ink = ink;
    }
}
