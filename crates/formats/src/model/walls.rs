//! Walls, straight or round, between posts.

use mazewright::grid::Edge;
use mazewright::{Cell, Grid, Side};

use super::faces::{DOWN, UP, polygon};
use super::{Model, Proportions, Spot, Surface};
use crate::scene;

/// How far a post stands proud of the tops and the feet of its walls, as a share of their height.
const PROUD: f64 = 0.025;

impl Model<'_> {
    pub(super) fn add_walls(&mut self, cell: Cell, is_added: impl Fn(Cell) -> bool) {
        let (maze, layout) = (self.maze, self.maze.layout());
        let sides = scene::wall_sides(maze, cell, &self.doors) - maze.underpass(cell);
        let own = scene::own_sides(maze, cell, sides, |it| maze.contains(it) && is_added(it));
        for edge in layout.edges(cell).filter(|edge| own.contains(edge.side)) {
            let is_twin = [Side::WEST, Side::NORTH].contains(&edge.side)
                && self.is_seam(edge.side)
                && layout.wraps_at(cell, edge.side)
                && maze.contains(layout.neighbour(cell, edge.side));
            if !is_twin {
                self.add_wall(cell, edge);
                self.add_post(self.on_floor(cell, edge.from));
                self.add_post(self.on_floor(cell, edge.to));
            }
        }
    }

    fn add_wall(&mut self, cell: Cell, edge: Edge) {
        let Proportions { wall_width, wall_height, floor_height } = self.proportions;
        let hub = edge.around.map(|hub| self.on_floor(cell, hub).point);
        let middle = self.on_floor(cell, edge.middle()).point;
        let outward = |spot: Spot| match hub {
            None => edge.outward(),
            Some(hub) => (spot.point - hub).unit() * (middle - hub).dot(edge.outward()).signum(),
        };
        let mut along = 0.0;
        for [from, to] in self.pieces(cell, edge) {
            let beside = |spot: Spot, side: f64, up| {
                spot.moved(outward(spot) * (side * wall_width / 2.0), up)
            };
            for side in [1.0, -1.0] {
                let line = (beside(from, side, -floor_height), beside(to, side, 0.0).point);
                let facing = (outward(from) + outward(to)) * side;
                self.upright(Surface::Walls, line, floor_height + wall_height, facing, along);
            }
            let strip = |inner, up| {
                [(from, 1.0), (to, 1.0), (to, inner), (from, inner)]
                    .map(|it| beside(it.0, it.1, up))
            };
            self.lying(Surface::Walls, &strip(-1.0, wall_height), UP);
            if self.is_rim(cell, edge.side) {
                self.lying(Surface::Walls, &strip(0.0, -floor_height), DOWN);
            }
            along += from.distance(to);
        }
    }

    /// A post hides the ends of the walls that meet at it, whatever their angles.
    fn add_post(&mut self, spot: Spot) {
        let Proportions { wall_width, wall_height, floor_height } = self.proportions;
        let mut point = spot.point - self.space.origin;
        point.x = self.space.round.map_or(point.x, |round| point.x % round);
        // The odd offset keeps round lengths away from where rounding could go either way.
        let key = [point.x, point.y, spot.height].map(|it| (it * 1000.0 + 0.482_31).floor() as i64);
        if !self.posts.insert(key) {
            return;
        }
        let corners = if self.maze.layout().plan().grid.is_squares() { 4 } else { 8 };
        let (outline, proud) = (polygon(corners, 0.95 * wall_width, 0.5), PROUD * wall_height);
        let height = floor_height + wall_height + proud;
        self.block(Surface::Walls, spot.raised(-floor_height - 0.1 * proud), &outline, height);
    }
}
