//! A batch's arrays, and the mazes that it passes over.

use std::collections::BTreeSet;

use mazewright::{Address, Maze, Recipe, Settings, Side, Solver};
use mazewright_engine::{Array, Batch, Elements, Error, ErrorKind, Job, Quiet, Request, Result};

/// `settings` are `key=value`, or a switch's key, with spaces between.
fn pairs(settings: &str) -> impl Iterator<Item = (&str, &str)> {
    settings.split_whitespace().map(|it| it.split_once('=').unwrap_or((it, "true")))
}

fn request(settings: &str) -> Request {
    let mut request = Request::new(Job::Batch, Quiet);
    pairs(settings).for_each(|(key, value)| request.set(key, value).unwrap());
    request
}

fn mazes_of(request: &Request) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    let keep = |maze, _| {
        mazes.push(maze);
        Ok::<_, Error>(())
    };
    Batch::new(request, None)?.run(|made| Ok(made.loaded.maze.clone()), keep)?;
    Ok(mazes)
}

fn mazes(settings: &str) -> Vec<Maze> {
    mazes_of(&request(settings)).unwrap()
}

fn file(settings: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let request = request(settings);
    Batch::new(&request, None).unwrap().write_to(&mut bytes, |_| Ok::<_, Error>(())).unwrap();
    bytes
}

fn without(settings: &str, files: &[&[u8]]) -> Result<Vec<Maze>> {
    let mut request = request(settings);
    for file in files {
        request.attach("exclude", "train", file.to_vec()).unwrap();
    }
    mazes_of(&request)
}

/// The different sets of passages among `mazes`.
fn walls(mazes: &[Maze]) -> BTreeSet<Vec<[String; 2]>> {
    let passages = |maze: &Maze| {
        let ends = |(cell, side)| [cell, maze.follow(cell, side)];
        maze.passages().map(|it| ends(it).map(|at| maze.layout().address(at).to_string())).collect()
    };
    mazes.iter().map(passages).collect()
}

struct Arrays(Vec<Array>);

impl Arrays {
    fn new(settings: &str) -> Self {
        Self(Batch::arrays(&request(settings), |_| Ok::<_, Error>(())).unwrap())
    }

    fn shape(&self, name: &str) -> &[usize] {
        &self.0.iter().find(|array| array.name == name).unwrap().shape
    }

    fn at(&self, name: &str, index: &[usize]) -> usize {
        let array = self.0.iter().find(|array| array.name == name).unwrap();
        assert_eq!(index.len(), array.shape.len());
        let flat = index.iter().zip(&array.shape).fold(0, |flat, (at, length)| flat * length + at);
        match &array.elements {
            Elements::Bool(all) => all[flat].into(),
            Elements::U8(all) => all[flat].into(),
            Elements::I32(all) => all[flat] as usize,
            Elements::I64(all) => all[flat] as usize,
            Elements::U64(all) => all[flat] as usize,
        }
    }

    fn address(&self, name: &str, index: usize) -> Address {
        Address::new(self.at(name, &[index, 1]) as u32, self.at(name, &[index, 0]) as u32)
    }
}

#[test]
fn the_arrays_hold_the_maze_that_each_seed_and_size_give() {
    let recipes = ["braid=0.5 ends=random", "sparse=0.3", "difficulty=easy", "rooms=1"];
    for recipe in recipes {
        let arrays =
            Arrays::new(&format!("{recipe} count=5 size=7x5..9x6 seed=3 solution min-moves=4"));
        assert_eq!(arrays.shape("connections"), [5, 2, 6, 9]);
        for index in 0..5 {
            let size = arrays.address("sizes", index);
            let seed = arrays.at("seeds", &[index]);
            let again = format!("{recipe} size={}x{} seed={seed}", size.column, size.row);
            let maze = Recipe::from_pairs(pairs(&again)).unwrap().generate().unwrap();
            let layout = maze.layout();
            for (row, column) in (0..6).flat_map(|row| (0..9).map(move |column| (row, column))) {
                let cell = layout.cell(Address::new(column as u32, row as u32));
                for (plane, side) in [Side::SOUTH, Side::EAST].into_iter().enumerate() {
                    let is_open = arrays.at("connections", &[index, plane, row, column]) == 1;
                    assert_eq!(is_open, cell.is_some_and(|it| maze.is_open(it, side)), "{again}");
                }
            }
            assert_eq!(arrays.address("start", index), layout.address(maze.start()));
            assert_eq!(arrays.address("goal", index), layout.address(maze.goals()[0]));
            let steps =
                arrays.at("path_offsets", &[index])..arrays.at("path_offsets", &[index + 1]);
            let path = Solver::Bfs.solve(&maze).unwrap().path;
            let path = path.iter().map(|&cell| layout.address(cell));
            assert!(steps.map(|step| arrays.address("paths", step)).eq(path), "{again}");
        }
    }
}

#[test]
fn a_picture_has_a_pixel_a_tile_and_is_padded_with_wall() {
    let arrays = Arrays::new("count=1 size=4x1..4x2 goal=2,0 solution pictures");
    let drawn = |name| {
        assert_eq!(arrays.shape(name), [1, 5, 9, 3]);
        let symbol = |row, column| match [0, 1, 2].map(|it| arrays.at(name, &[0, row, column, it]))
        {
            [0, 0, 0] => '#',
            [255, 255, 255] => ' ',
            [0, 255, 0] => 'S',
            [255, 0, 0] => 'G',
            [0, 0, 255] => '.',
            _ => '?',
        };
        [0, 1, 2, 3, 4].map(|row| (0..9).map(|column| symbol(row, column)).collect::<String>())
    };
    let wall = "#########";
    assert_eq!(drawn("pictures"), [wall, "#S   G  #", wall, wall, wall]);
    assert_eq!(drawn("solved_pictures"), [wall, "#S...G  #", wall, wall, wall]);
}

#[test]
fn sizes_are_taken_in_turn() {
    let mazes = mazes("count=7 size=4x2..8x4");
    let sizes: Vec<_> = mazes.iter().map(|maze| maze.layout().plan().size.to_string()).collect();
    assert_eq!(sizes, ["4x2", "5x3", "6x3", "7x4", "8x4", "4x2", "5x3"]);
}

#[test]
fn a_maze_that_passes_keeps_its_place_and_the_others_are_long_enough() {
    let moves = |maze: &Maze| Solver::Bfs.solve(maze).unwrap().moves().unwrap();
    let (plain, long) = (mazes("count=40 size=5"), mazes("count=40 size=5 min-moves=16"));
    assert_eq!(long.iter().map(moves).min(), Some(16));
    assert_ne!(plain, long);
    for (plain, long) in plain.iter().zip(&long) {
        assert_eq!(plain == long, moves(plain) >= 16);
    }
}

#[test]
fn a_unique_batch_finds_every_maze_whatever_the_threads_and_shards() {
    // A grid of 3 by 3 has 192 spanning trees.
    let settings = "size=3 generator=wilson ends=random unique seed=5";
    let whole = mazes(&format!("{settings} count=192 threads=1"));
    assert_eq!(walls(&whole).len(), 192);
    let shards = [1, 2, 3].map(|it| mazes(&format!("{settings} count=192 threads=3 shard={it}/3")));
    assert_eq!(shards.concat(), whole);
    assert_eq!(mazes(&format!("{settings} count=50")), whole[..50]);
    let error =
        mazes_of(&request("size=2 generator=wilson unique count=5")).unwrap_err().to_string();
    assert!(error.contains("run out") && error.ends_with("--count 4"), "{error}");
}

#[test]
fn a_set_is_excluded_by_its_walls_in_every_format() {
    const TEST: &str = "size=3x2 generator=wilson seed=2 ends=random count=60";
    let train = "size=3x2..4x3 generator=wilson seed=1 count=16 unique";
    let (all, trained) = (walls(&mazes(&format!("{TEST} count=15 unique"))), walls(&mazes(train)));
    let left = &all - &trained;
    assert_eq!(left.len(), 7);
    for format in ["maze", "graph", "npz", "tokens solution"] {
        let train = file(&format!("{train} format={format}"));
        assert_eq!(walls(&without(TEST, &[&train]).unwrap()), left, "{format}");
    }
}

#[test]
fn a_batch_ends_when_all_its_mazes_are_excluded_or_too_short() {
    let all = file("size=2 count=2 unique format=npz");
    let error = without("size=2 count=1", &[&all]).unwrap_err().to_string();
    assert!(error.contains("that are not excluded have run out"), "{error}");
    // It is quick to give up on this one, since its generator is counted as slow.
    let short = request("size=2 count=1 min-moves=3 generator=aldous-broder difficulty=easy");
    let error = mazes_of(&short).unwrap_err().to_string();
    assert!(
        error.contains("at least 3 moves have run out") && error.ends_with("--min-moves"),
        "{error}"
    );
}

#[test]
fn other_grids_are_excluded_too_and_several_files_add_up() {
    for recipe in ["size=3 grid=hex", "size=3x2 levels=2", "size=3 wrap=x", "size=3 grid=polar"] {
        let recipe = format!("{recipe} generator=wilson count=30");
        let files = [1, 2].map(|seed| file(&format!("{recipe} seed={seed}")));
        let trained = walls(&[1, 2].map(|seed| mazes(&format!("{recipe} seed={seed}"))).concat());
        for seed in [1, 2] {
            let test = without(&format!("{recipe} seed={seed}"), &[&files[0], &files[1]]).unwrap();
            assert!(test.len() == 30 && walls(&test).is_disjoint(&trained), "{recipe}");
        }
    }
}

#[test]
fn a_set_is_read_however_it_was_saved() {
    const BATCH: &str = "size=3 count=6";
    for format in ["maze", "tokens"] {
        let clean = String::from_utf8(file(&format!("{BATCH} format={format}"))).unwrap();
        let expected = without(BATCH, &[clean.as_bytes()]).unwrap();
        assert_ne!(expected, mazes(BATCH));
        let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n\r\n"));
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for saved in [marked.as_bytes(), marked.repeat(2).as_bytes(), &wide] {
            assert_eq!(without(BATCH, &[saved]).unwrap(), expected, "{format}");
        }
    }
}

#[test]
fn a_damaged_set_is_refused_with_its_place() {
    let [json, tokens, npz] =
        ["maze", "tokens", "npz"].map(|it| file(&format!("size=3 count=2 format={it}")));
    let mut flipped = npz.clone();
    flipped[130] ^= 1;
    let far = b"<ADJLIST_START> (0,0) <--> (0,2) ; <ADJLIST_END>";
    let joined: Vec<u8> = tokens.iter().map(|&it| if it == b'\n' { b' ' } else { it }).collect();
    let cases: [(&[u8], _); 8] = [
        (&json[..json.len() - 9], "train: line 2, column"),
        (&[&json, &b"{\"a\":1}"[..]].concat(), "train: line 3, column 1"),
        (&tokens[..tokens.len() - 120], "train: line 2, column"),
        (far, "train: line 1, column 28: a neighbour"),
        (&joined, "a new line should come here"),
        (&npz[..npz.len() / 2], "damaged"),
        (&flipped, "train: "),
        (b"#S#\n#G#", "no set of mazes"),
    ];
    for (bytes, words) in cases {
        let error = without("count=1", &[bytes]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unreadable);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_caller_can_stop_the_work_even_while_nothing_is_found() {
    // Every path of a binary tree from corner to corner is shorter than this.
    for settings in ["count=100000", "count=1 generator=binary-tree min-moves=9000"] {
        let mut calls = 0;
        let stop = |_| {
            calls += 1;
            if calls < 2 { Ok(()) } else { Err(Error::new(ErrorKind::Io, "stopped")) }
        };
        let request = request(&format!("{settings} size=100 generator=binary-tree"));
        assert_eq!(Batch::arrays(&request, stop).unwrap_err().to_string(), "stopped");
    }
}
