//! A genetic algorithm that explores: it rewards novelty (Lehman and Stanley, 2011), and keeps the
//! best genome for each end cell (as MAP-Elites does). A step is one generation.

use std::collections::HashMap;

use super::evolution::{Roulette, results_from_evolution};
use super::genome::cross;
use super::{Breeding, Evolution, Genome, Graph, Mutation, Search, SolveOptions, Status};
use crate::maze::Ends;
use crate::{Cell, Maze, Observer, Result};

lesson! {
    title: "Genetic algorithm, made to work",
    words: "The same genomes, splices and mutations as the textbook form, with three changes. \
            The shortest genome to end in each cell is kept; parents are drawn mostly from cells where few have ended; \
            and mutations fall mostly near the crash. A dead end soon stops being new, so the population moves on \
            where the textbook form would stay for ever.",
    marks: { Visited: "Ever walked" },
    code: {
        Start: "make random genomes, and walk them",
        Loop: "until one reaches the goal, for each child:",
        Select: "  draw two parents from rarely reached cells",
        Cross: "  splice them at one point",
        Mutate: "  maybe mutate, mostly near the crash",
        Walk: "  walk it; keep it if best for its end cell",
        Trace: "the winner's walk, without loops, is the path",
    },
}

/// How often the crossover point or a mutation falls anywhere, not at the crash.
const ANYWHERE: f64 = 0.1;
/// How many random moves follow a parent's crash, for a mutation to bring into play.
const SPARE_MOVES: usize = 4;

/// The best genome to end in one cell.
#[derive(Clone, Debug)]
struct Niche {
    genome: Genome,
    /// How many genomes have ended here, or been bred from here.
    crowd: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Genetic {
    evolution: Evolution,
    /// In the order that they were found.
    niches: Vec<Niche>,
    niche_of: HashMap<Cell, usize>,
}

impl Genetic {
    pub(super) fn new(maze: &Maze, ends: &Ends, options: &SolveOptions) -> Result<Self> {
        Ok(Self {
            evolution: Evolution::new(maze, ends, options)?,
            niches: Vec::new(),
            niche_of: HashMap::new(),
        })
    }

    fn breed(
        &mut self,
        graph: &impl Graph,
        wheel: &Roulette,
        observer: &mut impl Observer,
    ) -> Genome {
        let (random, alphabet) = (&mut self.evolution.random, graph.all_sides());
        let parents = [(); 2].map(|()| wheel.spin(random));
        self.niches[parents[0]].crowd += 1.0;
        let [mother, father] = parents.map(|index| self.niches[index].genome.clone());
        let crash = mother.walked;
        let mut place = || if random.chance(ANYWHERE) { random.index(crash + 1) } else { crash };
        let (cut, index) = (place(), place());
        let mut moves = cross(&mother.moves, &father.moves, cut);
        // Moves far beyond the crash would never be walked.
        moves.resize_with(crash + SPARE_MOVES, || random.side(alphabet));
        let mutation = random
            .chance(self.evolution.options.mutation)
            .then(|| Mutation::make(&mut moves, index, alphabet, random));
        let child = self.evolution.walk(graph, &moves, observer);
        self.evolution.sample =
            Some(Breeding { mother, father, cut, mutation, child: child.clone() });
        child
    }

    fn keep(&mut self, genome: &Genome) {
        let index = *self.niche_of.entry(genome.end).or_insert_with(|| {
            self.niches.push(Niche { genome: genome.clone(), crowd: 0.0 });
            self.niches.len() - 1
        });
        let niche = &mut self.niches[index];
        niche.crowd += 1.0;
        if genome.walked < niche.genome.walked {
            niche.genome = genome.clone();
        }
    }
}

impl Search for Genetic {
    fn step(&mut self, graph: &impl Graph, observer: &mut impl Observer) -> Option<Status> {
        let generation = if self.niches.is_empty() {
            observer.ran(Line::Start);
            self.evolution.random_genomes(graph, observer)
        } else {
            observer.ran(Line::Walk);
            let wheel =
                Roulette::new(self.niches.iter().map(|niche| (niche.crowd * niche.crowd).recip()));
            (0..self.evolution.options.population)
                .map(|_| self.breed(graph, &wheel, observer))
                .collect()
        };
        for genome in &generation {
            self.keep(genome);
        }
        self.evolution.succeed(generation, observer)
    }

    results_from_evolution!();
}
