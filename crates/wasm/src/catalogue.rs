//! The tables that the page builds its controls from.

use mazewright::{Generator, GridKind, Recipe, Settings, SolveOptions, Solver};
use mazewright_formats::book::BookOptions;
use mazewright_formats::read::ReadOptions;
use mazewright_formats::write::{Format, Style};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::link::fitted_size;

/// A file is copied into the worker, and again into its memory.
const MOST_FILE_BYTES: u32 = 256_000_000;

#[derive(Debug, Serialize, Tsify)]
pub struct Catalogue {
    recipe: Vec<Setting>,
    solve: Vec<Setting>,
    read: Vec<Setting>,
    style: Vec<Setting>,
    book: Vec<Setting>,
    generators: Vec<Choice>,
    solvers: Vec<Choice>,
    formats: Vec<Choice>,
    most_file_bytes: u32,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Setting {
    key: &'static str,
    /// What its value looks like. A switch has none.
    #[tsify(optional)]
    value: Option<&'static str>,
    help: &'static str,
    choices: Vec<&'static str>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Choice {
    name: &'static str,
    title: &'static str,
}

fn settings<T: Settings>() -> Vec<Setting> {
    let all = T::ALL.iter();
    all.map(|it| Setting { key: it.key, value: it.value, help: it.help, choices: (it.choices)() })
        .collect()
}

/// Every setting, algorithm and format.
#[wasm_bindgen]
pub fn catalogue() -> Result<Ts<Catalogue>> {
    let catalogue = Catalogue {
        recipe: settings::<Recipe>(),
        solve: settings::<SolveOptions>(),
        read: settings::<ReadOptions>(),
        style: settings::<Style>(),
        book: settings::<BookOptions>(),
        generators: Generator::ALL
            .iter()
            .map(|it| Choice { name: it.name(), title: it.lesson().title })
            .collect(),
        solvers: Solver::ALL
            .iter()
            .map(|it| Choice { name: it.name(), title: it.lesson().title })
            .collect(),
        formats: Format::ALL
            .iter()
            .map(|it| Choice { name: it.name(), title: it.summary() })
            .collect(),
        most_file_bytes: MOST_FILE_BYTES,
    };
    Ok(catalogue.into_ts()?)
}

/// The size at which `grid` has about this many cells, and this width over its height.
#[wasm_bindgen]
pub fn size_for(grid: &str, cells: u32, aspect: f64) -> Result<String> {
    Ok(fitted_size(grid.parse::<GridKind>()?, cells, aspect).to_string())
}
