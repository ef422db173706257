//! Which pixels of a drawing or a photo are wall.

mod paint;
mod structure;
mod threshold;
mod tone;

pub(super) use paint::{Hue, Mark};
pub(super) use tone::Tone;

use super::raster::{Area, Plane, Raster};
use super::{PictureOptions, Walls};
use crate::Result;

/// The maze as it was drawn.
pub(super) struct Drawing {
    /// Everything in the walls' colour but specks.
    pub ink: Plane<bool>,
    /// The long walls of the maze, without islands, titles, arrows and frames.
    pub structure: Plane<bool>,
    /// The box round those.
    pub bounds: Area,
    /// The usual thickness of a wall, in pixels.
    pub wall: f64,
    /// The usual width of a corridor, in pixels.
    pub corridor: f64,
    pub marks: Vec<Mark>,
}

impl Drawing {
    /// Finds the maze, taking its walls to have this shade.
    pub fn find(
        picture: &Raster,
        tone: &Tone,
        walls: Walls,
        options: &PictureOptions,
    ) -> Result<Self> {
        let mut strength = threshold::strength(tone, walls)?;
        let marks = if options.no_marks {
            Vec::new()
        } else {
            paint::lift(picture, &mut strength, tone.pitch)?
        };
        let ink = strength.map(|strength| strength >= threshold::WALL)?;
        drop(strength);
        let mut drawing = structure::isolate(ink)?;
        let largest = (3.0 * drawing.pitch()).max(drawing.bounds.extent() / 12.0);
        drawing.marks = paint::tidy(marks, 0.12 * drawing.corridor..=largest, drawing.corridor);
        Ok(drawing)
    }

    /// From one corridor to the next, in pixels.
    pub fn pitch(&self) -> f64 {
        self.wall + self.corridor
    }
}
