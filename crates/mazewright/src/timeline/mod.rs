//! A run that can be scrubbed both ways: carving, searching, tracing the path and walking it.
//!
//! Nothing is recorded step by step. A scout runs ahead and leaves copies of itself; a seek goes to
//! the last copy before its target, and steps on from there. When the copies grow too many, every
//! other one is dropped, so memory stays bounded however long the run is.

mod frame;
mod overlay;
mod replay;

pub use frame::Frame;

use crate::generate::Generation;
use crate::recording::{Recording, Role};
use crate::{
    Cell, CellMap, Event, Grid, Mark, Maze, Observer, Phase, Recipe, Result, SolveOptions, limits,
};

/// The checkpoints together hold about this many cells at most.
const CHECKPOINT_CELLS: usize = 40_000_000;

/// In place of the step at which a cell was reached.
const NEVER: u32 = u32::MAX;

/// Every step of a run, by number. Step 0 is the moment before the first.
///
/// ```
/// use mazewright::{Phase, Recipe, SolveOptions, timeline::Timeline};
///
/// let mut timeline = Timeline::carving(&Recipe::new(8, 8), Some(&SolveOptions::default()))?;
/// timeline.seek(u64::MAX)?;
/// assert_eq!(timeline.frame().phase(), Phase::Done);
/// timeline.seek(10)?;
/// assert_eq!(timeline.frame().phase(), Phase::Carving);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug)]
pub struct Timeline {
    shown: Frame,
    scout: Frame,
    log: ScoutLog,
    /// In order, from step 0.
    checkpoints: Vec<Frame>,
    most_checkpoints: usize,
    /// The work between one checkpoint and the next.
    spacing: u64,
}

/// What the scout notes on its way, which no frame needs a copy of.
#[derive(Debug)]
struct ScoutLog {
    /// The step under way.
    step: u64,
    /// Each phase so far, and its first step.
    phases: Vec<(Phase, u64)>,
    /// The step at which each cell was first marked, while generating and while solving.
    reached: [CellMap<u32>; 2],
    phase: Phase,
}

impl ScoutLog {
    fn new(slots: usize, phase: Phase) -> Result<Self> {
        let reached = [CellMap::new(slots, NEVER)?, CellMap::new(slots, NEVER)?];
        Ok(Self { step: 0, phases: vec![(phase, 0)], reached, phase })
    }
}

impl Observer for ScoutLog {
    #[inline]
    fn observe(&mut self, event: Event) {
        match event {
            Event::Marked(cell, mark) if mark != Mark::Unseen => {
                let reached = &mut self.reached[usize::from(self.phase >= Phase::Searching)][cell];
                *reached = self.step.try_into().unwrap_or(NEVER).min(*reached);
            }
            Event::Began(phase) => {
                self.phases.push((phase, self.step));
                self.phase = phase;
            }
            _ => {}
        }
    }
}

impl Timeline {
    /// Carves the maze of `recipe` and then, given options, solves it.
    pub fn carving(recipe: &Recipe, solve: Option<&SolveOptions>) -> Result<Self> {
        check_cells(recipe.plan()?.cell_count()?)?;
        let generation = Generation::new(recipe)?;
        let mut log = ScoutLog::new(generation.maze().layout().slots(), Phase::Carving)?;
        Ok(Self::starting_at(Frame::carving(generation, solve, &mut log)?, log))
    }

    /// Solves a finished maze.
    pub fn solving(maze: Maze, options: &SolveOptions) -> Result<Self> {
        check_cells(maze.layout().slots() as u64)?;
        let mut log = ScoutLog::new(maze.layout().slots(), Phase::Searching)?;
        Ok(Self::starting_at(Frame::solving(maze, options, &mut log)?, log))
    }

    /// Plays a recording. Given options, a generator's maze is then solved, unless its run had a fault.
    pub fn replaying(recording: &Recording, solve: Option<&SolveOptions>) -> Result<Self> {
        let carves = recording.role() == Role::Generator || recording.carving().is_some();
        let phase = if carves { Phase::Carving } else { Phase::Searching };
        let log = ScoutLog::new(recording.maze().layout().slots(), phase)?;
        Ok(Self::starting_at(Frame::replaying(recording, solve, phase)?, log))
    }

    fn starting_at(first: Frame, log: ScoutLog) -> Self {
        let slots = first.maze().layout().slots();
        Self {
            log,
            shown: first.clone(),
            scout: first.clone(),
            checkpoints: vec![first],
            most_checkpoints: (CHECKPOINT_CELLS / slots).clamp(3, 200),
            spacing: (slots as u64 / 4).max(10_000),
        }
    }

    /// The step that was last sought.
    pub fn frame(&self) -> &Frame {
        &self.shown
    }

    /// The farthest step so far: the last one, once the run [is explored](Self::is_explored).
    pub fn farthest(&self) -> &Frame {
        &self.scout
    }

    /// Whether the run is known to its end.
    pub fn is_explored(&self) -> bool {
        self.scout.phase() == Phase::Done
    }

    /// Each phase known so far, and the first step that shows it.
    pub fn phases(&self) -> &[(Phase, u64)] {
        &self.log.phases
    }

    /// The step at which the algorithm now shown first reached `cell`, if it has yet.
    pub fn reached_at(&self, cell: Cell) -> Option<u64> {
        let step = self.log.reached[usize::from(self.shown.solving_state().is_some())][cell];
        Some(step.into()).filter(|&at| step != NEVER && at <= self.shown.step())
    }

    /// Runs ahead by about this much [work](Frame::work), and returns whether the end is reached.
    /// A front end calls it in slices, to learn the run's length without blocking.
    pub fn explore(&mut self, work: u64) -> Result<bool> {
        self.scout_to(u64::MAX, self.scout.work().saturating_add(work))?;
        Ok(self.is_explored())
    }

    /// Shows this step, or the last if there are fewer. It explores as far as it must.
    pub fn seek(&mut self, step: u64) -> Result<()> {
        self.seek_within(step, u64::MAX).map(drop)
    }

    /// Goes toward this step for about this much work, and returns whether it got there.
    pub fn seek_within(&mut self, step: u64, work: u64) -> Result<bool> {
        self.scout_to(step, self.scout.work().saturating_add(work))?;
        self.rewind(|frame| frame.step() <= step);
        let limit = self.shown.work().saturating_add(work);
        while self.shown.step() < step.min(self.scout.step()) && self.shown.work() < limit {
            self.shown.advance(&mut ())?;
        }
        Ok(self.shown.step() == step || self.shown.phase() == Phase::Done)
    }

    /// Shows the first step by which this much work is done. Runs that are sought to the same work
    /// race fairly.
    pub fn seek_work(&mut self, work: u64) -> Result<()> {
        self.scout_to(u64::MAX, work)?;
        self.rewind(|frame| frame.work() <= work);
        while self.shown.work() < work && self.shown.phase() != Phase::Done {
            self.shown.advance(&mut ())?;
        }
        Ok(())
    }

    /// Shows the latest frame at hand that is `early_enough`, as step 0 always is.
    fn rewind(&mut self, early_enough: impl Fn(&Frame) -> bool) {
        let frames = self.checkpoints.iter().chain([&self.scout]);
        let Some(latest) = frames.take_while(|frame| early_enough(frame)).last() else { return };
        // A copy costs about as much as stepping through a fraction of the cells.
        let is_near = self.shown.work() + self.spacing / 8 >= latest.work();
        if !(early_enough(&self.shown) && is_near) {
            self.shown.clone_from(latest);
        }
    }

    fn scout_to(&mut self, step: u64, work: u64) -> Result<()> {
        while self.scout.step() < step && self.scout.work() < work && !self.is_explored() {
            let phase = self.scout.phase();
            self.log.step = self.scout.step() + 1;
            self.scout.advance(&mut self.log)?;
            // Starting the search or the finishing phases can be slow, so no seek should repeat it.
            let is_due = self
                .checkpoints
                .last()
                .is_none_or(|last| self.scout.work() >= last.work() + self.spacing);
            if is_due || (phase == Phase::Carving && self.scout.phase() != phase) {
                self.leave_checkpoint();
            }
        }
        Ok(())
    }

    fn leave_checkpoint(&mut self) {
        if self.checkpoints.len() >= self.most_checkpoints {
            let mut keep = false;
            self.checkpoints.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
        self.checkpoints.push(self.scout.clone());
    }
}

fn check_cells(cells: u64) -> Result<()> {
    limits::check("cells to animate", cells, limits::TIMELINE_CELLS)
}
