//! The ground under a cell, and rock.

use mazewright::grid::{Edge, Point};
use mazewright::{Cell, Grid, Side, TerrainKind};

use super::faces::{DOWN, UP};
use super::{Model, Spot, Surface, TOLERANCE};
use crate::scene::{self, Segment};

/// The pieces into which each edge is cut, so that the hole for stairs comes out round.
const PIECES_ROUND_A_HOLE: u32 = 5;
/// Rock is this much of a wall's height, so that their tops do not flicker through each other.
pub(super) const ROCK: f64 = 0.98;

impl Model<'_> {
    pub(super) fn add_floor(&mut self, cell: Cell) {
        let (maze, depth) = (self.maze, self.proportions.floor_height);
        let ground = match TerrainKind::of_cost(maze.cell_cost(cell)) {
            None => Surface::Floor,
            Some(TerrainKind::Grass) => Surface::Grass,
            Some(TerrainKind::Mud) => Surface::Mud,
            Some(_) => Surface::Water,
        };
        let hole = maze.is_open(cell, Side::DOWN).then(|| self.well(cell));
        self.sheet(ground, cell, 0.0, UP, hole);
        self.sheet(Surface::Floor, cell, -depth, DOWN, hole);
        let walled = scene::wall_sides(maze, cell, &self.doors);
        for edge in maze.layout().edges(cell) {
            if self.is_rim(cell, edge.side) && (maze.is_tile_map() || !walled.contains(edge.side)) {
                self.cliff(Surface::Floor, cell, edge, 0.0);
            }
        }
        if let Some(radius) = hole {
            let middle = self.middle(cell);
            for [from, to] in self.round_hole(cell).into_iter().map(|[_, _, to, from]| [from, to]) {
                let [from, to] = [from, to].map(|way| way * radius);
                let foot = middle.moved(from, -depth);
                self.panel(
                    Surface::Floor,
                    foot,
                    middle.point + to,
                    depth,
                    middle.point + from + to,
                );
            }
        }
    }

    pub(super) fn add_rock(&mut self, cell: Cell) {
        let (maze, layout) = (self.maze, self.maze.layout());
        let top = self.proportions.wall_height * if maze.is_tile_map() { 1.0 } else { ROCK };
        self.sheet(Surface::Walls, cell, top, UP, None);
        self.sheet(Surface::Floor, cell, -self.proportions.floor_height, DOWN, None);
        for edge in layout.edges(cell) {
            // Elsewhere, floor has a wall of its own against rock.
            if self.is_rim(cell, edge.side)
                || maze.is_tile_map() && !maze.is_solid(layout.neighbour(cell, edge.side))
            {
                self.cliff(Surface::Walls, cell, edge, top);
            }
        }
    }

    /// Whether no cell lies against this side in the model.
    pub(super) fn is_rim(&self, cell: Cell, side: Side) -> bool {
        let layout = self.maze.layout();
        !layout.sides(cell).contains(side) || layout.wraps_at(cell, side) && !self.is_seam(side)
    }

    /// Whether the edges of the maze that face this way are joined.
    pub(super) fn is_seam(&self, side: Side) -> bool {
        self.is_repeated || self.space.round.is_some() && [Side::EAST, Side::WEST].contains(&side)
    }

    /// The ends of each straight piece of an edge, on the floor.
    pub(super) fn pieces(&self, cell: Cell, edge: Edge) -> Vec<[Spot; 2]> {
        let points = std::iter::once(edge.from).chain(Segment::from(edge).flattened(TOLERANCE));
        let spots: Vec<Spot> = points.map(|point| self.on_floor(cell, point)).collect();
        spots.array_windows().copied().collect()
    }

    /// The face along `edge`, from under the floor up to `top`.
    fn cliff(&mut self, surface: Surface, cell: Cell, edge: Edge, top: f64) {
        let (depth, inside) = (self.proportions.floor_height, self.middle(cell).point);
        for [from, to] in self.pieces(cell, edge) {
            self.panel(surface, from.raised(-depth), to.point, depth + top, inside);
        }
    }

    /// A level face with the shape of `cell`, and perhaps a round hole of this radius.
    fn sheet(&mut self, surface: Surface, cell: Cell, lift: f64, facing: Spot, hole: Option<f64>) {
        let middle = self.middle(cell).raised(lift);
        if let Some(radius) = hole {
            for [a, b, c, d] in self.round_hole(cell) {
                let corners = [a, b, c * radius, d * radius].map(|way| middle.moved(way, 0.0));
                self.lying(surface, &corners, facing);
            }
            return;
        }
        let outline = self.outline(cell);
        if outline.len() <= 4 && !self.maze.layout().plan().grid.is_rings() {
            let corners: Vec<Spot> = outline.iter().map(|piece| piece[0].raised(lift)).collect();
            return self.lying(surface, &corners, facing);
        }
        for [from, to] in outline {
            self.lying(surface, &[middle, from.raised(lift), to.raised(lift)], facing);
        }
    }

    fn outline(&self, cell: Cell) -> Vec<[Spot; 2]> {
        self.maze.layout().edges(cell).flat_map(|edge| self.pieces(cell, edge)).collect()
    }

    /// The outline in short pieces. Each has its two ends, measured from the middle, and then the
    /// directions to its second end and its first.
    fn round_hole(&self, cell: Cell) -> Vec<[Point; 4]> {
        let middle = self.middle(cell).point;
        let count = if self.maze.layout().plan().grid.is_rings() { 2 } else { PIECES_ROUND_A_HOLE };
        let cut = |[from, to]: [Spot; 2]| {
            let at = move |step| from.toward(to, f64::from(step) / f64::from(count)).point - middle;
            (0..count)
                .map(move |step| [at(step), at(step + 1), at(step + 1).unit(), at(step).unit()])
        };
        self.outline(cell).into_iter().flat_map(cut).collect()
    }
}
