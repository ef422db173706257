//! The suite of mazes that the page's code is checked on.

use mazewright::recording::Recorder;
use mazewright_engine::{Check, Job, Request};
use mazewright_formats::link;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::options::Options;
use crate::failure::{Failure, Result};
use crate::host::Page;
use crate::own::{Board, Run};

/// A suite under way.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Checker {
    check: Check,
    /// For the maze that was given out last.
    recorder: Option<Recorder>,
}

/// How it has gone so far.
#[derive(Debug, Serialize, Tsify)]
pub struct Report {
    total: usize,
    passed: usize,
    /// The smallest first.
    failures: Vec<Failed>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Failed {
    /// The sort of maze.
    case: &'static str,
    cells: usize,
    why: String,
    /// A link to the maze.
    fragment: String,
}

#[wasm_bindgen]
impl Checker {
    /// For code of this role, with the settings of `check`.
    #[wasm_bindgen(constructor)]
    pub fn new(role: &str, options: Options) -> Result<Self> {
        let request = options.added_to(Request::new(Job::Check, Page))?;
        Ok(Self { check: Check::new(&request, role.parse()?)?, recorder: None })
    }

    /// The next maze, if there is one.
    pub fn next_board(&mut self) -> Result<Option<Ts<Board>>> {
        self.recorder = self.check.next_case()?;
        self.recorder.as_ref().map(|recorder| Ok(Board::of(recorder)?.into_ts()?)).transpose()
    }

    /// Takes the run on that maze.
    pub fn answer(&mut self, run: &Ts<Run>) -> Result<()> {
        let recorder = self.recorder.take().ok_or_else(|| Failure::new("no maze was given out"))?;
        self.check.answer(&run.to_rust()?.recorded_by(recorder)?);
        Ok(())
    }

    /// How it has gone so far.
    pub fn report(&self) -> Result<Ts<Report>> {
        let checked = self.check.report();
        let failed = |it: mazewright_engine::Failure| {
            let fragment = link::build(it.settings)?;
            Ok(Failed { case: it.case, cells: it.cells, why: it.why, fragment })
        };
        let failures = checked.failures.into_iter().map(failed).collect::<Result<_>>()?;
        Ok(Report { total: self.check.total(), passed: checked.passed, failures }.into_ts()?)
    }
}
