//! Watching and learning: one timeline, from the empty grid to the walked path.

use mazewright::analyze::{Distances, distances};
use mazewright::play::Facing;
use mazewright::timeline::Timeline;
use mazewright::{Cell, Maze, Phase, Solver};

use super::activity::{Activity, EXPLORED_AT_ONCE};
use super::{frame, genetics, teaching};
use crate::failure::Result;
use crate::inside::Standpoint;
use crate::messages::{Chapter, LegendEntry, Progress, Shot, State, Target};
use crate::paint::Painter;
use crate::terrain;

/// The most cells that a seek handles before it shows how far it has got.
const SOUGHT_AT_ONCE: u64 = 3_000_000;

pub struct Show {
    timeline: Timeline,
    teaches: bool,
    /// The start, as a walk that has not begun.
    start: [Cell; 1],
    /// The step that was asked for, and whether it is the one shown.
    step: u64,
    arrived: bool,
    /// Whether the run has failed, and so goes no farther.
    stalled: bool,
    heat: Option<Distances>,
    fingerprint: Option<u64>,
    /// What the cheapest way costs, if there is terrain.
    least_cost: Option<f64>,
}

impl Show {
    pub fn new(timeline: Timeline, teaches: bool) -> Self {
        Self {
            start: [timeline.frame().maze().start()],
            timeline,
            teaches,
            step: 0,
            arrived: true,
            stalled: false,
            heat: None,
            fingerprint: None,
            least_cost: None,
        }
    }

    fn solving_step(&self) -> Option<u64> {
        self.timeline
            .phases()
            .iter()
            .find(|(phase, _)| *phase == Phase::Searching)
            .map(|&(_, step)| step)
    }

    fn progress(&self, shot: &Shot) -> Progress {
        let (length, phases) = (self.timeline.farthest().step(), self.timeline.phases());
        let ends = phases.iter().skip(1).map(|&(_, step)| step).chain([length]);
        let chapters = phases.iter().zip(ends).filter(|&(&(_, from), to)| from < to).map(
            |(&(phase, from), to)| {
                let label = match phase {
                    Phase::Carving => "Carve",
                    Phase::Searching => "Search",
                    Phase::Tracing => "Trace",
                    Phase::Walking => "Walk",
                    _ => "",
                };
                Chapter { phase: phase.name(), label, from, to, inside: shot.inside }
            },
        );
        let complete = self.timeline.is_explored() || self.stalled;
        Progress {
            step: self.step,
            length,
            complete,
            solving: self.solving_step(),
            chapters: chapters.collect(),
        }
    }
}

impl Activity for Show {
    fn maze(&self, _: usize) -> &Maze {
        self.timeline.frame().maze()
    }

    fn path(&self, _: usize) -> &[Cell] {
        frame::whole_path(self.timeline.frame())
    }

    fn explore(&mut self) -> Result<bool> {
        let explored =
            if self.stalled { Ok(true) } else { self.timeline.explore(EXPLORED_AT_ONCE) };
        self.stalled |= explored.is_err();
        Ok(!explored?)
    }

    fn ready(&mut self, shot: &Shot) -> Result<()> {
        let farthest = self.timeline.farthest();
        let is_carved = farthest.solving_state().is_some() || farthest.phase() == Phase::Done;
        let carved = is_carved.then(|| farthest.maze());
        if let (None, Some(maze)) = (self.fingerprint, carved) {
            self.fingerprint = Some(maze.fingerprint());
            if maze.has_terrain() {
                self.least_cost = Solver::default_for(maze).solve(maze)?.length;
            }
        }
        if !shot.heat {
            self.heat = None;
        } else if let (None, Some(maze)) = (&self.heat, carved) {
            self.heat = Some(distances(maze, maze.start())?);
        }
        self.step = match shot.target {
            Target::Step(step) => step,
            Target::Solving => self.solving_step().unwrap_or(u64::MAX),
            Target::End => u64::MAX,
        }
        .min(farthest.step());
        self.arrived = self.timeline.seek_within(self.step, SOUGHT_AT_ONCE)?;
        self.start = [self.maze(0).start()];
        Ok(())
    }

    fn paint(&self, _: usize, painter: &mut Painter) {
        let frame = self.timeline.frame();
        let named = (self.teaches && painter.shows_notes()).then(|| teaching::named_cells(frame));
        frame::paint(frame, self.heat.as_ref(), self.teaches, &named.unwrap_or_default(), painter);
    }

    fn state(&mut self, shot: &Shot) -> State {
        let (frame, progress) = (self.timeline.frame(), self.progress(shot));
        let mut legend = frame::legend(frame, self.teaches);
        if self.heat.is_some() {
            legend.retain(|entry| {
                entry.ink == "picture" || matches!(entry.sign, "line" | "disc" | "number")
            });
            legend.push(LegendEntry::HEAT);
        }
        // A built-in solver may have come after a recorded generator.
        let verdict =
            frame.verdict().filter(|_| frame.solution().is_none_or(|it| it.solver == Solver::Own));
        State {
            status: match (verdict, frame.solution()) {
                (Some(verdict), _) => {
                    let mut letters = verdict.text.chars();
                    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
                }
                (_, Some(solution)) if frame.phase() == Phase::Done => {
                    let least = self.least_cost.filter(|&least| solution.length > Some(least));
                    let least =
                        least.map(|it| format!("; the cheapest way costs {}", terrain::tenths(it)));
                    terrain::outcome(frame.maze(), solution) + &least.unwrap_or_default()
                }
                _ => format!("{}…", frame.phase().summary()),
            },
            legend,
            unsettled: !self.arrived || !progress.complete,
            fingerprint: self.fingerprint.map(|hash| format!("{hash:016x}")),
            progress: Some(progress),
            teaching: self.teaches.then(|| teaching::report(frame)),
            evolution: frame
                .evolution()
                .and_then(|evolution| genetics::report(frame.maze(), evolution)),
            ..State::default()
        }
    }

    fn standpoint(&self) -> Option<Standpoint<'_>> {
        let (frame, maze) = (self.timeline.frame(), self.maze(0));
        let (path, walked) = (frame::whole_path(frame), frame.walked());
        let walk = if walked.is_empty() { &self.start[..] } else { walked };
        let moves = walk.len() - 1;
        // They look along the next move that is no stairs, or else along the last.
        let next = path.iter().zip(path.iter().skip(1)).skip(moves);
        let facing = (next.into_iter().find_map(|(&from, &to)| Facing::leaving(maze, from, to)))
            .or_else(|| walk.array_windows().rev().find_map(|&[a, b]| Facing::arriving(maze, a, b)))
            .unwrap_or_else(|| Facing::onward(self.timeline.farthest().maze(), maze.start()));
        Some(Standpoint {
            walk,
            moves,
            facing,
            trail: &[],
            guide: frame.path(),
            walls: frame.step().min(self.solving_step().unwrap_or(u64::MAX)),
            has_ends: true,
        })
    }

    fn facts(&self, cell: Cell) -> Vec<String> {
        let frame = self.timeline.frame();
        let mark = frame.lesson().marks.iter().find(|(mark, _)| *mark == frame.mark(cell));
        let began = self.solving_step().filter(|_| frame.solving_state().is_some()).unwrap_or(0);
        let reached = self.timeline.reached_at(cell).map(|step| step - began);
        let unit = if frame.evolution().is_some() { "in generation" } else { "at step" };
        let facts = [
            mark.map(|(_, meaning)| (*meaning).to_owned()),
            frame.label(cell).map(|label| format!("Label: {label}")),
            teaching::reckoning(frame, cell),
            Some(reached.map_or_else(
                || "Not reached yet".to_owned(),
                |step| format!("Reached {unit} {step}"),
            )),
        ];
        facts.into_iter().flatten().collect()
    }
}
