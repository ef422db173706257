//! The one table of which setting has an effect where. A request tells of those that have none, and
//! a form can hide them.

use mazewright::{Solver, named};
use mazewright_formats::read::InputFormat;
use mazewright_formats::write::{Format, SetFormat};

use crate::job::{Job, Topic};

/// What a maze is written as. One format can be several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Format(Format),
    /// A PNG at one pixel a tile.
    PixelTiles,
    /// A whole batch in one file.
    Set(SetFormat),
    /// The picture that the maze was read from, with the solution on it.
    Original,
    /// That picture on the page of a PDF, where the maze is its pixels.
    Photo,
}

/// What one part of a job has turned out to be.
#[derive(Debug)]
pub(crate) enum Context<'a> {
    Reading(InputFormat),
    /// `reads` is whether the maze came from a file, so that the seed is the solvers' alone.
    Solving {
        solvers: &'a [Solver],
        reads: bool,
    },
    Carving {
        has_both_ends: bool,
    },
    /// The problems of a scenario file have ends of their own.
    Scenarios,
    Drawing(Drawing),
    NoDrawing,
    Book {
        is_worksheet: bool,
        has_answers: bool,
        has_audience: bool,
        has_cover: bool,
        missing: Vec<Part>,
    },
}

#[derive(Debug)]
pub(crate) struct Drawing {
    pub medium: Medium,
    pub missing: Vec<Part>,
}

named! {
    /// What a drawing may be without. Its summary can follow "has no effect".
    Part for "part" {
        Path = "path", "without a solution";
        Stroke = "stroke", "on a solution that is drawn as filled cells";
        Lines = "lines", "on a maze whose walls are tiles";
        Seam = "seam", "on a maze that does not wrap from side to side";
        Flatness = "flatness", "on a cylinder";
        Words = "words", "without a title or levels";
        Conversions = "conversions", "where no length is turned between pixels and real units";
        Marks = "marks", "where both ends have icons or figures";
        StartFigure = "start-figure", "where the start has an icon";
        GoalFigure = "goal-figure", "where the goal has an icon";
        StartMark = "start-mark", "where the start has an icon, a figure or no mark";
        GoalMark = "goal-mark", "where the goal has an icon, a figure or no mark";
    }
}

/// What a setting needs in order to have an effect.
#[derive(Clone, Copy)]
enum Need {
    Input(&'static [InputFormat]),
    /// A file whose characters have to be guessed at.
    TypedInput,
    Solver(&'static [Solver]),
    BuiltInSolver,
    /// A recipe, or a solver that makes random choices.
    Chance,
    OwnEnds,
    /// An end that is left to a rule.
    FreeEnd,
    /// One of these media, or where it is true any picture that is drawn from the scene.
    Medium(bool, &'static [Medium]),
    /// Any medium but these.
    NotMedium(&'static [Medium]),
    /// This part, but in these media.
    Part(Part, &'static [Medium]),
    FrontPages,
    Answers,
    Audience,
    Cover,
    /// Front pages or a cover, which make it a book for a service to print.
    Binding,
}

const PNG: Medium = Medium::Format(Format::Png);
const SVG: Medium = Medium::Format(Format::Svg);
const PDF: Medium = Medium::Format(Format::Pdf);
const GIF: Medium = Medium::Format(Format::Gif);
const TILED: Medium = Medium::Format(Format::Tiled);
const STL: Medium = Medium::Format(Format::Stl);
const DXF: Medium = Medium::Format(Format::Dxf);
const GLB: Medium = Medium::Format(Format::Glb);
const BLOCKS: Medium = Medium::Format(Format::Blocks);
const CSV: Medium = Medium::Format(Format::Csv);
const HEX: Medium = Medium::Format(Format::Hex);
const MAZ: Medium = Medium::Format(Format::Maz);
const NUM: Medium = Medium::Format(Format::Num);
const MOVING_AI: Medium = Medium::Format(Format::MovingAi);
const TILES: Medium = Medium::PixelTiles;
const PHOTO: Medium = Medium::Photo;
const ORIGINAL: Medium = Medium::Original;

const fn drawn_or(others: &'static [Medium]) -> Need {
    Need::Medium(true, others)
}

const fn only(media: &'static [Medium]) -> Need {
    Need::Medium(false, media)
}

const GENETIC: &[Solver] = &[Solver::Genetic, Solver::GeneticClassic];
const RANDOM: &[Solver] =
    &[Solver::Tremaux, Solver::RandomMouse, Solver::Genetic, Solver::GeneticClassic];

/// A setting must meet every row that it is in. One that is in none always has an effect.
const TABLE: &[(&[&str], Need)] = &[
    (&["picture", "walls", "gap", "two-tone", "page"], Need::Input(&[InputFormat::Picture])),
    (&["no-diagonal"], Need::Input(&[InputFormat::MovingAi, InputFormat::Maze])),
    (&["wall-value", "start-marker", "goal-marker"], Need::TypedInput),
    (&["hand"], Need::Solver(&[Solver::WallFollower])),
    (&["prove-shortest"], Need::Solver(&[Solver::Micromouse])),
    (&["population", "mutation", "generations", "fitness"], Need::Solver(GENETIC)),
    (&["max-steps"], Need::BuiltInSolver),
    (&["seed"], Need::Chance),
    (&["start", "goal"], Need::OwnEnds),
    (&["ends"], Need::FreeEnd),
    // Some of these cannot show a solution, and the others always do.
    (&["solution"], Need::NotMedium(&[MOVING_AI, HEX, MAZ, NUM, GIF, STL, ORIGINAL])),
    (&["cell-size"], drawn_or(&[TILED, STL, DXF, GLB])),
    (&["wall-width"], drawn_or(&[STL, DXF, GLB])),
    (&["joins"], drawn_or(&[STL, DXF])),
    (&["margin", "title", "font"], drawn_or(&[PHOTO])),
    (&["look", "marks", "smooth", "start-icon", "goal-icon"], drawn_or(&[])),
    (&["start-figure", "goal-figure"], drawn_or(&[])),
    (&["heat"], only(&[SVG, PNG, PDF, TILES])),
    (&["theme", "background-colour", "wall-colour"], drawn_or(&[TILES, TILED, GLB])),
    (&["solution-colour"], drawn_or(&[TILES, TILED, GLB, ORIGINAL, PHOTO])),
    (&["start-colour", "goal-colour"], drawn_or(&[TILES, GLB, ORIGINAL, PHOTO])),
    (&["dpi"], drawn_or(&[TILES, TILED, STL, DXF, GLB])),
    (&["pixel-tiles"], only(&[PNG, TILES])),
    (&["corridor"], only(&[BLOCKS, CSV, MOVING_AI, TILED, TILES])),
    (&["paper"], only(&[PDF, PHOTO])),
    (&["poster"], only(&[PDF])),
    (&["pictures"], only(&[Medium::Set(SetFormat::Npz)])),
    (&["duration"], only(&[GIF])),
    (&["wall-height", "floor-height"], only(&[STL, GLB])),
    (&["cylinder"], only(&[STL, GLB])),
    (&["geometry"], only(&[Medium::Format(Format::Graph)])),
    // A GIF finds its own path, and a tileset has a tile for one.
    (&["smooth", "solution-colour"], Need::Part(Part::Path, &[GIF, TILED])),
    (&["smooth"], Need::Part(Part::Stroke, &[])),
    (&["look", "wall-width"], Need::Part(Part::Lines, &[])),
    (&["joins"], Need::Part(Part::Lines, &[STL, DXF])),
    (&["cylinder"], Need::Part(Part::Seam, &[])),
    (&["joins"], Need::Part(Part::Flatness, &[SVG, PNG, PDF, GIF, DXF])),
    (&["font"], Need::Part(Part::Words, &[])),
    (&["dpi"], Need::Part(Part::Conversions, &[])),
    (&["marks"], Need::Part(Part::Marks, &[])),
    (&["start-figure"], Need::Part(Part::StartFigure, &[])),
    (&["goal-figure"], Need::Part(Part::GoalFigure, &[])),
    (&["start-colour"], Need::Part(Part::StartMark, &[TILES, GLB, ORIGINAL, PHOTO])),
    (&["goal-colour"], Need::Part(Part::GoalMark, &[TILES, GLB, ORIGINAL, PHOTO])),
    (&["copyright"], Need::FrontPages),
    (&["subtitle", "author", "stock"], Need::Binding),
    (&["cover-design", "blurb"], Need::Cover),
    (&["answers-per-page"], Need::Answers),
    (&["style"], Need::Audience),
];

impl Context<'_> {
    /// Why the setting `key` has no effect here, as words that can follow "has no effect".
    pub(crate) fn obstacle(&self, topic: Topic, key: &str) -> Option<String> {
        if matches!((self, topic), (Self::NoDrawing, Topic::Drawing)) {
            return Some("where nothing is drawn".into());
        }
        TABLE.iter().filter(|row| row.0.contains(&key)).find_map(|&(_, need)| self.lacks(need))
    }

    /// The keys of the job's settings that have an effect here.
    pub(crate) fn in_use(&self, job: Job) -> Vec<&'static str> {
        let in_use = job.settings().filter(|(topic, it)| self.obstacle(*topic, it.key).is_none());
        in_use.map(|(_, setting)| setting.key).collect()
    }

    fn lacks(&self, need: Need) -> Option<String> {
        let (is_met, reason) = match (self, need) {
            (Self::Reading(format), Need::Input(formats)) => {
                (formats.contains(format), format!("on a file that is read as {format}"))
            }
            (Self::Reading(format), Need::TypedInput) => {
                use InputFormat::{
                    Cells, Graph, Hex, Maz, Maze, MovingAi, Num, Picture, Recording,
                };
                let is_fixed = matches!(
                    format,
                    Maze | Graph | Num | Maz | MovingAi | Picture | Hex | Cells | Recording
                );
                (!is_fixed, format!("on a file that is read as {format}"))
            }
            (Self::Solving { solvers: [], .. }, Need::Solver(_)) => {
                (false, "where nothing is solved".into())
            }
            (
                Self::Solving { solvers: [Solver::Own], .. },
                Need::Solver(_) | Need::BuiltInSolver,
            ) => (false, "on a solver of one's own".into()),
            (Self::Solving { solvers, .. }, Need::Solver(able)) => {
                (solvers.iter().any(|it| able.contains(it)), format!("on {}", solvers[0]))
            }
            (Self::Solving { solvers, reads: true }, Need::Chance) => (
                solvers.iter().any(|solver| RANDOM.contains(solver)),
                "on a file, but for a solver that makes random choices".into(),
            ),
            (Self::Scenarios, Need::OwnEnds) => {
                (false, "on scenarios, which have their own ends".into())
            }
            (Self::Carving { has_both_ends }, Need::FreeEnd) => {
                (!has_both_ends, "where the start and the goal are both given".into())
            }
            (Self::Drawing(drawing), _) => return drawing.lacks(need),
            (Self::Book { is_worksheet, .. }, Need::FrontPages) => {
                (!is_worksheet, "on the pages of a worksheet".into())
            }
            (Self::Book { is_worksheet, has_cover, .. }, Need::Binding) => {
                (!is_worksheet || *has_cover, "on the pages of a worksheet".into())
            }
            (Self::Book { has_cover, .. }, Need::Cover) => (*has_cover, "without a cover".into()),
            (Self::Book { has_answers, .. }, Need::Answers) => {
                (*has_answers, "without answers".into())
            }
            (Self::Book { has_audience, .. }, Need::Audience) => {
                (*has_audience, "on a book that is for no audience".into())
            }
            (Self::Book { missing, .. }, Need::Part(part, _)) => {
                (!missing.contains(&part), part.summary().into())
            }
            _ => return None,
        };
        (!is_met).then_some(reason)
    }
}

impl Drawing {
    fn lacks(&self, need: Need) -> Option<String> {
        let medium = self.medium;
        let on_medium = match medium {
            Medium::Format(format) => format!("on {format}"),
            Medium::Set(format) => format!("on {format}"),
            Medium::PixelTiles => "on a png of one pixel a tile".into(),
            Medium::Photo => "on a picture that is put on a page".into(),
            Medium::Original => "on a solution that is drawn on its own picture".into(),
        };
        let is_drawn = [SVG, PNG, PDF, GIF].contains(&medium);
        let (is_met, reason) = match need {
            Need::Medium(takes_drawn, others) => {
                (others.contains(&medium) || (takes_drawn && is_drawn), on_medium)
            }
            Need::NotMedium(media) => (!media.contains(&medium), on_medium),
            Need::Part(part, media) => {
                (!self.missing.contains(&part) || media.contains(&medium), part.summary().into())
            }
            _ => return None,
        };
        (!is_met).then_some(reason)
    }
}
