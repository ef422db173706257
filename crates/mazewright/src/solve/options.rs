//! Which solver to run, and how.

use super::Solver;
use crate::settings::{Setting, Settings, fraction, number, switch};
use crate::{Error, Maze, Random, Result, limits};

named! {
    /// Which hand the wall follower keeps on the wall.
    #[derive(Default)]
    Hand for "hand" {
        #[default]
        Left = "left", "The left hand";
        Right = "right", "The right hand";
    }
}

named! {
    /// What makes a genome fit.
    #[derive(Default)]
    Fitness for "fitness" {
        #[default]
        Coverage = "coverage", "How many distinct cells it covers";
        Closeness = "closeness", "How near the goal it ends, as the crow flies";
    }
}

/// A solver and its settings. Each solver ignores those that are another's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Without one, [`Solver::default_for`] the maze.
    pub solver: Option<Solver>,
    /// Decides a solver's random choices. Without one, the seed of the maze's recipe, or else 0.
    pub seed: Option<u64>,
    /// Give up after this many [steps](super#what-a-step-is). Without a limit, `random-mouse` stops
    /// at 50 million and `micromouse` at a billion.
    pub max_steps: Option<u64>,
    /// The wall follower's hand.
    pub hand: Hand,
    /// How many genomes a generation has, 2 at least.
    pub population: u32,
    /// The chance that a child is mutated.
    pub mutation: f64,
    /// How many generations a genetic solver breeds before it gives up.
    pub generations: u32,
    /// What makes a genome fit.
    pub fitness: Fitness,
    /// Whether the micromouse explores on from the goal, until no way that it has not seen could
    /// have fewer moves than its own.
    pub prove_shortest: bool,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            solver: None,
            seed: None,
            max_steps: None,
            hand: Hand::default(),
            population: 200,
            mutation: 0.8,
            generations: 2000,
            fitness: Fitness::default(),
            prove_shortest: false,
        }
    }
}

impl SolveOptions {
    /// This solver, with the default settings.
    pub fn new(solver: Solver) -> Self {
        Self { solver: Some(solver), ..Self::default() }
    }

    /// The solver that would run on `maze`.
    pub fn solver_for(&self, maze: &Maze) -> Solver {
        self.solver.unwrap_or_else(|| Solver::default_for(maze))
    }

    pub(super) fn validate(&self) -> Result<()> {
        if self.population < 2 {
            return Err(Error::bad_value("population", self.population, "2 or more"));
        }
        if !(0.0..=1.0).contains(&self.mutation) {
            return Err(Error::bad_value("mutation", self.mutation, "a fraction from 0 to 1"));
        }
        limits::check("genomes", self.population.into(), limits::POPULATION)?;
        limits::check("generations", self.generations.into(), limits::GENERATIONS)
    }

    pub(super) fn step_limit(&self, solver: Solver) -> u64 {
        self.max_steps.unwrap_or(match solver {
            Solver::RandomMouse => 50_000_000,
            Solver::Micromouse => 1_000_000_000,
            _ => u64::MAX,
        })
    }

    pub(super) fn random(&self, maze: &Maze) -> Random {
        Random::new(self.seed.or(maze.recipe().map(|recipe| recipe.seed)).unwrap_or(0), "solving")
    }
}

impl Settings for SolveOptions {
    const ALL: &'static [Setting] = &[
        Setting::new("solver", "NAME", "The algorithm that solves")
            .with_default("bfs, or astar with diagonals or terrain")
            .with_choices(Solver::names),
        Setting::number("max-steps", "Give up after handling this many cells"),
        Setting::new("hand", "HAND", "The wall follower's hand")
            .with_default("left")
            .with_choices(Hand::names),
        Setting::number("population", "Genomes in a generation").with_default("200"),
        Setting::fraction("mutation", "The chance that a child is mutated").with_default("0.8"),
        Setting::number("generations", "Generations before a genetic solver gives up")
            .with_default("2000"),
        Setting::new("fitness", "KIND", "What makes a genome fit")
            .with_default("coverage")
            .with_choices(Fitness::names),
        Setting::switch(
            "prove-shortest",
            "Have the micromouse explore until its route is proved shortest",
        ),
    ];

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "solver" => self.solver = Some(value.parse()?),
            "max-steps" => self.max_steps = Some(number("max-steps", value, 1..=u64::MAX)?),
            "hand" => self.hand = value.parse()?,
            "population" => {
                self.population = number("population", value, 2..=limits::POPULATION as u32)?;
            }
            "mutation" => self.mutation = fraction("mutation", value)?,
            "generations" => {
                self.generations = number("generations", value, 1..=limits::GENERATIONS as u32)?;
            }
            "fitness" => self.fitness = value.parse()?,
            "prove-shortest" => self.prove_shortest = switch("prove-shortest", value)?,
            _ => return Err(Self::unknown(key)),
        }
        Ok(())
    }
}
