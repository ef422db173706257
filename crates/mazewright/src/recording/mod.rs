//! Runs of algorithms that are not built in: recorded, judged, and played like any other.
//!
//! A [`Recorder`] takes a [`Carve`](crate::generate::Carve), a [`Search`](crate::solve::Search), or
//! the [`Action`]s of code in any language, and checks each thing as it comes. Its [`Recording`] has a
//! [`Verdict`], and goes on a [`Timeline`](crate::timeline::Timeline::replaying).
//!
//! ```
//! use mazewright::recording::{Action, Recorder, VerdictKind};
//! use mazewright::{Address, Recipe};
//!
//! let mut recorder = Recorder::solving(Recipe::new(3, 1).generate()?)?;
//! let cells = [0, 1, 2].map(|column| Address::new(column, 0));
//! for cell in cells {
//!     recorder.record(Action::Visit(cell));
//! }
//! recorder.record(Action::Path(Some(cells.to_vec())));
//! assert_eq!(recorder.finish()?.verdict().kind, VerdictKind::Shortest);
//! # Ok::<(), mazewright::Error>(())
//! ```

mod action;
mod judge;
mod recorder;
mod verdict;

use std::sync::Arc;

pub use action::Action;
pub use recorder::Recorder;
pub use verdict::{Verdict, VerdictKind};

use crate::solve::Own;
use crate::tape::Tape;
use crate::{Cell, Event, Maze, Solution};

named! {
    /// What an algorithm of one's own does.
    Role for "role" {
        Solver = "solver", "Looks for a path";
        Generator = "generator", "Opens walls";
    }
}

/// A run, to its end or to its first fault. Copies share it.
#[derive(Clone, Debug)]
pub struct Recording(pub(crate) Arc<Run>);

#[derive(Debug)]
pub(crate) struct Run {
    pub maze: Maze,
    pub tape: Arc<Tape>,
    pub verdict: Verdict,
    /// For a solver, its search before the first step, and what that comes to.
    pub search: Option<(Own, Solution)>,
    pub answer: Option<Action>,
    pub legal_part: Vec<Cell>,
    pub carving: Option<Recording>,
}

impl Recording {
    /// Whether it is of a solver or of a generator.
    pub fn role(&self) -> Role {
        if self.0.search.is_some() { Role::Solver } else { Role::Generator }
    }

    /// The maze that was searched, or the one that was made.
    pub fn maze(&self) -> &Maze {
        &self.0.maze
    }

    /// How well it did.
    pub fn verdict(&self) -> &Verdict {
        &self.0.verdict
    }

    /// What a solver found, by [`Solver::Own`](crate::Solver::Own). The path is as it was given, so it
    /// may double back. Any answer that is not true counts as giving up.
    pub fn solution(&self) -> Option<&Solution> {
        self.0.search.as_ref().map(|(_, solution)| solution)
    }

    /// A solver's [`Action::Path`], just as it was given.
    pub fn answer(&self) -> Option<&Action> {
        self.0.answer.as_ref()
    }

    /// The path that a solver gave, as far as its first bad move.
    pub fn legal_part(&self) -> &[Cell] {
        &self.0.legal_part
    }

    /// The generator's run that came before this solver's: see [`Recorder::solving_after`].
    pub fn carving(&self) -> Option<&Self> {
        self.0.carving.as_ref()
    }

    /// The events of each step.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &[Event]> {
        (0..self.0.tape.steps.len()).map(|index| self.0.tape.step(index))
    }

    /// Each label in the order of the steps: the index of its step, its cell and its text.
    pub fn labels(&self) -> Vec<(usize, Cell, &str)> {
        let labels = self.0.tape.labels.iter();
        let mut labels: Vec<_> = labels.map(|it| (it.step, it.cell, &*it.text)).collect();
        labels.sort_by_key(|label| label.0);
        labels
    }
}
