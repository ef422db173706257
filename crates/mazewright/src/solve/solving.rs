//! Runs any solver, at full speed or step by step, and gathers what it found.

use std::sync::Arc;

use super::catalogue::Searcher;
use super::graph::Squares;
use super::{Evolution, Own, Solution, SolveOptions, Solver, Status};
use crate::maze::Ends;
use crate::{Cell, Maze, Observer, Result, Worklist};

/// How many steps pass between reports of progress.
pub(super) const STEPS_PER_REPORT: u64 = 1 << 20;

/// A maze being solved one step at a time. Hand every call the maze that it began with.
///
/// ```
/// use mazewright::{Recipe, SolveOptions, Solver, solve::Solving};
///
/// let maze = Recipe::new(8, 8).generate()?;
/// let mut solving = Solving::new(&maze, &SolveOptions::new(Solver::AStar))?;
/// let mut events = Vec::new();
/// while solving.step(&maze, &mut events)? {
///     // Draw what `events` tells.
///     events.clear();
/// }
/// assert_eq!(solving.solution(), Some(&Solver::AStar.solve(&maze)?));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solving {
    solver: Solver,
    searcher: Searcher,
    steps: u64,
    step_limit: u64,
    has_begun: bool,
    /// Copies of a finished search share it.
    solution: Option<Arc<Solution>>,
}

impl Solving {
    /// A search from the maze's start to its goals.
    pub fn new(maze: &Maze, options: &SolveOptions) -> Result<Self> {
        Self::between(maze, maze.ends(), options)
    }

    /// A search between other ends than the maze's own.
    pub fn between(maze: &Maze, ends: &Ends, options: &SolveOptions) -> Result<Self> {
        let solver = options.solver_for(maze);
        solver.check(maze)?;
        options.validate()?;
        maze.check_ends(ends)?;
        let searcher = Searcher::new(solver, maze, ends, options)?;
        Ok(Self {
            solver,
            searcher,
            steps: 0,
            step_limit: options.step_limit(solver),
            has_begun: false,
            solution: None,
        })
    }

    pub(crate) fn replaying(own: Own) -> Self {
        let (solver, searcher) = (Solver::Own, Searcher::Own(own));
        Self { solver, searcher, steps: 0, step_limit: u64::MAX, has_begun: false, solution: None }
    }

    /// Tells how things stand before the first step, unless that has been told or is past.
    pub(crate) fn report_start(&mut self, observer: &mut impl Observer) {
        if !std::mem::replace(&mut self.has_begun, true) && self.steps == 0 {
            self.searcher.report_start(observer);
        }
    }

    pub(crate) fn worklists(&self, maze: &Maze, most: usize) -> Vec<Worklist> {
        self.searcher.worklists(maze, most)
    }

    pub(crate) fn estimate(&self, maze: &Maze, cell: Cell) -> Option<f64> {
        self.searcher.estimate(maze, cell)
    }

    /// Handles one cell, or for a genetic solver one generation. Returns false, having done
    /// nothing, once the search has ended.
    pub fn step(&mut self, maze: &Maze, observer: &mut impl Observer) -> Result<bool> {
        let running = self.solution.is_none();
        if running {
            self.report_start(observer);
            let status = self.searcher.advance(maze, &mut self.steps, 0, observer);
            self.conclude(maze, status)?;
        }
        Ok(running)
    }

    /// Takes about `steps` more steps unobserved, and returns whether the search has ended.
    pub fn advance(&mut self, maze: &Maze, steps: u64) -> Result<bool> {
        if self.solution.is_none() {
            let until = self.steps.saturating_add(steps).min(self.step_limit);
            let status = match Squares::of(maze) {
                Some(squares) => self.searcher.advance(&squares, &mut self.steps, until, &mut ()),
                None => self.searcher.advance(maze, &mut self.steps, until, &mut ()),
            };
            self.conclude(maze, status)?;
        }
        Ok(self.solution.is_some())
    }

    /// Runs to the end.
    pub fn finish(mut self, maze: &Maze) -> Result<Solution> {
        loop {
            if let Some(solution) = self.solution.take() {
                return Ok(Arc::unwrap_or_clone(solution));
            }
            self.advance(maze, u64::MAX)?;
        }
    }

    /// The solver that is running.
    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// How many [steps](super#what-a-step-is) it has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many distinct cells it has reached, with those that wait their turn.
    pub fn visited(&self) -> usize {
        self.searcher.visited()
    }

    /// The outcome, once the search has ended.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_deref()
    }

    /// The population, if this is a genetic solver.
    pub fn evolution(&self) -> Option<&Evolution> {
        self.searcher.evolution()
    }

    fn conclude(&mut self, maze: &Maze, status: Option<Status>) -> Result<()> {
        let Some(status) = status.or((self.steps >= self.step_limit).then_some(Status::GaveUp))
        else {
            return Ok(());
        };
        let path = match Squares::of(maze) {
            _ if status != Status::Solved => Vec::new(),
            Some(squares) => self.searcher.path(&squares)?,
            None => self.searcher.path(maze)?,
        };
        self.solution = Some(Arc::new(Solution {
            solver: self.solver,
            status,
            length: length(maze, &path),
            path,
            visited: self.visited(),
            steps: self.steps,
            generations: self.evolution().map(Evolution::generation),
        }));
        Ok(())
    }
}

impl SolveOptions {
    /// Solves `maze`.
    pub fn solve(&self, maze: &Maze) -> Result<Solution> {
        self.solve_with_progress(maze, &mut |_| {})
    }

    /// Solves `maze`, and now and then tells `progress` what share of its cells has been reached.
    pub fn solve_with_progress(
        &self,
        maze: &Maze,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Solution> {
        if let Some(solution) = super::fast::solve(maze, self, progress)? {
            return Ok(solution);
        }
        let mut solving = Solving::new(maze, self)?;
        while !solving.advance(maze, STEPS_PER_REPORT)? {
            progress(solving.visited() as f64 / maze.cell_count() as f64);
        }
        solving.finish(maze)
    }
}

impl Solver {
    /// Solves `maze` with the default options.
    pub fn solve(self, maze: &Maze) -> Result<Solution> {
        SolveOptions::new(self).solve(maze)
    }
}

fn length(maze: &Maze, path: &[Cell]) -> Option<f64> {
    let moves = path.len().checked_sub(1)?;
    Some(if maze.has_diagonals() || maze.has_terrain() {
        maze.path_length(path)
    } else {
        moves as f64
    })
}
