//! A whole path as feet can follow it: round each stairwell, and up its treads.

use std::f64::consts::TAU;

use mazewright::grid::Point;
use mazewright::{Cell, Side};

use super::{Model, Spot};

/// The longest turn that one straight piece makes round a stairwell, in radians.
const PIECE: f64 = TAU / 16.0;

impl Model<'_> {
    /// The corners of `path`, with ground under each. It breaks off at each wrapped edge.
    pub fn walk(&self, path: &[Cell]) -> Vec<Vec<Spot>> {
        let (mut stretches, mut corners) = (Vec::new(), Vec::new());
        let mut way_in = Self::way_to_landing();
        for &[from, to] in path.array_windows() {
            let Some(side) = self.maze.passage_to(from, to) else { continue };
            let mut track = match side {
                Side::UP => self.flight(from),
                Side::DOWN => self.flight(to).into_iter().rev().collect(),
                _ => self.track(from, side),
            };
            let [way_out, next_way_in] = [from, to].map(|cell| {
                let way = if side.is_stairs() { None } else { self.trim(&mut track, cell) };
                track.reverse();
                way.unwrap_or(Self::way_to_landing())
            });
            corners.extend(self.round_well(from, way_in, way_out));
            corners.extend(track);
            way_in = next_way_in;
            if self.maze.layout().wraps_at(from, side) {
                stretches.push(std::mem::take(&mut corners));
            }
        }
        if let [_, .., last] = *path {
            corners.extend(self.round_well(last, way_in, Self::way_to_landing()));
            corners.push(self.footing(last));
            stretches.push(corners);
        }
        for corners in &mut stretches {
            corners.dedup_by(|a, b| a.distance(*b) < 1e-6);
        }
        stretches
    }

    /// Where one stands in `cell`, or if the stairs take its middle, beside them.
    pub fn footing(&self, cell: Cell) -> Spot {
        if self.has_well(cell) { self.landing(cell) } else { self.standing(cell) }
    }

    /// If `track` begins in the middle of a stairwell, has it begin beside it, and returns on which side.
    fn trim(&self, track: &mut Vec<Spot>, cell: Cell) -> Option<Point> {
        let (middle, radius) = (track[0], self.has_well(cell).then(|| self.gallery(cell))?);
        let inside = track.iter().position(|spot| spot.distance(middle) > radius)?;
        let way = (track[inside].point - middle.point).unit();
        track.splice(..inside, [middle.moved(way * radius, 0.0)]);
        Some(way)
    }

    /// The shorter way round the stairs of `cell`, if it has any.
    fn round_well(&self, cell: Cell, from: Point, to: Point) -> Vec<Spot> {
        if !self.has_well(cell) {
            return Vec::new();
        }
        let (first, turn) =
            (libm::atan2(from.y, from.x), libm::atan2(from.cross(to), from.dot(to)));
        let pieces = (turn.abs() / PIECE).ceil().max(1.0) as u32;
        let corner = |piece| {
            let (sin, cos) = libm::sincos(first + turn * f64::from(piece) / f64::from(pieces));
            self.middle(cell).moved(Point::new(cos, sin) * self.gallery(cell), 0.0)
        };
        (0..=pieces).map(corner).collect()
    }
}
