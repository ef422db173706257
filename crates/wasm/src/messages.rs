//! What the page and a session say to each other.

use std::borrow::Cow;

use mazewright::Maze;
use mazewright::grid::Point;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::inside::Stance;
use crate::paint::{Palette, View};

/// A point in the maze, in corridors from its top left corner.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
pub struct MazePoint {
    pub x: f64,
    pub y: f64,
}

impl From<Point> for MazePoint {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl From<MazePoint> for Point {
    fn from(MazePoint { x, y }: MazePoint) -> Self {
        Self { x, y }
    }
}

/// What fills in the blanks of a link.
#[derive(Debug, Deserialize, Tsify)]
pub struct Blanks {
    pub seed: String,
    /// How many cells suit the window, and its width over its height.
    pub cells: u32,
    pub aspect: f64,
    /// Whether they decide a missing size even beside a seed. A link that is followed has the size
    /// that the same flags would.
    pub fits: bool,
}

/// A request for a frame.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Shot {
    pub target: Target,
    pub view: View,
    pub palette: Palette,
    pub heat: bool,
    pub fog: bool,
    /// Whether the floor and the walls are left out, because a picture lies underneath.
    pub bare: bool,
    /// Whether the maze is seen from inside, so that the panes are only a small map round the walker.
    pub inside: bool,
}

/// A place on the timeline. One that is not known yet stands for the farthest that is.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    Step(u64),
    Solving,
    #[default]
    End,
}

/// Something that the user did. A mode ignores what is not for it.
#[derive(Debug, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// Points at a cell or at nothing, and lets go of any end.
    Point {
        at: Option<MazePoint>,
    },
    /// Points at the next cell.
    Cursor {
        heading: String,
    },
    /// Holds an end over a cell: 0 is the start, and the goals follow.
    Carry {
        end: usize,
        at: MazePoint,
    },
    Stroke {
        tool: String,
        brush: f64,
        from: MazePoint,
        to: MazePoint,
    },
    /// Without a spot, it is at the cursor.
    Tap {
        tool: String,
        brush: f64,
        at: Option<MazePoint>,
    },
    /// Builds or erases a wall of the cursor's cell.
    Toggle {
        heading: String,
    },
    Clear {
        walls: bool,
    },
    Walk {
        heading: String,
        run: bool,
    },
    /// Seen from inside, looks this many radians clockwise from north.
    Face {
        angle: f64,
    },
    Swipe {
        by: MazePoint,
    },
    Drag {
        to: MazePoint,
    },
    Hint,
    TakeBack,
    Restart,
}

/// All that goes with a frame but its picture.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct State {
    pub status: String,
    pub legend: Vec<LegendEntry>,
    /// The start, then the goals.
    pub ends: Vec<MazePoint>,
    /// Whether another frame would differ even if nothing were done.
    pub unsettled: bool,
    pub pointed: Option<Pointed>,
    /// Why what the user has just tried was not done.
    pub objection: Option<&'static str>,
    /// News for a screen reader.
    pub spoken: Option<String>,
    /// Something that has moved, and should be kept in sight.
    pub follow: Option<MazePoint>,
    /// The finished maze's, in hex, once it has been carved.
    pub fingerprint: Option<String>,
    pub progress: Option<Progress>,
    pub teaching: Option<Teaching>,
    pub evolution: Option<Evolution>,
    pub table: Option<Table>,
    pub game: Option<Game>,
    pub stance: Option<Stance>,
    /// How far the maze's drawing has moved under the walker, whose view should go with it.
    pub shift: Option<MazePoint>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct LegendEntry {
    /// A colour of the palette.
    pub ink: &'static str,
    /// The class of the swatch, which gives it the shape that the thing has in the maze.
    pub sign: &'static str,
    pub label: Cow<'static, str>,
}

impl LegendEntry {
    pub const HEAT: Self = Self::new("near", "heat", "Near to far from the start");

    /// A path, which is filled cells where it paints a picture.
    pub fn path(maze: &Maze, label: &'static str) -> Self {
        if maze.reveals() {
            Self::new("picture", "tint", label)
        } else {
            Self::new("path", "line", label)
        }
    }

    pub const fn new(ink: &'static str, sign: &'static str, label: &'static str) -> Self {
        Self { ink, sign, label: Cow::Borrowed(label) }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct Pointed {
    pub at: MazePoint,
    pub words: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Progress {
    pub step: u64,
    /// The last step that is known, and whether it is the last of all.
    pub length: u64,
    pub complete: bool,
    /// The step at which the solver starts.
    pub solving: Option<u64>,
    pub chapters: Vec<Chapter>,
}

/// The steps of one phase. There is at least one.
#[derive(Debug, Serialize, Tsify)]
pub struct Chapter {
    pub phase: &'static str,
    pub label: &'static str,
    pub from: u64,
    pub to: u64,
    /// Whether it is seen from inside, where only the walk is worth its time.
    pub inside: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Teaching {
    /// Whether the lesson is the solver's, not the generator's.
    pub solving: bool,
    pub title: &'static str,
    pub words: &'static str,
    pub code: Vec<&'static str>,
    pub line: Option<usize>,
    pub counters: Vec<(&'static str, u64)>,
    pub strips: Vec<Strip>,
}

/// A stack, a queue or a heap.
#[derive(Debug, Serialize, Tsify)]
pub struct Strip {
    pub name: &'static str,
    pub order: &'static str,
    /// The colour of the palette that its cells have.
    pub ink: &'static str,
    /// How many entries it has, of which only the first are sent.
    pub length: usize,
    pub entries: Vec<StripEntry>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct StripEntry {
    pub at: MazePoint,
    /// The address of the cell, or of the two that a wall parts.
    pub place: String,
    pub numbers: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Evolution {
    pub generation: u32,
    /// Fitness from the first generation to this one, thinned to what a plot can show.
    pub best: Vec<f64>,
    pub mean: Vec<f64>,
    pub genome: String,
    /// What a genome's letters or digits stand for.
    pub alphabet: String,
    pub breeding: Option<Breeding>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Breeding {
    pub members: Vec<Member>,
    pub words: String,
}

/// A parent or the child.
#[derive(Debug, Serialize, Tsify)]
pub struct Member {
    pub name: &'static str,
    /// Its genome in pieces, each with the class that says where the piece came from or went.
    pub runs: Vec<(&'static str, String)>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Table {
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    /// What a step is.
    pub rule: &'static str,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Game {
    pub at: MazePoint,
    pub moves: usize,
    /// Whether this is the first frame of a game.
    pub fresh: bool,
    /// Whether the way to the goal paints a picture.
    pub reveals: bool,
    /// Each heading that this grid can have, with its letter, and those that are open here.
    pub keys: Vec<(&'static str, char)>,
    pub open: Vec<&'static str>,
    /// Told only at the goal.
    pub shortest: Option<usize>,
    /// On terrain, what the moves have cost, and the least that a way to the goal can.
    pub cost: Option<f64>,
    pub least_cost: Option<f64>,
    /// On an endless walk, the values of the link's `chunk` and `endless` that hold their place.
    pub place: Option<(String, String)>,
}
