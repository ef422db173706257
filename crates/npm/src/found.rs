//! What a solver found, with its path as numbers.

use std::sync::Arc;

use mazewright::{Layout, Maze, Solution, buffer};
use mazewright_engine::report::Solved;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::json;

#[wasm_bindgen]
pub struct Found {
    solution: Solution,
    layout: Arc<Layout>,
}

impl Found {
    pub(crate) fn new(solution: Solution, maze: &Maze) -> Self {
        Self { solution, layout: Arc::clone(maze.layout()) }
    }
}

#[wasm_bindgen]
impl Found {
    pub fn report(&self) -> String {
        json(&Solved::brief(&self.solution))
    }

    pub fn levels(&self) -> u32 {
        self.layout.plan().levels
    }

    /// For each cell of the path its number, column, row and level.
    pub fn path(&self) -> Result<Vec<u32>> {
        let mut numbers = buffer::reserved(4 * self.solution.path.len())?;
        for &cell in &self.solution.path {
            let at = self.layout.address(cell);
            numbers.extend_from_slice(&[cell.index() as u32, at.column, at.row, at.level]);
        }
        Ok(numbers)
    }
}
