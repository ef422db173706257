//! A maze that JavaScript holds: making it, solving it and measuring it.

use std::rc::Rc;

use mazewright::analyze::Analysis;
use mazewright::play::Heading;
use mazewright::{Cell, Grid, Maze};
use mazewright_engine::report::Measures;
use mazewright_engine::{Input, Loaded};
use mazewright_formats::read::InputFormat;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::call::{Call, option_name};
use crate::failure::Result;
use crate::found::Found;
use crate::json;

#[wasm_bindgen]
pub struct Held(Rc<Loaded>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Facts {
    grid: &'static str,
    columns: u32,
    rows: u32,
    levels: u32,
    slots: usize,
    width: f64,
    height: f64,
    start_cell: usize,
    goal_cells: Vec<usize>,
    gates: Vec<Gate>,
    recipe: Option<Vec<(String, String)>>,
}

#[derive(Serialize)]
struct Gate {
    cell: [u32; 2],
    side: &'static str,
}

#[wasm_bindgen]
impl Held {
    pub fn generate(call: &Call) -> Result<Self> {
        Ok(call.request.carve(&call.request.recipe()?)?.maze.into())
    }

    pub fn read(call: &Call, bytes: &[u8]) -> Result<Self> {
        let mut loaded = call.request.load(Input::File { name: "read", bytes })?;
        // Of a recording only the maze is kept, so that `solve` always runs a solver.
        loaded.recording = None;
        Ok(Self(Rc::new(loaded)))
    }

    pub fn facts(&self) -> String {
        let (maze, layout) = (self.maze(), self.maze().layout());
        let (plan, bounds) = (layout.plan(), layout.bounds());
        let as_option = |(key, value)| (option_name(key), value);
        let gate = |&(cell, side)| {
            let at = layout.address(cell);
            Gate { cell: [at.column, at.row], side: Heading::of(maze, cell, side).name() }
        };
        json(&Facts {
            gates: maze.gates().iter().map(gate).collect(),
            grid: plan.grid.name(),
            columns: layout.columns(plan.size.height - 1),
            rows: plan.size.height,
            levels: plan.levels,
            slots: layout.slots(),
            width: bounds.width(),
            height: bounds.height(),
            start_cell: maze.start().index(),
            goal_cells: maze.goals().iter().map(|goal| goal.index()).collect(),
            recipe: maze.recipe().map(|it| it.pairs().into_iter().map(as_option).collect()),
        })
    }

    pub fn fingerprint(&self) -> String {
        format!("{:016x}", self.maze().fingerprint())
    }

    pub fn solve(&self, call: &Call) -> Result<Found> {
        let loaded = self.with_ends_of(call)?;
        Ok(Found::new(call.request.solve(&loaded)?, &loaded.maze))
    }

    pub fn analyze(&self) -> Result<String> {
        Ok(json(&Measures(&Analysis::of(self.maze())?)))
    }
}

impl Held {
    pub(crate) fn maze(&self) -> &Maze {
        &self.0.maze
    }

    /// The maze, or a copy of it if `call` names a start or a goal.
    pub(crate) fn with_ends_of(&self, call: &Call) -> Result<Rc<Loaded>> {
        let (mut loaded, given) = (Rc::clone(&self.0), call.request.given_recipe()?);
        if given.start.is_some() || !given.goals.is_empty() {
            Rc::make_mut(&mut loaded).maze.set_ends(given.start, &given.goals)?;
        }
        Ok(loaded)
    }

    /// The cell that has this number, which may be rock.
    pub(crate) fn cell(&self, number: f64) -> Result<Cell> {
        let layout = self.maze().layout();
        let is_slot = number.fract() == 0.0 && (0.0..layout.slots() as f64).contains(&number);
        let cell = is_slot.then(|| Cell::from_index(number as usize));
        cell.filter(|&cell| layout.contains(cell)).ok_or_else(|| {
            let accepted =
                "the number of one of this maze's cells, as cell([column, row]) gives it";
            mazewright::Error::bad_value("a cell", number, accepted).into()
        })
    }
}

impl From<Maze> for Held {
    /// To the calls that follow, a maze that has been carved is like one from a `.maze` file: their
    /// seed is their solver's.
    fn from(maze: Maze) -> Self {
        let mut loaded = Loaded::from(maze);
        loaded.format = Some(InputFormat::Maze);
        Self(Rc::new(loaded))
    }
}
