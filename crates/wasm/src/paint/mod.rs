//! Turns what is in sight of a maze into a display list: outlines while there are few cells, and a
//! raster when there are many.

mod cells;
mod centre_line;
mod list;
mod palette;
mod raster;
mod rasterise;
mod routes;
mod samples;
mod swatch;
mod terrain;
mod tokens;
mod view;
mod weave;

use mazewright::grid::Point;
use mazewright::{Cell, Grid, Maze, Side};

pub use centre_line::CentreLine;
pub use palette::{Colour, Heat, Palette};
pub use raster::Raster;
pub use routes::Pen;
pub use view::View;

use list::List;

/// The most cells that are drawn as outlines within a frame's time. Squares are boxes, which are cheap.
const MOST_SQUARES: usize = 10_500;
const MOST_POLYGONS: usize = 5_000;

/// How a mode shows each cell.
pub trait Look {
    fn fill(&self, cell: Cell) -> Colour;

    fn cue(&self, _: Cell) -> Option<Cue> {
        None
    }

    /// It takes the cue's place where there is room to read it.
    fn number(&self, _: Cell) -> Option<u32> {
        None
    }

    /// The same for a few letters.
    fn label(&self, _: Cell) -> Option<&str> {
        None
    }

    /// Small print at the top and at the foot of the cell, where there is room to read it.
    fn notes(&self, _: Cell) -> [Option<String>; 2] {
        [None, None]
    }

    /// Whether fog hides the cell's walls.
    fn is_hidden(&self, _: Cell) -> bool {
        false
    }

    /// Whether passages have a faint line across them, to show where a wall could stand.
    fn shows_grid(&self) -> bool {
        false
    }

    /// Whether the maze is woven or will be, so that its corridors are drawn apart from the first.
    fn weaves(&self) -> bool {
        false
    }
}

/// A small sign in a cell, so that colour is never the only cue.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Ring,
    Dot,
    Cross,
    Arrow(Side),
}

/// One frame of one maze, being painted from the floor up.
pub struct Painter<'a> {
    maze: &'a Maze,
    view: View,
    pub palette: &'a Palette,
    raster: &'a mut Raster,
    list: List,
    /// The signs of the stairs down and up, kept until the routes that would hide them are painted.
    stairs: [List; 2],
    /// Whether the cells are upright squares, which are painted as boxes.
    is_squares: bool,
    /// Whether the floor and the walls are left out.
    bare: bool,
    /// Where the path runs on the picture that lies underneath.
    centre_line: Option<&'a CentreLine>,
    /// By cell, whether it is part of a picture that a path paints. It is empty where there is none.
    painted: Vec<bool>,
    /// How many panes share the frame's time.
    panes: usize,
}

impl<'a> Painter<'a> {
    /// `raster` is kept from frame to frame, for one layout.
    pub fn new(
        maze: &'a Maze,
        view: View,
        palette: &'a Palette,
        bare: bool,
        raster: &'a mut Raster,
    ) -> Self {
        raster.put_away();
        Self {
            maze,
            view,
            palette,
            raster,
            list: List::default(),
            stairs: Default::default(),
            is_squares: maze.layout().plan().grid.is_squares(),
            bare,
            centre_line: None,
            painted: Vec::new(),
            panes: 1,
        }
    }

    /// Says that this is one of several panes in the frame.
    pub fn share_with(&mut self, panes: usize) {
        self.panes = panes;
    }

    /// Whether it is one of several.
    pub fn is_shared(&self) -> bool {
        self.panes > 1
    }

    /// Has the path, and whoever is on it, keep to `line` in place of its cells.
    pub fn keep_to(&mut self, line: &'a CentreLine) {
        self.centre_line = Some(line);
    }

    /// Paints the floor and the walls, with `path` as filled cells under the walls.
    pub fn picture(&mut self, look: &impl Look, path: &[Cell]) {
        self.painted = vec![false; self.maze.layout().slots()];
        for cell in path {
            self.painted[cell.index()] = true;
        }
        self.cells(look);
    }

    /// Paints the floor and the walls.
    pub fn cells(&mut self, look: &impl Look) {
        let most = if self.is_squares { MOST_SQUARES } else { MOST_POLYGONS };
        match self.view.cells(self.maze.layout(), most / self.panes) {
            Some(cells) => self.outlines(&cells, look),
            None => self.rasterise(look),
        }
        self.captions();
    }

    /// Paints the stairs of the cells, over whatever has been painted since.
    pub fn stairs(&mut self) {
        for (signs, inside) in self.stairs.iter().zip([self.palette.floor, self.palette.wall]) {
            self.list.fill(signs, inside);
            self.list.stroke(signs, self.palette.wall, 1.0, self.length(0.06, 1.0));
        }
    }

    pub fn finish(self) -> Vec<f32> {
        self.list.into_numbers()
    }

    fn centre(&self, cell: Cell) -> Point {
        self.view.pixel(self.maze.layout().centre(cell))
    }

    /// `share` of a corridor's width, but no less than `least` CSS pixels.
    fn length(&self, share: f64, least: f64) -> f64 {
        (self.view.scale * share).max(least * self.view.density)
    }
}
