//! What can be asked for, and the settings that each job takes.

use mazewright::settings::{Kind, Setting};
use mazewright::{Recipe, Settings, SolveOptions, named};
use mazewright_formats::book::{BookOptions, CoverOptions};
use mazewright_formats::read::ReadOptions;
use mazewright_formats::write::{Format, SetFormat, Style};

use crate::check::{Check, Expect};
use crate::mouse;

named! {
    /// What a [`Request`](crate::Request) is for.
    Job for "job" {
        Watch = "watch", "Step through the carving and the solving";
        Play = "play", "Walk a maze";
        Generate = "generate", "Make a maze, and write it";
        Solve = "solve", "Find a path, and draw it";
        Analyze = "analyze", "Measure a maze";
        Convert = "convert", "Write a file's maze in another format";
        Export = "export", "Write any maze, with a solver's path or without";
        Batch = "batch", "Make many mazes";
        Book = "book", "Make a puzzle book";
        Link = "link", "Name a maze and its solver in a link to the page";
        Check = "check", "Try an algorithm of one's own on a suite of mazes";
        Mouse = "mouse", "Run a micromouse that was written for the mms simulator";
    }
}

named! {
    /// Settings that belong together, under the heading that is its summary.
    Topic for "topic" {
        Batch = "batch", "Batch";
        Book = "book", "Book";
        Solving = "solving", "Solving";
        Recipe = "recipe", "Recipe";
        Reading = "reading", "Reading a file";
        Output = "output", "Output";
        Drawing = "drawing", "Drawing";
        Cover = "cover", "Cover";
        Check = "check", "Suite";
    }
}

const BATCH: [Setting; 7] = [
    Setting::number("count", "How many mazes to make"),
    Setting::new("size", "RANGE", "Columns and rows, or a range to take in turn such as 5..20"),
    Setting::number("min-moves", "Make only mazes whose solution has at least this many moves"),
    Setting::switch("unique", "Make no two mazes with the same walls"),
    Setting::new(
        "exclude",
        "FILE",
        "Make no maze with the walls of one in this file of JSON Lines, npz or tokens",
    )
    .of_kind(Kind::Mazes)
    .repeating(),
    Setting::new(
        "shard",
        "I/N",
        "Make only the Ith of N equal parts; the parts in order are the whole batch",
    ),
    Setting::number("threads", "How many threads to use, which changes no byte")
        .with_default("one for each core"),
];
const CHECK: [Setting; 3] = [
    Setting::new("expect", "LEVEL", "How good an answer must be to pass")
        .with_choices(Expect::names)
        .with_default("shortest, or for a generator perfect"),
    Setting::new("grid", "GRID", "Try this grid as well as squares")
        .with_choices(Check::grids)
        .repeating(),
    Setting::number("seed", "Another seed gives other mazes of the same sorts").with_default("0"),
];
const FORMAT: Setting = Setting::new("format", "FORMAT", "The format")
    .with_choices(Format::names)
    .with_default("by the file's extension, or text");
const SOLUTION: Setting = Setting::switch("solution", "Add a shortest path");
const BATCH_OUTPUT: [Setting; 3] = [
    FORMAT
        .with_choices(|| [Format::names(), SetFormat::names()].concat())
        .with_default("by the file's extension; or else maze, but text for a file each"),
    Setting::switch("solution", "Add a shortest path to each, or write it to a file beside each"),
    Setting::switch("pictures", "Add each maze's picture to the arrays of npz, at a pixel a tile"),
];
/// The files that a drawing can use, in the order that `Request::artwork` gives them.
pub(crate) const ARTWORK: [Setting; 3] = [
    Setting::new("start-icon", "PICTURE", "A small picture to draw at the start")
        .of_kind(Kind::Picture),
    Setting::new("goal-icon", "PICTURE", "A small picture to draw at the goal")
        .of_kind(Kind::Picture),
    Setting::new(
        "font",
        "FILE",
        "A TrueType or OpenType font, for letters that the built-in one lacks",
    )
    .of_kind(Kind::Font),
];
const WORDS: Setting = Setting::new(
    "words",
    "FILE",
    "A text file of lines such as answers = Solutions, which replace the book's own words",
)
.of_kind(Kind::Words);
const COVER: Setting = Setting::new(
    "cover",
    "FILE",
    "Make the cover too: this PDF, or NAME-cover.pdf beside the book",
)
.alone("true");
/// Every file that a drawing or a book takes.
pub(crate) const BOOK_FILES: [Setting; 4] =
    [ARTWORK[0].repeating(), ARTWORK[1].repeating(), ARTWORK[2], WORDS];

type Table = (Topic, &'static [Setting]);

impl Job {
    /// Every setting that it takes, in the order that help lists them.
    pub fn settings(self) -> impl Iterator<Item = (Topic, &'static Setting)> {
        let all = self
            .tables()
            .iter()
            .flat_map(|&(topic, table)| table.iter().map(move |it| (topic, it)));
        // A book's size, grid, outlines and difficulty are lists, and stand in for the recipe's. So
        // does a batch's size.
        let has_its_own = move |key| match self {
            Self::Book => BookOptions::has(key),
            Self::Batch => key == "size",
            _ => false,
        };
        all.filter(move |(topic, setting)| !(*topic == Topic::Recipe && has_its_own(setting.key)))
    }

    /// The setting `key`, if it takes one.
    pub fn setting(self, key: &str) -> Option<(Topic, &'static Setting)> {
        self.settings().find(|(_, setting)| setting.key == key)
    }

    /// Whether the setting `key` makes a new maze, and so cannot be given with a file.
    pub fn refuses_with_a_file(self, key: &str) -> bool {
        self.setting(key)
            .is_some_and(|it| it.0 == Topic::Recipe && !["start", "goal", "seed"].contains(&key))
    }

    fn tables(self) -> &'static [Table] {
        const SOLVING: Table = (Topic::Solving, SolveOptions::ALL);
        const RECIPE: Table = (Topic::Recipe, Recipe::ALL);
        const READING: Table = (Topic::Reading, ReadOptions::ALL);
        const WRITTEN: Table = (Topic::Output, &[FORMAT]);
        const WRITTEN_SOLVED: Table = (Topic::Output, &[FORMAT, SOLUTION]);
        const STYLE: Table = (Topic::Drawing, Style::ALL);
        const FILES: Table = (Topic::Drawing, &ARTWORK);
        match self {
            Self::Watch => &[SOLVING, RECIPE, READING],
            Self::Play | Self::Analyze => &[RECIPE, READING],
            Self::Generate => &[RECIPE, WRITTEN_SOLVED, STYLE, FILES],
            Self::Solve => &[SOLVING, RECIPE, READING, WRITTEN, STYLE, FILES],
            Self::Convert => &[RECIPE, READING, WRITTEN, STYLE, FILES],
            Self::Export => &[SOLVING, RECIPE, READING, WRITTEN_SOLVED, STYLE, FILES],
            Self::Batch => {
                &[(Topic::Batch, &BATCH), RECIPE, (Topic::Output, &BATCH_OUTPUT), STYLE, FILES]
            }
            Self::Book => &[
                (Topic::Book, BookOptions::ALL),
                RECIPE,
                (Topic::Book, &BOOK_FILES),
                (Topic::Cover, &[COVER]),
                (Topic::Cover, CoverOptions::ALL),
            ],
            Self::Check => &[(Topic::Check, &CHECK)],
            Self::Link => &[RECIPE, SOLVING],
            Self::Mouse => {
                &[(Topic::Solving, &mouse::RUNNING), (Topic::Recipe, &mouse::RECIPE), READING]
            }
        }
    }
}
