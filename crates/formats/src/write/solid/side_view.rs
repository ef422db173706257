//! A picture of a model from the front and above, for a preview.

use mazewright::grid::{Bounds, Point};
use mazewright::{Cell, Maze};

use super::cylinder::Tube;
use super::meshes::Meshes;
use crate::Result;
use crate::model::Spot;
use crate::scene::colour::Colour;
use crate::scene::icon::Icon;
use crate::write::Style;

/// The pixels along the longer side.
const SIDE: f64 = 1100.0;

/// With y upward.
type Corner = [f64; 3];
/// Hands each triangle, with its colour, to what it is given.
type Triangles<'a> = &'a dyn Fn(&mut dyn FnMut([Corner; 3], Colour)) -> Result<()>;

pub(in crate::write) struct SideView {
    pub picture: Icon,
    /// The width, the length and the height of the model, in millimetres.
    pub millimetres: [f64; 3],
}

impl SideView {
    pub fn of_tube(maze: &Maze, style: &Style) -> Result<Self> {
        let tube = Tube::new(maze, style)?;
        let triangles = |take: &mut dyn FnMut([Corner; 3], Colour)| {
            tube.triangles(|corners| {
                take(corners.map(|[x, y, z]| [x, z, -y]), Colour::hex(0xc9_c2b2));
                Ok(())
            })
        };
        Self::new(&triangles, 0.35, 1.0)
    }

    pub fn of_model(maze: &Maze, solution: &[Cell], style: &Style) -> Result<Self> {
        let meshes = Meshes::new(maze, solution, style)?;
        let triangles = |take: &mut dyn FnMut([Corner; 3], Colour)| {
            let built = meshes.levels.iter().flatten().chain(&meshes.line).map(|it| (it, None));
            let goals = maze.goals().iter().map(|&goal| (&meshes.pads[1], Some(goal)));
            for (piece, cell) in built.chain(goals).chain([(&meshes.pads[0], Some(maze.start()))]) {
                let corner = |index: u32| {
                    let at @ [x, y, z] = piece.mesh.positions[index as usize].map(f64::from);
                    let Some(spot) = cell.map(|cell| meshes.model.standing(cell)) else {
                        return at;
                    };
                    let offset = meshes.space.turned(spot, Spot::new(Point::new(x, z), y));
                    [0, 1, 2].map(|axis| meshes.space.place(spot)[axis] + offset[axis])
                };
                for corners in piece.mesh.indices.as_chunks().0 {
                    take(corners.map(corner), piece.colour);
                }
            }
            Ok(())
        };
        Self::new(&triangles, if meshes.space.round.is_some() { 0.35 } else { 1.1 }, 1000.0)
    }

    /// `tilt` is how steeply it looks down, in radians.
    fn new(triangles: Triangles, tilt: f64, millimetres: f64) -> Result<Self> {
        let ((sin, cos), (lift, level)) = (libm::sincos(0.3), libm::sincos(tilt));
        // To the right, down, and toward the eye.
        let seen = |[x, y, z]: Corner| {
            let near = x * sin + z * cos;
            (Point::new(x * cos - z * sin, near * lift - y * level), near * level + y * lift)
        };
        let (mut least, mut most, mut frame) = ([f64::MAX; 3], [f64::MIN; 3], None::<Bounds>);
        triangles(&mut |corners, _| {
            for corner in corners {
                least = [0, 1, 2].map(|axis| least[axis].min(corner[axis]));
                most = [0, 1, 2].map(|axis| most[axis].max(corner[axis]));
                let so_far = frame.iter().flat_map(|it| [it.min, it.max]);
                frame = Some(Bounds::around(so_far.chain([seen(corner).0])));
            }
        })?;
        let frame = frame.unwrap_or_default();
        let scale = SIDE / frame.width().max(frame.height());
        let [width, height] = [frame.width(), frame.height()].map(|it| (it * scale) as usize + 1);
        let (mut pixels, mut nearest) =
            (vec![[255; 4]; width * height], vec![f64::MIN; width * height]);
        triangles(&mut |corners, colour| {
            let [(a, near_a), (b, near_b), (c, near_c)] =
                corners.map(seen).map(|(point, near)| ((point - frame.min) * scale, near));
            let (area, bounds) = ((b - a).cross(c - a), Bounds::around([a, b, c]));
            if area >= 0.0 {
                return;
            }
            let [red, green, blue] = Colour::BLACK.mixed(colour, light(corners)).0;
            for y in bounds.min.y as usize..=(bounds.max.y as usize).min(height - 1) {
                for x in bounds.min.x as usize..=(bounds.max.x as usize).min(width - 1) {
                    let at = Point::new(x as f64 + 0.5, y as f64 + 0.5);
                    let shares =
                        [(b, c), (c, a), (a, b)].map(|(p, q)| (p - at).cross(q - at) / area);
                    let near = shares[0] * near_a + shares[1] * near_b + shares[2] * near_c;
                    if shares.iter().all(|&share| share >= -1e-9) && near > nearest[y * width + x] {
                        nearest[y * width + x] = near;
                        pixels[y * width + x] = [red, green, blue, 255];
                    }
                }
            }
        })?;
        Ok(Self {
            picture: Icon::of(width as u32, height as u32, pixels.into_flattened())?,
            millimetres: [0, 2, 1].map(|axis| (most[axis] - least[axis]) * millimetres),
        })
    }
}

/// How brightly a face is lit, from above and the left.
fn light(corners: [Corner; 3]) -> f64 {
    let [x, y, z] = super::stl::normal(corners);
    (0.66 - 0.2 * x + 0.32 * y + 0.12 * z).clamp(0.0, 1.0)
}
