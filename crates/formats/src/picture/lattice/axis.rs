//! Finds the evenly spaced lines that walls stand on, one direction at a time.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::picture::ink::Drawing;
use crate::picture::raster::Histogram;

/// The columns of a lattice, or its rows.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The middle of the first line, in pixels.
    pub origin: f64,
    /// From one line to the next.
    pub pitch: f64,
    /// The thickness of a line.
    pub wall: f64,
    /// How many cells lie between the first line and the last.
    pub cells: usize,
}

impl Axis {
    /// The columns, or the rows if `down`. It goes by the walls' inner faces, so the outline may be
    /// thicker than the rest, or cut by the picture's edge.
    pub fn fit(drawing: &Drawing, down: bool) -> Option<Self> {
        let faces = Faces::of(drawing, down);
        let usual = faces.walls.quantile(0.3);
        let wall = if faces.walls.total() == 0.0 || usual > 2.0 * drawing.wall + 1.0 {
            drawing.wall
        } else {
            faces.walls.near(usual, 1.0 + 0.2 * usual).1
        };
        let first = faces.outermost(&faces.starts, faces.starts.counts(), drawing)?;
        let last = faces.outermost(&faces.ends, faces.ends.counts().rev(), drawing)?;
        let span = last - first + wall;
        let finest = (wall + 0.9).max(0.2 * drawing.pitch());
        let (starts, ends) = (thinned(&faces.starts, first), thinned(&faces.ends, last));
        let weight: f64 = starts.iter().chain(&ends).map(|(_, count)| count).sum();
        // 1 if every face is a whole number of cells from the outline's, and about 0 by chance.
        let agreement = |cells: usize| {
            let turn = TAU * cells as f64 / span;
            starts
                .iter()
                .chain(&ends)
                .map(|(offset, count)| count * libm::cos(offset * turn))
                .sum::<f64>()
                / weight
        };
        let scores: Vec<f64> = (1..=(span / finest) as usize).map(agreement).collect();
        let best = scores.iter().copied().reduce(f64::max).filter(|&best| best > 0.5)?;
        // Any finer lattice that contains the true one fits as well.
        let cells = 1 + scores.iter().position(|&score| score > 0.93 * best)?;
        let offset = if down { drawing.bounds.top } else { drawing.bounds.left };
        Some(Self {
            origin: offset as f64 + first - wall / 2.0,
            pitch: span / cells as f64,
            wall,
            cells,
        })
    }

    /// The same axis with cells about as long as those of `other`. A maze that is a few cells
    /// wide may have no wall on some of its lines.
    pub fn squared(self, other: Self) -> Self {
        let parts = (self.pitch / other.pitch).round();
        if parts >= 2.0 && (self.pitch / parts / other.pitch - 1.0).abs() < 0.06 && self.cells <= 2
        {
            return Self { pitch: self.pitch / parts, cells: self.cells * parts as usize, ..self };
        }
        self
    }

    /// The middle of this line. Cell `n` lies between lines `n` and `n + 1`.
    pub fn line(self, line: f64) -> f64 {
        self.origin + line * self.pitch
    }

    /// The cell that `position` is in.
    pub fn cell_at(self, position: f64) -> Option<usize> {
        let cell = (position - self.origin) / self.pitch;
        (cell >= 0.0 && (cell as usize) < self.cells).then_some(cell as usize)
    }

    pub fn corridor(self) -> f64 {
        self.pitch - self.wall
    }

    /// The pixels where a wall on this line may be: all that are not well within a cell.
    pub fn on_line(self, line: usize) -> Range<usize> {
        pixels(
            self.line(line as f64),
            (self.pitch / 2.0 - self.core()).min(self.wall / 2.0 + 0.3 * self.corridor()),
        )
    }

    /// The pixels of a cell that are well clear of the lines beside it.
    pub fn in_cell(self, cell: usize) -> Range<usize> {
        pixels(self.line(cell as f64 + 0.5), self.core())
    }

    fn core(self) -> f64 {
        (0.35 * self.corridor()).min(self.corridor() / 2.0 - 1.0)
    }
}

/// The pixels whose middles are within `reach` of `middle`: one at least.
fn pixels(middle: f64, reach: f64) -> Range<usize> {
    let reach = reach.max(0.5);
    let from = (middle - reach).round() as usize;
    from..((middle + reach).round() as usize).max(from + 1)
}

/// At most a few hundred of the faces, as offsets from `base` with their counts.
fn thinned(faces: &Histogram, base: f64) -> Vec<(f64, f64)> {
    let stride = faces.counts().count() / 500 + 1;
    faces.counts().step_by(stride).map(|(at, count)| (at - base, count)).collect()
}

/// Where the stretches of floor between two walls start and end, and how thick inner walls are.
#[derive(Default)]
struct Faces {
    starts: Histogram,
    ends: Histogram,
    walls: Histogram,
    /// The share of the drawing's rows or columns that were looked at.
    share: f64,
}

impl Faces {
    fn of(drawing: &Drawing, down: bool) -> Self {
        let (mut faces, mut lines) = (Self::default(), 0.0);
        drawing.structure.scan(drawing.bounds, down, &mut |line| {
            let mut at = 0;
            for run in line.chunk_by(|a, b| a == b) {
                if at > 0 && at + run.len() < line.len() {
                    if run[0] {
                        faces.walls.add(run.len());
                    } else {
                        faces.starts.add(at);
                        faces.ends.add(at + run.len());
                    }
                }
                at += run.len();
            }
            lines += 1.0;
        });
        faces.share =
            lines / if down { drawing.bounds.width() } else { drawing.bounds.height() } as f64;
        faces
    }

    /// The first of `order` where there are faces enough for a wall.
    fn outermost(
        &self,
        faces: &Histogram,
        mut order: impl Iterator<Item = (f64, f64)>,
        drawing: &Drawing,
    ) -> Option<f64> {
        let enough = 0.5 * drawing.corridor * self.share;
        let (at, _) = order.find(|&(_, count)| count >= enough)?;
        Some(faces.near(at, if drawing.corridor > 2.0 { 1.0 } else { 0.0 }).1)
    }
}
