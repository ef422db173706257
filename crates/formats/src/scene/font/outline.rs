//! The shapes of letters.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use mazewright::grid::Point;
use mazewright::small::leave_out;

use super::{Cluster, Font, length};
use crate::scene::canvas::Label;
use crate::scene::path::{Path, Step};
use crate::{Error, Result};

impl Font {
    /// The shapes of a label's letters, to be filled.
    pub fn outline(&self, label: &Label) -> Result<Path> {
        leave_out("fonts")?;
        let clusters = self.set(label.text)?;
        let (mut path, mut origin) = (Path::default(), label.beginning(length(&clusters)));
        for cluster in &clusters {
            path.0.extend(self.trace(cluster, origin, label.size)?.0);
            origin.x += cluster.advance * label.size;
        }
        Ok(path)
    }

    /// The shape of one cluster, whose baseline begins at `origin`.
    pub fn trace(&self, cluster: &Cluster, origin: Point, size: f64) -> Result<Path> {
        let face = self.face(cluster.is_borrowed);
        let scale = size / f64::from(face.units_per_em());
        let mut tracer = Tracer { path: Path::default(), origin, scale, last: origin };
        for glyph in &cluster.glyphs {
            tracer.origin = origin + glyph.offset * size;
            if let Some(outline) = face.outline_glyphs().get(glyph.id.into()) {
                outline
                    .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut tracer)
                    .map_err(|error| Error::Unreadable(format!("the font is damaged: {error}")))?;
            }
        }
        Ok(tracer.path)
    }
}

/// Turns a glyph's outline, whose y grows upward, into a path.
struct Tracer {
    path: Path,
    origin: Point,
    scale: f64,
    last: Point,
}

impl Tracer {
    fn point(&mut self, x: f32, y: f32) -> Point {
        self.last = self.origin + Point::new(x.into(), (-y).into()) * self.scale;
        self.last
    }
}

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.0.push(Step::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.0.push(Step::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, control, to) = (self.last, self.point(x1, y1), self.point(x, y));
        let toward = |end: Point| end + (control - end) * (2.0 / 3.0);
        self.path.0.push(Step::Curve([toward(from), toward(to), to]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.point(x1, y1), self.point(x2, y2), self.point(x, y)];
        self.path.0.push(Step::Curve(points));
    }

    fn close(&mut self) {
        self.path.0.push(Step::Close);
    }
}
