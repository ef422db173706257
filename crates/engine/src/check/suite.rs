//! The mazes of a check. Each is a plain recipe, so that any front end can show it again.

use mazewright::recording::Role;
use mazewright::{Grid, GridKind, Maze, Random, Recipe, Settings, Solver, Status, analyze};

use crate::error::Result;

/// How many seeds are tried for a maze that tells a right answer from a wrong one.
const TRIES: u64 = 200;

/// One maze of the suite.
#[derive(Debug)]
pub(super) struct Case {
    /// What it tries, as in "loops".
    pub name: &'static str,
    pub settings: Vec<(&'static str, String)>,
    pub cells: usize,
    pub recipe: Recipe,
}

/// A name, the settings that its mazes share, what makes one telling, and the settings of each.
type Family = (&'static str, &'static str, fn(&Maze) -> bool, &'static [&'static str]);

const SOLVING: &[Family] = &[
    ("tiny", "", any, &["size=2x1", "size=1x2", "size=2x2", "size=3x2", "size=2x3", "size=3x3"]),
    ("one cell wide", "", any, &["size=7x1", "size=1x7", "size=7x1 start=4,0 goal=0,0"]),
    (
        "start at the goal",
        "",
        any,
        &["size=1x1", "size=3x3 start=1,1 goal=1,1", "size=6x4 start=5,0 goal=5,0"],
    ),
    (
        "no loops",
        "",
        any,
        &[
            "size=5x3",
            "size=3x5 ends=random",
            "size=8x8 generator=kruskal ends=random",
            "size=12x7 generator=prim",
            "size=20x20 ends=random",
        ],
    ),
    (
        "loops",
        "braid=1 ends=random",
        misleads,
        &["size=3x3", "size=4x3", "size=4x4", "size=5x5", "size=7x7", "size=12x9 rooms=2"],
    ),
    ("loops", "braid=1 generator=kruskal", misleads_the_greedy, &["size=6x6", "size=20x20"]),
    ("loops", "braid=1 ends=centre", has_an_island, &["size=5x5", "size=9x9"]),
    ("no path", "blocked=true", any, &["size=2x1", "size=3x3"]),
    ("no path", "blocked=true braid=1", has_a_loop_in_reach, &["size=5x5", "size=10x8"]),
    (
        "several goals",
        "",
        any,
        &["size=5x1 start=3,0 goal=0,0 goal=4,0", "size=5x1 start=1,0 goal=0,0 goal=4,0"],
    ),
    (
        "several goals",
        "braid=0.5",
        hides_the_nearest_goal,
        &[
            "size=5x5 start=2,2 goal=0,0 goal=4,1 goal=1,4",
            "size=10x10 start=5,5 goal=7,2 goal=0,6 goal=9,9",
        ],
    ),
    (
        "terrain",
        "braid=1 terrain=0.5",
        rewards_a_detour,
        &["size=3x3", "size=4x4", "size=6x6", "size=10x8 rooms=2", "size=16x16 rooms=4"],
    ),
    // The path has every cell, which is more calls than Python or JavaScript allow.
    ("deep", "unicursal=true", any, &["size=150x150"]),
];

const SOLVING_ON_A_GRID: &[Family] = &[
    ("", "", any, &["size=3", "size=8 ends=random"]),
    ("", "braid=1 ends=random", misleads, &["size=4", "size=8"]),
    ("", "braid=1 blocked=true", any, &["size=5"]),
    ("", "braid=1 terrain=0.5", rewards_a_detour, &["size=6"]),
];

const CARVING: &[Family] = &[
    ("tiny", "", any, &["size=1x1", "size=2x1", "size=1x2", "size=2x2", "size=3x2", "size=2x3"]),
    ("one cell wide", "", any, &["size=7x1", "size=1x7"]),
    ("square", "", any, &["size=3", "size=4", "size=5", "size=7", "size=10", "size=20", "size=30"]),
    ("oblong", "", any, &["size=5x3", "size=3x5", "size=12x7", "size=7x12", "size=40x10"]),
    ("deep", "", any, &["size=150x150"]),
];

const CARVING_ON_A_GRID: &[Family] = &[("", "", any, &["size=3", "size=5", "size=9"])];

/// What `all` adds to the grids: the settings, and whether a generator has a part in it.
const ODD_GRIDS: [(&str, &str, bool); 4] = [
    ("levels", "levels=2", true),
    ("wrap", "wrap=both", true),
    ("shape", "shape=circle", true),
    ("weave", "weave=1", false),
];

/// The suite on squares and on each of `grids`, and with `every` on all that a grid can be. Mazes of
/// one sort stand together.
pub(super) fn cases(role: Role, grids: &[GridKind], every: bool, seed: u64) -> Result<Vec<Case>> {
    let (on_squares, on_a_grid) = match role {
        Role::Solver => (SOLVING, SOLVING_ON_A_GRID),
        _ => (CARVING, CARVING_ON_A_GRID),
    };
    let is_asked = |grid: &&GridKind| **grid != GridKind::Square && (every || grids.contains(grid));
    let others = GridKind::ALL.iter().filter(is_asked).map(|it| (it.name(), format!("grid={it}")));
    let odd = ODD_GRIDS.iter().filter(|odd| every && (odd.2 || role == Role::Solver));
    let others = others.chain(odd.map(|&(name, settings, _)| (name, settings.to_owned())));

    let mut cases = Vec::new();
    for &(name, shared, is_telling, each) in on_squares {
        for own in each {
            cases.push(case(role, name, &format!("{own} {shared}"), is_telling, seed)?);
        }
    }
    for (name, grid) in others {
        for &(_, shared, is_telling, each) in on_a_grid {
            for own in each {
                cases.push(case(role, name, &format!("{own} {grid} {shared}"), is_telling, seed)?);
            }
        }
    }
    Ok(cases)
}

/// The first telling maze that has these settings, or else the last that was tried. Its seeds follow
/// from its settings, so that other cases can come and go.
fn case(
    role: Role,
    name: &'static str,
    settings: &str,
    is_telling: fn(&Maze) -> bool,
    seed: u64,
) -> Result<Case> {
    let pairs: Vec<_> = settings.split_whitespace().filter_map(|it| it.split_once('=')).collect();
    let first = settings.bytes().map(u64::from).fold(seed, Random::derive) % 100_000;
    let mut recipe = Recipe::from_pairs(pairs.iter().copied())?.with_seed(first);
    while role == Role::Solver
        && recipe.seed < first + TRIES
        && !recipe.generate().is_ok_and(|maze| is_telling(&maze))
    {
        recipe.seed += 1;
    }
    let is_given = |key: &str| key == "seed" || pairs.iter().any(|pair| pair.0 == key);
    let settings = recipe.pairs().into_iter().filter(|(key, _)| is_given(key)).collect();
    Ok(Case { name, settings, cells: recipe.walled_maze()?.layout().cell_count(), recipe })
}

fn any(_: &Maze) -> bool {
    true
}

fn loses(solver: Solver, maze: &Maze) -> bool {
    let length = |solver: Solver| solver.solve(maze).ok()?.length;
    length(solver) > length(Solver::Dijkstra)
}

fn misleads(maze: &Maze) -> bool {
    loses(Solver::Dfs, maze)
}

fn misleads_the_greedy(maze: &Maze) -> bool {
    loses(Solver::Greedy, maze)
}

fn rewards_a_detour(maze: &Maze) -> bool {
    let moves = |solver: Solver| solver.solve(maze).ok()?.moves();
    moves(Solver::Dijkstra) > moves(Solver::Bfs)
}

fn has_an_island(maze: &Maze) -> bool {
    Solver::WallFollower.solve(maze).is_ok_and(|found| found.status != Status::Solved)
}

/// Code that keeps no note of where it has been then never ends.
fn has_a_loop_in_reach(maze: &Maze) -> bool {
    analyze::distances(maze, maze.start()).is_ok_and(|moves| {
        maze.passages().filter(|&(cell, _)| moves.get(cell).is_some()).count() >= moves.reached()
    })
}

/// The nearest goal is neither the first nor the last that is listed.
fn hides_the_nearest_goal(maze: &Maze) -> bool {
    analyze::distances(maze, maze.start()).is_ok_and(|moves| match *maze.goals() {
        [first, middle, last] => moves.get(middle) < moves.get(first).min(moves.get(last)),
        _ => false,
    })
}
