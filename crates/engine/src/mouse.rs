//! Mice that were written for the mms simulator, and files that are written for it.

use mazewright::mouse::{self, Ending, Simulator, Tally};
use mazewright::note::{Advice, Note, NoteKind};
use mazewright::settings::{Setting, number};
use mazewright::{Generator, Maze, Solver, limits};
use mazewright_formats::write::Format;
use serde::Serialize;

use crate::error::Result;
use crate::request::Request;
use crate::source::Loaded;

const USUAL_STEPS: &str = "10000";

pub(crate) const RUNNING: [Setting; 2] = [
    Setting::number("max-steps", "Stop the mouse after this many moves and turns")
        .with_default(USUAL_STEPS),
    Setting::number("reset-after", "Press the reset button after this many moves and turns"),
];
pub(crate) const RECIPE: [Setting; 3] = [
    Setting::new("size", "WxH", "Columns and rows; a contest has 16 or 32"),
    Setting::new("generator", "NAME", "The algorithm that carves")
        .with_default("contest")
        .with_choices(Generator::names),
    Setting::number("seed", "The same seed gives the same maze"),
];

impl Request {
    /// How many steps the mouse of a [`Job::Mouse`](crate::Job::Mouse) may take, and after how many
    /// its reset button is pressed.
    pub fn mouse_steps(&self) -> Result<(u64, Option<u64>)> {
        let most = self.get("max-steps").unwrap_or(USUAL_STEPS);
        let most = number("max-steps", most, 1..=limits::MOUSE_STEPS)?;
        let reset = self.get("reset-after").map(|it| number("reset-after", it, 0..=most));
        Ok((most, reset.transpose()?))
    }

    /// A simulator with a mouse at the start of this maze.
    pub fn simulator(&self, loaded: &Loaded) -> Result<Simulator> {
        let (max_steps, reset_after) = self.mouse_steps()?;
        let mut simulator = Simulator::new(&loaded.maze, max_steps)?;
        if let Some(steps) = reset_after {
            simulator = simulator.with_reset_after(steps);
        }
        if loaded.format.is_some() && mouse::has_own_ends(&loaded.maze) {
            let text = "the mouse runs from the bottom left to the centre, as in mms, and not between this maze's ends";
            self.tell(Note::new(NoteKind::Loss, text));
        }
        if loaded.maze.has_terrain() {
            self.tell(Note::new(NoteKind::Loss, "mms has no terrain, so it is left out"));
        }
        Ok(simulator)
    }
}

/// What mms would make of this file that its writer did not mean.
pub(crate) fn misreadings(format: Format, maze: &Maze, has_path: bool) -> Vec<Note> {
    let mut notes = Vec::new();
    if matches!(format, Format::Micromouse | Format::Num) && mouse::has_own_ends(maze) {
        let text = "the mms simulator would ignore this maze's ends, and run from the bottom left to the centre";
        let advice = Advice::to("make a maze for it").set_to("generator", Generator::Contest);
        notes.push(Note::new(NoteKind::Loss, text).with(advice));
    }
    // mms tries every file as a drawing first, and an odd number of lines of one length passes for one.
    let size = maze.layout().plan().size;
    if format == Format::Num
        && size.area() % 2 == 1
        && (2..10).contains(&size.width.max(size.height))
    {
        let text = format!(
            "the mms simulator would take a num file of {size} for a drawing of another maze"
        );
        let advice = Advice::to("write one that it reads").set_to("format", Format::Micromouse);
        notes.push(Note::new(NoteKind::Loss, text).with(advice));
    }
    if format == Format::Micromouse && has_path {
        let text = "the mms simulator would take the marks of the solution for walls";
        notes.push(Note::new(NoteKind::Loss, text));
    }
    notes
}

/// How a mouse did in one maze. Distances are in half steps, as mms counts them.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct MouseRun {
    /// What the front end calls the maze.
    pub maze: String,
    /// Whether it ever stopped in the centre.
    pub reached: bool,
    /// As mms gives it. Lower is better.
    pub score: f64,
    /// The name of its [`Ending`].
    pub ended: &'static str,
    /// Its moves, turns and resets.
    pub steps: u64,
    /// How many of its moves met a wall.
    pub crashes: u64,
    /// Its best run from the start to the centre.
    pub best_run: Option<Travel>,
    /// All that it did.
    pub total: Travel,
    /// The fewest moves from cell to cell that reach the centre, if any do.
    pub shortest_moves: Option<usize>,
    /// How many of its lines were no command.
    pub ignored_lines: u64,
}

/// A [`Tally`] in a [`MouseRun`].
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Travel {
    /// Half steps.
    pub distance: u64,
    /// The same, with long moves counted cheaper.
    pub effective_distance: f64,
    /// Turns.
    pub turns: u64,
}

impl From<Tally> for Travel {
    fn from(Tally { distance, effective_distance, turns, .. }: Tally) -> Self {
        Self { distance, effective_distance, turns }
    }
}

impl MouseRun {
    /// The outcome of a run that has come to this `ending`.
    pub fn new(maze: &str, simulator: &Simulator, ending: Ending) -> Result<Self> {
        let (mouse, stats) = (simulator.mouse(), simulator.mouse().stats());
        Ok(Self {
            maze: maze.to_owned(),
            reached: stats.best_run().is_some(),
            score: stats.score(),
            ended: ending.name(),
            steps: mouse.steps(),
            crashes: mouse.crashes(),
            best_run: stats.best_run().map(Travel::from),
            total: stats.total().into(),
            shortest_moves: Solver::Bfs.solve(mouse.maze())?.moves(),
            ignored_lines: simulator.ignored().map_or(0, |(_, count)| count),
        })
    }
}
