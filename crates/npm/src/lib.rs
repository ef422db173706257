//! The boundary between Mazewright and its JavaScript package, whose own side is in `js/`.
//!
//! | To | See |
//! |---|---|
//! | give a function its options, and hear its notes | `call`, `failure` |
//! | make, read, solve or measure a maze | `maze`, `found` |
//! | get its cells and walls as numbers | `shapes` |
//! | carve or solve a step at a time | `steps`, `events` |
//! | write it, or a book | `files` |
//! | declare the options in TypeScript | `declared` |
//!
//! Long lists of numbers cross as typed arrays, and all else as JSON.

mod call;
#[cfg(feature = "full")]
mod declared;
mod events;
mod failure;
mod files;
mod found;
mod maze;
mod shapes;
mod steps;

use mazewright_engine::report::Catalogue;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// Every name that an option can choose among.
#[wasm_bindgen]
pub fn catalogue() -> String {
    json(&Catalogue::default())
}

fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report has no map, so it is always JSON")
}
