//! Where feet go: over bridges, through tunnels and up stairs.

use mazewright::grid::Point;
use mazewright::{Cell, Side};

use super::crossings::{LANE, TREAD};
use super::faces::{UP, polygon};
use super::{Model, Spot, Surface, TOLERANCE};
use crate::scene;

impl Model<'_> {
    /// Where one stands in `cell`.
    pub fn standing(&self, cell: Cell) -> Spot {
        self.middle(cell).raised(if self.is_bridge(cell) { self.rise() } else { 0.0 })
    }

    /// The corners of the move through the passage on this `side` of `cell`, from where one stands to
    /// where one arrives. A move round a wrapped edge goes straight on, and ends outside the maze.
    pub fn track(&self, cell: Cell, side: Side) -> Vec<Spot> {
        let (maze, layout) = (self.maze, self.maze.layout());
        let (next, first) = (maze.follow(cell, side), self.standing(cell));
        let Some(edge) = layout.edge(cell, side) else { return vec![first, self.standing(next)] };
        if !layout.plan().grid.is_squares() {
            let route = scene::route(maze, &[cell, next]).concat();
            let points = route.iter().flat_map(|segment| segment.flattened(TOLERANCE));
            return std::iter::once(first)
                .chain(points.map(|it| self.on_floor(cell, it)))
                .collect();
        }
        // These pass over the noses of the steps.
        let (rise, top, foot) = (self.rise(), LANE + TREAD, 0.5 + TREAD);
        let (length, mut profile) =
            (if maze.is_tunnel(cell, side) { 2.0 } else { 1.0 }, Vec::new());
        if self.is_bridge(cell) {
            profile.extend([(top, rise), (foot, 0.0)]);
        }
        if maze.is_tunnel(cell, side) {
            let pit = LANE - TREAD;
            profile.extend([
                (foot, 0.0),
                (1.0 - pit, -rise),
                (1.0 + pit, -rise),
                (2.0 - foot, 0.0),
            ]);
        }
        if self.is_bridge(next) {
            profile.extend([(length - foot, 0.0), (length - top, rise), (length, rise)]);
        } else {
            profile.push((length, 0.0));
        }
        profile.sort_by(|a, b| a.0.total_cmp(&b.0));
        profile.dedup_by(|a, b| (a.0 - b.0).abs() < 1e-9);
        let spot = |(along, up)| self.middle(cell).moved(edge.outward() * along, up);
        std::iter::once(first).chain(profile.into_iter().map(spot)).collect()
    }

    /// Adds a [`Surface::Line`] of this `width` just above a [`track`](Self::track).
    pub fn add_line(&mut self, track: &[Spot], width: f64) {
        const LIFT: f64 = 0.006;
        for &[from, to] in track.array_windows() {
            let (from, to, half) = (from.raised(LIFT), to.raised(LIFT), width / 2.0);
            let way = (to.point - from.point).unit();
            if from.point.distance(to.point) < 1e-6 {
                let foot = if from.height < to.height { from } else { to };
                self.block(Surface::Line, foot, &polygon(4, half / 2.0, 0.0), from.distance(to));
                continue;
            }
            // Level pieces overlap, to fill the corners.
            let reach = if (from.height - to.height).abs() < 1e-9 { half } else { 0.0 };
            let corner = |spot: Spot, on: f64, side: f64| {
                spot.moved(way * (on * reach) + Point::new(-way.y, way.x) * (side * half), 0.0)
            };
            let corners = [(from, -1.0, 1.0), (to, 1.0, 1.0), (to, 1.0, -1.0), (from, -1.0, -1.0)];
            self.lying(Surface::Line, &corners.map(|it| corner(it.0, it.1, it.2)), UP);
        }
    }

    fn is_bridge(&self, cell: Cell) -> bool {
        !self.maze.underpass(cell).is_empty()
    }
}
