//! Solving and measuring, with the defaults that go with where a maze came from.

use mazewright::analyze::Analysis;
use mazewright::note::{Advice, Note, NoteKind};
use mazewright::solve::{self, Finisher, Solving};
use mazewright::timeline::Timeline;
use mazewright::{Generator, Grid, Maze, Settings, Solution, SolveOptions, Solver, limits};
use mazewright_formats::read::InputFormat;

use crate::applies::Context;
use crate::error::{Error, Result};
use crate::host::Task;
use crate::job::{Job, Topic};
use crate::request::Request;
use crate::slow;
use crate::source::{Loaded, Source};

impl Request {
    /// The value of `solver` that asks [`Job::Solve`] for a [`race`](Self::race).
    pub const EVERY_SOLVER: &str = "all";

    /// Whether every solver was asked for.
    pub fn is_race(&self) -> bool {
        self.job() == Job::Solve && self.get("solver") == Some(Self::EVERY_SOLVER)
    }

    /// The solver's options, for the maze that was `loaded` or else for one that is to be carved.
    pub fn solve_options(&self, loaded: Option<&Loaded>) -> Result<SolveOptions> {
        let is_for_race = |&(key, value): &(&str, &str)| {
            self.job() == Job::Solve && (key, value) == ("solver", Self::EVERY_SOLVER)
        };
        let mut options =
            SolveOptions::from_pairs(self.pairs(Topic::Solving).filter(|it| !is_for_race(it)))?;
        if self.has_terrain(loaded.map(|loaded| &loaded.maze)) {
            options.solver.get_or_insert(Solver::AStar);
        }
        if let Some(format) = loaded.and_then(|loaded| loaded.format) {
            options.seed = self.get("seed").and(Some(self.given_recipe()?.seed));
            // Its problems are published for A*, with diagonal moves or without.
            if format == InputFormat::MovingAi {
                options.solver.get_or_insert(Solver::AStar);
            }
        }
        Ok(options)
    }

    /// Runs the solver, or gives what the one that was recorded found.
    pub fn solve(&self, loaded: &Loaded) -> Result<Solution> {
        let (maze, options) = (&loaded.maze, self.checked_options(loaded)?);
        if let Some(solution) = self.recorded_solution(loaded) {
            return Ok(solution.clone());
        }
        let progress = self.host.begin(Task::Solving);
        Ok(options.solve_with_progress(maze, &mut |share| progress(share))?)
    }

    /// Sets the solver up, for a front end that takes its steps one by one.
    pub fn search(&self, loaded: &Loaded) -> Result<Solving> {
        Ok(Solving::new(&loaded.maze, &self.checked_options(loaded)?)?)
    }

    /// Runs every solver that suits the maze. One that was recorded comes first.
    pub fn race(&self, loaded: &Loaded) -> Result<Vec<Finisher>> {
        let (maze, options) = (&loaded.maze, self.solve_options(Some(loaded))?);
        let (solvers, unable): (Vec<Solver>, Vec<Solver>) =
            Solver::ALL.iter().partition(|solver| solver.check(maze).is_ok());
        if !unable.is_empty() {
            let names: Vec<&str> = unable.into_iter().map(Solver::name).collect();
            let text =
                format!("left out, as unable to find a shortest path here: {}", names.join(", "));
            self.tell(Note::new(NoteKind::Fact, text));
        }
        self.prepare(&solvers, maze, loaded.format.is_some())?;
        self.draws_nothing();
        let mut finishers = self.during(Task::Racing, || solve::race(maze, &solvers, &options))?;
        if let Some(own) = self.recorded_solution(loaded) {
            finishers
                .insert(0, Finisher::judge(own.clone(), &Solver::default_for(maze).solve(maze)?));
        }
        Ok(finishers)
    }

    /// Measures the maze.
    pub fn analyze(&self, loaded: &Loaded) -> Result<Analysis> {
        Ok(self.during(Task::Measuring, || Analysis::of(&loaded.maze))?)
    }

    /// The carving, if there is any, and then the solving, to step through.
    pub fn timeline(&self, source: &Source) -> Result<Timeline> {
        Ok(match source {
            Source::Read(loaded) => {
                let options = self.checked_options(loaded)?;
                match self.recorded(loaded) {
                    Some(recording) => Timeline::replaying(recording, Some(&options))?,
                    None => Timeline::solving(loaded.maze.clone(), &options)?,
                }
            }
            Source::Recipe(recipe) => {
                let options = self.solve_options(None)?;
                options.solver.map_or(Ok(()), |solver| solver.check_recipe(recipe))?;
                let timeline = Timeline::carving(recipe, Some(&options))?;
                let maze = timeline.frame().maze();
                self.prepare(&[options.solver_for(maze)], maze, false)?;
                timeline
            }
        })
    }

    /// A timeline for each of `solvers` on the one maze, for a race that is watched.
    pub fn solver_lanes(
        &self,
        source: &Source,
        maze: &Maze,
        solvers: &[Solver],
    ) -> Result<Vec<Timeline>> {
        self.check_lanes(solvers.len(), maze.layout().slots() as u64)?;
        self.prepare(solvers, maze, source.read().is_some())?;
        let mut options = self.solve_options(source.read())?;
        let lane = |&solver| {
            options.solver = Some(solver);
            Ok(Timeline::solving(maze.clone(), &options)?)
        };
        solvers.iter().map(lane).collect()
    }

    /// A timeline for each of `generators` on the one grid, likewise.
    pub fn generator_lanes(
        &self,
        source: &Source,
        generators: &[Generator],
    ) -> Result<Vec<Timeline>> {
        let Source::Recipe(recipe) = source else {
            return Err(Error::unsupported(
                "generators carve their own mazes, so they cannot race on this one",
            ));
        };
        self.check_lanes(generators.len(), recipe.plan()?.cell_count()?)?;
        let lane = |&generator| {
            let recipe = recipe.clone().with_generator(generator);
            self.warn_of_carving(&recipe);
            Ok(Timeline::carving(&recipe, None)?)
        };
        generators.iter().map(lane).collect()
    }

    /// Tells of any drawing settings that were given, where the outcome is only reported.
    pub fn draws_nothing(&self) {
        self.review(&Context::NoDrawing);
    }

    /// Whether the solver's setting `key` has an effect on any of `solvers`.
    pub fn solvers_use(solvers: &[Solver], key: &str) -> bool {
        Context::Solving { solvers, reads: false }.obstacle(Topic::Solving, key).is_none()
    }

    /// The options, once it is known that their solver suits the maze.
    pub(crate) fn checked_options(&self, loaded: &Loaded) -> Result<SolveOptions> {
        let options = self.solve_options(Some(loaded))?;
        let solver =
            self.recorded_solution(loaded).map_or(options.solver_for(&loaded.maze), |it| it.solver);
        self.prepare(&[solver], &loaded.maze, loaded.format.is_some())?;
        Ok(options)
    }

    fn recorded_solution<'a>(&self, loaded: &'a Loaded) -> Option<&'a Solution> {
        self.recorded(loaded)?.solution()
    }

    /// Refuses a solver that does not suit the maze, and tells what there is to know before they run.
    fn prepare(&self, solvers: &[Solver], maze: &Maze, reads: bool) -> Result<()> {
        for &solver in solvers {
            solver.check(maze).map_err(|error| match Error::from(error) {
                error if solver.counts_moves() => {
                    error.with(Advice::to("or walk only straight").set("no-diagonal"))
                }
                error => error,
            })?;
            self.tell_all(slow::solving(solver, maze));
        }
        if let [solver] = solvers
            && solver.counts_moves()
            && self.has_terrain(Some(maze).filter(|_| reads))
        {
            let text = format!(
                "{solver} finds the fewest moves, which on terrain may not be the cheapest way"
            );
            let advice = Advice::to("find that").set_to("solver", Solver::AStar);
            self.tell(Note::new(NoteKind::Fact, text).with(advice));
        }
        self.review(&Context::Solving { solvers, reads });
        Ok(())
    }

    /// Whether `maze` has terrain, or else whether the one that is to be carved will.
    fn has_terrain(&self, maze: Option<&Maze>) -> bool {
        maze.map_or_else(|| self.given_recipe().is_ok_and(|it| it.terrain > 0.0), Maze::has_terrain)
    }

    fn check_lanes(&self, lanes: usize, cells: u64) -> Result<()> {
        let most = self.host.most_cells().min(limits::TIMELINE_CELLS);
        Ok(limits::check("cells in all the lanes of a race", lanes as u64 * cells, most)?)
    }
}
