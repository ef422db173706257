//! A maze in three dimensions, as triangles: what a `glb` holds, and what the page shows from inside.
//!
//! It is built a cell at a time from the same edges as the flat [`scene`], so a game
//! can build only what is near. As in glTF, y is up; x and z are the drawing's x and y.
//!
//! ```
//! use mazewright::Recipe;
//! use mazewright_formats::model::{Model, Proportions, Surface};
//!
//! let maze = Recipe::new(4, 4).generate()?;
//! let mut model = Model::new(&maze, Proportions::default());
//! maze.cells().for_each(|cell| model.add_cell(cell, |_| true));
//! assert!(!model.take(Surface::Walls).indices.is_empty());
//! # Ok::<(), mazewright::Error>(())
//! ```

mod crossings;
mod faces;
mod floors;
mod space;
mod stairs;
mod track;
mod walk;
mod walls;

use std::collections::BTreeSet;

pub use faces::Mesh;
pub(crate) use faces::polygon;
use mazewright::grid::Point;
use mazewright::{Cell, Maze, Side, named};
pub(crate) use space::Space;
pub use space::Spot;

use crate::scene;

/// How far straight lines may stray from the arc that they stand for, in cells.
const TOLERANCE: f64 = 0.004;

named! {
    /// What a face is made of.
    Surface for "surface" {
        Floor = "floor", "Plain ground, and the underside of all ground";
        Grass = "grass", "Ground that costs a little more";
        Mud = "mud", "Ground that costs more";
        Water = "water", "Ground that costs most";
        Walls = "walls", "Walls, their posts, and rock";
        Stairs = "stairs", "Stairs between levels, and at crossings";
        Line = "line", "A line along the floor";
    }
}

/// The thicknesses and heights of a [`Model`], in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proportions {
    /// The thickness of a wall.
    pub wall_width: f64,
    /// How far a wall stands above its floor.
    pub wall_height: f64,
    /// The thickness of a floor.
    pub floor_height: f64,
}

impl Default for Proportions {
    fn default() -> Self {
        Self { wall_width: 0.12, wall_height: 0.8, floor_height: 0.08 }
    }
}

/// The triangles of as many cells as have been added, a mesh for each [`Surface`].
#[derive(Debug)]
pub struct Model<'a> {
    maze: &'a Maze,
    doors: Vec<(Cell, Side)>,
    proportions: Proportions,
    space: Space,
    is_repeated: bool,
    meshes: Vec<Mesh>,
    /// Where posts stand, since several walls end at each.
    posts: BTreeSet<[i64; 3]>,
}

impl<'a> Model<'a> {
    /// An empty model, one unit to a cell. Levels lie one above another, with the first floor at 0.
    pub fn new(maze: &'a Maze, proportions: Proportions) -> Self {
        Self::in_space(maze, proportions, Space::flat(1.0))
    }

    pub(crate) fn in_space(maze: &'a Maze, proportions: Proportions, space: Space) -> Self {
        let meshes = vec![Mesh::default(); Surface::ALL.len()];
        let (doors, posts) = (maze.doors(), BTreeSet::new());
        Self { maze, doors, proportions, space, is_repeated: false, meshes, posts }
    }

    /// Puts this point of each level at 0,0 from now on. Triangles far from there lose precision.
    pub fn set_origin(&mut self, origin: Point) {
        self.space.origin = origin;
    }

    /// Says that copies of a wrapped maze will lie side by side, and share the walls between them.
    pub fn set_repeating(&mut self) {
        self.is_repeated = true;
    }

    /// Adds the mark of an end as a [`Surface::Line`] that lies at `spot`: a disc, or for a goal a diamond.
    pub fn add_pad(&mut self, spot: Spot, is_goal: bool) {
        let room = scene::radius(self.maze.layout(), self.maze.start());
        let radius = 0.6 * (room - self.proportions.wall_width / 2.0);
        self.block(Surface::Line, spot, &polygon(if is_goal { 4 } else { 24 }, radius, 0.0), 0.012);
    }

    /// Adds the floor, walls and stairs of `cell`. A wall between two cells that are `is_added`, now
    /// or later, is built once.
    pub fn add_cell(&mut self, cell: Cell, is_added: impl Fn(Cell) -> bool) {
        if self.maze.is_solid(cell) {
            return self.add_rock(cell);
        }
        if self.maze.underpass(cell).is_empty() {
            self.add_floor(cell);
        } else {
            self.add_crossing(cell);
        }
        if !self.maze.is_tile_map() {
            self.add_walls(cell, is_added);
        }
        if self.maze.is_open(cell, Side::UP) {
            self.add_flight(cell);
        }
    }

    /// Hands over what has been built of `surface`.
    pub fn take(&mut self, surface: Surface) -> Mesh {
        std::mem::take(&mut self.meshes[surface as usize])
    }

    /// From one floor to the next. Where levels are woven, it leaves room for bridges and tunnels.
    pub fn storey(&self) -> f64 {
        let Proportions { wall_height, floor_height, .. } = self.proportions;
        wall_height + floor_height + if self.maze.is_woven() { 2.0 * self.rise() } else { 0.0 }
    }

    /// A point of the flat drawing, on the floor of the level of `cell`.
    fn on_floor(&self, cell: Cell, point: Point) -> Spot {
        let layout = self.maze.layout();
        let level = layout.address(cell).level;
        Spot::new(point - layout.level_bounds(level).min, f64::from(level) * self.storey())
    }

    fn middle(&self, cell: Cell) -> Spot {
        self.on_floor(cell, self.maze.layout().centre(cell))
    }
}
