//! A maze by the rules of micromouse contests. It is drafted whole, since a draft may be thrown
//! away, and then built a wall at a time.

mod corridors;
mod draft;
mod loops;

use std::sync::Arc;

use self::draft::{Draft, Opening};
use super::{Carve, Site};
use crate::{Grid, Layout, Mark, Observer, Recipe, Result, Size};

lesson! {
    title: "Contest",
    words: "A micromouse contest has rules. The start is a corner with three walls, the goal is a room in the centre with one door, \
            and every post outside that room holds a wall. The corridors are straights and staircases, where a fast mouse gains time. \
            One loop is then opened right round the room: its walls become an island, which a hand on the outer wall never touches. \
            More loops give a choice of routes, none of them short.",
    marks: { Visited: "Corridor", Frontier: "Centre", Active: "On a new loop" },
    code: {
        Room: "open the four cells of the centre",
        Leave: "open the start, to the north only",
        Loop: "while some cell is unvisited:",
        Straight: "  open a straight,",
        Staircase: "  or open a staircase",
        Door: "open one door to the centre, far from the start",
        Island: "open a loop that goes round the centre",
        Rival: "open rival routes, about as long as the best",
        Braid: "open some dead ends, but leave no post bare",
    },
}

/// Classic, and half size.
pub(super) const SIZES: [Size; 2] = [Size::new(16, 16), Size::new(32, 32)];

/// What in `recipe` the rules leave no room for, in words that can follow "does not work".
pub(super) fn obstacle(recipe: &Recipe) -> Option<String> {
    const GOES_WITH: [&str; 4] = ["size", "generator", "seed", "difficulty"];
    if let Some(size) = recipe.size.filter(|size| !SIZES.contains(size)) {
        return Some(format!("at {size}, but only at {} or {}", SIZES[0], SIZES[1]));
    }
    let (key, _) = recipe.pairs().into_iter().find(|(key, _)| !GOES_WITH.contains(key))?;
    Some(format!("with {key}, since the rules of the contest settle that"))
}

#[derive(Clone, Debug)]
pub(super) struct Contest {
    openings: Arc<[Opening]>,
    opened: usize,
}

impl Contest {
    pub(super) fn new(layout: &Arc<Layout>, recipe: &Recipe) -> Result<Self> {
        let (walled, mut random) = (recipe.walled_on(Arc::clone(layout))?, recipe.carving_random());
        let width = layout.plan().size.width;
        let least_moves = 3 * width + random.below(3 * width);
        // A draft fails if its route is too short, or it has no place for a loop. Most do not.
        loop {
            let mut draft = Draft::new(walled.clone(), least_moves);
            corridors::carve(&mut draft, &mut random)?;
            if loops::open(&mut draft, &mut random)? {
                return Ok(Self { openings: draft.openings.into(), opened: 0 });
            }
        }
    }
}

impl Carve for Contest {
    fn remaining(&self) -> usize {
        self.openings.len() - self.opened
    }

    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
        if let Some(last) = self.openings[..self.opened].last() {
            last.circuit.iter().for_each(|&cell| site.marked(cell, Mark::Visited));
        }
        let Opening { line, cell, side, circuit } = &self.openings[self.opened];
        self.opened += 1;
        site.ran(*line);
        let next = site.open(*cell, *side);
        let is_central = matches!(line, Line::Room | Line::Door);
        if *line == Line::Leave {
            site.marked(*cell, Mark::Visited);
        }
        site.entered(next, if is_central { Mark::Frontier } else { Mark::Visited });
        for &cell in circuit {
            site.marked(cell, Mark::Active);
        }
    }
}
