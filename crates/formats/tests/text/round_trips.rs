//! What is written reads back.

use std::collections::BTreeSet;

use mazewright::analyze::Analysis;
use mazewright::{Address, Grid, GridKind, Maze, Recipe, Settings, Size, Solver};
use mazewright_formats::link;
use mazewright_formats::read::ReadOptions;
use mazewright_formats::write::{self, Format, Style};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::{carve, open, outcome, seeded, try_open, try_write, written};

const FLAT: &[&str] = &[
    "shape=heart",
    "mask=5x5.0.6.3.2.3.2.3.6",
    "braid=0.7",
    "rooms=2",
    "sparse=0.5",
    "ends=random",
];
/// The formats that draw a maze of lines as tiles.
const TILED: &[Format] = &[
    Format::Blocks,
    Format::Csv,
    Format::MovingAi,
    #[cfg(feature = "print")]
    Format::Tiled,
];
const DEEP: &[&str] = &["levels=3", "wrap=both", "weave=0.9"];

/// Mazes with any of these options, with their ends moved and their walls edited.
fn mazes(grids: &'static [GridKind], options: Vec<&'static str>) -> impl Strategy<Value = Maze> {
    let side = || prop_oneof![1..4u32, 1..14u32];
    let recipe = (select(grids), side(), side(), any::<u64>(), subsequence(options, 0..=3));
    let indices = |most| prop::collection::vec(any::<Index>(), 0..most);
    (recipe, indices(5), indices(4), any::<bool>()).prop_filter_map(
        "the options do not go together",
        |((grid, width, height, seed, options), ends, edits, doors)| {
            let flags =
                format!("grid={grid}&size={width}x{height}&seed={seed}&{}", options.join("&"));
            let mut maze =
                Recipe::from_pairs(link::parse(&flags).unwrap()).ok()?.generate().ok()?;
            let borders: Vec<_> = maze.layout().borders().collect();
            for edit in edits.iter().filter(|_| !borders.is_empty()) {
                let &(cell, side) = edit.get(&borders);
                _ = maze.open(cell, side) || maze.close(cell, side);
            }
            move_ends(&mut maze, &ends);
            maze.set_doors(doors);
            Some(maze)
        },
    )
}

fn move_ends(maze: &mut Maze, ends: &[Index]) {
    let cells: Vec<Address> = maze.cells().map(|cell| maze.layout().address(cell)).collect();
    let ends: Vec<Address> = ends.iter().map(|end| *end.get(&cells)).collect();
    maze.set_ends(ends.first().copied(), ends.get(1..).unwrap_or_default()).unwrap();
}

/// Scattered walls, with or without water and diagonal moves.
fn tile_maps() -> impl Strategy<Value = Maze> {
    const KINDS: &[&[u8]] = &[&[0, 1, 1], &[0, 0, 1], &[0, 1, 1, 1, 1, 1, 1, 1], &[0, 1, 1, 1, 2]];
    let tiles = select(KINDS).prop_flat_map(|kinds| prop::collection::vec(select(kinds), 81));
    (1..10u32, 1..10u32, tiles, prop::collection::vec(any::<Index>(), 0..4), any::<bool>())
        .prop_filter_map("every tile is a wall", |(width, height, tiles, ends, diagonal)| {
            let mut maze =
                Maze::tile_map(Size::new(width, height), |x, y| tiles[(y * 9 + x) as usize])
                    .ok()?;
            maze.set_diagonals(diagonal).unwrap();
            move_ends(&mut maze, &ends);
            Some(maze)
        })
}

/// The file without and with a solution in it.
fn files(format: Format, maze: &Maze) -> [String; 2] {
    let path = Solver::Dijkstra.solve(maze).unwrap().path;
    [written(format, maze), try_write(format, maze, Some(&path)).unwrap()]
}

/// The passages and ends by address, which is all that some formats keep.
fn passages_and_ends(maze: &Maze) -> (BTreeSet<String>, String) {
    let at = |cell| maze.layout().address(cell);
    let passages =
        maze.passages().map(|(cell, side)| format!("{} {}", at(cell), at(maze.follow(cell, side))));
    (passages.collect(), outcome(maze))
}

fn floor(maze: &Maze, corridor: u32) -> Vec<Vec<bool>> {
    maze.tiles(corridor).unwrap().rows().map(Iterator::collect).collect()
}

fn assert_whole(copy: &Maze, maze: &Maze) {
    let state = |maze: &Maze| {
        let solid: Vec<_> = maze.layout().cells().map(|cell| (cell, maze.is_solid(cell))).collect();
        (solid, maze.rooms().to_vec(), maze.is_tile_map(), maze.has_diagonals(), maze.doors())
    };
    assert_eq!(copy, maze);
    assert_eq!(state(copy), state(maze));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn json_and_links_hold_any_maze_whole(maze in prop_oneof![3 => mazes(GridKind::ALL, [FLAT, DEEP].concat()), 2 => mazes(&[GridKind::Square], [FLAT, DEEP].concat()), 1 => tile_maps()]) {
        for file in files(Format::Maze, &maze) {
            let copy = open(&file).maze;
            assert_whole(&copy, &maze);
            prop_assert_eq!(copy.recipe(), maze.recipe());
            prop_assert_eq!(file.lines().count(), 1);
        }
        for file in files(Format::Graph, &maze) {
            assert_whole(&open(file).maze, &maze);
        }
        assert_whole(&link::unpack(&link::pack(&maze).unwrap(), &ReadOptions::default()).unwrap(), &maze);
    }

    #[test]
    fn drawings_keep_cells_passages_and_ends(maze in mazes(&[GridKind::Square], [FLAT, DEEP].concat())) {
        for file in [Format::Text, Format::Ascii].into_iter().flat_map(|format| files(format, &maze)) {
            let copy = open(&file).maze;
            prop_assert_eq!(passages_and_ends(&copy), passages_and_ends(&maze), "\n{}", file);
            prop_assert!(copy.cells().eq(maze.cells()), "\n{}", file);
        }
    }

    #[test]
    fn micromouse_keeps_passages_and_ends(maze in mazes(&[GridKind::Square], FLAT.to_vec())) {
        for file in files(Format::Micromouse, &maze) {
            prop_assert_eq!(passages_and_ends(&open(&file).maze), passages_and_ends(&maze), "\n{}", file);
        }
    }

    #[test]
    fn hex_keeps_passages_and_one_goal(maze in prop_oneof![3 => mazes(&[GridKind::Square], FLAT.to_vec()), 1 => tile_maps().prop_filter("hex has no diagonals", |maze| !maze.has_diagonals())]) {
        let is_whole = write::losses(Format::Hex, &maze, true, &Style::default()).is_empty();
        let moves = |maze: &Maze| Solver::Bfs.solve(maze).unwrap().moves();
        for file in files(Format::Hex, &maze) {
            let copy = open(&file).maze;
            let ((passages, ends), expected) = (passages_and_ends(&copy), passages_and_ends(&maze));
            prop_assert_eq!((passages, moves(&copy)), (expected.0, moves(&maze)), "\n{}", file);
            prop_assert!(!is_whole || ends == expected.1, "\n{}", file);
        }
    }

    #[test]
    fn tile_formats_keep_the_tiles(maze in mazes(&[GridKind::Square], FLAT.to_vec()), corridor in 1..4u32) {
        let style = Style::from_pairs([("corridor", corridor.to_string())]).unwrap();
        let (tiles, path) = (maze.tiles(corridor).unwrap(), Solver::Dijkstra.solve(&maze).unwrap().path);
        for (format, path) in TILED.iter().copied().flat_map(|format| [(format, None), (format, Some(&*path))]) {
            let mut file = Vec::new();
            write::write(&mut file, format, &maze, path, &style).unwrap();
            let file = String::from_utf8(file).unwrap();
            // A matrix is taken the way round that has a path, and the fewest pieces.
            let is_cut = format == Format::Csv && Analysis::of(&maze).unwrap().components > 1;
            let copy = if is_cut { try_open(&file, "wall-value=1").unwrap() } else { open(&file) }.maze;
            prop_assert_eq!(floor(&copy, 1), floor(&maze, corridor), "\n{}", file);
            if format != Format::MovingAi {
                let ends = |maze: &Maze| [&[maze.start()], maze.goals()].concat();
                let read = ends(&copy).into_iter().map(|cell| copy.layout().address(cell)).map(|at| (at.column, at.row));
                prop_assert!(read.eq(ends(&maze).into_iter().map(|cell| tiles.tile_of(cell))), "\n{}", file);
            }
        }
    }

    #[test]
    fn tile_maps_are_drawn_as_themselves(mut maze in tile_maps()) {
        maze.set_diagonals(false).unwrap();
        // A mark hides whether its tile is water.
        let has_water = maze.cells().any(|cell| !maze.openable(cell).is_empty());
        let is_same = |copy: &Maze| if has_water { floor(copy, 1) == floor(&maze, 1) } else { *copy == maze };
        for format in [Format::Text, Format::Ascii, Format::Blocks] {
            for file in files(format, &maze) {
                prop_assert!(is_same(&open(&file).maze), "\n{}", file);
            }
        }
        let flagged = |format, flags: &str| {
            let (file, start) = (written(format, &maze), maze.layout().address(maze.start()));
            (try_open(&file, &format!("{flags}&start={start}")).map_err(|error| format!("{error}\n{file}")).unwrap().maze, file)
        };
        let (copy, file) = flagged(Format::Csv, "wall-value=1");
        prop_assert!(is_same(&copy), "\n{}", file);
        let (copy, file) = flagged(Format::MovingAi, "no-diagonal");
        prop_assert!(copy.passages().eq(maze.passages()), "\n{}", file);
    }
}

#[test]
fn a_chunk_is_read_from_its_drawing_without_its_gates() {
    for recipe in ["1", "2", "1x5", "3", "4", "16", "9 weave=1", "12 rooms=2 braid=1"] {
        for seed in 1..=20 {
            let maze = carve(&format!("chunk=1,1 seed={seed} size={recipe}").replace(' ', "&"));
            for file in [Format::Text, Format::Ascii].into_iter().flat_map(|it| files(it, &maze)) {
                assert_eq!(file.matches('~').count(), maze.gates().len() + 1, "\n{file}");
                match try_open(&file, "") {
                    Ok(copy) => {
                        assert_eq!(
                            passages_and_ends(&copy.maze),
                            passages_and_ends(&maze),
                            "\n{file}"
                        );
                    }
                    // So narrow a chunk may be all gates, with hardly a wall.
                    Err(error) => assert!(maze.cell_count() <= 5, "{error}\n{file}"),
                }
            }
        }
    }
}

#[test]
fn drawings_show_the_ends_and_the_path() {
    let maze = open("+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n").maze;
    let mut with_doors = maze.clone();
    with_doors.set_doors(true);
    let expected = [
        (
            Format::Text,
            "╷   ┌───────┐\n│ S │ • • • │\n│ • ╵ • ╷ • │\n│ • • • │ G │\n└───────┘   ╵\n",
        ),
        (
            Format::Ascii,
            "+   +---+---+\n| S | * * * |\n+ * + * + * +\n| * * * | G |\n+---+---+   +\n",
        ),
        (
            Format::Micromouse,
            "o---o---o---o\n| S | * * * |\no * o * o * o\n| * * * | G |\no---o---o---o\n",
        ),
        (Format::Blocks, "# #####\n#S#ooo#\n#o#o#o#\n#ooo#G#\n##### #\n"),
    ];
    for (format, drawing) in expected {
        assert_eq!(files(format, &with_doors)[1], drawing);
    }
    assert!(written(Format::Csv, &maze).starts_with("1,1,1,1,1,1,1\n1,S,1,0,0,0,1\n"));
    assert!(
        written(Format::MovingAi, &maze)
            .starts_with("type octile\nheight 5\nwidth 7\nmap\n@@@@@@@\n@.@...@\n")
    );
}

#[test]
fn water_stays_apart_from_ground() {
    let maze = open("S.~\n#.~\n.G~\n").maze;
    assert_eq!(maze.passages().count(), 6);
    for format in [Format::Text, Format::Blocks, Format::Csv] {
        assert_eq!(open(written(format, &maze)).maze, maze);
    }
}

#[test]
fn a_row_of_posts_that_no_wall_meets_is_kept() {
    let mut maze = carve("size=3x4&wrap=x");
    for (cell, side) in maze.layout().clone().borders() {
        maze.open(cell, side);
    }
    assert_eq!(open(written(Format::Text, &maze)).maze, maze);
}

#[test]
fn a_format_that_cannot_hold_a_maze_names_one_that_can() {
    for (format, recipe) in [
        (Format::Text, "grid=hex"),
        (Format::Ascii, "grid=polar"),
        (Format::Micromouse, "levels=2"),
        (Format::Blocks, "grid=hex"),
        (Format::Csv, "weave=1"),
        (Format::MovingAi, "levels=2"),
    ] {
        let error = try_write(format, &carve(recipe), None).unwrap_err().to_string();
        assert!(error.contains("svg") && error.contains("graph"), "{error}");
    }
}
