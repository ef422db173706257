//! The machinery that both genetic solvers share. [`Evolution::walk`] is the only place where
//! either of them meets the maze.

use std::collections::HashMap;

use super::{Fitness, Genome, Graph, Mutation, SolveOptions, Status};
use crate::maze::Ends;
use crate::{Cell, CellMap, Mark, Maze, Observer, Random, Result, Side};

/// A first genome has up to this many moves.
const FIRST_MOVES: usize = 20;
/// Reaching the goal multiplies a genome's fitness by this.
const GOAL_BONUS: f64 = 10.0;

/// The fitness of one generation, without the bonus at the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// The fittest genome's.
    pub best: f64,
    /// The mean over all of them.
    pub mean: f64,
}

/// How one child came about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Breeding {
    /// The parent that gave the moves before the cut.
    pub mother: Genome,
    /// The parent that gave the rest.
    pub father: Genome,
    /// The crossover point.
    pub cut: usize,
    /// What then changed, if anything.
    pub mutation: Option<Mutation>,
    /// The outcome.
    pub child: Genome,
}

/// A genetic solver's population, and its history.
#[derive(Clone, Debug)]
pub struct Evolution {
    population: Vec<Genome>,
    history: Vec<Score>,
    pub(super) sample: Option<Breeding>,
    pub(super) options: SolveOptions,
    pub(super) random: Random,
    ends: Ends,
    /// For each cell, the number of the last walk that entered it; 0 if none has.
    last_walk: CellMap<u32>,
    walks: u32,
    pub(super) visited: usize,
    pub(super) handled: u64,
}

impl Evolution {
    pub(super) fn new(maze: &Maze, ends: &Ends, options: &SolveOptions) -> Result<Self> {
        Ok(Self {
            population: Vec::new(),
            history: Vec::new(),
            sample: None,
            options: options.clone(),
            random: options.random(maze),
            ends: ends.clone(),
            last_walk: CellMap::new(maze.slots(), 0)?,
            walks: 0,
            visited: 0,
            handled: 0,
        })
    }

    /// How many generations there have been.
    pub fn generation(&self) -> u32 {
        self.history.len() as u32
    }

    /// The genomes of the latest generation.
    pub fn population(&self) -> &[Genome] {
        &self.population
    }

    /// The fittest of them. One that reached a goal beats all that did not.
    pub fn best(&self) -> Option<&Genome> {
        let key = |genome: &Genome| (self.ends.is_goal(genome.end), genome.fitness);
        self.population
            .iter()
            .reduce(|best, genome| if key(genome) > key(best) { genome } else { best })
    }

    /// The score of each generation so far.
    pub fn history(&self) -> &[Score] {
        &self.history
    }

    /// How one child of the latest generation came about. The first generation has no parents.
    pub fn sample(&self) -> Option<&Breeding> {
        self.sample.as_ref()
    }

    /// Walks `moves` from the start until one hits a wall, and scores them.
    pub(super) fn walk(
        &mut self,
        graph: &impl Graph,
        moves: &[Side],
        observer: &mut impl Observer,
    ) -> Genome {
        self.walks = self.walks.checked_add(1).unwrap_or(1);
        let (mut end, mut walked, mut covered) = (self.ends.start(), 0, 0u32);
        loop {
            let last_walk = std::mem::replace(&mut self.last_walk[end], self.walks);
            covered += u32::from(last_walk != self.walks);
            if last_walk == 0 {
                self.visited += 1;
                observer.marked(end, Mark::Visited);
            }
            match moves.get(walked) {
                Some(&side) if graph.exits(end).contains(side) && !self.ends.is_goal(end) => {
                    end = graph.follow(end, side);
                }
                _ => break,
            }
            walked += 1;
        }
        self.handled += walked as u64 + 1;
        let fitness = match self.options.fitness {
            Fitness::Coverage => f64::from(covered),
            Fitness::Closeness => (1.0 + graph.crow_distance_to_goal(end, &self.ends)).recip(),
        };
        Genome { moves: moves.into(), walked, end, fitness: fitness * self.bonus(end) }
    }

    fn bonus(&self, end: Cell) -> f64 {
        if self.ends.is_goal(end) { GOAL_BONUS } else { 1.0 }
    }

    pub(super) fn random_genomes(
        &mut self,
        graph: &impl Graph,
        observer: &mut impl Observer,
    ) -> Vec<Genome> {
        let population = self.options.population;
        let genome = |_| {
            let length = 1 + self.random.index(FIRST_MOVES);
            let moves: Vec<Side> =
                (0..length).map(|_| self.random.side(graph.all_sides())).collect();
            self.walk(graph, &moves, observer)
        };
        (0..population).map(genome).collect()
    }

    /// Makes `population` the latest generation, and says whether that ends the search.
    pub(super) fn succeed(
        &mut self,
        population: Vec<Genome>,
        observer: &mut impl Observer,
    ) -> Option<Status> {
        self.population = population;
        let scores = self.population.iter().map(|genome| genome.fitness / self.bonus(genome.end));
        let mean = scores.clone().sum::<f64>() / self.population.len() as f64;
        self.history.push(Score { best: scores.fold(0.0, f64::max), mean });
        let end = self.best()?.end;
        observer.moved(end);
        if self.ends.is_goal(end) {
            return Some(Status::Solved);
        }
        (self.generation() >= self.options.generations).then_some(Status::GaveUp)
    }

    /// The best genome's walk, with its loops cut out.
    pub(super) fn path(&self, graph: &impl Graph) -> Vec<Cell> {
        let trail: Vec<Cell> =
            self.best().into_iter().flat_map(|best| best.trail(graph, self.ends.start())).collect();
        let last_visit: HashMap<Cell, usize> = trail.iter().copied().zip(0..).collect();
        std::iter::successors(trail.first(), |cell| trail.get(last_visit[cell] + 1))
            .copied()
            .collect()
    }
}

/// Draws indices in proportion to their weights.
pub(super) struct Roulette(Vec<f64>);

impl Roulette {
    pub(super) fn new(weights: impl Iterator<Item = f64>) -> Self {
        let running_totals = weights.scan(0.0, |total, weight| {
            *total += weight;
            Some(*total)
        });
        Self(running_totals.collect())
    }

    pub(super) fn spin(&self, random: &mut Random) -> usize {
        let last = self.0.len() - 1;
        let ball = random.fraction() * self.0[last];
        self.0[..last].partition_point(|&total| total <= ball)
    }
}

/// All of `Search` but `step`, for a solver that keeps an [`Evolution`] in a field of that name.
macro_rules! results_from_evolution {
    () => {
        fn visited(&self) -> usize {
            self.evolution.visited
        }

        fn path(&self, graph: &impl Graph) -> $crate::Result<Vec<$crate::Cell>> {
            Ok(self.evolution.path(graph))
        }

        fn cells_handled(&self) -> Option<u64> {
            Some(self.evolution.handled)
        }

        fn evolution(&self) -> Option<&Evolution> {
            Some(&self.evolution)
        }
    };
}
pub(super) use results_from_evolution;
