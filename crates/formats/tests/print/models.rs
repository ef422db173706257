//! Models for games: glb, cylinders, a graph's geometry and Tiled's hexagons.

use std::collections::BTreeSet;
use std::f64::consts::PI;

use mazewright::Maze;
use mazewright_formats::model::{Model, Proportions, Spot};
use mazewright_formats::read::{ReadOptions, read};
use mazewright_formats::write::{Format, is_own_tileset, losses, tileset_for};
use serde_json::{Value, json};

use crate::makers::watertight_volume;
use crate::{file, maze, on_every_grid, refusal, settings, solution};

type Vector = [f64; 3];

struct Glb {
    json: Value,
    bytes: Vec<u8>,
}

impl Glb {
    fn of(maze: &Maze, style: &str) -> Self {
        let file = file(Format::Glb, maze, true, style);
        let length = u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
        Self {
            json: serde_json::from_slice(&file[20..20 + length]).unwrap(),
            bytes: file[28 + length..].into(),
        }
    }

    fn words(&self, accessor: &Value) -> &[[u8; 4]] {
        let view = &self.json["bufferViews"][accessor.as_u64().unwrap() as usize];
        let [from, length] =
            ["byteOffset", "byteLength"].map(|it| view[it].as_u64().unwrap() as usize);
        self.bytes[from..from + length].as_chunks().0
    }

    /// The corners of each triangle in the meshes of these names, and the normal of its first.
    fn triangles(&self, names: &[&str]) -> Vec<([Vector; 3], Vector)> {
        let meshes = self.json["meshes"].as_array().unwrap().iter();
        let mut all = Vec::new();
        for mesh in meshes.filter(|mesh| names.iter().any(|name| mesh["name"] == *name)) {
            let primitive = &mesh["primitives"][0];
            let [positions, normals] =
                ["POSITION", "NORMAL"].map(|it| self.words(&primitive["attributes"][it]));
            let vector = |words: &[[u8; 4]], index| {
                let first = 3 * u32::from_le_bytes(index) as usize;
                [0, 1, 2].map(|axis| f64::from(f32::from_le_bytes(words[first + axis])))
            };
            let indices = self.words(&primitive["indices"]).as_chunks::<3>().0.iter();
            all.extend(
                indices.map(|it| (it.map(|it| vector(positions, it)), vector(normals, it[0]))),
            );
        }
        all
    }

    fn node(&self, name: &str) -> &Value {
        self.json["nodes"].as_array().unwrap().iter().find(|node| node["name"] == name).unwrap()
    }
}

fn minus(a: Vector, b: Vector) -> Vector {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn triple(a: Vector, b: Vector, c: Vector) -> f64 {
    (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum()
}

/// Whether the line from one place to another goes in through the front of any face.
fn is_blocked(faces: &[([Vector; 3], Vector)], from: Vector, to: Vector) -> bool {
    faces.iter().any(|(corners, _)| {
        let ([a, b, c], way) = (corners.map(|it| minus(it, from)), minus(to, from));
        let [far_a, far_b, far_c] = corners.map(|it| minus(it, to));
        triple(a, b, c) < 0.0
            && triple(far_a, far_b, far_c) > 0.0
            && [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| triple(way, p, q) <= 1e-9)
    })
}

#[test]
fn one_can_walk_every_passage_upright_and_through_no_wall() {
    let mut recipes = on_every_grid(&["size=4 braid=0.5", "size=3 levels=2", "size=4 sparse=0.4"]);
    recipes.extend(["size=6 weave=1 seed=2", "size=5 weave=1 levels=2"].map(String::from));
    for recipe in recipes {
        let maze = maze(&recipe);
        assert_eq!(maze.is_woven(), recipe.contains("weave"));
        let (glb, model) =
            (Glb::of(&maze, "cell-size=1"), Model::new(&maze, Proportions::default()));
        let (solid, ground) =
            (glb.triangles(&["walls", "floor"]), glb.triangles(&["floor", "stairs"]));
        let at = |spot: Spot, up: f64| [spot.point.x + 1e-4, spot.height + up, spot.point.y + 2e-4];
        for (cell, side) in maze.passages() {
            for &[from, to] in model.track(cell, side).array_windows() {
                for up in [0.05, 0.6] {
                    assert!(!is_blocked(&solid, at(from, up), at(to, up)), "{recipe} {from:?}");
                }
                let is_well = model.storey() - 1e-9 < from.height.max(to.height);
                assert!(
                    is_well || is_blocked(&ground, at(from, 0.05), at(from, -0.1)),
                    "{recipe} {from:?}"
                );
            }
        }
        for cell in maze.cells() {
            for side in maze.openable(cell).into_iter().filter(|side| !side.is_stairs()) {
                let mut opened = maze.clone();
                opened.open(cell, side);
                let track = Model::new(&opened, Proportions::default()).track(cell, side);
                let mut moves = track.array_windows();
                assert!(
                    moves.any(|&[a, b]| is_blocked(&solid, at(a, 0.3), at(b, 0.3))),
                    "{recipe}"
                );
            }
        }
    }
}

#[test]
fn the_solution_has_ground_under_it_and_passes_through_nothing() {
    let mut recipes = on_every_grid(&["size=3 levels=3", "size=3 levels=2 ends=random seed=5"]);
    recipes.extend((1..9).map(|seed| format!("size=4x3 levels=2 wrap=x seed={seed}")));
    recipes.push("size=5 weave=1 levels=2".into());
    let mut jumped = 0;
    for recipe in recipes {
        let glb = Glb::of(&maze(&recipe), "cell-size=1");
        let all = glb.triangles(&["walls", "floor", "stairs"]);
        let extras = &glb.node("solution")["extras"];
        let points: Vec<Vector> = serde_json::from_value(extras["points"].clone()).unwrap();
        let jumps: Vec<usize> = serde_json::from_value(extras["jumps"].clone()).unwrap();
        let ends = ["start", "goal"].map(|name| &glb.node(name)["translation"]);
        assert_eq!(json!(ends), json!([points.first(), points.last()]), "{recipe}");
        let at = |[x, y, z]: Vector, up: f64| [x + 1e-4, y + up, z + 2e-4];
        for (next, &[from, to]) in (1..).zip(points.array_windows()) {
            if jumps.contains(&next) {
                jumped += 1;
                continue;
            }
            assert!(is_blocked(&all, at(from, 0.05), at(from, -0.1)), "{recipe} {from:?}");
            assert!(!is_blocked(&all, at(from, 0.1), at(to, 0.1)), "{recipe} {from:?}");
            assert!(!is_blocked(&all, at(from, 0.55), at(to, 0.55)), "{recipe} {from:?}");
        }
    }
    assert!(jumped > 0);
}

#[test]
fn every_face_is_wound_as_its_normal_says() {
    let flat =
        on_every_grid(&["size=4 levels=2 sparse=0.3 terrain=0.5"]).into_iter().map(|it| (it, ""));
    for (recipe, style) in flat.chain([("size=8x5 wrap=x weave=1 levels=2".into(), "cylinder")]) {
        let names = ["walls", "floor", "stairs", "grass", "solution", "start", "goal"];
        for ([a, b, c], normal) in Glb::of(&maze(&recipe), style).triangles(&names) {
            assert!(triple(minus(b, a), minus(c, a), normal) > -1e-7, "{recipe} at {a:?}");
        }
    }
}

#[test]
fn places_are_named_and_in_metres() {
    let glb = Glb::of(&maze("size=9x8 rooms=1 start=1,2 goal=8,0 goal=8,7"), "cell-size=200cm");
    let places = ["start", "goal", "goal-2"].map(|name| &glb.node(name)["translation"]);
    assert_eq!(json!(places), json!([[3.0, 0.0, 5.0], [17.0, 0.0, 1.0], [17.0, 0.0, 15.0]]));
    assert_eq!(glb.node("solution")["extras"]["points"][0], *places[0]);
    assert!(glb.node("room-1")["extras"]["size"][0].as_u64().unwrap() > 1);
    let glb = Glb::of(&maze("size=3 levels=2"), "wall-height=2 floor-height=0.5m");
    assert_eq!(glb.node("goal")["translation"], json!([7.5, 2.5, 7.5]));
    assert_eq!(glb.json["nodes"].to_string().matches("\"walls-").count(), 2);
    assert_eq!(glb.node("level-0")["children"].as_array().unwrap().len(), 3);
}

#[test]
fn a_cylinder_is_one_watertight_tube() {
    let style = "cylinder cell-size=10 wall-width=2 wall-height=3 floor-height=2";
    let rests =
        ["", "braid=1 rooms=2", "sparse=0.5", "ends=random seed=4", "shape=star", "wrap=both"];
    for recipe in rests.map(|rest| format!("size=12x9 wrap=x {rest}")) {
        let tube = |outer: f64| PI * (outer.powi(2) - (60.0 / PI - 2.0).powi(2)) * 92.0;
        let volume = watertight_volume(&maze(&recipe), style, &recipe);
        assert!(tube(60.0 / PI) < volume && volume < tube(60.0 / PI + 3.0), "{recipe}: {volume}");
    }
    let notes = |recipe, style| losses(Format::Stl, &maze(recipe), false, &settings(style)).len();
    assert_eq!([notes("wrap=x", ""), notes("wrap=x", style), notes("wrap=both", style)], [1, 0, 1]);
    assert!(
        refusal(Format::Stl, &maze("size=4 wrap=x"), "cylinder floor-height=9")
            .contains("8 columns")
    );
}

#[test]
fn a_cylinder_in_a_glb_has_no_gap_or_wall_where_a_passage_wraps() {
    let maze = maze("size=10x6 wrap=x");
    let [flat, round] = ["", "cylinder cell-size=1"].map(|style| Glb::of(&maze, style));
    let jumps = [&flat, &round].map(|it| it.node("solution")["extras"]["jumps"] != json!([]));
    assert_eq!(jumps, [true, false]);
    let walls = round.triangles(&["walls"]);
    for row in 0..6 {
        let first = maze.layout().cell(mazewright::Address::new(0, row)).unwrap();
        let [from, to] = [0.3, -0.3].map(|x| [x, 5.51 - f64::from(row), 5.0 / PI + 0.3]);
        assert_eq!(is_blocked(&walls, from, to), !maze.is_open(first, mazewright::Side::WEST));
    }
}

#[test]
fn a_graph_can_be_drawn_from_its_geometry_and_reads_back() {
    let graph = |maze: &Maze| -> Value {
        let bytes = file(Format::Graph, maze, false, "geometry");
        assert_eq!(&read(&bytes, &ReadOptions::default()).unwrap().maze, maze);
        serde_json::from_slice(&bytes).unwrap()
    };
    let squares = graph(&maze("size=2x1"));
    assert_eq!(squares["nodes"][1], json!({ "id": [1, 0], "centre": [1.5, 0.5] }));
    assert_eq!(squares["graph"]["walls"][0], json!({ "from": [1, 1], "to": [0, 1] }));
    assert_eq!(squares["graph"]["walls"].as_array().unwrap().len(), 4);
    let rings = graph(&maze("grid=polar size=3 levels=2"));
    let last =
        rings["graph"]["walls"].as_array().unwrap().iter().rfind(|it| it["around"].is_array());
    assert_eq!(
        json!([last.unwrap()["around"], last.unwrap()["level"]]),
        json!([rings["nodes"][0]["centre"], 1])
    );
}

#[test]
fn a_chunk_keeps_its_gates_in_files_and_shows_them_in_drawings() {
    let chunk = maze("size=7x5 chunk=-4,9 seed=2");
    for format in [Format::Maze, Format::Graph] {
        let bytes = file(format, &chunk, false, "");
        assert_eq!(read(&bytes, &ReadOptions::default()).unwrap().maze, chunk);
    }
    let blocks = String::from_utf8(file(Format::Blocks, &chunk, false, "")).unwrap();
    let lines = String::from_utf8(file(Format::Ascii, &chunk, false, "")).unwrap();
    assert_eq!(blocks.lines().next().unwrap().matches('.').count(), 3);
    assert_eq!(lines.lines().next().unwrap().matches(" ~ ").count(), 3);
}

#[test]
fn hexagonal_tiles_join_what_the_maze_joins() {
    for recipe in
        ["size=5x4", "size=1x1", "size=9x7 sparse=0.3", "size=12 shape=star", "size=6 blocked"]
    {
        let maze = maze(&format!("grid=hex ends=random {recipe}"));
        let is_solved = !solution(&maze).is_empty();
        let map: Value =
            serde_json::from_slice(&file(Format::Tiled, &maze, is_solved, "")).unwrap();
        let (width, layers) = (map["width"].as_i64().unwrap(), map["layers"].as_array().unwrap());
        let is_floor = |&(x, y): &(i64, i64)| {
            (0..width).contains(&x) && y >= 0 && layers[0]["data"][(y * width + x) as usize] == 2
        };
        let [start, goal] = [0, 1].map(|end| {
            let at = |key: &str| layers.last().unwrap()["objects"][end][key].as_i64().unwrap();
            (at("x") / 16, at("y") / 15)
        });
        let (mut reached, mut waiting) = (BTreeSet::from([start]), vec![start]);
        while let Some((x, y)) = waiting.pop() {
            let left = x - 1 + y % 2;
            let round = [
                (x - 1, y),
                (x + 1, y),
                (left, y - 1),
                (left + 1, y - 1),
                (left, y + 1),
                (left + 1, y + 1),
            ];
            waiting.extend(round.into_iter().filter(|it| is_floor(it) && reached.insert(*it)));
        }
        assert_eq!(reached.contains(&goal), is_solved, "{recipe}");
        if is_solved {
            assert_eq!(reached.len(), 2 * maze.cell_count() - 1 + maze.doors().len(), "{recipe}");
        }
        let mut png = Vec::new();
        tileset_for(&mut png, &maze, &settings("")).unwrap();
        assert!(is_own_tileset(&png));
        assert_eq!(map["tileheight"], image::load_from_memory(&png).unwrap().height());
    }
}
