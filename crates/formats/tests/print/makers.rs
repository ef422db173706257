//! Tiled, STL and DXF.

use std::collections::BTreeSet;

use kurbo::{BezPath, Point, Shape};
use mazewright::{Maze, Size};
use mazewright_formats::scene::Segment;
use mazewright_formats::write::{Format, TILESET, tileset};
use serde_json::{Value, json};

use crate::{file, maze, on_every_grid, refusal, settings};

#[test]
fn a_tiled_map_has_the_tiles_the_ends_and_a_tileset_that_fits() {
    let (maze, style) = (maze("size=5x4"), "corridor=2 cell-size=10");
    let map: Value = serde_json::from_slice(&file(Format::Tiled, &maze, true, style)).unwrap();
    let tiles: Vec<u8> =
        maze.tiles(2).unwrap().rows().flatten().map(|floor| 1 + u8::from(floor)).collect();
    assert_eq!(
        (&map["width"], &map["height"], &map["layers"][0]["data"]),
        (&json!(16), &json!(13), &json!(tiles))
    );
    let on_path =
        map["layers"][1]["data"].as_array().unwrap().iter().filter(|&tile| tile == 3).count();
    assert_eq!(on_path, 3 * (crate::solution(&maze).len() - 1) + 1);
    let objects = map["layers"][2]["objects"].as_array().unwrap();
    let places: Vec<_> = objects
        .iter()
        .map(|object| json!([object["name"], object["x"], object["y"], object["width"]]))
        .collect();
    assert_eq!(places, [json!(["start", 10, 10, 20]), json!(["goal", 130, 100, 20])]);

    let mut png = Vec::new();
    tileset(&mut png, &settings(style)).unwrap();
    let (picture, set) = (image::load_from_memory(&png).unwrap(), &map["tilesets"][0]);
    assert_eq!(
        json!([set["image"], set["imagewidth"], set["imageheight"]]),
        json!([TILESET, picture.width(), picture.height()])
    );
}

/// The volume of an STL in which every edge is shared by two faces, in opposite directions.
pub fn watertight_volume(maze: &Maze, style: &str, name: &str) -> f64 {
    let mesh =
        stl_io::read_stl(&mut std::io::Cursor::new(file(Format::Stl, maze, false, style))).unwrap();
    let (mut edges, mut volume) = (BTreeSet::new(), 0.0);
    for face in &mesh.faces {
        let [a, b, c] = face.vertices;
        for edge in [(a, b), (b, c), (c, a)] {
            assert!(edges.insert(edge), "{name} {style}: four faces meet at an edge");
        }
        let [a, b, c] = face.vertices.map(|corner| mesh.vertices[corner].0.map(f64::from));
        volume += ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))
            * (a[2] + b[2] + c[2])
            / 6.0;
    }
    assert!(edges.iter().all(|&(a, b)| a != b && edges.contains(&(b, a))), "{name} {style} leaks");
    volume
}

#[test]
fn an_stl_is_watertight_on_every_flat_grid() {
    let mut recipes = on_every_grid(&[
        "size=1",
        "size=9 braid=1 ends=random",
        "size=14 shape=star",
        "size=8 sparse=0.5",
        "mask-text=OK",
    ]);
    recipes.push("size=5 wrap=both".into());
    for recipe in recipes {
        for style in ["", "joins=square wall-width=45%", "joins=round cell-size=3 wall-width=0.2"] {
            assert!(watertight_volume(&maze(&recipe), style, &recipe) > 0.0);
        }
    }
    let chessboard = Maze::tile_map(Size::new(6, 6), |x, y| ((x + y) % 2) as u8).unwrap();
    assert!(watertight_volume(&chessboard, "", "a chessboard") > 0.0);
    assert!(refusal(Format::Stl, &maze("size=4 levels=2"), "").contains("flat"));
    assert!(refusal(Format::Dxf, &maze("size=12 weave=1"), "").contains("flat"));
}

#[test]
fn an_stl_is_in_millimetres() {
    // Two walls of 11 by 1 by 5, on a floor that is 1.4 wider than the cell all round.
    let volume = watertight_volume(
        &maze("size=1"),
        "cell-size=10 wall-width=1 wall-height=5 floor-height=3",
        "one cell",
    );
    assert!((volume - (2.0 * 11.0 * 5.0 + 12.8 * 12.8 * 3.0)).abs() < 0.1, "{volume}");
}

/// The polylines on a layer, which must be closed.
fn outlines(dxf: &str, layer: &str) -> BezPath {
    let mut path = BezPath::new();
    for polyline in
        dxf.split("0\nPOLYLINE\n").filter(|text| text.starts_with(&format!("8\n{layer}\n")))
    {
        let mut parts = polyline.split("0\nVERTEX\n");
        assert!(parts.next().unwrap().ends_with("70\n1\n"));
        for (index, vertex) in parts.enumerate() {
            let lines: Vec<&str> = vertex.lines().collect();
            let corner = Point::new(lines[3].parse().unwrap(), lines[5].parse().unwrap());
            if index == 0 { path.move_to(corner) } else { path.line_to(corner) }
        }
        path.close_path();
    }
    path
}

#[test]
fn a_dxf_outlines_each_wall_and_no_passage() {
    for recipe in on_every_grid(&["size=6 braid=0.5"]) {
        let maze = maze(&recipe);
        let dxf =
            String::from_utf8(file(Format::Dxf, &maze, true, "cell-size=10 wall-width=1")).unwrap();
        let (walls, floor, doors) =
            (outlines(&dxf, "WALLS"), outlines(&dxf, "FLOOR"), maze.doors());
        let height = maze.layout().bounds().height();
        for (cell, edge) in
            maze.cells().flat_map(|cell| maze.layout().edges(cell).map(move |edge| (cell, edge)))
        {
            let middle = Segment::from(edge).at(0.5);
            let point = Point::new(1.4 + 10.0 * middle.x, 1.4 + 10.0 * (height - middle.y));
            let open = maze.is_open(cell, edge.side) || doors.contains(&(cell, edge.side));
            assert!(floor.contains(point) && walls.contains(point) != open, "{recipe}: {edge:?}");
        }
    }
}

#[test]
fn a_tileset_is_our_own_until_someone_saves_it_again() {
    use mazewright_formats::write::{is_own_tileset, tileset};

    for style in ["", "cell-size=1", "theme=dark cell-size=33 dpi=301"] {
        let mut png = Vec::new();
        tileset(&mut png, &crate::settings(style)).unwrap();
        assert!(is_own_tileset(&png), "{style}");
        assert!(!is_own_tileset(&png[..png.len() - 20]));

        let mut painting = image::load_from_memory(&png).unwrap().into_rgba8();
        painting.put_pixel(0, 0, image::Rgba([9, 99, 9, 255]));
        let mut saved = std::io::Cursor::new(Vec::new());
        painting.write_to(&mut saved, image::ImageFormat::Png).unwrap();
        assert!(!is_own_tileset(saved.get_ref()), "{style}");
    }
    assert!(!is_own_tileset(&file(Format::Png, &maze("size=3"), false, "")));
}
