//! Takes down a run, and checks each thing as it comes.

use std::sync::Arc;

use super::{Action, Recording, Role, Run, Verdict, VerdictKind, judge};
use crate::buffer::CellSet;
use crate::error::grouped;
use crate::generate::Carve;
use crate::solve::{Graph, Own, Search, Solving};
use crate::tape::{Label, StepEnd, Tape};
use crate::{
    Address, Cell, Error, Event, Grid, Mark, Maze, Recipe, Result, Side, Status, finish, limits,
};

/// A label takes about as much memory as this many events.
const LABEL_EVENTS: u64 = 4;

/// Takes down one run. After the first fault it takes nothing more, and keeps the steps before it.
#[derive(Debug)]
pub struct Recorder {
    /// As the run has left it so far.
    maze: Maze,
    task: Task,
    tape: Tape,
    reached: CellSet,
    /// False while the last step holds only what was told before any step began.
    has_begun: bool,
    /// What has been told, in events. A step counts too, so that empty ones cannot go on for ever.
    told: u64,
    answer: Option<Action>,
    has_given_up: bool,
    legal_part: Vec<Cell>,
    fault: Option<Verdict>,
}

#[derive(Debug)]
enum Task {
    Solving { after: Option<Recording> },
    Carving(Box<Recipe>),
    Recarving { finished: Box<Maze> },
}

type Checked<T = ()> = Result<T, Verdict>;

impl Recorder {
    /// For a solver of `maze`.
    pub fn solving(maze: Maze) -> Result<Self> {
        Self::new(maze, Task::Solving { after: None })
    }

    /// For a solver of the maze that was recorded, whose carving is then played first.
    pub fn solving_after(recording: &Recording) -> Result<Self> {
        let carving = (recording.role() == Role::Generator).then_some(recording);
        let after = carving.or(recording.carving()).cloned();
        Self::new(recording.maze().clone(), Task::Solving { after })
    }

    /// For a generator on the grid of `recipe`, with every wall standing. What the recipe does after
    /// carving, such as braiding, is done to the result. Its own generator takes no part.
    pub fn carving(recipe: &Recipe) -> Result<Self> {
        check_cells(recipe.plan()?.cell_count()?)?;
        Self::new(recipe.walled_maze()?, Task::Carving(Box::new(recipe.clone())))
    }

    /// For a generator's run that was stored, and ended as `finished`.
    pub fn recarving(finished: Maze) -> Result<Self> {
        Self::new(finished.walled_again()?, Task::Recarving { finished: Box::new(finished) })
    }

    fn new(maze: Maze, task: Task) -> Result<Self> {
        check_cells(maze.layout().slots() as u64)?;
        Ok(Self {
            reached: CellSet::new(maze.layout().slots())?,
            maze,
            task,
            tape: Tape::default(),
            has_begun: false,
            told: 0,
            answer: None,
            has_given_up: false,
            legal_part: Vec::new(),
            fault: None,
        })
    }

    /// Whether it is for a solver or for a generator.
    pub fn role(&self) -> Role {
        if matches!(self.task, Task::Solving { .. }) { Role::Solver } else { Role::Generator }
    }

    /// The maze to solve, or the grid as it is carved so far.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The seed of the maze's recipe, if it has one, for code that makes random choices.
    pub fn seed(&self) -> Option<u64> {
        match &self.task {
            Task::Carving(recipe) => Some(recipe.own_seed()),
            _ => self.maze.recipe().map(|recipe| recipe.seed),
        }
    }

    /// Takes one action, and returns whether the run may go on.
    pub fn record(&mut self, action: Action) -> bool {
        self.unless_stopped(|this| this.act(action))
    }

    /// Takes a whole step, and returns whether the run may go on. Lines of pseudo-code and phases are
    /// left out, as they belong to the built-in algorithms.
    pub fn record_step(&mut self, events: &[Event]) -> bool {
        self.unless_stopped(|this| {
            this.begin_step()?;
            events.iter().try_for_each(|&event| this.take(event))
        })
    }

    /// Ends the run for a reason that only the caller can see, such as [`VerdictKind::Crashed`]. An
    /// earlier fault stands, and [`VerdictKind::Missed`] says that a solver gave up.
    pub fn fail(&mut self, kind: VerdictKind, text: impl Into<String>) {
        if kind == VerdictKind::Missed {
            self.has_given_up = true;
        } else {
            let kind = if kind.is_fault() { kind } else { VerdictKind::Garbled };
            self.fault.get_or_insert_with(|| Verdict::new(kind, text));
        }
    }

    /// Runs a generator in Rust to its end.
    pub fn carve(mut self, mut carver: impl Carve) -> Result<Recording> {
        let (mut maze, mut events) = (self.maze.clone(), Vec::new());
        carver.report_start(&mut events);
        while carver.remaining() > 0 && self.fault.is_none() {
            carver.advance(&mut maze, 1, &mut events);
            self.record_step(&std::mem::take(&mut events));
        }
        self.finish()
    }

    /// Runs a solver in Rust to its end. Each call of its `step` counts as one.
    pub fn search(mut self, mut search: impl Search) -> Result<Recording> {
        let (mut status, mut events) = (None, Vec::new());
        search.report_start(&mut events);
        while status.is_none() && self.fault.is_none() {
            status = search.step(&self.maze, &mut events);
            self.record_step(&std::mem::take(&mut events));
        }
        match status {
            Some(Status::Solved) => {
                let path = search.path(&self.maze)?;
                self.unless_stopped(|this| {
                    let path = path.iter().map(|&cell| this.address(cell));
                    this.act(Action::Path(Some(path.collect::<Checked<_>>()?)))
                });
            }
            Some(Status::NoPath) => _ = self.record(Action::Path(None)),
            _ => self.fail(VerdictKind::Missed, ""),
        }
        self.finish()
    }

    /// Judges the run. A fault is no error: it is in the [verdict](Recording::verdict).
    pub fn finish(mut self) -> Result<Recording> {
        let verdict = match (self.fault.take(), self.role(), &self.answer) {
            (Some(fault), ..) => fault,
            (_, Role::Generator, _) => judge::carving(&self.maze)?,
            (.., Some(Action::Path(Some(_)))) => judge::path(&self.maze, &self.legal_part)?,
            (.., Some(_)) => judge::no_path(&self.maze, true)?,
            (.., None) if self.has_given_up => judge::no_path(&self.maze, false)?,
            (.., None) => Verdict::new(
                VerdictKind::Garbled,
                "the solver ended with no answer: neither a path, nor that there is none",
            ),
        };
        self.tape.labels.sort_by_key(|label| label.cell);
        let Self { maze, task, tape, answer, legal_part, .. } = self;
        let tape = Arc::new(tape);
        let mut run = Run { maze, tape, verdict, search: None, answer, legal_part, carving: None };
        match task {
            Task::Solving { after } => {
                let status = match run.verdict.kind {
                    VerdictKind::NoPath => Status::NoPath,
                    kind if kind == VerdictKind::Missed || kind.is_fault() => Status::GaveUp,
                    _ => Status::Solved,
                };
                let own = Own {
                    tape: run.tape.clone(),
                    status,
                    path: run.legal_part[..].into(),
                    taken: 0,
                };
                let mut solution = Solving::replaying(own.clone()).finish(&run.maze)?;
                // Playing takes a step even where none was told.
                solution.steps = run.tape.steps.len() as u64;
                (run.search, run.carving) = (Some((own, solution)), after);
            }
            Task::Carving(recipe) => finish_maze(&mut run, &recipe)?,
            Task::Recarving { finished } => run.maze = *finished,
        }
        Ok(Recording(Arc::new(run)))
    }

    fn unless_stopped(&mut self, work: impl FnOnce(&mut Self) -> Checked) -> bool {
        if self.fault.is_none() {
            self.fault = match self.answer {
                Some(_) => Some(Verdict::new(VerdictKind::Garbled, "more came after the answer")),
                None => work(self).err(),
            };
        }
        self.fault.is_none()
    }

    fn act(&mut self, action: Action) -> Checked {
        match action {
            Action::Visit(at) => {
                let cell = self.cell("visited", at)?;
                self.begin_step()?;
                self.take(Event::Moved(cell))?;
                self.take(Event::Marked(cell, Mark::Visited))
            }
            Action::Queue(at) => self.take(Event::Marked(self.cell("queued", at)?, Mark::Frontier)),
            Action::Mark(at, mark) => self.take(Event::Marked(self.cell("marked", at)?, mark)),
            Action::Label(at, text) => self.label(self.cell("labelled", at)?, &text),
            Action::Open(from, to) => self.change_wall("opened", [from, to], Event::Opened),
            Action::Close(from, to) => self.change_wall("closed", [from, to], Event::Closed),
            Action::Path(_) if self.role() == Role::Generator => {
                Err(illegal("a generator gives no path: it opens and closes walls"))
            }
            Action::Path(None) => {
                self.answer = Some(Action::Path(None));
                Ok(())
            }
            Action::Path(Some(path)) => {
                self.count(path.len() as u64)?;
                let (cells, problem) = judge::walk(&self.maze, &path);
                (self.legal_part, self.answer) = (cells, Some(Action::Path(Some(path))));
                problem.map_or(Ok(()), |problem| Err(illegal(problem)))
            }
        }
    }

    fn change_wall(
        &mut self,
        done: &str,
        [from, to]: [Address; 2],
        change: fn(Cell, Side) -> Event,
    ) -> Checked {
        let cannot = |why| illegal(format!("the wall from {from} to {to} cannot be {done}: {why}"));
        let cell = |at| judge::cell_at(&self.maze, at).map_err(|why| cannot(format!("{at} {why}")));
        let (here, there) = (cell(from)?, cell(to)?);
        let side = self.maze.layout().side_to(here, there);
        let side = side.ok_or_else(|| cannot("the two are not neighbours".into()))?;
        self.begin_step()?;
        self.take(change(here, side))?;
        for cell in [here, there] {
            if !self.reached.contains(cell) {
                self.take(Event::Marked(cell, Mark::Visited))?;
            }
        }
        self.take(Event::Moved(there))
    }

    fn label(&mut self, cell: Cell, text: &str) -> Checked {
        self.count(LABEL_EVENTS)?;
        let shown = text.chars().filter(|symbol| !symbol.is_control());
        let text = shown.take(limits::LABEL as usize).collect::<String>().into();
        self.end_step_here();
        self.tape.labels.push(Label { cell, step: self.tape.steps.len() - 1, text });
        Ok(())
    }

    fn begin_step(&mut self) -> Checked {
        self.count(1)?;
        if std::mem::replace(&mut self.has_begun, true) {
            self.tape.steps.push(StepEnd::default());
        }
        self.end_step_here();
        Ok(())
    }

    fn end_step_here(&mut self) {
        let (events, reached) = (self.tape.events.len() as u32, self.reached.len() as u32);
        self.tape.steps.pop();
        self.tape.steps.push(StepEnd { events, reached });
    }

    fn take(&mut self, event: Event) -> Checked {
        self.count(1)?;
        if !self.admits(event)? {
            return Ok(());
        }
        self.maze.apply(event);
        if let Event::Marked(cell, mark) = event
            && mark != Mark::Unseen
        {
            self.reached.insert(cell);
        }
        self.tape.events.push(event);
        self.end_step_here();
        Ok(())
    }

    /// Whether `event` is one to keep. It is a fault if it could not be drawn on this maze.
    fn admits(&self, event: Event) -> Checked<bool> {
        let (layout, carves) = (self.maze.layout(), self.role() == Role::Generator);
        let border = |cell, side| self.address(cell).map(|_| layout.sides(cell).contains(side));
        let is_sound = match event {
            Event::Began(_) | Event::Ran(_) => return Ok(false),
            // They would stay on the maze while it is solved.
            Event::Costed(..) | Event::Offered(..) if carves => return Ok(false),
            Event::Opened(..) | Event::Closed(..) if !carves => {
                return Err(illegal("a solver may not open or close walls"));
            }
            Event::Opened(cell, side)
            | Event::Closed(cell, side)
            | Event::Considered(cell, side) => border(cell, side)?,
            Event::Pointed(cell, Some(side)) => {
                border(cell, side)? || Graph::exits(&self.maze, cell).contains(side)
            }
            Event::Moved(cell)
            | Event::Marked(cell, _)
            | Event::Costed(cell, _)
            | Event::Offered(cell, _)
            | Event::Uncosted(cell)
            | Event::Pointed(cell, None) => self.address(cell).map(|_| true)?,
            Event::Joined(a, b) => self.address(a).and(self.address(b)).map(|_| true)?,
            Event::Outlined(first, last) => {
                let (first, last) = (self.address(first)?, self.address(last)?);
                first.column <= last.column && first.row <= last.row && first.level == last.level
            }
            Event::Tunnelled(..) | Event::Filled(_) => false,
        };
        is_sound.then_some(true).ok_or_else(|| illegal(format!("{event:?} cannot happen here")))
    }

    fn count(&mut self, events: u64) -> Checked {
        self.told += events;
        if self.told <= limits::RECORDED_EVENTS {
            return Ok(());
        }
        let text = format!(
            "the run was stopped after {} steps, as a recording holds {} events: does it go round in circles?",
            grouped(self.tape.steps.len() as u64),
            grouped(limits::RECORDED_EVENTS)
        );
        Err(Verdict::new(VerdictKind::TooLong, text))
    }

    fn cell(&self, done: &str, at: Address) -> Checked<Cell> {
        judge::cell_at(&self.maze, at)
            .map_err(|why| illegal(format!("{at} cannot be {done}, as it {why}")))
    }

    fn address(&self, cell: Cell) -> Checked<Address> {
        let layout = self.maze.layout();
        (cell.index() < layout.slots() && self.maze.contains(cell))
            .then(|| layout.address(cell))
            .ok_or_else(|| illegal(format!("cell number {} is not in the maze", cell.index())))
    }
}

/// Does what `recipe` asks for after carving.
fn finish_maze(run: &mut Run, recipe: &Recipe) -> Result<()> {
    if run.verdict.kind.is_fault() {
        return Ok(());
    }
    let shares = [recipe.braid, recipe.weave, recipe.sparse, recipe.rooms.into()];
    if run.verdict.kind != VerdictKind::Perfect && shares.iter().any(|&share| share > 0.0) {
        return Err(Error::Unsupported(format!(
            "rooms, filling, weaving and braiding begin from a perfect maze, and {}",
            run.verdict
        )));
    }
    finish::finish(&mut run.maze, recipe, &mut ())?;
    run.maze.set_recipe(None);
    Ok(())
}

fn illegal(text: impl Into<String>) -> Verdict {
    Verdict::new(VerdictKind::Illegal, text)
}

fn check_cells(cells: u64) -> Result<()> {
    limits::check("cells in a recorded maze", cells, limits::TIMELINE_CELLS)
}
