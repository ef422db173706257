//! Algorithms of one's own. The page runs the code on a [`Board`], and what comes back is a [`Run`],
//! which a recorder checks and judges.

#[cfg(feature = "files")]
mod board;
mod run;

#[cfg(feature = "files")]
pub use board::Board;
use mazewright::recording::{Recorder, Recording, Role, VerdictKind};
use mazewright::{Grid, Recipe, limits};
use mazewright_engine::{Expect, Job, Loaded, Request, Source};
pub use run::Run;
use serde::Serialize;
use tsify::Tsify;

use crate::failure::{Failure, Result};
use crate::host::Page;
use crate::link::Link;
use crate::racers::Racers;

/// Each is an object in JavaScript, and a search of all must fit in the steps of one run.
const MOST_CELLS: u64 = 250_000;

/// What a run came to.
#[derive(Debug, Serialize, Tsify)]
pub struct Judgement {
    #[tsify(type = "\"solver\" | \"generator\"")]
    role: &'static str,
    /// Whether it is of a file, not of the page's code.
    from_file: bool,
    /// Whether it would pass every check, some or none.
    #[tsify(type = "\"good\" | \"fair\" | \"bad\"")]
    grade: &'static str,
    text: String,
}

impl Judgement {
    pub fn of(recording: &Recording, link: &Link) -> Self {
        let (role, verdict) = (recording.role(), recording.verdict());
        let met = Expect::of(role).iter().filter(|it| it.is_met_by(verdict.kind)).count();
        let grade = match met {
            0 => "bad",
            _ if met == Expect::of(role).len() => "good",
            _ => "fair",
        };
        let (from_file, mut text) = (!link.takes_code(), verdict.text.clone());
        let is_imperfect = matches!(verdict.kind, VerdictKind::Loops | VerdictKind::Disconnected);
        if is_imperfect && !from_file && unfinished(link).is_some() {
            text += ". Rooms, filling, weaving and braiding need a perfect maze, and were left out";
        }
        Self { role: role.name(), from_file, grade, text }
    }
}

/// A recorder for code that is to run on the link's maze, or on its grid.
pub fn recorder(link: &Link, source: &Source, role: Role) -> Result<Recorder> {
    let racing = link.race().map(Racers::role);
    if let Some(racing) = racing.filter(|&racing| racing != role) {
        return Err(Failure::new(format!(
            "your code is a {role}, and this is a race of {racing}s"
        )));
    }
    let request = grid_request(link, source)?;
    let cells = match source {
        Source::Recipe(recipe) => recipe.plan()?.cell_count()?,
        Source::Read(loaded) => loaded.maze.layout().slots() as u64,
    };
    limits::check("cells in a maze for your own code", cells, MOST_CELLS)?;
    Ok(match role {
        Role::Solver => request.solver_recorder(&Loaded::from(source.maze()?))?,
        _ => request.generator_recorder()?,
    })
}

/// The recording of `run`, if the link still names the maze that it ran on.
pub fn recording(link: &Link, source: &Source, run: Option<&Run>) -> Result<Option<Recording>> {
    let Some(run) = run else { return Ok(None) };
    let role = run.role.parse()?;
    // What is refused now is not what the run was made for.
    let fitting = recorder(link, source, role).ok().filter(|it| run::stamp(it) == run.stamp);
    let Some(fitting) = fitting else { return Ok(None) };
    // A generator that has gone wrong is to be watched, though its maze cannot be finished.
    if let Some(plain) = unfinished(link).filter(|_| role == Role::Generator) {
        let carving = run.recorded_by(recorder(&plain, source, role)?)?;
        if carving.verdict().kind != VerdictKind::Perfect {
            return Ok(Some(carving));
        }
    }
    run.recorded_by(fitting).map(Some)
}

/// The link without what is done only to a perfect maze, if it asks for any of that.
fn unfinished(link: &Link) -> Option<Link> {
    let mut plain = link.clone();
    let recipe = &mut plain.recipe;
    (recipe.rooms, recipe.sparse, recipe.weave, recipe.braid) = Default::default();
    (!link.is_custom() && plain.recipe != link.recipe).then_some(plain)
}

/// A request for the link's grid and its finish, with nothing that is for a built-in generator.
pub fn grid_request(link: &Link, source: &Source) -> Result<Request> {
    let plan = match source {
        Source::Recipe(recipe) => recipe.plan()?,
        Source::Read(loaded) => *loaded.maze.layout().plan(),
    };
    let mut recipe = link.recipe.clone();
    if link.is_custom() {
        recipe = Recipe::default().with_grid(plan.grid).with_seed(recipe.seed);
        (recipe.levels, recipe.wrap) = (plan.levels, plan.wrap);
    }
    recipe.size = Some(plan.size);
    let mut request = Request::new(Job::Watch, Page);
    for (key, value) in recipe.pairs() {
        if !Request::refuses_with_own_generator(key) {
            request.set(key, &value)?;
        }
    }
    Ok(request)
}
