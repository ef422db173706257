//! Tries an algorithm of one's own on a seeded suite of mazes.

mod expect;
mod suite;

use std::collections::BTreeMap;

pub use expect::Expect;
use mazewright::recording::{Recorder, Recording, Role, VerdictKind};
use mazewright::settings::{choices, number};
use mazewright::{GridKind, Recipe};
use serde::Serialize;
use suite::Case;

use crate::error::Result;
use crate::job::Topic;
use crate::request::Request;

/// The verdict on a maze that the code was spared.
const NOT_RUN: &str = "not-run";

/// A suite under way. The front end runs the code on each case, at its own pace.
///
/// ```
/// use mazewright::recording::{Action, Role};
/// use mazewright_engine::{Check, Job, Quiet, Request};
///
/// let mut check = Check::new(&Request::new(Job::Check, Quiet), Role::Solver)?;
/// while let Some(mut recorder) = check.next_case()? {
///     recorder.record(Action::Path(None));
///     check.answer(&recorder.finish()?);
/// }
/// assert_eq!(check.report().failures[0].case, "start at the goal");
/// # Ok::<(), mazewright_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct Check {
    role: Role,
    expect: Expect,
    /// The smallest first.
    cases: Vec<Case>,
    /// The sorts of maze, from the plain to the odd.
    sorts: Vec<&'static str>,
    /// For each case so far, what it came to and why. It is None if it was not run.
    outcomes: Vec<(Option<VerdictKind>, String)>,
    smallest_failure: Option<Recording>,
}

/// How a [`Check`] went, in the shape that is promised as JSON.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Checked<F = Failure> {
    /// How many mazes it passed.
    pub passed: usize,
    /// How many it failed, or was not run on.
    pub failed: usize,
    /// What was asked for.
    pub expect: &'static str,
    /// How many mazes had each verdict.
    pub verdicts: BTreeMap<&'static str, usize>,
    /// The counts for each sort of maze.
    pub cases: Vec<Score>,
    /// Each maze that failed, the smallest first.
    pub failures: Vec<F>,
}

/// How one sort of maze went.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The sort, such as `loops`.
    pub case: &'static str,
    /// How many of them passed.
    pub passed: usize,
    /// How many did not.
    pub failed: usize,
}

/// A maze that the code failed on.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Failure {
    /// How many mazes of the suite came before it.
    #[serde(skip)]
    pub index: usize,
    /// The sort of maze.
    pub case: &'static str,
    /// The name of its [`VerdictKind`], or `not-run`.
    pub kind: &'static str,
    /// What went wrong. It may quote the code.
    pub why: String,
    /// How many cells the maze has.
    pub cells: usize,
    /// The settings that make it again.
    pub settings: Vec<(&'static str, String)>,
}

impl<F> Checked<F> {
    /// The same report with a front end's own failures, such as those that have a command.
    pub fn with_failures<G>(self, each: impl FnMut(F) -> G) -> Checked<G> {
        let Self { passed, failed, expect, verdicts, cases, failures } = self;
        let failures = failures.into_iter().map(each).collect();
        Checked { passed, failed, expect, verdicts, cases, failures }
    }
}

impl Check {
    /// The value of `grid` that asks for every grid, and for levels, wrapping, a shape and tunnels.
    pub const EVERY_GRID: &str = "all";

    /// The suite that a [`Job::Check`](crate::Job::Check) asks for.
    pub fn new(request: &Request, role: Role) -> Result<Self> {
        let expect = Expect::given(request.get("expect"), role)?;
        let seed = request.get("seed").map_or(Ok(0), |it| number("seed", it, 0..=u64::MAX))?;
        let given = request.pairs(Topic::Check).filter(|(key, _)| *key == "grid");
        let (every, named): (Vec<&str>, Vec<&str>) = given
            .flat_map(|(_, list)| list.split(','))
            .partition(|name| name.trim().eq_ignore_ascii_case(Self::EVERY_GRID));
        let refusal = |name| mazewright::Error::bad_value("grid", name, choices(Self::grids()));
        let grids = named.into_iter().map(|name| name.parse().map_err(|_| refusal(name)));
        let grids = grids.collect::<Result<Vec<GridKind>, _>>()?;
        let mut cases = suite::cases(role, &grids, !every.is_empty(), seed)?;
        let mut sorts: Vec<_> = cases.iter().map(|case| case.name).collect();
        sorts.dedup();
        cases.sort_by_key(|case| case.cells);
        Ok(Self { role, expect, cases, sorts, outcomes: Vec::new(), smallest_failure: None })
    }

    pub(crate) fn grids() -> Vec<&'static str> {
        [GridKind::names(), vec![Self::EVERY_GRID]].concat()
    }

    /// How many mazes there are.
    pub fn total(&self) -> usize {
        self.cases.len()
    }

    /// How many of them are dealt with.
    pub fn done(&self) -> usize {
        self.outcomes.len()
    }

    /// A recorder for the next maze, if there is one. Its recording goes to [`answer`](Self::answer).
    pub fn next_case(&mut self) -> Result<Option<Recorder>> {
        while let Some(why) = self.cases.get(self.done()).and_then(|case| self.spares(case)) {
            self.outcomes.push((None, format!("it was not run, as {why}")));
        }
        let recorder = |recipe: &Recipe| match self.role {
            Role::Solver => Recorder::solving(recipe.generate()?),
            _ => Recorder::carving(recipe),
        };
        Ok(self.cases.get(self.done()).map(|case| recorder(&case.recipe)).transpose()?)
    }

    /// Takes the run on the maze that [`next_case`](Self::next_case) gave last, and returns whether it
    /// passed.
    pub fn answer(&mut self, recording: &Recording) -> bool {
        let verdict = recording.verdict();
        let passed = self.expect.is_met_by(verdict.kind);
        if !passed {
            self.smallest_failure.get_or_insert_with(|| recording.clone());
        }
        self.outcomes.push((Some(verdict.kind), verdict.text.clone()));
        passed
    }

    /// The run on the smallest maze that failed.
    pub fn smallest_failure(&self) -> Option<&Recording> {
        self.smallest_failure.as_ref()
    }

    /// How it has gone so far.
    pub fn report(&self) -> Checked {
        let (mut verdicts, mut failures) = (BTreeMap::new(), Vec::new());
        let mut scores: Vec<Score> = Vec::new();
        for (index, (case, (kind, why))) in self.cases.iter().zip(&self.outcomes).enumerate() {
            let passed = kind.is_some_and(|kind| self.expect.is_met_by(kind));
            let kind = kind.map_or(NOT_RUN, VerdictKind::name);
            *verdicts.entry(kind).or_default() += 1;
            let sort = scores.iter().position(|it| it.case == case.name).unwrap_or_else(|| {
                scores.push(Score { case: case.name, passed: 0, failed: 0 });
                scores.len() - 1
            });
            if passed {
                scores[sort].passed += 1;
            } else {
                scores[sort].failed += 1;
                let (why, settings) = (why.clone(), case.settings.clone());
                failures.push(Failure {
                    index,
                    case: case.name,
                    kind,
                    why,
                    cells: case.cells,
                    settings,
                });
            }
        }
        scores.sort_by_key(|score| self.sorts.iter().position(|&sort| sort == score.case));
        Checked {
            passed: scores.iter().map(|score| score.passed).sum(),
            failed: failures.len(),
            expect: self.expect.name(),
            verdicts,
            cases: scores,
            failures,
        }
    }

    /// Why `case` is not worth waiting for, if it is not: code that does not end takes its whole time
    /// limit on every maze.
    fn spares(&self, case: &Case) -> Option<&'static str> {
        let is_endless = |kind| matches!(kind, VerdictKind::TimedOut | VerdictKind::TooLong);
        let outcomes = self.cases.iter().zip(&self.outcomes);
        let mut runs =
            outcomes.filter_map(|(case, (kind, _))| Some((case.name, is_endless((*kind)?))));
        if runs.clone().rev().take_while(|run| run.1).count() >= 2 {
            return Some("the code did not end on two smaller mazes in a row");
        }
        runs.any(|run| run == (case.name, true))
            .then_some("the code did not end on a smaller maze of this sort")
    }
}
