//! Decides which kind a drawing is and which shade its walls have, by trying them.

use super::ink::{Drawing, Tone};
use super::lattice::Lattice;
use super::pixels::Floor;
use super::raster::Raster;
use super::{Kind, PictureOptions, Walls};
use crate::{Error, Result};

/// How much a reading looks like a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    NoMaze,
    /// The outline has so many gaps that it is probably the corridor inside the true one.
    Leaky,
    Sound,
    /// It has one door or two, or marks in its corridors.
    Clear,
}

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
        let first_rank = first.as_ref().map_or(Rank::NoMaze, Self::rank);
        if options.walls.is_none() && first_rank < Rank::Clear {
            // Any walls look like the floor of a closed maze, so that outranks only a leaky one.
            let needed = if first_rank == Rank::Leaky { Rank::Sound } else { Rank::Clear };
            if let Ok(second) = Self::with(picture, &tone, likelier.other(), options)
                && second.rank() >= needed
            {
                return Ok((second, likelier.other()));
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

    fn rank(&self) -> Rank {
        let clues = match self {
            Self::Lattice(lattice) => &lattice.clues,
            Self::Pixels(floor) => &floor.clues,
        };
        match clues.gaps {
            _ if clues.has_marks => Rank::Clear,
            1 | 2 if clues.openings() > 0 => Rank::Clear,
            7.. => Rank::Leaky,
            _ => Rank::Sound,
        }
    }
}
