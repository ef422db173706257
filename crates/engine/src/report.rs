//! The shapes that are promised as JSON. Each is [`Serialize`].

use mazewright::analyze::Analysis;
use mazewright::mask::Shape;
use mazewright::note::{Note, NoteKind};
use mazewright::recording::{Recording, Role};
use mazewright::solve::Finisher;
use mazewright::{Cell, Generator, GridKind, Layout, Solution, Solver};
use mazewright_formats::read::InputFormat;
use mazewright_formats::write::Format;
use serde::{Serialize, Serializer};

pub use crate::mouse::{MouseRun, Travel};

/// What a solver found.
#[derive(Debug, Serialize)]
pub struct Solved<'a> {
    solver: &'static str,
    status: &'static str,
    moves: Option<usize>,
    length: Option<f64>,
    visited: usize,
    steps: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    generations: Option<u32>,
    /// In a race, whether the path is as short as any.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    /// For a solver of one's own, the kind of its verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

#[derive(Debug, Serialize)]
struct Details<'a> {
    notes: Vec<String>,
    doubtful: bool,
    path: Path<'a>,
}

impl<'a> Solved<'a> {
    /// The outcome with its path, and with the `notes` of its request.
    pub fn new(solution: &'a Solution, layout: &'a Layout, notes: &[Note]) -> Self {
        let details = Details {
            notes: notes.iter().map(Note::to_string).collect(),
            doubtful: notes.iter().any(|note| note.kind == NoteKind::Doubt),
            path: Path(&solution.path, layout),
        };
        Self { details: Some(details), ..Self::brief(solution) }
    }

    /// The same for one solver in a race.
    pub fn in_race(finisher: &'a Finisher, layout: &'a Layout, notes: &[Note]) -> Self {
        Self {
            shortest: Some(finisher.is_shortest),
            ..Self::new(&finisher.solution, layout, notes)
        }
    }

    /// The same with the verdict of `recording`, if the solver is the one that it recorded.
    #[must_use]
    pub fn judged(self, recording: Option<&Recording>) -> Self {
        let is_its =
            |it: &&Recording| it.role() == Role::Solver && self.solver == Solver::Own.name();
        Self { verdict: recording.filter(is_its).map(|it| it.verdict().kind.name()), ..self }
    }

    /// The outcome alone, for one of many problems.
    pub fn brief(solution: &Solution) -> Self {
        Self {
            solver: solution.solver.name(),
            status: solution.status.name(),
            moves: solution.moves(),
            length: solution.length,
            visited: solution.visited,
            steps: solution.steps,
            generations: solution.generations,
            shortest: None,
            verdict: None,
            details: None,
        }
    }
}

/// Cells as arrays, written as they come.
#[derive(Debug)]
struct Path<'a>(&'a [Cell], &'a Layout);

#[derive(Serialize)]
#[serde(untagged)]
enum Coordinates {
    Flat([u32; 2]),
    OnLevel([u32; 3]),
}

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cells, layout) = self;
        serializer.collect_seq(cells.iter().map(|&cell| layout.address(cell)).map(|at| {
            match layout.plan().levels {
                1 => Coordinates::Flat([at.column, at.row]),
                _ => Coordinates::OnLevel([at.column, at.row, at.level]),
            }
        }))
    }
}

/// The measures of a maze.
#[derive(Debug, Serialize)]
pub struct Measures<'a>(#[serde(with = "MeasureFields")] pub &'a Analysis);

#[derive(Serialize)]
#[serde(remote = "Analysis")]
struct MeasureFields {
    cells: usize,
    passages: usize,
    components: usize,
    loops: usize,
    dead_ends: usize,
    junctions: usize,
    solution_moves: Option<usize>,
    solution_length: Option<f64>,
    turns: Option<usize>,
    decisions: Option<usize>,
    forks: Option<usize>,
    longest_path: usize,
    longest_path_is_exact: bool,
    effort: Option<f64>,
}

/// Every name that a setting can choose among.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Catalogue {
    /// The values of `grid`.
    pub grids: Vec<Entry>,
    /// The values of `shape`.
    pub shapes: Vec<Entry>,
    /// The values of `generator`.
    pub generators: Vec<Entry>,
    /// The values of `solver`.
    pub solvers: Vec<Entry>,
    /// The values of `format`.
    pub formats: Vec<Entry>,
    /// The values of `from`.
    pub input_formats: Vec<Entry>,
}

/// One name in the [`Catalogue`].
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// As flags and links have it.
    pub name: &'static str,
    /// What it is, in a line.
    pub summary: &'static str,
    /// For a generator, the grids that it works on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grids: Option<Vec<&'static str>>,
    /// For a solver, whether its path is always a shortest one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<bool>,
    /// For a format that is written, the extension of its files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extension: Option<&'static str>,
}

/// An entry for each value of a named enum, with any further field.
macro_rules! entries {
    ($enum:ty $(, |$value:ident| $field:ident: $detail:expr)?) => {
        <$enum>::ALL.iter().map(|&value| Entry {
            name: value.name(),
            summary: value.summary(),
            $($field: Some({ let $value = value; $detail }),)?
            ..Entry::default()
        }).collect()
    };
}

impl Default for Catalogue {
    fn default() -> Self {
        let grids_of = |generator: Generator| {
            GridKind::ALL.iter().filter(|&&it| generator.works_on(it)).map(|it| it.name()).collect()
        };
        Self {
            grids: entries!(GridKind),
            shapes: entries!(Shape),
            generators: entries!(Generator, |generator| grids: grids_of(generator)),
            solvers: entries!(Solver, |solver| shortest: solver.is_shortest()),
            formats: entries!(Format, |format| extension: format.extension()),
            input_formats: entries!(InputFormat),
        }
    }
}
