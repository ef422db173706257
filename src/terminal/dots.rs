//! Any maze in Braille dots, two by four to a character, scaled to fit.

use std::io::Write;

use anyhow::{Result, ensure};
use crossterm::style::Color;
use mazewright::grid::{Edge, Point};
use mazewright::{Cell, Mark, Maze, Side};

use super::canvas::Canvas;
use super::look::{LABEL, Look, PATH, WALL};

/// With fewer dots than this to a cell, walls would fill the picture.
const LEAST_SCALE: f64 = 3.0;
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
    let look =
        Look { maze, mark: &|_| Some(Mark::Unseen), cost: &|_| None, path: &[], current: None };
    paint(&mut canvas, &look);
    // Without colour, the path needs a character of its own.
    let painter = Painter::new(&mut canvas, maze);
    for [from, doorway, _] in path.windows(2).map(|pair| route(maze, pair[0], pair[1])) {
        for (x, y) in [from, doorway].map(|point| painter.character(point)) {
            if let Some(glyph) = painter.canvas.at(x, y).filter(|glyph| glyph.symbol == ' ') {
                glyph.symbol = '•';
            }
        }
    }
    for row in canvas.rows() {
        let line: String = row.iter().map(|glyph| glyph.symbol).collect();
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

/// The dots that the canvas has room for, and how many of them a unit can then have.
fn room_and_scale(maze: &Maze, canvas: &Canvas) -> (Point, f64) {
    let bounds = maze.layout().bounds();
    let room = Point::new(canvas.width as f64 * 2.0 - 1.0, canvas.height as f64 * 4.0 - 1.0);
    (room, (room.x / bounds.width()).min(room.y / bounds.height()))
}

pub fn fits(maze: &Maze, canvas: &Canvas) -> bool {
    !maze.is_tile_map() && room_and_scale(maze, canvas).1 >= LEAST_SCALE
}

pub fn paint(canvas: &mut Canvas, look: &Look) {
    let (maze, layout, doors) = (look.maze, look.maze.layout(), look.maze.doors());
    let mut painter = Painter::new(canvas, maze);
    painter.floors(look);
    for cell in maze.cells() {
        let walls = layout
            .edges(cell)
            .filter(|edge| !maze.is_open(cell, edge.side) && !doors.contains(&(cell, edge.side)));
        walls.for_each(|edge| painter.edge(&edge));
    }
    for [from, doorway, to] in look.path.windows(2).map(|pair| route(maze, pair[0], pair[1])) {
        painter.line(from, doorway, PATH);
        painter.line(doorway, to, PATH);
    }
    for cell in maze.cells() {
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

/// The middle of `from`, of its way out, and of `to`. A move by stairs or round a wrapped edge is
/// drawn no farther than the way out.
fn route(maze: &Maze, from: Cell, to: Cell) -> [Point; 3] {
    let (layout, side) = (maze.layout(), maze.passage_to(from, to).unwrap_or_default());
    let doorway = layout.edge(from, side).map_or(layout.centre(from), |edge| edge.middle());
    let jumps = side.is_stairs() || layout.wraps_at(from, side);
    [layout.centre(from), doorway, if jumps { doorway } else { layout.centre(to) }]
}

impl<'a> Painter<'a> {
    /// Fits the maze in the middle of the canvas.
    fn new(canvas: &'a mut Canvas, maze: &Maze) -> Self {
        let (room, scale) = room_and_scale(maze, canvas);
        Self {
            canvas,
            scale,
            origin: (room - maze.layout().bounds().max * scale) * 0.5 + Point::new(0.5, 0.5),
        }
    }

    fn dot(&self, point: Point) -> (i64, i64) {
        let dot = point * self.scale + self.origin;
        (dot.x as i64, dot.y as i64)
    }

    fn character(&self, point: Point) -> (i64, i64) {
        let (x, y) = self.dot(point);
        (x / 2, y / 4)
    }

    /// Colours each character by the cell under its middle.
    fn floors(&mut self, look: &Look) {
        for y in 0..self.canvas.height as i64 {
            for x in 0..self.canvas.width as i64 {
                let middle = Point::new(x as f64 * 2.0 + 1.0, y as f64 * 4.0 + 2.0);
                if let Some(cell) =
                    look.maze.layout().cell_at((middle - self.origin) * self.scale.recip())
                {
                    self.canvas.fill(x, y, look.floor(cell));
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
        let (x, y) = self.dot(point);
        let Some(glyph) =
            self.canvas.at(x / 2, y / 4).filter(|glyph| !(ink == PATH && glyph.ink == WALL))
        else {
            return;
        };
        let dots = if glyph.ink == ink { u32::from(glyph.symbol) } else { NO_DOTS };
        glyph.symbol = char::from_u32(dots | BITS[y as usize % 4][x as usize % 2]).unwrap_or(' ');
        glyph.ink = ink;
    }
}
