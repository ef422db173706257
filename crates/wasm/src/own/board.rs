//! A maze as code in the page is given it: numbered cells, and the ways between them.

use js_sys::{Float64Array, Uint32Array};
use mazewright::play::Heading;
use mazewright::recording::{Recorder, Role};
use mazewright::solve::{Cost, Graph};
use mazewright::{Cell, Grid, Maze, Side, Solver, limits};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

use super::run::{MARKS, addresses, stamp};
use crate::failure::Result;

/// Looks, marks, labels and walls in one run. That many of any kind fit in a recording.
const MOST_STEPS: u32 = 1_000_000;

/// A cell's number is its place in reading order, rock left out.
#[derive(Debug, Serialize, Tsify)]
pub struct Board {
    #[tsify(type = "\"solver\" | \"generator\"")]
    role: &'static str,
    /// It tells this maze from another.
    stamp: String,
    /// For the code's random numbers.
    seed: u32,
    levels: u32,
    start: u32,
    /// The nearest comes first, so that a search for it alone is a search for any.
    goals: Vec<u32>,
    /// Each cell's column, row and level.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    addresses: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    costs: Uint32Array,
    /// No way from the cell to a goal costs less.
    #[serde(with = "preserve")]
    #[tsify(type = "Float64Array")]
    estimates: Float64Array,
    /// Where each cell's ways begin, and last where they all end.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    firsts: Uint32Array,
    /// The cells that they lead to: through passages for a solver, and through walls for a generator.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    ways: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Float64Array")]
    way_costs: Float64Array,
    marks: Vec<&'static str>,
    most_steps: u32,
    most_label_characters: u32,
}

impl Board {
    pub fn of(recorder: &Recorder) -> Result<Self> {
        let (maze, role) = (recorder.maze(), recorder.role());
        let mut numbers = vec![0; maze.layout().slots()];
        (0..).zip(maze.cells()).for_each(|(number, cell)| numbers[cell.index()] = number);

        let (mut firsts, mut ways, mut way_costs) = (vec![0], Vec::new(), Vec::new());
        for cell in maze.cells() {
            for (_, next) in neighbours(maze, role, cell) {
                ways.push(numbers[next.index()]);
                way_costs.push(maze.path_length(&[cell, next]));
            }
            firsts.push(ways.len() as u32);
        }
        let mut goals = maze.goals().to_vec();
        if role == Role::Solver && goals.len() > 1 {
            let nearest = Solver::default_for(maze).solve(maze)?.path.pop();
            goals.sort_by_key(|&goal| Some(goal) != nearest);
        }
        let places = addresses(maze).into_iter().flat_map(|at| [at.column, at.row, at.level]);
        let costs = maze.cells().map(|cell| u32::from(maze.cell_cost(cell)));
        let estimates = maze.cells().map(|cell| maze.least_cost_to_goal(cell, maze.ends()));
        let seed = recorder.seed().unwrap_or_default();
        Ok(Self {
            role: role.name(),
            stamp: stamp(recorder),
            seed: (seed ^ (seed >> 32)) as u32,
            levels: maze.layout().plan().levels,
            start: numbers[maze.start().index()],
            goals: goals.iter().map(|goal| numbers[goal.index()]).collect(),
            addresses: places.collect::<Vec<_>>()[..].into(),
            costs: costs.collect::<Vec<_>>()[..].into(),
            estimates: estimates.map(in_moves).collect::<Vec<_>>()[..].into(),
            firsts: firsts[..].into(),
            ways: ways[..].into(),
            way_costs: way_costs[..].into(),
            marks: MARKS.map(|(name, _)| name).into(),
            most_steps: MOST_STEPS,
            most_label_characters: limits::LABEL as u32,
        })
    }
}

/// In clockwise order, and then the stairs. A grid that wraps may have two ways to one cell, or one
/// back to the same, and those are left out.
fn neighbours(maze: &Maze, role: Role, cell: Cell) -> Vec<(Side, Cell)> {
    let sides = if role == Role::Solver { maze.exits(cell) } else { maze.openable(cell) };
    let mut found: Vec<(Side, Cell)> = Vec::new();
    for side in sides {
        let next = maze.follow(cell, side);
        if next != cell && found.iter().all(|way| way.1 != next) {
            found.push((side, next));
        }
    }
    // The slants are numbered after the four straight sides, not between them.
    if maze.has_diagonals() {
        found.sort_by_key(|&(side, _)| Heading::of(maze, cell, side) as usize);
    }
    found
}

/// To a fraction of a move that is too small to tell two ways apart.
fn in_moves(cost: Cost) -> f64 {
    const PARTS: u32 = 1 << 12;
    f64::from(cost.times(PARTS).rounded()) / f64::from(PARTS)
}
