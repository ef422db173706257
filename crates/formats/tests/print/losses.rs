//! A file reads back to the same answer, or what it lost is told.

use mazewright::note::{Note, NoteKind};
use mazewright::{Address, Maze, Random, Recipe, Settings, Size, Solver};
use mazewright_formats::read::{ReadOptions, read};
use mazewright_formats::write::{Format, Style, losses, write};

use crate::{file, maze, settings, solution};

const READABLE: [(Format, &str); 13] = [
    (Format::Text, ""),
    (Format::Ascii, ""),
    (Format::Blocks, ""),
    (Format::Csv, ""),
    (Format::Micromouse, ""),
    (Format::Num, ""),
    (Format::MovingAi, ""),
    (Format::Maze, ""),
    (Format::Graph, ""),
    (Format::Png, "cell-size=6"),
    (Format::Png, "pixel-tiles"),
    (Format::Png, "pixel-tiles theme=ink"),
    (Format::Png, "pixel-tiles theme=candy"),
];

/// A maze of lines or of tiles, with anything that some format lacks.
fn sample(seed: u64) -> Option<Maze> {
    const RECIPES: [&str; 8] =
        ["", "", "wrap=x", "wrap=both", "braid=1", "rooms=1", "sparse=0.4", "ends=random"];
    const TERRAINS: [&[u8]; 2] = [&[0, 1, 1, 1], &[0, 1, 1, 1, 1, 2, 2]];
    let mut random = Random::new(seed, "losses");
    let size = Size::new(4 + random.index(5) as u32, 4 + random.index(5) as u32);
    let mut maze = if random.index(3) > 0 {
        let recipe = format!("size={size} seed={seed} {}", RECIPES[random.index(RECIPES.len())]);
        settings::<Recipe>(&recipe).generate().ok()?
    } else {
        let kinds = TERRAINS[random.index(2)];
        let is_rim = |at: u32, last: u32| at == 0 || at == last;
        let mut map = Maze::tile_map(Size::new(size.width + 2, size.height + 2), |x, y| {
            let kind = kinds[random.index(kinds.len())];
            if is_rim(x, size.width + 1) || is_rim(y, size.height + 1) { 0 } else { kind }
        })
        .ok()?;
        map.set_diagonals(random.index(3) == 0).unwrap();
        map
    };
    let cells: Vec<Address> = maze.cells().map(|cell| maze.layout().address(cell)).collect();
    let ends: Vec<_> = (0..random.index(4)).map(|_| cells[random.index(cells.len())]).collect();
    maze.set_ends(ends.first().copied(), ends.get(1..).unwrap_or_default()).unwrap();
    Some(maze)
}

fn moves(maze: &Maze) -> Option<usize> {
    Solver::Dijkstra.solve(maze).unwrap().moves()
}

/// Whether `copy` has the answer of `maze`. As tiles, a move is two, and an end may be in its door.
fn agrees(copy: &Maze, maze: &Maze) -> bool {
    match (moves(copy), moves(maze)) {
        (Some(tiles), Some(cells)) if copy.is_tile_map() && !maze.is_tile_map() => {
            (2 * cells..=2 * cells + 2).contains(&tiles)
        }
        (theirs, ours) => theirs == ours,
    }
}

/// The options that `notes` advise for reading, unless one advises another format.
fn as_advised(notes: &[Note]) -> Option<ReadOptions> {
    let mut options = ReadOptions::default();
    for setting in notes.iter().flat_map(|note| &note.advice.as_ref().unwrap().settings) {
        let value = setting.value.as_deref().unwrap_or_default();
        match setting.key {
            "format" => return None,
            "start" => options.start = Some(value.parse().unwrap()),
            "goal" => options.goals.push(value.parse().unwrap()),
            key => options.set(key, value).unwrap(),
        }
    }
    Some(options)
}

#[test]
fn a_file_has_the_same_answer_unless_a_loss_is_told() {
    let (mut wrong, mut read_back, mut lost) = (Vec::new(), 0, 0);
    for (seed, maze) in (0..300).filter_map(|seed| Some((seed, sample(seed)?))) {
        for (format, pairs) in READABLE {
            let (style, mut bytes) = (settings::<Style>(pairs), Vec::new());
            if write(&mut bytes, format, &maze, None, &style).is_err() {
                assert!(
                    matches!(format, Format::Micromouse | Format::Num)
                        && maze.layout().plan().wrap.is_some()
                );
                continue;
            }
            let notes = losses(format, &maze, false, &style);
            assert!(notes.iter().all(|note| note.kind == NoteKind::Loss));
            let Some(options) = as_advised(&notes) else {
                lost += 1;
                continue;
            };
            read_back += 1;
            match read(&bytes, &options) {
                Ok(copy) if agrees(&copy.maze, &maze) => {}
                other => wrong.push(format!(
                    "{seed} {format} {pairs}, {:?} moves: {:?}",
                    moves(&maze),
                    other.map(|copy| (moves(&copy.maze), copy.notes))
                )),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(lost > 0 && read_back > 2 * lost, "{read_back} read back, and {lost} lost");
}

#[test]
fn only_what_is_lost_is_told() {
    let told = |format, recipe, has_path| -> Vec<String> {
        let notes = losses(format, &maze(recipe), has_path, &Style::default());
        notes.iter().map(Note::to_string).collect()
    };
    for &format in Format::ALL {
        let (unsolved, solved) = (told(format, "seed=1", false), told(format, "seed=1", true));
        assert_eq!(unsolved.is_empty(), format != Format::MovingAi, "{unsolved:?}");
        let hides_path =
            matches!(format, Format::MovingAi | Format::Stl | Format::Maz | Format::Num);
        assert_eq!(solved.len() - unsolved.len(), usize::from(hides_path), "{solved:?}");
    }
    for format in [Format::Blocks, Format::Csv, Format::Tiled, Format::Dxf] {
        let notes = told(format, "seed=1 wrap=both", false);
        assert!(notes[0].contains("wraps") && notes[0].ends_with("--format maze"), "{notes:?}");
    }
    assert!(told(Format::MovingAi, "size=3x2", false)[0].ends_with("--start 1,1 and --goal 5,3"));
}

#[test]
fn a_solution_goes_round_a_wrapped_edge_in_every_tile_format() {
    let shapes = ["3x1 wrap=x", "1x3 wrap=y", "4x2 wrap=x", "3x3 wrap=both", "5x4 wrap=both"];
    let mut wrapped = 0;
    for (shape, seed) in shapes.iter().flat_map(|shape| (0..12).map(move |seed| (shape, seed))) {
        let maze = maze(&format!("size={shape} seed={seed}"));
        let (path, corridor) = (solution(&maze), 1 + seed % 3);
        let wraps = |&&[from, to]: &&[_; 2]| {
            maze.layout().wraps_at(from, maze.passage_to(from, to).unwrap())
        };
        let jumps = path.array_windows().filter(wraps).count();
        wrapped += jumps;
        // Going round takes a tile more, since each edge has its own opening.
        let between_ends = (path.len() - 1) * (corridor + 1) + jumps - 1;

        let style = format!("corridor={corridor} pixel-tiles solution-colour=#010203");
        let text = |format| String::from_utf8(file(format, &maze, true, &style)).unwrap();
        let map: serde_json::Value = serde_json::from_str(&text(Format::Tiled)).unwrap();
        let layer = map["layers"][1]["data"].as_array().unwrap();
        let pixels = image::load_from_memory(&file(Format::Png, &maze, true, &style)).unwrap();
        let counts = [
            text(Format::Blocks).matches('o').count(),
            text(Format::Csv).matches('.').count(),
            layer.iter().filter(|tile| **tile == 3).count() - 2,
            pixels.into_rgb8().pixels().filter(|pixel| pixel.0 == [1, 2, 3]).count(),
        ];
        assert_eq!(counts, [between_ends; 4], "{shape} {seed}");
        // The path covers floor alone.
        let unsolved = String::from_utf8(file(Format::Blocks, &maze, false, &style)).unwrap();
        assert_eq!(text(Format::Blocks).matches('#').count(), unsolved.matches('#').count());
        assert_eq!(file(Format::MovingAi, &maze, false, &style), text(Format::MovingAi).as_bytes());
    }
    assert!(wrapped > 20, "{wrapped}");
}
