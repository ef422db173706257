//! One moment of a run: all that there is to draw, and all that it takes to go on.

use std::sync::Arc;

use super::overlay::Overlay;
use super::replay::{self, Replay};
use crate::generate::Generation;
use crate::recording::{Recording, Verdict};
use crate::solve::{Evolution, Solving};
use crate::{
    Cell, Event, Grid, Lesson, Mark, Maze, Observer, Phase, Recipe, Result, Side, Solution,
    SolveOptions, Solver, Worklist, finish,
};

/// One moment of a run.
#[derive(Clone, Debug)]
pub struct Frame {
    step: u64,
    work: u64,
    act: Act,
    overlay: Overlay,
    solve: Option<SolveOptions>,
    /// The recording that is played, or that of the solver if there are two.
    recording: Option<Recording>,
    /// How many cells of the path have been drawn, and then how many moves have been walked.
    traced: usize,
    walked: usize,
}

#[derive(Clone, Debug)]
enum Act {
    Generating(Box<Generation>),
    Replaying(Box<Replay>),
    Solving(Arc<Maze>, Box<Solving>),
}

/// Passes each event to two observers.
struct BothObservers<'a, A, B>(&'a mut A, &'a mut B);

impl<A: Observer, B: Observer> Observer for BothObservers<'_, A, B> {
    #[inline]
    fn observe(&mut self, event: Event) {
        self.0.observe(event);
        self.1.observe(event);
    }
}

impl Frame {
    pub(super) fn carving(
        mut generation: Generation,
        solve: Option<&SolveOptions>,
        log: &mut impl Observer,
    ) -> Result<Self> {
        let mut overlay = Overlay::new(generation.maze().layout().slots(), Phase::Carving)?;
        generation.report_start(&mut BothObservers(&mut overlay, log));
        Ok(Self::first(Act::Generating(Box::new(generation)), overlay, solve.cloned()))
    }

    pub(super) fn solving(
        maze: Maze,
        options: &SolveOptions,
        log: &mut impl Observer,
    ) -> Result<Self> {
        let mut overlay = Overlay::new(maze.layout().slots(), Phase::Searching)?;
        let act = Act::solving(maze, options, &mut BothObservers(&mut overlay, log))?;
        Ok(Self::first(act, overlay, None))
    }

    pub(super) fn replaying(
        recording: &Recording,
        solve: Option<&SolveOptions>,
        phase: Phase,
    ) -> Result<Self> {
        let overlay = Overlay::new(recording.maze().layout().slots(), phase)?;
        let act = match Act::recorded_search(recording).filter(|_| phase == Phase::Searching) {
            Some(search) => search,
            None => {
                Act::Replaying(Box::new(Replay::new(recording.carving().unwrap_or(recording))?))
            }
        };
        let solve = solve.filter(|_| !recording.verdict().kind.is_fault()).cloned();
        Ok(Self { recording: Some(recording.clone()), ..Self::first(act, overlay, solve) })
    }

    fn first(act: Act, overlay: Overlay, solve: Option<SolveOptions>) -> Self {
        Self { step: 0, work: 0, act, overlay, solve, recording: None, traced: 0, walked: 0 }
    }

    /// Takes one step. There must be one left.
    pub(super) fn advance(&mut self, log: &mut impl Observer) -> Result<()> {
        let phase = self.phase();
        self.overlay.begin_step();
        let mut observer = BothObservers(&mut self.overlay, log);
        let (mut work, mut is_carved) = (1, false);
        match &mut self.act {
            Act::Generating(generation) => is_carved = !generation.step(&mut observer)?,
            Act::Replaying(replay) => is_carved = !replay.step(&mut observer),
            Act::Solving(maze, solving) => match solving.solution() {
                None => {
                    let before = solving.steps();
                    solving.step(maze, &mut observer)?;
                    work = solving.steps() - before;
                }
                Some(solution) => {
                    let cells = solution.path.len();
                    let next = if self.traced < cells {
                        self.traced += 1;
                        Phase::Tracing
                    } else if self.walked + 1 < cells {
                        self.walked += 1;
                        Phase::Walking
                    } else {
                        Phase::Done
                    };
                    if next != phase {
                        observer.observe(Event::Began(next));
                    }
                }
            },
        }
        if is_carved {
            let recorded = self.recording.as_ref().and_then(Act::recorded_search);
            let searches = recorded.is_some() || self.solve.is_some();
            observer.observe(Event::Began(if searches { Phase::Searching } else { Phase::Done }));
            if let Some(search) = recorded {
                self.act = search;
            } else if let Some(options) = &self.solve {
                self.act = Act::solving(self.act.maze().clone(), options, &mut observer)?;
            }
        }
        self.step += 1;
        self.work += work;
        Ok(())
    }

    /// This step's number.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// How many cells have been handled so far. It is the step's number, but where a step is a
    /// whole generation of genomes, or floods a micromouse's map.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.overlay.phase
    }

    /// The maze as it is now.
    pub fn maze(&self) -> &Maze {
        self.act.maze()
    }

    /// The recipe that is being carved, or that the maze came from.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.act {
            Act::Generating(generation) => Some(generation.recipe()),
            Act::Replaying(_) => None,
            Act::Solving(maze, _) => maze.recipe(),
        }
    }

    /// The lesson of the generator, then of each finishing phase, then of the solver.
    pub fn lesson(&self) -> &'static Lesson {
        match &self.act {
            Act::Generating(generation) => {
                finish::lesson(self.phase()).unwrap_or(generation.recipe().lesson())
            }
            Act::Replaying(_) => &replay::LESSON,
            Act::Solving(_, solving) => solving.solver().lesson(),
        }
    }

    /// The line of the lesson's code that this step ended on. At the first step of the carving or
    /// the search, it is the line that sets the algorithm up, if that takes no step of its own.
    pub fn line(&self) -> Option<usize> {
        match self.phase() {
            Phase::Tracing | Phase::Walking => Some(self.lesson().code.len() - 1),
            _ => self.overlay.line.map(usize::from),
        }
    }

    /// The cell that the algorithm is at, or the walker.
    pub fn current(&self) -> Option<Cell> {
        match self.phase() {
            Phase::Walking => self.path().get(self.walked).copied(),
            _ => self.overlay.current,
        }
    }

    /// As much of the [`path`](Self::path) as the walker has been along. It is empty until they set out.
    pub fn walked(&self) -> &[Cell] {
        let has_set_out = self.phase() >= Phase::Walking;
        self.path().get(..=self.walked).filter(|_| has_set_out).unwrap_or_default()
    }

    /// The wall or the passage that this step dealt with, where the algorithm goes by walls.
    pub fn wall(&self) -> Option<(Cell, Side)> {
        self.overlay.wall
    }

    /// The top left and bottom right cells of the block that this step dealt with.
    pub fn block(&self) -> Option<[Cell; 2]> {
        self.overlay.block
    }

    /// The algorithm's stacks, queues and heaps, each with its first `most` items.
    pub fn worklists(&self, most: usize) -> Vec<Worklist> {
        match &self.act {
            Act::Generating(generation) if self.phase() == Phase::Carving => {
                generation.worklists(most)
            }
            Act::Generating(_) | Act::Replaying(_) => Vec::new(),
            Act::Solving(maze, solving) => solving.worklists(maze, most),
        }
    }

    /// For a solver that goes by one, its estimate of the cost from `cell` to a goal, once it has
    /// reached that cell.
    pub fn estimate(&self, cell: Cell) -> Option<f64> {
        self.solving_state()
            .filter(|_| self.mark(cell) != Mark::Unseen)?
            .estimate(self.maze(), cell)
    }

    /// What `cell` is to the algorithm.
    pub fn mark(&self, cell: Cell) -> Mark {
        self.overlay.marks[cell]
    }

    /// The same for every cell, by [`Cell::index`].
    pub fn marks(&self) -> &[Mark] {
        self.overlay.marks.as_slice()
    }

    /// How many cells have this mark.
    pub fn count(&self, mark: Mark) -> usize {
        let empty_slots = self.maze().layout().slots() - self.maze().layout().cell_count();
        self.overlay.counts[mark as usize] - if mark == Mark::Unseen { empty_slots } else { 0 }
    }

    /// The cost that the solver has given to `cell`.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.overlay.cost(cell)
    }

    /// What a recorded algorithm has written on `cell`. It is the user's text.
    pub fn label(&self, cell: Cell) -> Option<&str> {
        match &self.act {
            Act::Replaying(replay) => replay.recording.0.tape.label(cell, replay.taken),
            Act::Solving(_, solving) if solving.solver() == Solver::Own => {
                self.recording.as_ref()?.0.tape.label(cell, solving.steps() as usize)
            }
            _ => None,
        }
    }

    /// The recording that is played, if this is one.
    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    /// Its verdict, once all of it has been played.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.recording().filter(|_| self.phase() == Phase::Done).map(Recording::verdict)
    }

    /// The highest cost so far.
    pub fn max_cost(&self) -> u32 {
        self.overlay.max_cost
    }

    /// The side that `cell` points through.
    pub fn arrow(&self, cell: Cell) -> Option<Side> {
        self.overlay.arrow(cell)
    }

    /// For a generator that joins regions, a cell that stands for the one that `cell` is in.
    pub fn region(&self, cell: Cell) -> Option<Cell> {
        self.overlay.regions.as_ref().map(|regions| regions.root(cell))
    }

    /// As much of the path as has been drawn, in order from start to goal. Of a recorded path that
    /// is illegal, it is the part before the first bad move.
    pub fn path(&self) -> &[Cell] {
        match self.solution() {
            Some(found) if found.solver == Solver::Own && found.path.is_empty() => {
                self.recording().map_or(&[], Recording::legal_part)
            }
            Some(found) if found.solver.traces_back() => {
                &found.path[found.path.len() - self.traced..]
            }
            Some(found) => &found.path[..self.traced],
            None => &[],
        }
    }

    /// The solver at work, once it has begun.
    pub fn solving_state(&self) -> Option<&Solving> {
        match &self.act {
            Act::Generating(_) | Act::Replaying(_) => None,
            Act::Solving(_, solving) => Some(solving),
        }
    }

    /// The outcome, once the search has ended.
    pub fn solution(&self) -> Option<&Solution> {
        self.solving_state()?.solution()
    }

    /// The population, while a genetic solver has one.
    pub fn evolution(&self) -> Option<&Evolution> {
        self.solving_state()?.evolution()
    }
}

impl Act {
    fn maze(&self) -> &Maze {
        match self {
            Self::Generating(generation) => generation.maze(),
            Self::Replaying(replay) => &replay.maze,
            Self::Solving(maze, _) => maze,
        }
    }

    fn recorded_search(recording: &Recording) -> Option<Self> {
        let solving = Solving::replaying(recording.0.search.as_ref()?.0.clone());
        Some(Self::Solving(Arc::new(recording.maze().clone()), Box::new(solving)))
    }

    fn solving(maze: Maze, options: &SolveOptions, observer: &mut impl Observer) -> Result<Self> {
        let mut solving = Box::new(Solving::new(&maze, options)?);
        solving.report_start(observer);
        Ok(Self::Solving(Arc::new(maze), solving))
    }
}
