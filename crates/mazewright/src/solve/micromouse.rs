//! The flood fill of micromouse contests: the robot knows the grid, but only the walls that it has
//! stood beside. It makes no diagonal moves.

use std::collections::VecDeque;

use super::flood::UNKNOWN;
use super::tree::Tree;
use super::{Graph, Search, SolveOptions, Status};
use crate::buffer::CellSet;
use crate::maze::Ends;
use crate::{Cell, CellMap, Event, Mark, Maze, Observer, Result, Sides};

lesson! {
    title: "Micromouse",
    words: "The robot knows where the goal is, but sees only the walls of the cell that it stands in. \
            It floods its map as if every unseen wall were open, and runs downhill; when a wall blocks it, it floods again. \
            At the goal it works out its fast run: the shortest way along passages that it has seen. \
            A shorter one may lie where it has not been. Asked for proof, it first explores until its hopeful map has none.",
    marks: { Visited: "Walls seen" },
    code: {
        Start: "note the walls of the start",
        Loop: "until the goal is reached:",
        Flood: "  if no way on is cheaper, flood the map",
        Move: "  else move to a cheaper cell; note its walls",
        Prove: "for proof, visit unseen cells of the best hoped way",
        Run: "make the fast run, on known passages",
    },
}

#[derive(Clone, Debug)]
pub(super) struct Micromouse {
    ends: Ends,
    here: Cell,
    seen: CellSet,
    costs: CellMap<u32>,
    /// The cells that the last flood reached, in order: it is the flood's queue too.
    flooded: Vec<Cell>,
    handled: u64,
    wants_proof: bool,
    has_arrived: bool,
}

impl Micromouse {
    pub(super) fn new(maze: &Maze, ends: &Ends, options: &SolveOptions) -> Result<Self> {
        let mut seen = CellSet::new(maze.slots())?;
        seen.insert(ends.start());
        Ok(Self {
            ends: ends.clone(),
            here: ends.start(),
            seen,
            costs: CellMap::new(maze.slots(), UNKNOWN)?,
            flooded: crate::buffer::reserved(maze.slots())?,
            handled: 0,
            wants_proof: options.prove_shortest,
            has_arrived: false,
        })
    }

    /// The sides of `cell` where it has seen no wall, from either side.
    fn hoped_exits(&self, graph: &impl Graph, cell: Cell) -> Sides {
        let (sides, exits) = (graph.sides(cell), graph.exits(cell));
        if self.seen.contains(cell) {
            return sides & exits;
        }
        sides.filter(|side| exits.contains(side) || !self.seen.contains(graph.follow(cell, side)))
    }

    /// Spreads costs from `targets` until the cell `until` has one.
    fn flood(
        &mut self,
        graph: &impl Graph,
        targets: &[Cell],
        until: Cell,
        observer: &mut impl Observer,
    ) {
        for cell in self.flooded.drain(..) {
            self.costs[cell] = UNKNOWN;
            observer.observe(Event::Uncosted(cell));
        }
        for &target in targets {
            self.costs[target] = 0;
            self.flooded.push(target);
            observer.costed(target, 0);
        }
        let mut taken = 0;
        while let Some(&cell) = self.flooded.get(taken).filter(|_| self.costs[until] == UNKNOWN) {
            taken += 1;
            for next in
                self.hoped_exits(graph, cell).into_iter().map(|side| graph.follow(cell, side))
            {
                if self.costs[next] == UNKNOWN {
                    self.costs[next] = self.costs[cell] + 1;
                    self.flooded.push(next);
                    observer.costed(next, self.costs[next]);
                }
            }
        }
        self.handled += taken as u64;
    }

    fn flood_from_goals(&mut self, graph: &impl Graph, until: Cell, observer: &mut impl Observer) {
        let ends = self.ends.clone();
        self.flood(graph, ends.goals(), until, observer);
    }

    fn downhill(&self, graph: &impl Graph, cell: Cell) -> Option<Cell> {
        let exits = self.hoped_exits(graph, cell).into_iter();
        exits.map(|side| graph.follow(cell, side)).find(|&next| self.costs[next] < self.costs[cell])
    }

    /// No real way is shorter than the best on its hopeful map. So if it has seen all of that one,
    /// it has its proof; if not, it heads for the nearest cell there that it has not seen.
    fn seek_proof(&mut self, graph: &impl Graph, observer: &mut impl Observer) -> Option<Status> {
        observer.ran(Line::Prove);
        let start = self.ends.start();
        self.flood_from_goals(graph, start, observer);
        let unseen: Vec<Cell> = std::iter::successors(Some(start), |&it| self.downhill(graph, it))
            .filter(|&cell| !self.seen.contains(cell) && !self.ends.is_goal(cell))
            .collect();
        if unseen.is_empty() {
            return Some(Status::Solved);
        }
        self.flood(graph, &unseen, self.here, observer);
        None
    }
}

impl Search for Micromouse {
    fn step(&mut self, graph: &impl Graph, observer: &mut impl Observer) -> Option<Status> {
        observer.moved(self.here);
        self.has_arrived |= self.ends.is_goal(self.here);
        if self.has_arrived && !self.wants_proof {
            observer.ran(Line::Loop);
            self.handled += 1;
            return Some(Status::Solved);
        }
        let Some(next) = self.downhill(graph, self.here) else {
            if self.has_arrived {
                return self.seek_proof(graph, observer);
            }
            observer.ran(Line::Flood);
            self.flood_from_goals(graph, self.here, observer);
            // If even a map with every unseen wall open has no way, there is none.
            return self.downhill(graph, self.here).is_none().then_some(Status::NoPath);
        };
        self.here = next;
        self.seen.insert(next);
        self.handled += 1;
        observer.ran(Line::Move);
        observer.entered(next, Mark::Visited);
        None
    }

    fn report_start(&self, observer: &mut impl Observer) {
        observer.ran(Line::Start);
        observer.entered(self.here, Mark::Visited);
    }

    fn visited(&self) -> usize {
        self.seen.len()
    }

    /// A breadth-first search of the passages that it has seen from either side.
    fn path(&self, graph: &impl Graph) -> Result<Vec<Cell>> {
        let mut tree = Tree::new(graph, &self.ends)?;
        let mut queue = VecDeque::from([self.ends.start()]);
        while let Some(cell) = queue.pop_front().filter(|&cell| tree.arrive(cell).is_none()) {
            let is_known =
                |side| self.seen.contains(cell) || self.seen.contains(graph.follow(cell, side));
            for side in graph.straight_exits(cell).filter(is_known) {
                queue.extend(tree.extend(graph, cell, side));
            }
        }
        tree.path(graph)
    }

    fn cells_handled(&self) -> Option<u64> {
        Some(self.handled)
    }
}
