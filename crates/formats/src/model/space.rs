//! From a place on a level to a place in the model, which may be rolled into a cylinder.

use std::f64::consts::TAU;

use mazewright::grid::Point;

/// A cylinder has at least this many faces round it.
const FACETS: f64 = 72.0;

/// A place in a maze that is not rolled up, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// From the top left of its level, as in the flat drawing.
    pub point: Point,
    /// Above the first floor.
    pub height: f64,
}

impl Spot {
    /// The place that is `height` above `point`.
    pub const fn new(point: Point, height: f64) -> Self {
        Self { point, height }
    }

    /// The place that is this much further along and up.
    #[must_use]
    pub fn moved(self, along: Point, up: f64) -> Self {
        Self::new(self.point + along, self.height + up)
    }

    /// The place that is this much further up.
    #[must_use]
    pub fn raised(self, up: f64) -> Self {
        self.moved(Point::default(), up)
    }

    /// The place that is this share of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, share: f64) -> Self {
        self.moved((other.point - self.point) * share, (other.height - self.height) * share)
    }

    /// How far away `other` is.
    pub fn distance(self, other: Self) -> f64 {
        libm::hypot(self.point.distance(other.point), self.height - other.height)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    /// The length of a cell.
    pub scale: f64,
    pub origin: Point,
    /// For a cylinder, the cells round it. It stands on the origin's row, its floor facing out.
    pub round: Option<f64>,
}

impl Space {
    pub fn flat(scale: f64) -> Self {
        Self { scale, origin: Point::default(), round: None }
    }

    /// How far round the cylinder `spot` is, in radians from +z toward +x.
    pub fn angle(&self, spot: Spot) -> Option<f64> {
        self.round.map(|round| (spot.point.x - self.origin.x) / round * TAU)
    }

    pub fn place(&self, spot: Spot) -> [f64; 3] {
        let point = spot.point - self.origin;
        let offset = match self.round {
            None => Spot::new(point, spot.height),
            Some(round) => Spot::new(Point::new(0.0, point.y), spot.height + round / TAU),
        };
        self.turned(spot, offset).map(|length| length * self.scale)
    }

    /// What `direction` becomes at `spot`.
    pub fn turned(&self, spot: Spot, direction: Spot) -> [f64; 3] {
        let Spot { point: Point { x, y }, height } = direction;
        let Some(angle) = self.angle(spot) else { return [x, height, y] };
        let (sin, cos) = libm::sincos(angle);
        [x * cos + height * sin, -y, height * cos - x * sin]
    }

    /// Into how many pieces a line must be cut to follow the bend.
    pub fn pieces(&self, from: Spot, to: Spot) -> u32 {
        let across = (to.point.x - from.point.x).abs();
        self.round.map_or(1, |round| ((across / round * FACETS - 1e-9).ceil() as u32).max(1))
    }
}
