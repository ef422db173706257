//! Decides which kind a drawing is and which shade its walls have, by trying them.

use super::ends::Clues;
use super::ink::{Drawing, Tone};
use super::lattice::Lattice;
use super::pixels::Floor;
use super::raster::Raster;
use super::{Kind, PictureOptions, Walls};
use crate::{Error, Result};

/// An outline with more openings than this is probably the corridor inside the true one.
const MOST_OPENINGS: usize = 6;

pub(super) enum Reading {
    Lattice(Lattice),
    Pixels(Floor),
}

impl Reading {
    /// The better reading of the two shades.
    pub fn best(picture: &Raster, options: &PictureOptions) -> Result<(Self, Walls)> {
        let tone = Tone::of(picture)?;
        let likelier = options.walls.unwrap_or(tone.walls);
        let first = Self::with(picture, &tone, likelier, options);
        let rank = |reading: &Result<Self>| match reading.as_ref().map(Self::clues) {
            Err(_) => 0,
            Ok(clues) if clues.openings() > MOST_OPENINGS => 1,
            Ok(clues) if clues.are_enough() || clues.openings() > 0 => 3,
            Ok(_) => 2,
        };
        if options.walls.is_none() && rank(&first) < 3 {
            let second = Self::with(picture, &tone, likelier.other(), options);
            // Walls always look like a closed maze's floor, so that alone does not outrank a refusal.
            if rank(&second) == 3 || (rank(&second), rank(&first)) == (2, 1) {
                return Ok((second?, likelier.other()));
            }
        }
        Ok((first?, likelier))
    }

    fn with(picture: &Raster, tone: &Tone, walls: Walls, options: &PictureOptions) -> Result<Self> {
        let drawing = Drawing::find(picture, tone, walls, options)?;
        let lattice =
            if options.kind == Some(Kind::Pixels) { None } else { Lattice::find(&drawing)? };
        match (lattice, options.kind) {
            (Some(lattice), Some(_)) => Ok(Self::Lattice(lattice)),
            // Corners are a fair guess for a clean drawing, but not for a photo.
            (Some(lattice), None) if !tone.is_grainy || lattice.clues.are_enough() => Ok(Self::Lattice(lattice)),
            (None, Some(Kind::Lattice)) => Err(Error::Unreadable(
                "the picture's walls are not on a regular, upright square lattice: try --picture pixels".into(),
            )),
            _ => Floor::find(&drawing, options).map(Self::Pixels),
        }
    }

    fn clues(&self) -> &Clues {
        match self {
            Self::Lattice(lattice) => &lattice.clues,
            Self::Pixels(floor) => &floor.clues,
        }
    }
}
