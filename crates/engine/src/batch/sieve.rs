//! What `min-moves`, `exclude` and `unique` ask of a maze.

use std::collections::HashSet;

use mazewright::note::{Advice, Note};
use mazewright::{limits, settings};
use mazewright_formats::sets::{self, Identity, KNOWN_MAZES};

use super::series::{self, Made, Series};
use crate::error::{Error, ErrorKind, Result};
use crate::host::Task;
use crate::request::Request;

/// Why a maze is passed over.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    Short,
    Excluded,
    Repeated,
}

#[derive(Debug)]
pub(super) struct Sieve {
    pub min_moves: u64,
    pub is_unique: bool,
    pub excluded: Known,
}

impl Sieve {
    /// None if every maze will do. `count` is that of the whole batch.
    pub(super) fn new(request: &Request, series: &Series, count: u64) -> Result<Option<Self>> {
        let min_moves = request.get("min-moves").unwrap_or("0");
        let min_moves = settings::number("min-moves", min_moves, 0..=limits::CELLS)?;
        let smallest = series.recipe_of(1).plan()?;
        let most_moves = smallest.cell_count()? - 1;
        if min_moves > most_moves {
            let text = format!(
                "asks for {min_moves} moves, and no maze of size {} has more than {most_moves}",
                smallest.size
            );
            let advice = Advice::to("make larger mazes").set("size");
            return Err(Error::unsupported(text).about("min-moves").with(advice));
        }
        let is_unique = request.is_on("unique")?;
        if is_unique {
            limits::check("mazes in a unique batch", count, KNOWN_MAZES)?;
        }
        let excluded = excluded(request)?;
        let is_needed = min_moves > 0 || is_unique || !excluded.0.is_empty();
        Ok(is_needed.then_some(Self { min_moves, is_unique, excluded }))
    }

    /// What is wrong with `made`, or else its identity if that is to be remembered.
    pub(super) fn judge(
        &self,
        made: &Made,
        seen: &Known,
    ) -> Result<Result<Option<Identity>, Flaw>> {
        let maze = &made.loaded.maze;
        if self.min_moves > 0 {
            let cells = match &made.path {
                Some(path) => path.len(),
                None => series::solution(maze)?.len(),
            };
            if cells as u64 <= self.min_moves {
                return Ok(Err(Flaw::Short));
            }
        }
        let identity = (self.is_unique || !self.excluded.0.is_empty()).then(|| Identity::of(maze));
        Ok(match identity {
            Some(identity) if self.excluded.0.contains(&identity) => Err(Flaw::Excluded),
            Some(identity) if seen.0.contains(&identity) => Err(Flaw::Repeated),
            _ => Ok(identity.filter(|_| self.is_unique)),
        })
    }
}

fn excluded(request: &Request) -> Result<Known> {
    let mut excluded = Known::default();
    for (name, bytes) in request.attached("exclude") {
        let identities = request
            .during(Task::Reading, || sets::identities(bytes))
            .map_err(|error| Error::from(error).within(name))?;
        if identities.is_empty() {
            request.tell(Note::doubt(format!("{name} holds no maze, so it excludes none")));
        }
        for identity in identities {
            excluded.add(identity)?;
        }
    }
    Ok(excluded)
}

/// Mazes that have been met.
#[derive(Debug, Default)]
pub(super) struct Known(HashSet<Identity>);

impl Known {
    pub(super) fn count(&self) -> u64 {
        self.0.len() as u64
    }

    /// Whether it is new.
    pub(super) fn add(&mut self, identity: Identity) -> Result<bool> {
        self.0.try_reserve(1).map_err(|_| {
            Error::new(
                ErrorKind::OutOfMemory,
                "there is too little memory to tell so many mazes apart",
            )
        })?;
        let is_new = self.0.insert(identity);
        limits::check("mazes to tell apart", self.count(), KNOWN_MAZES)?;
        Ok(is_new)
    }
}
