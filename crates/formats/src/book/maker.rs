//! What all the mazes and pages of a book share.

use mazewright::grid::Bounds;
use mazewright::recipe::Difficulty;
use mazewright::{Generator, Maze, Random, Recipe, Size};

use super::BookOptions;
use super::drawn::Drawn;
use super::motifs::Motif;
use super::plan::{Plan, Slot};
use super::stories::Story;
use super::words::Words;
use crate::scene::design::{Assets, Joins};
use crate::write::length::{Length, POINTS_PER_INCH};
use crate::write::pdf::Fitting;
use crate::{Error, Result};

/// An icon is kept with just enough pixels for 300 dots an inch at this size.
const LARGEST_PICTURE: f64 = 1.33 * POINTS_PER_INCH;

pub(super) struct Maker {
    pub base: Recipe,
    pub options: BookOptions,
    pub assets: Assets,
    pub words: Words,
    pub stories: Vec<Story>,
    /// Where a puzzle goes, and its answer.
    pub slot: Slot,
    pub answer_room: Option<Bounds>,
}

/// What tells the drawing of one maze from that of another.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attire {
    /// A book without an audience has none.
    pub drawn: Option<Drawn>,
    /// A place among the maker's stories.
    pub story: usize,
    /// Whether its solution paints a picture. Its ends are then often at the sides.
    pub reveals: bool,
}

impl Attire {
    /// With the first story.
    pub fn of(drawn: Drawn) -> Self {
        Self { drawn: Some(drawn), ..Self::default() }
    }
}

impl Maker {
    pub fn new(recipe: &Recipe, options: &BookOptions, plans: &[Plan]) -> Result<Self> {
        if recipe.blocked {
            return Err(Error::Unsupported(
                "a blocked maze has no answer, so it is no puzzle".into(),
            ));
        }
        if recipe.chunk.is_some() {
            return Err(Error::Unsupported(
                "a chunk is open on every side, so it is no puzzle".into(),
            ));
        }
        let (start, goal) = (options.start_icon.as_deref(), options.goal_icon.as_deref());
        let mut assets = Assets::read(start, goal, options.font.as_deref())?.in_grey()?;
        let words = Words::new(options.language, options.words.as_deref())?;
        assets.captions = ["level", "stairs"].map(|key| words.get(key).to_owned().into());
        let slot = plans[0].slots(0, options, false)[0];
        let key = plans.iter().find(|plan| plan.key_page().is_some());
        let answer_room = key.map(|plan| plan.slots(0, options, true)[0].maze);
        let is_tiny = |room: &Bounds| room.width().min(room.height()) < POINTS_PER_INCH / 2.0;
        if answer_room.iter().chain([&slot.maze]).any(is_tiny) {
            return Err(Error::Unsupported(
                "the paper is too small: use larger paper, or fewer mazes or answers a page".into(),
            ));
        }
        let mut base = recipe.clone();
        base.size = base.size.or(base.generator.sizes().first().copied());
        let wants_design = options.has_audience() || options.motifs.iter().any(Motif::is_reveal);
        if wants_design && base.generator == Generator::default() && !options.keeps_generator {
            base.generator = Generator::Designed;
        }
        let stories = Story::all(options, &assets, &words, base.seed)?;
        Ok(Self { base, options: options.clone(), assets, words, stories, slot, answer_room })
    }

    /// The title as it is printed.
    pub fn title(&self) -> String {
        let key = self.options.audience.map_or("title".into(), |it| format!("title.{it}"));
        self.options.title.clone().unwrap_or_else(|| self.words.get(&key).into())
    }

    /// The subtitle as it is printed. Unless one is given, it says what the book holds.
    pub fn subtitle(&self) -> String {
        if let Some(subtitle) = &self.options.subtitle {
            return subtitle.clone();
        }
        let (count, words) = (self.options.count(), &self.words);
        let name = |index| self.level(index).map(|level| words.level(level.0));
        let (key, first, last) = match name(0).zip(name(count - 1)) {
            _ if count == 1 => ("contents.one", "", ""),
            Some((first, last)) if first == last => ("contents.level", first, last),
            Some((first, last)) => ("contents.levels", first, last),
            None => ("contents", "", ""),
        };
        words.filled(
            key,
            &[("count", &count), ("level", &first), ("first", &first), ("last", &last)],
        )
    }

    /// The first and the last level. A book with a size, but no difficulty or audience, has none.
    pub fn levels(&self) -> Option<(Difficulty, Difficulty)> {
        let own = self.options.difficulty.or(self.base.difficulty.map(|level| (level, level)));
        let usual = match self.options.audience {
            Some(audience) => Some(audience.profile().levels),
            None => self.asked_size(0).is_none().then_some((Difficulty::Easy, Difficulty::Expert)),
        };
        own.or(usual.filter(|_| !self.base.unicursal))
    }

    /// How far through the book the puzzle at `index` is, from 0 to 1.
    pub fn along(&self, index: usize) -> f64 {
        match self.options.count() {
            1 => 0.5,
            count => index as f64 / (count - 1) as f64,
        }
    }

    /// The level of the puzzle at `index`, and how far it is from the easiest that a book can have
    /// to the hardest, from 0 to 1.
    pub fn level(&self, index: usize) -> Option<(Difficulty, f64)> {
        let (first, last) = self.levels()?;
        let span = (last as usize - first as usize + 1) as f64;
        let place = first as usize as f64 + self.along(index) * span;
        Some((
            Difficulty::ALL[(place as usize).min(last as usize)],
            place / Difficulty::ALL.len() as f64,
        ))
    }

    /// The size of the puzzle at `index`, unless it is left to the book.
    pub fn asked_size(&self, index: usize) -> Option<Size> {
        let Some((first, last)) = self.options.size else { return self.base.size };
        let between = |from: u32, to: u32| {
            let length = from + (f64::from(to - from) * self.along(index)).round() as u32;
            if self.base.unicursal && from < length && length < to { length & !1 } else { length }
        };
        Some(Size::new(between(first.width, last.width), between(first.height, last.height)))
    }

    /// What the recipe of the puzzle at `index` starts from. It has no difficulty yet, which would
    /// make each trial of a size pick among mazes.
    pub fn seeded(&self, index: usize) -> Recipe {
        let mut recipe = self.base.clone().with_seed(Random::derive(self.base.seed, index as u64));
        (recipe.size, recipe.difficulty) = (self.asked_size(index), None);
        recipe
    }

    /// The side of the pictures at the ends of a maze in `room`, where they are more than marks.
    pub fn picture_side(&self, attire: Attire, room: Bounds) -> Option<f64> {
        let is_large = self.options.audience.is_some() && self.stories[attire.story].has_pictures();
        let share = if attire.reveals { 0.075 } else { 0.125 };
        is_large.then(|| (share * f64::midpoint(room.width(), room.height())).min(LARGEST_PICTURE))
    }

    /// `maze`, as large as goes in `room`.
    pub fn fitting(&self, maze: &Maze, attire: Attire, room: Bounds) -> Fitting {
        let mut style = self.options.style.clone();
        if let Some((audience, drawn)) = self.options.audience.zip(attire.drawn) {
            drawn.complete(&mut style);
            style.wall_width = style.wall_width.or(audience.profile().wall.map(Length::Cells));
            if audience.is_young() || drawn == Drawn::Bold {
                style.joins.get_or_insert(Joins::Round);
            }
        }
        style.arrow = self.picture_side(attire, room).map(|side| side / 2.0);
        Fitting::filling(maze, &style, &self.stories[attire.story].assets, room)
    }
}
