//! A recipe as text: the keys that flags, links and stored mazes share.

use std::mem::discriminant;

use super::{Chunk, Difficulty, EndsRule, Recipe};
use crate::generate::Bias;
use crate::grid::Wrap;
use crate::mask::{Mask, Shape};
use crate::settings::{Kind, Setting, Settings, fraction, number, switch};
use crate::{Address, Error, Generator, GridKind, Result, limits};

impl Settings for Recipe {
    const ALL: &'static [Setting] = &[
        Setting::new("size", "WxH", "Columns and rows; N is NxN, or N rings"),
        Setting::new("grid", "GRID", "The shape of the cells")
            .with_default("square")
            .with_choices(GridKind::names),
        Setting::new("generator", "NAME", "The algorithm that carves")
            .with_default("backtracker")
            .with_choices(Generator::names),
        Setting::number("seed", "The same seed gives the same maze"),
        Setting::new("difficulty", "LEVEL", "How hard the maze is, and its size if none is given")
            .with_choices(Difficulty::names),
        Setting::new("shape", "SHAPE", "Cut the maze to a shape").with_choices(Shape::names),
        Setting::new("mask", "PICTURE", "Cut the maze to a picture: dark or opaque is inside")
            .of_kind(Kind::Picture),
        Setting::new("mask-text", "TEXT", "Cut the maze to words; | starts a new line"),
        Setting::new(
            "reveal",
            "PICTURE",
            "Make the solution paint a picture: dark or opaque is inside",
        )
        .of_kind(Kind::Picture),
        Setting::new("reveal-text", "WORD", "Make the solution paint words; | starts a new line"),
        Setting::new("reveal-shape", "SHAPE", "Make the solution paint a shape")
            .with_choices(Shape::names),
        Setting::number("levels", "Stack this many levels, joined by stairs"),
        Setting::new("wrap", "EDGES", "Join opposite edges of a square grid")
            .with_choices(Wrap::names),
        Setting::fraction("braid", "Open this share of the dead ends, which makes loops"),
        Setting::fraction(
            "weave",
            "Tunnel under this share of the straight corridors, where there is room",
        ),
        Setting::number("rooms", "Clear this many rooms"),
        Setting::fraction("sparse", "Fill in this share of the cells, from the dead ends"),
        Setting::fraction(
            "terrain",
            "Cover this share of the cells with grass, mud and water, which cost more to cross",
        ),
        Setting::new("bias", "WAY", "Make passages run mostly one way").with_choices(Bias::names),
        Setting::new("straight", "[FRACTION]", "Go straight on this often, for longer runs")
            .of_kind(Kind::Fraction)
            .alone("0.75"),
        Setting::new("mix", "WEIGHTS", "How growing-tree picks a cell")
            .with_default("newest=3,oldest=0,random=1"),
        Setting::switch("unicursal", "One path through every cell, with no junction"),
        Setting::switch("blocked", "Close the way to the goal, so that there is no path"),
        Setting::new(Chunk::KEY, "X,Y", "Make this piece of a maze without end; Y grows downward"),
        Setting::new("ends", "RULE", "How the start and the goal are picked")
            .with_choices(EndsRule::names),
        Setting::new("start", "CELL", "The start, as COLUMN,ROW from 0,0 at the top left"),
        Setting::new("goal", "CELL", "A goal; of several, the nearest counts").repeating(),
    ];

    /// `goal` adds a goal each time. `mask` and `reveal` take a [`Bitmap`](crate::mask::Bitmap) as text.
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "size" => self.size = Some(value.parse()?),
            "grid" => self.grid = value.parse()?,
            "generator" => self.generator = value.parse()?,
            "seed" => self.seed = number("seed", value, 0..=u64::MAX)?,
            "difficulty" => self.difficulty = Some(value.parse()?),
            "shape" => self.set_mask(Mask::Shape(value.parse()?))?,
            "mask" => self.set_mask(Mask::Bitmap(value.parse()?))?,
            "mask-text" => self.set_mask(Mask::Text(value.into()))?,
            "reveal" => self.set_reveal("reveal", value.parse().map(Mask::Bitmap))?,
            "reveal-text" => self.set_reveal("reveal-text", lettering(value))?,
            "reveal-shape" => self.set_reveal("reveal-shape", value.parse().map(Mask::Shape))?,
            "levels" => self.levels = number("levels", value, 1..=limits::LEVELS as u32)?,
            "wrap" => self.wrap = Some(value.parse()?),
            "braid" => self.braid = fraction("braid", value)?,
            "weave" => self.weave = fraction("weave", value)?,
            "rooms" => self.rooms = number("rooms", value, 0..=limits::ROOMS as u32)?,
            "sparse" => self.sparse = fraction("sparse", value)?,
            "terrain" => self.terrain = fraction("terrain", value)?,
            "bias" => self.bias = Some(value.parse()?),
            "straight" if value.is_empty() => self.straight = 0.75,
            "straight" => self.straight = fraction("straight", value)?,
            "mix" => self.mix = Some(value.parse()?),
            "unicursal" => self.unicursal = switch("unicursal", value)?,
            "blocked" => self.blocked = switch("blocked", value)?,
            Chunk::KEY => self.chunk = Some(value.parse()?),
            "ends" => self.ends = Some(value.parse()?),
            "start" => self.start = Some(Address::parse_for("start", value)?),
            "goal" => {
                limits::check("goals", self.goals.len() as u64 + 1, limits::GOALS)?;
                self.goals.push(Address::parse_for("goal", value)?);
            }
            _ => return Err(Self::unknown(key)),
        }
        Ok(())
    }
}

impl Recipe {
    /// The keys and values that [`Settings::from_pairs`] turns back into this recipe. Those at
    /// their defaults are left out, but for the generator and the seed.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        let share = |share: f64| text((share != 0.0).then_some(share));
        let outline = |mask: &Option<Mask>, keys: [&'static str; 3]| match mask {
            None => (keys[0], None),
            Some(Mask::Bitmap(bitmap)) => (keys[0], text(Some(bitmap))),
            Some(Mask::Text(words)) => (keys[1], text(Some(words))),
            Some(Mask::Shape(shape)) => (keys[2], text(Some(shape))),
        };
        let pairs = [
            ("size", text(self.size)),
            ("grid", text((self.grid != GridKind::default()).then_some(self.grid))),
            ("generator", text(Some(self.generator))),
            ("seed", text(Some(self.seed))),
            ("difficulty", text(self.difficulty)),
            outline(&self.mask, ["mask", "mask-text", "shape"]),
            outline(&self.reveal, ["reveal", "reveal-text", "reveal-shape"]),
            ("levels", text((self.levels != 1).then_some(self.levels))),
            ("wrap", text(self.wrap)),
            ("braid", share(self.braid)),
            ("weave", share(self.weave)),
            ("rooms", text((self.rooms != 0).then_some(self.rooms))),
            ("sparse", share(self.sparse)),
            ("terrain", share(self.terrain)),
            ("bias", text(self.bias)),
            ("straight", share(self.straight)),
            ("mix", text(self.mix)),
            ("unicursal", text(self.unicursal.then_some(true))),
            ("blocked", text(self.blocked.then_some(true))),
            (Chunk::KEY, text(self.chunk)),
            ("ends", text(self.ends)),
            ("start", text(self.start)),
        ];
        let goals = self.goals.iter().map(|goal| ("goal", goal.to_string()));
        pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).chain(goals).collect()
    }

    fn set_mask(&mut self, mask: Mask) -> Result<()> {
        let rule = "a maze has one outline: give only one of shape, mask and mask-text";
        replace(&mut self.mask, mask, rule)
    }

    /// The value of `key` is read as a mask's is, and a refusal is then made to name `key`.
    fn set_reveal(&mut self, key: &'static str, picture: Result<Mask>) -> Result<()> {
        let picture = picture.map_err(|error| match error {
            Error::BadValue { value, accepted, .. } => Error::BadValue { key, value, accepted },
            error => error,
        })?;
        let rule =
            "a maze reveals one thing: give only one of reveal, reveal-text and reveal-shape";
        replace(&mut self.reveal, picture, rule)
    }
}

/// Puts `new` in the place of a mask of the same kind, or of none. Any other breaks `rule`.
fn replace(old: &mut Option<Mask>, new: Mask, rule: &str) -> Result<()> {
    if old.as_ref().is_some_and(|old| discriminant(old) != discriminant(&new)) {
        return Err(Error::Unsupported(rule.into()));
    }
    *old = Some(new);
    Ok(())
}

/// Words that the alphabet can set.
fn lettering(words: &str) -> Result<Mask> {
    let mask = Mask::Text(words.into());
    mask.natural_grid(GridKind::Square).map(|_| mask)
}
