//! Files and links of format version 1, which every later version must open whole. They are never
//! written again: a change that fails here breaks users' saved mazes.

use mazewright::Maze;
use mazewright_formats::link;
use mazewright_formats::read::ReadOptions;

use crate::open;

/// A line a maze: its name, what it must open as, and its `.maze` file.
const FILES: &str = include_str!("version-1/files.tsv");
/// The same mazes, each with a link in place of the file.
const LINKS: &str = include_str!("version-1/links.tsv");

fn rows(table: &str) -> Vec<[&str; 3]> {
    table.lines().map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

/// The cells, passages and ends as a hash, and all else that a file keeps.
fn summary(maze: &Maze) -> String {
    let plan = maze.layout().plan();
    format!(
        "{:016x} {} {} levels={} wrap={} rooms={} doors={} tiles={} diagonal={} recipe={}",
        maze.fingerprint(),
        plan.grid,
        plan.size,
        plan.levels,
        plan.wrap.map_or("none", |wrap| wrap.name()),
        maze.rooms().len(),
        maze.has_doors(),
        maze.is_tile_map(),
        maze.has_diagonals(),
        maze.recipe().is_some(),
    )
}

#[test]
fn files_open_whole() {
    assert!(rows(FILES).len() >= 20);
    for [name, expected, file] in rows(FILES) {
        let read = open(file);
        assert_eq!(summary(&read.maze), expected, "{name}");
        assert!(read.notes.is_empty(), "{name}: {:?}", read.notes);
    }
}

#[test]
fn links_open_whole() {
    assert_eq!(rows(LINKS).len(), rows(FILES).len());
    for [name, expected, address] in rows(LINKS) {
        let pairs = link::parse(address).unwrap();
        let (_, packed) = pairs.iter().find(|(key, _)| key == link::MAZE).unwrap();
        assert_eq!(
            summary(&link::unpack(packed, &ReadOptions::default()).unwrap()),
            expected,
            "{name}"
        );
    }
}
