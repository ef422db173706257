//! Lines through the maze: paths and trails.

use mazewright::grid::Point;
use mazewright::{Cell, Grid, GridKind};

use super::list::{List, Op};
use super::weave::HALF_CORRIDOR;
use super::{Colour, Palette, Sheet};

/// The most cells of a route that are stroked over a raster. A longer one is dotted into it.
const MOST_STROKED: usize = 6_000;

/// What a route is drawn with.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    /// A share of a corridor's width.
    pub width: f64,
    pub opacity: f64,
}

impl Pen {
    pub const fn path(palette: &Palette) -> Self {
        Self { colour: palette.path, width: 0.28, opacity: 1.0 }
    }
}

impl Sheet<'_> {
    /// Draws the line through `cells`, each of which is a move from the one before.
    pub fn route(&mut self, cells: &[Cell], pen: Pen) {
        let (layout, view) = (self.maze.layout(), self.view);
        let sight = view.sight();
        // Stairs and wrapping carry a route into sight from any distance.
        let can_leap = layout.plan().levels == 1 && layout.plan().wrap.is_none();
        // Over a picture the corridors are many cells wide, and dots would be lost in them.
        let dotted = self.raster.is_shown() && cells.len() > MOST_STROKED && !self.bare;
        let stride =
            if dotted || self.bare { (2.0 / view.detail()).round().max(1.0) as usize } else { 1 };
        let (mut line, mut joined, mut index) = (List::default(), false, 0);
        while let Some(&[from, to]) = cells.get(index..index + 2) {
            let centre = layout.centre(from);
            // A move through a tunnel goes twice as far as any other.
            let away = sight.moves_away(centre) / 2;
            let shown = away == 0 || (!can_leap && sight.moves_away(layout.centre(to)) == 0);
            if shown && dotted {
                self.raster.dot(view, centre, || layout.centre(to), pen.colour);
            } else if shown {
                if !joined {
                    line.line([view.pixel(centre)]);
                }
                if self.bare {
                    let to = self.centre(to);
                    line.push(Op::Line, [to.x, to.y]);
                } else {
                    self.one_move(from, to, &mut line);
                }
            }
            joined = shown;
            index += if can_leap { away.max(stride) } else { stride };
        }
        self.list.stroke(&line, pen.colour, pen.opacity, self.length(pen.width, pen.width * 8.0));
    }

    /// Carries `line` on from the centre of `from` to the centre of `to`.
    fn one_move(&self, from: Cell, to: Cell, line: &mut List) {
        let (maze, layout) = (self.maze, self.maze.layout());
        let mut go = |op, point: Point| {
            let pixel = self.view.pixel(point);
            line.push(op, [pixel.x, pixel.y]);
        };
        let side = maze.passage_to(from, to).or_else(|| layout.side_to(from, to));
        match side.and_then(|side| layout.edge(from, side)) {
            Some(edge) if maze.is_tunnel(from, edge.side) => {
                let (bridge, gap) =
                    (layout.centre(layout.neighbour(from, edge.side)), HALF_CORRIDOR + 0.2);
                go(Op::Line, bridge - edge.outward() * gap);
                go(Op::Move, bridge + edge.outward() * gap);
            }
            Some(edge) if layout.wraps_at(from, edge.side) => {
                go(Op::Line, edge.middle());
                go(Op::Move, layout.centre(to) - edge.outward() * 0.5);
            }
            Some(edge) if layout.plan().grid == GridKind::Polar => go(Op::Line, edge.middle()),
            None if side.is_none_or(mazewright::Side::is_stairs) => go(Op::Move, layout.centre(to)),
            _ => {}
        }
        go(Op::Line, layout.centre(to));
    }
}
