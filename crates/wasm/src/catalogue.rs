//! The tables that the page builds its controls from.

use mazewright::recording::Role;
use mazewright::{Generator, GridKind, Solver};
use mazewright_engine::{Expect, Job, Topic};
use mazewright_formats::write::Format;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::link::{MOST_CODE_CHARACTERS, fitted_size};
use crate::racers::Guest;

/// A file is copied into the worker, and again into its memory.
const MOST_FILE_BYTES: u32 = 256_000_000;

#[derive(Debug, Serialize, Tsify)]
pub struct Catalogue {
    recipe: Vec<Setting>,
    solve: Vec<Setting>,
    read: Vec<Setting>,
    output: Vec<Setting>,
    book: Vec<Setting>,
    generators: Vec<Choice>,
    /// The names of those that make only certain sizes.
    generators_with_sizes: Vec<&'static str>,
    solvers: Vec<Choice>,
    formats: Vec<Choice>,
    /// What a check can ask of each role, from the least to the most, which is the default.
    expects: Expects,
    /// The lanes of a race that are not for a built-in algorithm.
    guests: Vec<Choice>,
    most_file_bytes: u32,
    most_code_characters: u32,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Expects {
    solver: Vec<Choice>,
    generator: Vec<Choice>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Setting {
    key: &'static str,
    #[tsify(
        type = r#""text" | "switch" | "choice" | "number" | "fraction" | "colour" | "picture" | "font" | "words""#
    )]
    kind: &'static str,
    help: &'static str,
    choices: Vec<&'static str>,
    /// What holds when it is not given.
    #[tsify(optional)]
    default: Option<&'static str>,
    /// Whether it may be given several times.
    #[tsify(optional)]
    repeats: Option<bool>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Choice {
    name: &'static str,
    title: &'static str,
}

fn settings(job: Job, topics: &[Topic]) -> Vec<Setting> {
    let all = job.settings().filter(|it| topics.contains(&it.0)).map(|it| it.1);
    all.map(|it| Setting {
        key: it.key,
        kind: it.kind.name(),
        help: it.help,
        choices: (it.choices)(),
        default: it.default,
        repeats: it.repeats.then_some(true),
    })
    .collect()
}

/// Every setting, algorithm and format.
#[wasm_bindgen]
pub fn catalogue() -> Result<Ts<Catalogue>> {
    let choice = |name, title| Choice { name, title };
    let with_sizes = Generator::ALL.iter().filter(|it| !it.sizes().is_empty());
    let expects =
        |role| Expect::of(role).iter().map(|it| choice(it.name(), it.summary())).collect();
    let catalogue = Catalogue {
        recipe: settings(Job::Watch, &[Topic::Recipe]),
        solve: settings(Job::Watch, &[Topic::Solving]),
        read: settings(Job::Watch, &[Topic::Reading]),
        output: settings(Job::Export, &[Topic::Output, Topic::Drawing]),
        book: settings(Job::Book, &[Topic::Book, Topic::Cover]),
        generators: Generator::ALL.iter().map(|it| choice(it.name(), it.lesson().title)).collect(),
        generators_with_sizes: with_sizes.map(|it| it.name()).collect(),
        solvers: Solver::ALL.iter().map(|it| choice(it.name(), it.lesson().title)).collect(),
        formats: Format::ALL.iter().map(|it| choice(it.name(), it.summary())).collect(),
        expects: Expects { solver: expects(Role::Solver), generator: expects(Role::Generator) },
        guests: [Guest::Code, Guest::Recording].map(|it| choice(it.name(), it.title())).into(),
        most_file_bytes: MOST_FILE_BYTES,
        most_code_characters: MOST_CODE_CHARACTERS,
    };
    Ok(catalogue.into_ts()?)
}

/// The size at which `grid` has about this many cells, and this width over its height.
#[wasm_bindgen]
pub fn size_for(grid: &str, cells: u32, aspect: f64) -> Result<String> {
    Ok(fitted_size(grid.parse::<GridKind>()?, cells, aspect).to_string())
}
