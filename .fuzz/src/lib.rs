//! What the fuzz targets share.

use mazewright::{Maze, Solver};
use mazewright_formats::read::{self, InputFormat, ReadOptions};
use mazewright_formats::write::{self, Format, Style};

/// Options with a cell limit low enough to keep each run short.
pub fn options(from: Option<InputFormat>) -> ReadOptions {
    let mut options = ReadOptions::default();
    (options.from, options.max_cells) = (from, 20_000);
    options
}

/// Reads `file`. Either it gives a sound maze, or an error that is safe to print.
pub fn open(file: &[u8], from: Option<InputFormat>) -> Option<Maze> {
    let (messages, maze) = match read::read(file, &options(from)) {
        Ok(read) => (read.notes, Some(read.maze)),
        Err(error) => (vec![error.to_string()], None),
    };
    assert!(!messages.concat().contains(char::is_control), "{messages:?}");
    maze.inspect(check)
}

/// Panics unless `maze` can be solved, saved and opened again.
pub fn check(maze: &Maze) {
    let path = Solver::Dijkstra.solve(maze).expect("a maze that was read can be searched").path;
    let mut file = Vec::new();
    write::write(&mut file, Format::Maze, maze, Some(&path), &Style::default()).expect("it saves");
    let copy = read::read(&file, &ReadOptions::default()).expect("it opens again");
    assert!(copy.maze == *maze, "it opens as the same maze");
}
