//! The options of a book, by name.

use mazewright::mask::Shape;
use mazewright::recipe::Difficulty;
use mazewright::settings::{Kind, Setting, choices, number, range, sizes, switch};
use mazewright::{Error, GridKind, Recipe, Result, Settings, Size, named};

use super::audience::Audience;
use super::drawn::Drawn;
use super::limits;
use super::motifs::{self, Motif};
use super::words::Language;
use crate::scene::Figure;
use crate::write::Style;
use crate::write::length::Paper;
use crate::write::style::{figure, line};

named! {
    /// Where the answer key goes.
    #[derive(Default)]
    Answers for "answers" {
        #[default]
        Back = "back", "At the back of the book";
        Separate = "separate", "In a file of its own";
        None = "none", "Nowhere";
    }
}

/// What a book holds and how it is laid out, beside the [`Recipe`] that its
/// mazes share. All but the files are set by name, through [`Settings`].
#[derive(Clone, Debug)]
pub struct BookOptions {
    /// A PNG, JPEG, GIF, BMP or WebP file that is printed, in grey, at each start.
    pub start_icon: Option<Vec<u8>>,
    /// The same for each goal.
    pub goal_icon: Option<Vec<u8>>,
    /// With an audience, pictures that take turns with `start_icon`.
    pub more_start_icons: Vec<Vec<u8>>,
    /// The same for `goal_icon`.
    pub more_goal_icons: Vec<Vec<u8>>,
    /// A TrueType or OpenType file that is used in place of the built-in font.
    pub font: Option<Vec<u8>>,
    /// A text file of `key = text` lines, which replace the words of the language.
    pub words: Option<Vec<u8>>,
    /// With an audience, a recipe that has the default generator gets designed mazes, unless this is set.
    pub keeps_generator: bool,

    pub(super) audience: Option<Audience>,
    pub(super) language: Language,
    count: Option<usize>,
    /// The first size and the last.
    pub(super) size: Option<(Size, Size)>,
    /// The first level and the last.
    pub(super) difficulty: Option<(Difficulty, Difficulty)>,
    pub(super) grids: Vec<GridKind>,
    pub(super) shapes: Vec<Option<Shape>>,
    /// The masks and the reveals, in the order that they were given.
    pub(super) motifs: Vec<Motif>,
    pub(super) styles: Vec<Drawn>,
    pub(super) start_figures: Vec<Figure>,
    pub(super) goal_figures: Vec<Figure>,
    pub(super) paper: Paper,
    pub(super) per_page: usize,
    pub(super) answers: Answers,
    pub(super) answers_per_page: usize,
    pub(super) worksheet: bool,
    pub(super) title: Option<String>,
    pub(super) subtitle: Option<String>,
    pub(super) author: Option<String>,
    pub(super) copyright: Vec<String>,
    pub(super) style: Style,
}

impl Default for BookOptions {
    fn default() -> Self {
        let mut style = Style::default();
        (style.theme, style.smooth) = (crate::scene::colour::Theme::Ink, true);
        Self {
            start_icon: None,
            goal_icon: None,
            font: None,
            words: None,
            audience: None,
            language: Language::default(),
            more_start_icons: Vec::new(),
            more_goal_icons: Vec::new(),
            keeps_generator: false,
            count: None,
            size: None,
            motifs: Vec::new(),
            styles: Vec::new(),
            start_figures: Vec::new(),
            goal_figures: Vec::new(),
            difficulty: None,
            grids: Vec::new(),
            shapes: Vec::new(),
            paper: Paper::LETTER,
            per_page: 1,
            answers: Answers::Back,
            answers_per_page: 4,
            worksheet: false,
            title: None,
            subtitle: None,
            author: None,
            copyright: Vec::new(),
            style,
        }
    }
}

impl BookOptions {
    /// Whether `for` has been set. Without it, a book is as the first release made it.
    pub fn has_audience(&self) -> bool {
        self.audience.is_some()
    }

    pub(super) fn is_young(&self) -> bool {
        self.audience.is_some_and(Audience::is_young)
    }

    /// Whether the figures are left to the book.
    pub(super) fn has_built_in_stories(&self) -> bool {
        let has_icons = self.start_icon.is_some() || self.goal_icon.is_some();
        let has_figures = !(self.start_figures.is_empty() && self.goal_figures.is_empty());
        self.is_young() && !has_icons && !has_figures && self.style.marks.is_none()
    }

    /// How many mazes there are. An audience has enough for a book that a service will bind.
    pub(super) fn count(&self) -> usize {
        let enough = if self.worksheet { 0 } else { 24 * self.per_page };
        self.count.unwrap_or(self.audience.map_or(20, |it| it.profile().count.max(enough)))
    }

    /// The shapes, masks and reveals that were asked for, here or else in `recipe`.
    pub(super) fn given_motifs(&self, recipe: &Recipe) -> Vec<Option<Motif>> {
        let shapes = self.shapes.iter().map(|shape| shape.map(|it| Motif::of_shape("shape", it)));
        let mut given: Vec<_> =
            shapes.chain(self.motifs.iter().flat_map(Motif::entries).map(Some)).collect();
        if given.is_empty() {
            given.extend(Motif::of_recipe(recipe).map(Some));
        }
        given
    }

    fn add_motif(&mut self, key: &'static str, value: &str) -> Result<()> {
        mazewright::limits::check(LIST, self.motifs.len() as u64 + 1, limits::LIST)?;
        if key == "reveal-shape" {
            list(value, |name| Recipe::default().set(key, name))?;
        } else {
            Recipe::default().set(key, value)?;
        }
        let place = self.motifs.iter().filter(|motif| motif.key == key).count() + 1;
        self.motifs.push(Motif { key, value: value.into(), name: format!("picture {place}") });
        Ok(())
    }
}

pub(super) const LIST: &str = "entries in a list";

impl Settings for BookOptions {
    const ALL: &'static [Setting] = &[
        Setting::new("for", "AUDIENCE", "Whom the book is for: it gets designed mazes, rising sizes, a varied order and instructions").with_choices(Audience::names),
        Setting::new("language", "LANGUAGE", "The language of the words that the book adds")
            .with_choices(Language::names)
            .with_default("en"),
        Setting::number("count", "How many mazes there are").with_default("20, or 30 to 80 by the audience"),
        Setting::new(
            "difficulty",
            "RANGE",
            "A level or a range of them, such as medium or easy..expert",
        ),
        Setting::new("size", "RANGE", "Columns and rows, or a ramp of them such as 5x5..12x15"),
        Setting::new("grid", "GRIDS", "Grids to take in turn, such as square,hex,polar").with_choices(GridKind::names).of_kind(Kind::Text),
        Setting::new("shape", "SHAPES", "Shapes to take in turn, such as none,heart,star").with_choices(|| [&["none"][..], &Shape::names()].concat()).of_kind(Kind::Text),
        Setting::new("mask", "PICTURE", "Cut mazes to a picture; with an audience, to several in turn")
            .of_kind(Kind::Picture)
            .repeating(),
        Setting::new("mask-text", "TEXT", "Cut mazes to words; with an audience, to several in turn").repeating(),
        Setting::new("reveal", "PICTURE", "Make solutions paint a picture; with an audience, several in turn")
            .of_kind(Kind::Picture)
            .repeating(),
        Setting::new("reveal-text", "WORD", "Make solutions paint words; with an audience, several in turn").repeating(),
        Setting::new("reveal-shape", "SHAPES", "Make solutions paint a shape; with an audience, several in turn, such as cat,star").with_choices(Shape::names).of_kind(Kind::Text).repeating(),
        Setting::new("style", "STYLES", "Styles to take in turn, of lines, bold, corridors and weave").with_choices(Drawn::names).of_kind(Kind::Text),
        Setting::new("start-figure", "FIGURES", "Built-in drawings to stand at the starts in turn, such as rabbit,dog").with_choices(Figure::names).of_kind(Kind::Text),
        Setting::new("goal-figure", "FIGURES", "The same for the goals, such as carrot,bone").with_choices(Figure::names).of_kind(Kind::Text),
        Setting::new(
            "paper",
            "PAPER",
            "The size of a page: a4, a5, letter, 6x9, 8.5x11, 170x240mm",
        ),
        Setting::new("per-page", "N", "Mazes on a page").with_choices(|| vec!["1", "2", "4"]),
        Setting::new("answers", "PLACE", "Where the answer key goes").with_choices(Answers::names),
        Setting::new("answers-per-page", "N", "Answers on a page")
            .with_choices(|| vec!["1", "2", "4", "6", "9"]),
        Setting::switch("worksheet", "No front pages, and a line for a name and a date"),
        Setting::new("title", "TEXT", "The title of the book"),
        Setting::new(
            "subtitle",
            "TEXT",
            "A line under the title, in place of the count and the levels",
        ),
        Setting::new("author", "TEXT", "The name on the title page"),
        Setting::new(
            "copyright",
            "TEXT",
            "The text of the copyright page. Without it, that page is blank",
        ),
        Style::WALL_WIDTH,
        Style::LOOK,
        Style::JOINS,
        Style::MARKS,
    ];

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "for" => self.audience = Some(value.parse()?),
            "language" => self.language = value.parse()?,
            "count" => self.count = Some(number("count", value, 1..=limits::COUNT as usize)?),
            "size" => self.size = Some(sizes(value)?),
            "difficulty" => self.difficulty = Some(levels(value)?),
            "grid" => self.grids = list(value, str::parse)?,
            "shape" => self.shapes = list(value, shape)?,
            "style" => self.styles = list(value, str::parse)?,
            "start-figure" => {
                self.start_figures = list(value, |name| figure("start-figure", name))?;
            }
            "goal-figure" => self.goal_figures = list(value, |name| figure("goal-figure", name))?,
            _ if let Some(key) = motifs::KEYS.iter().find(|&&it| it == key) => {
                self.add_motif(key, value)?;
            }
            "paper" => self.paper = Paper::parse(value)?,
            "per-page" => self.per_page = one_of("per-page", value, &[1, 2, 4])?,
            "answers" => self.answers = value.parse()?,
            "answers-per-page" => {
                self.answers_per_page = one_of("answers-per-page", value, &[1, 2, 4, 6, 9])?;
            }
            "worksheet" => self.worksheet = switch("worksheet", value)?,
            "title" => self.title = line("characters in a title", value)?,
            "subtitle" => self.subtitle = line("characters in a subtitle", value)?,
            "author" => self.author = line("characters in an author's name", value)?,
            "copyright" => {
                let length = value.chars().count() as u64;
                mazewright::limits::check(
                    "characters on a copyright page",
                    length,
                    limits::COPYRIGHT,
                )?;
                self.copyright = value.trim().lines().map(crate::scene::font::tidied).collect();
            }
            _ if Self::has(key) => self.style.set(key, value)?,
            _ => return Err(Self::unknown(key)),
        }
        Ok(())
    }
}

fn list<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    mazewright::limits::check(LIST, text.split(',').count() as u64, limits::LIST)?;
    text.split(',').map(read).collect()
}

fn levels(text: &str) -> Result<(Difficulty, Difficulty)> {
    let (first, last) = range(text);
    let range = first.parse().ok().zip(last.parse().ok());
    range.filter(|(first, last)| first <= last).ok_or_else(|| {
        let names = choices(Difficulty::ALL);
        Error::bad_value(
            "difficulty",
            text,
            format!("{names}, or a rising range such as easy..expert"),
        )
    })
}

fn shape(name: &str) -> Result<Option<Shape>> {
    match name.trim().to_ascii_lowercase().as_str() {
        "none" | "rectangle" => Ok(None),
        _ => name
            .parse()
            .map(Some)
            .map_err(|_| Error::bad_value("shape", name, format!("none, {}", choices(Shape::ALL)))),
    }
}

fn one_of(key: &'static str, text: &str, numbers: &[usize]) -> Result<usize> {
    let number = text.trim().parse().ok().filter(|number| numbers.contains(number));
    number.ok_or_else(|| Error::bad_value(key, text, choices(numbers)))
}
