//! What each command does to a mouse.

use std::sync::Arc;

use super::command::{Question, Step, Stroke};
use super::pose::Pose;
use super::{Sketch, Stats};
use crate::grid::Point;
use crate::play::Heading;
use crate::{Cell, Maze};

/// A mouse in its maze, at one moment.
#[derive(Clone, Debug)]
pub struct Mouse {
    arena: Arc<Maze>,
    pose: Pose,
    stats: Stats,
    sketch: Sketch,
    steps: u64,
    crashes: u64,
    first_crash: Option<Crash>,
}

/// A move that met a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// Which step it was, from 1.
    pub step: u64,
    /// The cell where the mouse came to a stop, as the protocol's X and Y.
    pub cell: [i32; 2],
    /// The way that it faced.
    pub heading: Heading,
}

impl Mouse {
    pub(super) fn new(arena: Arc<Maze>) -> Self {
        let (stats, sketch) = Default::default();
        Self { arena, pose: Pose::START, stats, sketch, steps: 0, crashes: 0, first_crash: None }
    }

    /// The same maze's mouse before its first command.
    pub(super) fn restarted(&self) -> Self {
        Self::new(Arc::clone(&self.arena))
    }

    /// The walls that it runs between, with a mouse's [`ends`](super::ends).
    pub fn maze(&self) -> &Maze {
        &self.arena
    }

    /// The cell that it is in. The gap between two belongs to the one north or east of it.
    pub fn cell(&self) -> Cell {
        self.pose.cell(&self.arena).unwrap_or_default()
    }

    /// Where it is on the maze's layout: in the middle of a cell, or in a gap.
    pub fn position(&self) -> Point {
        let height = f64::from(self.arena.layout().plan().size.height);
        Point::new(f64::from(self.pose.x) / 2.0, height - f64::from(self.pose.y) / 2.0)
    }

    /// The way that it faces, in eighths of a turn clockwise from north.
    pub fn heading(&self) -> u8 {
        self.pose.heading
    }

    /// Its tallies and its score.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// What it has drawn.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// How many commands to move, turn or reset it has given.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many of those were answered with `crash`.
    pub fn crashes(&self) -> u64 {
        self.crashes
    }

    /// The first of those.
    pub fn first_crash(&self) -> Option<Crash> {
        self.first_crash
    }

    pub(super) fn answer(&self, question: Question, was_reset: bool) -> String {
        let size = self.arena.layout().plan().size;
        match question {
            Question::Width => size.width.to_string(),
            Question::Height => size.height.to_string(),
            Question::Wall { eighths, within } => {
                let mut ahead = self.pose.turned(eighths).ahead(&self.arena);
                ahead.nth(within as usize - 1).is_none().to_string()
            }
            Question::WasReset => was_reset.to_string(),
            Question::Stat(stat) => self.stats.get(stat).to_string(),
        }
    }

    /// Returns the reply.
    pub(super) fn take(&mut self, step: Step) -> &'static str {
        self.steps += 1;
        match step {
            Step::Forward(half_steps) => {
                if !self.go_forward(half_steps.try_into().unwrap_or(0)) {
                    self.crashes += 1;
                    let (Pose { x, y, heading }, step) = (self.pose, self.steps);
                    let (cell, heading) = ([x / 2, y / 2], Heading::ALL[usize::from(heading)]);
                    self.first_crash.get_or_insert(Crash { step, cell, heading });
                    return "crash";
                }
            }
            Step::Turn(eighths) => {
                self.stats.add_turn();
                self.stop_at(self.pose.turned(eighths));
            }
            Step::Reset => {
                self.stats.reset();
                self.pose = Pose::START;
            }
        }
        "ack"
    }

    /// Returns whether anything changed.
    pub(super) fn draw(&mut self, stroke: &Stroke) -> bool {
        self.sketch.draw(&self.arena, stroke)
    }

    /// Goes as far as it can, and returns whether that was all the way. If it moves at all, it is
    /// charged for all the way.
    fn go_forward(&mut self, half_steps: u32) -> bool {
        let reach = (1..=half_steps).zip(self.pose.ahead(&self.arena)).last();
        let Some((gone, pose)) = reach else { return false };
        if self.cell() == self.arena.start() {
            self.stats.start_run();
        }
        self.stats.add_distance(half_steps);
        self.stop_at(pose);
        gone == half_steps
    }

    /// Only where it stops counts: to pass through the centre is not to reach it.
    fn stop_at(&mut self, pose: Pose) {
        self.pose = pose;
        if self.arena.ends().is_goal(self.cell()) {
            self.stats.finish_run();
        } else if self.cell() == self.arena.start() {
            self.stats.abandon_run();
        }
    }
}
