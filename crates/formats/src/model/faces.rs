//! Flat faces and blocks, cut into triangles.

use std::f64::consts::TAU;

use mazewright::grid::Point;

use super::{Model, Spot, Surface};

pub(super) const UP: Spot = Spot::new(Point::new(0.0, 0.0), 1.0);
pub(super) const DOWN: Spot = Spot::new(Point::new(0.0, 0.0), -1.0);

/// Triangles, as a graphics card takes them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Mesh {
    /// Where each corner is.
    pub positions: Vec<[f32; 3]>,
    /// Which way each faces, at length 1.
    pub normals: Vec<[f32; 3]>,
    /// Its place on a texture, in the units of `positions`: along a wall and down it, or across the floor.
    pub textures: Vec<[f32; 2]>,
    /// Three corners for each triangle, anticlockwise as seen from outside.
    pub indices: Vec<u32>,
}

impl Model<'_> {
    /// A face that lies about level, and has three corners or four, in either order.
    pub(super) fn lying(&mut self, surface: Surface, corners: &[Spot], facing: Spot) {
        let origin = self.space.origin;
        self.face(surface, corners, facing, |spot| spot.point - origin);
    }

    /// An upright face from `foot` to `to`, that looks toward `facing`. Its texture begins at `along`.
    pub(super) fn upright(
        &mut self,
        surface: Surface,
        (foot, to): (Spot, Point),
        height: f64,
        facing: Point,
        along: f64,
    ) {
        let other = Spot::new(to, foot.height);
        let corners = [foot, other, other.raised(height), foot.raised(height)];
        let texture =
            |spot: Spot| Point::new(along + spot.point.distance(foot.point), -spot.height);
        self.face(surface, &corners, Spot::new(facing.unit(), 0.0), texture);
    }

    /// The same for a face that is no part of a curve, and looks away from `inside`.
    pub(super) fn panel(
        &mut self,
        surface: Surface,
        foot: Spot,
        to: Point,
        height: f64,
        inside: Point,
    ) {
        let way = (to - foot.point).unit();
        let across = Point::new(way.y, -way.x);
        let facing = across * (foot.point - inside).dot(across).signum();
        self.upright(surface, (foot, to), height, facing, 0.0);
    }

    /// A block on a convex `outline` round `foot`, whose points are measured from there.
    pub(super) fn block(&mut self, surface: Surface, foot: Spot, outline: &[Point], height: f64) {
        let count = outline.len();
        let inside = outline.iter().fold(foot.point, |sum, &it| sum + it * (1.0 / count as f64));
        for (index, &corner) in outline.iter().enumerate() {
            let next = foot.point + outline[(index + 1) % count];
            self.panel(surface, foot.moved(corner, 0.0), next, height, inside);
        }
        for (lift, facing) in [(0.0, DOWN), (height, UP)] {
            for first in (1..count - 1).step_by(2) {
                let fan = std::iter::once(0).chain(first..count.min(first + 3));
                let corners: Vec<Spot> = fan.map(|it| foot.moved(outline[it], lift)).collect();
                self.lying(surface, &corners, facing);
            }
        }
    }

    pub(super) fn face(
        &mut self,
        surface: Surface,
        corners: &[Spot],
        facing: Spot,
        texture: impl Fn(Spot) -> Point,
    ) {
        let (space, mesh) = (self.space, &mut self.meshes[surface as usize]);
        let (a, b, c, d) = (corners[0], corners[1], corners[2], corners[corners.len() - 1]);
        let is_reversed = volume([a, c], [b, d], facing) > 0.0;
        let first = mesh.positions.len() as u32;
        let mut add = |spot: Spot| {
            let Point { x, y } = texture(spot) * space.scale;
            mesh.positions.push(space.place(spot).map(|length| length as f32));
            mesh.normals.push(space.turned(spot, facing).map(|part| part as f32));
            mesh.textures.push([x as f32, y as f32]);
        };
        let mut join = |[a, b, c]: [u32; 3]| {
            mesh.indices
                .extend(if is_reversed { [a, c, b] } else { [a, b, c] }.map(|it| first + it));
        };
        if corners.len() == 3 {
            corners.iter().copied().for_each(add);
            return join([0, 1, 2]);
        }
        let (across, down) = (space.pieces(a, b), space.pieces(a, d));
        for (row, column) in (0..=down).flat_map(|row| (0..=across).map(move |it| (row, it))) {
            let share = f64::from(column) / f64::from(across);
            add(a.toward(b, share).toward(d.toward(c, share), f64::from(row) / f64::from(down)));
            if row < down && column < across {
                let (here, below) =
                    (row * (across + 1) + column, (row + 1) * (across + 1) + column);
                join([here, here + 1, below + 1]);
                join([here, below + 1, below]);
            }
        }
    }
}

/// The triple product of two lines and a direction, taken in the order x, y, height. That order is
/// left-handed in the model.
fn volume(first: [Spot; 2], second: [Spot; 2], direction: Spot) -> f64 {
    let [u, v] =
        [first, second].map(|[from, to]| Spot::new(to.point - from.point, to.height - from.height));
    let level = (v.point * u.height - u.point * v.height).cross(direction.point);
    u.point.cross(v.point) * direction.height + level
}

/// The corners of a regular polygon round 0,0, turned by this share of a side.
pub(crate) fn polygon(corners: u32, radius: f64, turn: f64) -> Vec<Point> {
    let corner = |corner| {
        let (sin, cos) = libm::sincos(TAU * (f64::from(corner) + turn) / f64::from(corners));
        Point::new(cos, sin) * radius
    };
    (0..corners).map(corner).collect()
}
