//! Square mazes in box-drawing characters: four columns and two rows a cell, or two and one a tile.

use crossterm::style::Color;
use mazewright::grid::{Edge, Point};
use mazewright::{Cell, Maze, Side, Sides};
use mazewright_formats::box_post;
use mazewright_formats::scene::{self, Segment};

use super::canvas::Canvas;
use super::look::{FAINT, FLOOR, LABEL, Look, PATH, WALL, ink_on};
use super::viewport::{Position, Viewport};

/// Columns and rows to a cell.
fn pitch(maze: &Maze) -> Point {
    if maze.is_tile_map() { Point::new(2.0, 1.0) } else { Point::new(4.0, 2.0) }
}

/// The columns and rows that are left for cells, beside the last wall.
fn space(maze: &Maze, canvas: &Canvas) -> Point {
    let outline = f64::from(!maze.is_tile_map());
    Point::new(canvas.width as f64 - outline, canvas.height as f64 - outline)
}

pub fn fits(maze: &Maze, canvas: &Canvas) -> bool {
    let (bounds, pitch, space) = (maze.layout().bounds(), pitch(maze), space(maze, canvas));
    bounds.width() * pitch.x <= space.x && bounds.height() * pitch.y <= space.y
}

/// The path's stroke that has these arms, as [`box_post`] is a wall's.
fn heavy(arms: Sides) -> char {
    const HEAVY: [char; 16] =
        [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
    HEAVY[usize::from(arms.bits())]
}

struct Painter<'a> {
    look: &'a Look<'a>,
    canvas: &'a mut Canvas,
    view: &'a Viewport,
}

/// Paints the maze in the middle of the canvas or, if it does not fit, round the current cell.
pub fn paint(canvas: &mut Canvas, look: &Look) {
    paint_round(canvas, look, look.focus());
}

/// The same round `focus`, for a caller that has more to paint.
pub fn paint_round(canvas: &mut Canvas, look: &Look, focus: Cell) -> Viewport {
    let (maze, doors) = (look.maze, look.maze.doors());
    let mut view = Viewport::new(look, focus, pitch(maze), space(maze, canvas));
    view.origin = Point::new(view.origin.x.floor(), view.origin.y.floor());
    let mut painter = Painter { look, canvas, view: &view };
    if maze.is_tile_map() {
        painter.tiles();
    } else {
        view.shown(look).for_each(|cell| painter.cell(cell, &doors));
        for (_, cell) in view.on_path(look) {
            let (x, y) = painter.middle(cell);
            painter.canvas.write(x - 1, y, "   ", PATH);
        }
        view.route(look).for_each(|segment| painter.line(segment, heavy, PATH));
    }
    for (cell, letter, colour) in look.landmarks() {
        painter.landmark(cell, letter, colour);
    }
    view.shown(look).for_each(|cell| painter.signs(cell));
    view
}

/// Draws a wall that is dashed, between its posts.
pub fn dashes(canvas: &mut Canvas, view: &Viewport, edge: Edge, ink: Color) {
    let ((x, y), is_level) = (view.position(edge.middle()), edge.outward().y.abs() > 0.5);
    canvas.write(x - i64::from(is_level), y, if is_level { "╌╌╌" } else { "╎" }, ink);
}

impl Painter<'_> {
    fn landmark(&mut self, cell: Cell, letter: &str, colour: Color) {
        let (look, (x, y)) = (self.look, self.middle(cell));
        let own = (look.colour)(cell);
        let (colour, ink) = own.map_or((colour, LABEL), |own| (own, ink_on(own)));
        let text = match look.short_text(cell).filter(|_| look.writes_on_ends) {
            _ if look.maze.is_tile_map() => format!(" {letter}"),
            Some(text) => text,
            None => format!(" {letter} "),
        };
        (x - 1..self.canvas.write(x - 1, y, &text, ink))
            .for_each(|x| self.canvas.fill(x, y, colour));
    }

    fn middle(&self, cell: Cell) -> Position {
        self.view.position(self.look.maze.layout().centre(cell))
    }

    fn tiles(&mut self) {
        let (look, view, has_colour) = (self.look, self.view, self.canvas.has_colour);
        for cell in view.shown(look) {
            let (x, y) = self.middle(cell);
            (x - 1..=x).for_each(|x| self.canvas.fill(x, y, look.floor(cell)));
            if !has_colour && look.maze.is_solid(cell) {
                self.canvas.write(x - 1, y, "██", WALL);
            } else if let Some(symbol) = look.floor_symbol(cell).filter(|_| !has_colour) {
                self.canvas.write(x, y, symbol, LABEL);
            }
        }
        for (_, cell) in view.on_path(look) {
            let (x, y) = self.middle(cell);
            self.canvas.write(x - 1, y, if has_colour { "██" } else { "••" }, PATH);
        }
    }

    fn cell(&mut self, cell: Cell, doors: &[(Cell, Side)]) {
        let (maze, (x, y)) = (self.look.maze, self.middle(cell));
        if let Some(symbol) = self.look.floor_symbol(cell).filter(|_| !self.canvas.has_colour) {
            self.canvas.write(x, y, symbol, LABEL);
        }
        if maze.is_solid(cell) {
            return;
        }
        if let Some((_, symbol)) = self.look.terrain(cell) {
            self.canvas.write(x - 1, y, symbol, FAINT);
            self.canvas.write(x + 1, y, symbol, FAINT);
        }
        self.floor(cell);
        let walls = scene::wall_sides(maze, cell, doors);
        for edge in maze.layout().edges(cell) {
            // The side of a bridge is dashed, since a passage goes under it.
            let is_dashed =
                maze.underpass(cell).contains(edge.side) || maze.is_tunnel(cell, edge.side);
            if is_dashed || walls.contains(edge.side) {
                self.line(edge.into(), box_post, WALL);
            }
            if is_dashed {
                dashes(self.canvas, self.view, edge, WALL);
            }
        }
    }

    /// Walls stand on plain floor; a passage has the colour of the cells that it joins.
    fn floor(&mut self, cell: Cell) {
        let (maze, colour, (x, y)) = (self.look.maze, self.look.floor(cell), self.middle(cell));
        for (dx, dy) in (-1..=1).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy))) {
            let is_open = match (dx, dy) {
                (-1..=1, 0) => true,
                (-1..=1, _) => maze.is_open(cell, if dy < 0 { Side::NORTH } else { Side::SOUTH }),
                (_, 0) => maze.is_open(cell, if dx < 0 { Side::WEST } else { Side::EAST }),
                _ => false,
            };
            self.canvas.fill(x + dx, y + dy, if is_open { colour } else { FLOOR });
        }
        if let Some(text) = self.look.short_text(cell) {
            self.canvas.write(x - 1, y, &text, ink_on(colour));
        }
    }

    /// Draws an upright or a level `segment`, joined to the strokes of its kind that it meets.
    fn line(&mut self, segment: Segment, stroke: fn(Sides) -> char, ink: Color) {
        let ends = [segment.from, segment.to].map(|end| self.view.position(end));
        let (first, last) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let [back, on] =
            if first.1 == last.1 { [Side::WEST, Side::EAST] } else { [Side::NORTH, Side::SOUTH] };
        for at in (first.0..=last.0).flat_map(|x| (first.1..=last.1).map(move |y| (x, y))) {
            let Some(glyph) = self.canvas.at(at.0, at.1) else { continue };
            let had = (0..16).map(Sides::from_bits).find(|&arms| stroke(arms) == glyph.symbol);
            let arms = Sides::SQUARE
                .filter(|side| (side == back && at != first) || (side == on && at != last));
            (glyph.symbol, glyph.ink) = (stroke(had.unwrap_or_default() | arms), ink);
        }
    }

    fn signs(&mut self, cell: Cell) {
        let (look, (x, y)) = (self.look, self.middle(cell));
        for (up, symbol) in look.stairs(cell) {
            self.canvas.write(if up { x + 1 } else { x - 1 }, y, symbol, LABEL);
        }
        for (point, symbol) in look.wraps(cell) {
            let (x, y) = self.view.position(point);
            self.canvas.write(x, y, symbol, WALL);
        }
    }
}
