//! The one place where a recipe is checked.

use super::{Chunk, Recipe};
use crate::{Error, Result, limits};

impl Recipe {
    /// Refuses a recipe whose values are out of range, or do not go together. It is quick, and
    /// makes no maze: so it does not find an empty mask, an end outside the maze, rooms that find
    /// no place, or a size that is too small for what is to be revealed.
    pub fn validate(&self) -> Result<()> {
        let shares = [
            ("braid", self.braid),
            ("weave", self.weave),
            ("sparse", self.sparse),
            ("terrain", self.terrain),
            ("straight", self.straight),
        ];
        if let Some((key, share)) =
            shares.into_iter().find(|(_, share)| !(0.0..=1.0).contains(share))
        {
            return Err(Error::bad_value(key, share, "a fraction from 0 to 1"));
        }
        limits::check("rooms", self.rooms.into(), limits::ROOMS)?;
        if self.reveal.is_some() {
            self.validate_reveal()?;
        }
        if self.chunk.is_some() {
            self.validate_chunk()?;
        }
        let cells = self.plan()?.cell_count()?;
        if self.is_designed() {
            limits::check("cells in a designed maze", cells, limits::DESIGNED_CELLS)?;
        } else if self.difficulty.is_some() {
            limits::check("cells to pick by difficulty", cells, limits::DIFFICULTY_CELLS)?;
        }
        if self.weave > 0.0 && !self.grid.is_squares() {
            return Err(Error::Unsupported("weave works on the square grid only".into()));
        }
        if self.blocked && self.difficulty.is_some() {
            return Err(Error::Unsupported(
                "a blocked maze has no path, and so no difficulty".into(),
            ));
        }
        if self.unicursal {
            self.validate_unicursal()?;
        }
        self.generator.check(self)
    }

    fn validate_reveal(&self) -> Result<()> {
        const GOES_WITH: [&str; 4] = ["size", "generator", "seed", "difficulty"];
        let rule = "a reveal paints its picture on a plain square grid, between ends of its own";
        Self { reveal: None, ..self.clone() }.goes_only_with(&GOES_WITH, rule)
    }

    fn validate_chunk(&self) -> Result<()> {
        let rule =
            "a chunk is a whole rectangle of squares that meets its neighbours on every side";
        self.goes_only_with(Chunk::GOES_WITH, rule)
    }

    /// Refuses the first setting that is none of `keys`, because of `rule`.
    fn goes_only_with(&self, keys: &[&str], rule: &str) -> Result<()> {
        match self.pairs().iter().find(|(key, _)| !keys.contains(key)) {
            None => Ok(()),
            Some((key, value)) => Err(Error::Unsupported(format!(
                "{rule}, so it does not go with {}",
                if *key == "grid" { format!("the {value} grid") } else { (*key).into() }
            ))),
        }
    }

    fn validate_unicursal(&self) -> Result<()> {
        const GOES_WITH: [&str; 8] =
            ["size", "generator", "seed", "bias", "straight", "mix", "unicursal", "terrain"];
        let size = self.size_or_default()?;
        let problem = if !self.grid.is_squares() {
            "unicursal works on the square grid only".into()
        } else if let Some((key, _)) = self.pairs().iter().find(|(key, _)| !GOES_WITH.contains(key))
        {
            format!(
                "unicursal makes one path through a whole rectangle, with its own ends, so it does not go with {key}"
            )
        } else if size.width % 2 == 1 || size.height % 2 == 1 {
            let (width, height) = (size.width.next_multiple_of(2), size.height.next_multiple_of(2));
            format!(
                "unicursal doubles a maze of half the size, so it needs an even width and height, such as {width}x{height}"
            )
        } else {
            return Ok(());
        };
        Err(Error::Unsupported(problem))
    }
}
