//! Carving and solving, a step at a time. A step gives its events, and nothing once the work is done.

use std::rc::Rc;

use mazewright::generate::Generation;
use mazewright::solve::Solving;
use mazewright_engine::Loaded;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::call::Call;
use crate::events::told;
use crate::failure::Result;
use crate::found::Found;
use crate::maze::Held;

#[wasm_bindgen]
pub struct Carver(Generation);

#[wasm_bindgen]
impl Carver {
    #[wasm_bindgen(constructor)]
    pub fn new(call: &Call) -> Result<Self> {
        Ok(Self(Generation::new(&call.request.recipe()?)?))
    }

    pub fn step(&mut self) -> Result<Option<String>> {
        let mut events = Vec::new();
        Ok(self.0.step(&mut events)?.then(|| told(&events, self.0.maze().layout())))
    }

    pub fn maze(&self) -> Held {
        self.0.maze().clone().into()
    }
}

#[wasm_bindgen]
pub struct Searcher {
    solving: Solving,
    loaded: Rc<Loaded>,
}

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new(call: &Call, maze: &Held) -> Result<Self> {
        let loaded = maze.with_ends_of(call)?;
        Ok(Self { solving: call.request.search(&loaded)?, loaded })
    }

    pub fn step(&mut self) -> Result<Option<String>> {
        let (maze, mut events) = (&self.loaded.maze, Vec::new());
        Ok(self.solving.step(maze, &mut events)?.then(|| told(&events, maze.layout())))
    }

    pub fn found(&self) -> Option<Found> {
        self.solving.solution().map(|solution| Found::new(solution.clone(), &self.loaded.maze))
    }
}
