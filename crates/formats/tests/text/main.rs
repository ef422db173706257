//! The text formats, their readers and links.

mod accounts;
mod cells;
mod contest;
mod damaged;
mod dialects;
mod json;
mod links;
mod recording;
mod refusals;
mod round_trips;
mod saved;
mod stored;
mod terrain;

use mazewright::{Cell, Maze, Recipe, Settings, Solver};
use mazewright_formats::read::{self, Imported, ReadOptions};
use mazewright_formats::write::{self, Format, Style};
use mazewright_formats::{Result, link};
use proptest::test_runner::{Config, RngSeed};

/// The text formats that are both written and read.
const READABLE: [Format; 9] = [
    Format::Text,
    Format::Ascii,
    Format::Blocks,
    Format::Csv,
    Format::Micromouse,
    Format::MovingAi,
    Format::Maze,
    Format::Graph,
    Format::Hex,
];

/// At least this many cases; `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> Config {
    let cases = cases.max(Config::default().cases);
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// The maze of a recipe that is written as a link's fragment.
fn carve(recipe: &str) -> Maze {
    Recipe::from_pairs(link::parse(recipe).unwrap()).unwrap().generate().unwrap()
}

fn try_write(format: Format, maze: &Maze, path: Option<&[Cell]>) -> Result<String> {
    let mut out = Vec::new();
    write::write(&mut out, format, maze, path, &Style::default())?;
    Ok(String::from_utf8(out).unwrap())
}

fn written(format: Format, maze: &Maze) -> String {
    try_write(format, maze, None).unwrap()
}

/// Reads with flags that are written as a link's fragment.
fn try_open(file: impl AsRef<[u8]>, flags: &str) -> Result<Imported> {
    let mut options = ReadOptions::default();
    for (key, value) in link::parse(flags)? {
        match &*key {
            "start" => options.start = Some(value.parse()?),
            "goal" => options.goals.push(value.parse()?),
            "max-cells" => options.max_cells = value.parse().unwrap(),
            _ => options.set(&key, &value)?,
        }
    }
    read::read(file.as_ref(), &options)
}

#[track_caller]
fn open(file: impl AsRef<[u8]>) -> Imported {
    match try_open(&file, "") {
        Ok(imported) => imported,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(file.as_ref())),
    }
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>, flags: &str) -> String {
    match try_open(&file, flags) {
        Ok(imported) => panic!("{:?}\n{}", imported.notes, String::from_utf8_lossy(file.as_ref())),
        Err(error) => error.to_string(),
    }
}

/// A maze in brief: `SIZE START>GOALS MOVES`.
fn outcome(maze: &Maze) -> String {
    let address = |cell: &Cell| maze.layout().address(*cell).to_string();
    let goals: Vec<String> = maze.goals().iter().map(address).collect();
    let moves = Solver::Dijkstra
        .solve(maze)
        .unwrap()
        .moves()
        .map_or("none".into(), |moves| moves.to_string());
    format!("{} {}>{} {moves}", maze.layout().plan().size, address(&maze.start()), goals.join("+"))
}

#[track_caller]
fn assert_all(cases: &[(&str, &str)]) {
    let outcomes = cases.iter().map(|&(file, expected)| {
        (
            file,
            expected,
            try_open(file, "").map_or_else(|error| error.to_string(), |read| outcome(&read.maze)),
        )
    });
    let wrong: Vec<String> = outcomes
        .filter(|(_, expected, got)| got != expected)
        .map(|(file, expected, got)| format!("{file}\nexpected {expected}, got {got}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n\n"));
}
