//! Micromouse files and Moving AI benchmarks.

use std::fmt::Write;

use mazewright::{Address, Maze, Solver};
use mazewright_formats::read::{InputFormat, scenarios};
use mazewright_formats::write::{Format, Style, losses, write};

use crate::{carve, open, outcome, refusal, try_open, written};

/// Each cell's column, row from the bottom, and wall bits, in the order of a `.maz` file.
fn walls(maze: &Maze) -> impl Iterator<Item = (u32, u32, u8)> {
    let size = maze.layout().plan().size;
    (0..size.width).flat_map(move |x| {
        (0..size.height).map(move |y| {
            let cell = maze.layout().cell(Address::new(x, size.height - 1 - y)).unwrap();
            (x, y, !maze.exits(cell).bits() as u8 & 0xF)
        })
    })
}

pub fn maz(maze: &Maze) -> Vec<u8> {
    walls(maze).map(|cell| cell.2).collect()
}

pub fn num(maze: &Maze) -> String {
    walls(maze).fold(String::new(), |mut file, (x, y, bits)| {
        writeln!(file, "{x} {y} {} {} {} {}", bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3)
            .unwrap();
        file
    })
}

#[test]
fn a_contest_maze_runs_from_the_bottom_left_to_the_centre() {
    for recipe in [
        "size=16&start=0,15&goal=7,7&goal=8,7&goal=7,8&goal=8,8",
        "size=32&start=0,31&goal=15,15&goal=16,15&goal=15,16&goal=16,16",
    ] {
        let maze = carve(recipe);
        let unmarked = written(Format::Micromouse, &maze).replace(['S', 'G'], " ");
        let files = [
            (maz(&maze), InputFormat::Maz),
            (num(&maze).into(), InputFormat::Num),
            (format!("Final, 1991\n{}", num(&maze)).into(), InputFormat::Num),
            (unmarked.replace('o', "+").into(), InputFormat::Micromouse),
            (unmarked.into(), InputFormat::Micromouse),
        ];
        for (file, format) in files {
            let read = open(file);
            assert_eq!((read.format, &read.maze), (format, &maze));
        }
    }
}

#[test]
fn maz_and_num_are_written_as_they_are_read() {
    for size in [16, 32] {
        let maze = carve(&format!("generator=contest&size={size}"));
        let mut binary = Vec::new();
        write(&mut binary, Format::Maz, &maze, None, &Style::default()).unwrap();
        assert_eq!((&binary, written(Format::Num, &maze)), (&maz(&maze), num(&maze)));
        assert_eq!(open(binary).maze, maze);
        assert_eq!(losses(Format::Maz, &maze, false, &Style::default()), []);
    }
    let told = losses(Format::Maz, &carve("size=16"), false, &Style::default());
    assert!(told[0].to_string().ends_with("--start 0,0 and --goal 15,15"), "{told:?}");
    let refusal = write(&mut Vec::new(), Format::Maz, &carve("size=8"), None, &Style::default());
    assert!(refusal.unwrap_err().to_string().contains("16x16 or 32x32, and this one is 8x8"));
}

#[test]
fn num_files_of_other_sizes_run_between_the_corners() {
    for size in ["2x1", "1x2", "3x1", "1x3", "4x1", "2x2", "5x3", "3x7", "21x21"] {
        let maze = carve(&format!("size={size}"));
        assert_eq!(open(num(&maze)).maze, maze);
    }
    assert_eq!(
        open("0 0 1 0 0 0\n1 0 1 0 1 0\n0 0 0 0 1 0\n0 1 1 1 1 0\n0 1 0 0 0 0\n").format,
        InputFormat::Matrix
    );
}

#[test]
fn a_wall_that_one_cell_lists_is_kept_and_mentioned() {
    let mut file = maz(&carve("size=16&braid=1"));
    let open_north = file.iter().position(|walls| walls & 1 == 0).unwrap();
    let before = open(&file).maze.passages().count();
    file[open_north] |= 1;
    let read = open(file);
    assert_eq!(read.maze.passages().count(), before - 1);
    assert!(read.notes[2].contains("one of their two cells"));
}

#[test]
fn cut_contest_files_are_refused() {
    let maze = carve("size=16");
    assert!(refusal(&maz(&maze)[..200], "").contains("ends after 200"));
    let lines: Vec<String> = num(&maze).lines().map(|line| format!("{line}\n")).collect();
    assert!(
        refusal(lines[..100].concat(), "")
            .starts_with("line 100, column 12: the file is cut short")
    );
    assert!(refusal(lines[..96].concat(), "").contains("cut short"));
    assert!(refusal(lines[..100].concat() + "6 4 1", "").starts_with("line 101, column 1"));
}

pub const MAP: &str = "type octile\nheight 4\nwidth 5\nmap\n.G.@W\nS..TW\n.O...\n.....\n";
pub const PROBLEMS: &str =
    "version 1\n0\tmy map.map\t5\t4\t0\t0\t2\t1\t2.41421356\n1 a.map 5 4 0 2 2 2 4\n";

#[test]
fn maps_move_diagonally_but_cut_no_corner_and_keep_water_apart() {
    let length =
        |flags: &str| Solver::Dijkstra.solve(&try_open(MAP, flags).unwrap().maze).unwrap().length;
    assert!((length("goal=2,1").unwrap() - (1.0 + 2f64.sqrt())).abs() < 1e-9);
    assert_eq!(length("goal=2,1&no-diagonal"), Some(3.0));
    assert_eq!(length("start=0,2&goal=2,2"), Some(4.0));
    assert_eq!(length("goal=4,1"), None);
    assert_eq!(length("start=4,0&goal=4,1"), Some(1.0));
    assert_eq!(outcome(&try_open(MAP, "no-diagonal").unwrap().maze), "5x4 0,0>4,3 7");
}

#[test]
fn scenarios_are_checked_against_the_map() {
    let maze = open(MAP).maze;
    let problems = scenarios(PROBLEMS.as_bytes(), &maze).unwrap();
    let ends = problems.iter().map(|problem| {
        (problem.ends.start().index(), problem.ends.goals()[0].index(), problem.length)
    });
    assert_eq!(ends.collect::<Vec<_>>(), [(0, 7, 2.414_213_56), (10, 12, 4.0)]);
    for (line, cause) in [
        ("0 a.map 9 9 0 0 1 1 1", "for a 9x9 map"),
        ("0 a.map 5 4 3 0 1 1 1", "the start 3,0 is inside a wall"),
        ("0 a.map 5 4 0 0 5 1 1", "the goal 5,1 is off the map"),
        ("0 a.map 5 4 0 0", "a problem is"),
    ] {
        let error =
            scenarios(format!("{PROBLEMS}{line}\n").as_bytes(), &maze).unwrap_err().to_string();
        assert!(error.starts_with("line 4, column 1") && error.contains(cause), "{error}");
    }
    assert!(refusal(PROBLEMS, "").contains("--scenarios"));
}
