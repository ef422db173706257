//! Any maze in Braille dots, two by four to a character, scaled to fit.

use std::io::Write;

use anyhow::{Result, ensure};
use crossterm::style::Color;
use mazewright::grid::Point;
use mazewright::{Cell, Maze};
use mazewright_formats::scene::{self, Segment};

use super::canvas::Canvas;
use super::look::{LABEL, Look, PATH, WALL};
use super::viewport::{Position, Viewport};

/// With fewer dots than this to a cell, walls would fill the picture.
const LEAST_SCALE: f64 = 3.0;
/// The same without colour, where a character must fit between two walls.
const LEAST_PLAIN_SCALE: f64 = 7.0;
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
    canvas.has_colour = false;
    let look = Look::plain(maze);
    let scale = scale_to_fit(maze, &canvas);
    let view = paint_at(&mut canvas, &look, scale);
    // A mark in each cell and each opening is lighter on paper than a whole line.
    let mut painter = Painter { canvas: &mut canvas, view: &view, scale };
    for (place, &cell) in path.iter().enumerate() {
        let runs = scene::route_part(maze, path, place..place + 1, 0.0);
        let way_out = runs.iter().flatten().last().map(|segment| segment.to);
        for point in way_out.into_iter().chain([maze.layout().centre(cell)]) {
            painter.write_if_blank(point, "•");
        }
    }
    for row in canvas.rows() {
        let line: String = row.iter().map(|glyph| glyph.symbol).collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// From the first dot of the canvas to the last.
fn space(canvas: &Canvas) -> Point {
    Point::new(canvas.width as f64 * 2.0 - 1.0, canvas.height as f64 * 4.0 - 1.0)
}

/// The dots to a unit at which all of the maze is on the canvas.
fn scale_to_fit(maze: &Maze, canvas: &Canvas) -> f64 {
    let (bounds, space) = (maze.layout().bounds(), space(canvas));
    (space.x / bounds.width()).min(space.y / bounds.height())
}

pub fn fits(maze: &Maze, canvas: &Canvas) -> bool {
    !maze.is_tile_map() && scale_to_fit(maze, canvas) >= LEAST_SCALE
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    view: &'a Viewport,
    /// Dots to a unit.
    scale: f64,
}

/// Fits the maze in the middle of the canvas. Without colour the path and the marks need characters
/// of their own between the walls, so a maze that leaves them none scrolls.
pub fn paint(canvas: &mut Canvas, look: &Look) {
    let fitted = scale_to_fit(look.maze, canvas);
    let scrolls = !canvas.has_colour && fitted < LEAST_PLAIN_SCALE;
    paint_at(canvas, look, if scrolls { PRINTED_SCALE } else { fitted });
}

fn paint_at(canvas: &mut Canvas, look: &Look, scale: f64) -> Viewport {
    let (maze, layout, doors) = (look.maze, look.maze.layout(), look.maze.doors());
    let has_colour = canvas.has_colour;
    let mut view = Viewport::new(look, look.focus(), Point::new(scale, scale), space(canvas));
    view.origin = view.origin + Point::new(0.5, 0.5);
    let mut painter = Painter { canvas, view: &view, scale };
    painter.floors(look);
    for cell in view.shown(look).filter(|&cell| maze.contains(cell)) {
        scene::walls(maze, cell, &doors).for_each(|wall| painter.line(wall, WALL));
    }
    view.route(look).for_each(|segment| painter.line(segment, PATH));
    for cell in view.shown(look) {
        let (x, y) = painter.character(layout.centre(cell));
        if let Some(symbol) = look.floor_symbol(cell).filter(|_| !has_colour && maze.contains(cell))
        {
            painter.write_if_blank(layout.centre(cell), symbol);
        }
        look.stairs(cell).fold(x, |x, (_, symbol)| painter.canvas.write(x, y, symbol, LABEL));
        for (point, symbol) in look.wraps(cell) {
            let (x, y) = painter.character(point);
            painter.canvas.write(x, y, symbol, WALL);
        }
    }
    for (cell, letter, colour) in look.landmarks() {
        let (x, y) = painter.character(layout.centre(cell));
        painter.canvas.fill(x, y, colour);
        painter.canvas.write(x, y, letter, LABEL);
    }
    view
}

impl Painter<'_> {
    fn character(&self, point: Point) -> Position {
        let (x, y) = self.view.position(point);
        (x.div_euclid(2), y.div_euclid(4))
    }

    fn write_if_blank(&mut self, point: Point, symbol: &str) {
        let (x, y) = self.character(point);
        if self.canvas.at(x, y).is_some_and(|glyph| glyph.symbol == ' ') {
            self.canvas.write(x, y, symbol, LABEL);
        }
    }

    /// Colours each character by the cell under its middle.
    fn floors(&mut self, look: &Look) {
        for y in 0..self.canvas.height as i64 {
            for x in 0..self.canvas.width as i64 {
                let middle = Point::new(x as f64 * 2.0 + 1.0, y as f64 * 4.0 + 2.0);
                let point = (middle - self.view.origin) * self.scale.recip();
                if let Some(cell) = look.maze.layout().cell_at(point) {
                    self.canvas.fill(x, y, look.floor(cell));
                }
            }
        }
    }

    /// Two straight halves follow an arc as closely as dots can.
    fn line(&mut self, segment: Segment, ink: Color) {
        let middle = segment.at(0.5);
        for (from, to) in [(segment.from, middle), (middle, segment.to)] {
            let steps = (from.distance(to) * self.scale).ceil().max(1.0);
            for step in 0..=steps as u32 {
                self.plot(from + (to - from) * (f64::from(step) / steps), ink);
            }
        }
    }

    /// A character has one colour, so the path takes it whole, but never from a wall.
    fn plot(&mut self, point: Point, ink: Color) {
        const BITS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
        let ((x, y), has_colour) = (self.view.position(point), self.canvas.has_colour);
        let glyph = self.canvas.at(x.div_euclid(2), y.div_euclid(4));
        let Some(glyph) = glyph.filter(|glyph| !(ink == PATH && glyph.ink == WALL)) else { return };
        let dots = if glyph.ink == ink { u32::from(glyph.symbol) } else { NO_DOTS };
        let dotted = char::from_u32(dots | BITS[y as usize % 4][x as usize % 2]).unwrap_or(' ');
        (glyph.symbol, glyph.ink) = (if ink == PATH && !has_colour { '•' } else { dotted }, ink);
    }
}
