//! Each format shows terrain, or says that it does not.

use mazewright::{Maze, Solver};
use mazewright_formats::read::{ReadOptions, read};
use mazewright_formats::write::{Format, Style, is_own_tileset, losses, tileset_for};

use crate::{file, maze, on_every_grid, settings};

fn without_terrain(maze: &Maze) -> Maze {
    let mut plain = maze.clone();
    for cell in maze.cells() {
        plain.set_cell_cost(cell, 1).unwrap();
    }
    plain
}

#[test]
fn a_format_whose_file_is_the_same_without_it_says_so() {
    let rough = maze("size=6 braid=1 terrain=0.5");
    let formats = Format::ALL
        .iter()
        .filter(|&&it| ![Format::Gif, Format::Maz].contains(&it))
        .map(|&it| (it, ""));
    for (format, style) in formats.chain([(Format::Png, "pixel-tiles")]) {
        let [with, without] =
            [&rough, &maze("size=6 braid=1")].map(|it| file(format, it, false, style));
        let notes = losses(format, &rough, false, &settings(style));
        let is_told = notes.iter().any(|note| note.text.contains("cannot hold terrain"));
        assert_eq!(with == without, is_told, "{format} {style}");
    }
    let [with, without] =
        [&rough, &without_terrain(&rough)].map(|it| file(Format::Gif, it, false, ""));
    assert_ne!(with, without);
}

#[test]
fn each_kind_has_a_pattern_of_its_own_in_one_ink() {
    for recipe in on_every_grid(&["size=3"]) {
        for look in ["lines", "corridors"] {
            let dark_pixels = |cost| {
                let mut maze = maze(&recipe);
                for cell in maze.cells().collect::<Vec<_>>() {
                    maze.set_cell_cost(cell, cost).unwrap();
                }
                // Each picture then has a key under it, of the same height.
                maze.set_cell_cost(maze.start(), 2).unwrap();
                let png =
                    file(Format::Png, &maze, false, &format!("theme=ink cell-size=60 look={look}"));
                let grey = image::load_from_memory(&png).unwrap().into_luma8();
                grey.pixels().take(grey.len() / 2).map(|pixel| pixel.0[0] < 120).collect::<Vec<_>>()
            };
            let pictures = [1, 3, 5, 9].map(dark_pixels);
            for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let pixels = pictures[one].iter().zip(&pictures[other]);
                assert!(
                    pixels.filter(|(a, b)| a != b).count() > 30,
                    "{recipe} {look} {one} {other}"
                );
            }
        }
    }
}

#[test]
fn a_tiled_map_has_a_tile_for_each_kind_and_reads_back() {
    let field = read(b"S,9,1,1\n3,0,5,1\n1,5,3,G\n", &settings("from=costs")).unwrap().maze;
    assert!(losses(Format::Tiled, &field, false, &Style::default()).is_empty());
    let copy = read(&file(Format::Tiled, &field, true, ""), &ReadOptions::default()).unwrap().maze;
    assert_eq!(copy, field);
    assert_eq!(Solver::AStar.solve(&copy).unwrap().length, Some(13.0));

    let mut tiles = Vec::new();
    tileset_for(&mut tiles, &field, &Style::default()).unwrap();
    assert!(is_own_tileset(&tiles));
    assert_eq!(image::load_from_memory(&tiles).unwrap().width(), 6 * 16);
}

#[test]
fn a_picture_has_a_key_only_if_it_has_terrain() {
    let has_key = |recipe| {
        String::from_utf8(file(Format::Svg, &maze(recipe), false, "")).unwrap().contains("\"key\"")
    };
    assert!(has_key("size=6 terrain=0.5") && !has_key("size=6"));
}
