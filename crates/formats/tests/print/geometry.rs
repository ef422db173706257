//! Geometry agrees with topology, in the SVG as another library reads it.

use kurbo::{BezPath, ParamCurve, ParamCurveNearest, PathEl, Point, Shape, Vec2};
use mazewright::{Grid, Maze};
use mazewright_formats::scene;
use mazewright_formats::write::Format;

use crate::{file, maze, on_every_grid, solution};

const CELL: f64 = 100.0;
const STYLE: &str = "cell-size=100 wall-width=10 look=lines";

struct Drawing {
    walls: BezPath,
    solution: BezPath,
    /// Where the layout's 0,0 is.
    origin: Vec2,
}

impl Drawing {
    fn of(maze: &Maze, style: &str) -> Self {
        let text = String::from_utf8(file(Format::Svg, maze, true, style)).unwrap();
        let svg = roxmltree::Document::parse(&text).unwrap();
        let paths = |id| {
            let groups = svg.descendants().filter(move |node| node.attribute("id") == Some(id));
            groups.flat_map(|group| group.children()).filter(roxmltree::Node::is_element)
        };
        let data = |node: roxmltree::Node| BezPath::from_svg(node.attribute("d").unwrap()).unwrap();
        let lines = |id| {
            paths(id).filter(|node| {
                node.attribute("stroke-width") != Some("1") && node.has_attribute("stroke")
            })
        };
        // The start's disc is drawn last.
        let disc = data(paths("markers").next_back().unwrap()).bounding_box().center();
        let start = maze.layout().centre(maze.start());
        Self {
            walls: lines("walls").flat_map(data).collect(),
            solution: lines("solution").flat_map(data).collect(),
            origin: disc - Point::new(start.x * CELL, start.y * CELL),
        }
    }

    fn place(&self, point: mazewright::grid::Point) -> Point {
        Point::new(point.x * CELL, point.y * CELL) + self.origin
    }
}

fn distance(path: &BezPath, point: Point) -> f64 {
    let near =
        path.segments().filter(|part| part.bounding_box().inflate(CELL, CELL).contains(point));
    near.map(|part| part.nearest(point, 0.01).distance_sq).fold(f64::INFINITY, f64::min).sqrt()
}

fn recipes() -> Vec<String> {
    let mut recipes = on_every_grid(&[
        "size=7x6 seed=1",
        "size=6 seed=2 braid=0.6 ends=random",
        "size=9 seed=3 shape=heart",
        "size=4 seed=4 levels=2",
        "size=7 seed=5 sparse=0.4",
        "size=1",
    ]);
    recipes.extend(["size=9 weave=1", "size=6 wrap=both", "size=9 rooms=2"].map(String::from));
    recipes
}

#[test]
fn a_wall_is_drawn_exactly_where_there_is_no_passage() {
    for recipe in recipes() {
        let maze = maze(&recipe);
        let (drawing, doors) = (Drawing::of(&maze, STYLE), maze.doors());
        for (cell, edge) in
            maze.cells().flat_map(|cell| maze.layout().edges(cell).map(move |edge| (cell, edge)))
        {
            let under = maze.underpass(cell).contains(edge.side);
            let open = under || maze.is_open(cell, edge.side) || doors.contains(&(cell, edge.side));
            let shares: &[f64] = if open { &[0.4, 0.5, 0.6] } else { &[0.0, 0.25, 0.5, 0.75, 1.0] };
            for &share in shares {
                let gap =
                    distance(&drawing.walls, drawing.place(scene::Segment::from(edge).at(share)));
                assert!(
                    if open { gap > 15.0 } else { gap < 0.3 },
                    "{recipe}: {cell:?}, {edge:?}: {gap}"
                );
            }
            if under {
                let rail = drawing.place(edge.middle() - edge.outward() * 0.22);
                assert!(distance(&drawing.walls, rail) < 0.3, "{recipe}: {cell:?} has no rail");
            }
        }
    }
}

#[test]
fn the_solution_visits_its_cells_and_crosses_no_wall() {
    for (recipe, smooth) in
        recipes().iter().flat_map(|recipe| [(recipe, "false"), (recipe, "true")])
    {
        let maze = maze(recipe);
        let drawing = Drawing::of(&maze, &format!("{STYLE} smooth={smooth}"));
        for part in drawing.solution.segments() {
            let samples = (part.start().distance(part.end()) / 10.0) as u32 + 2;
            for point in
                (0..=samples).map(|sample| part.eval(f64::from(sample) / f64::from(samples)))
            {
                assert!(
                    distance(&drawing.walls, point) > 15.0,
                    "{recipe}, smooth={smooth}: {point:?}"
                );
            }
        }
        let path = solution(&maze);
        for &[from, to] in path.array_windows() {
            if let Some(edge) = maze.layout().edge(from, maze.passage_to(from, to).unwrap()) {
                let gap = distance(&drawing.solution, drawing.place(edge.middle()));
                assert!(gap < 20.0, "{recipe}, smooth={smooth}: the line misses {edge:?}");
            }
        }
    }
}

#[test]
fn walls_are_merged_into_long_paths() {
    let maze = maze("size=20");
    let walls = Drawing::of(&maze, STYLE).walls;
    let lines = walls.iter().filter(|step| matches!(step, PathEl::MoveTo(_))).count();
    let pieces = 2 * 20 * 21 - maze.passages().count() - 2;
    assert!(lines < pieces / 4 && walls.segments().count() < pieces * 2 / 3, "{lines} lines");
}

#[test]
fn rings_are_true_arcs_and_groups_have_names() {
    let svg = String::from_utf8(file(
        Format::Svg,
        &maze("grid=polar size=4"),
        true,
        "cell-size=1in margin=1in",
    ))
    .unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let ids: Vec<_> = document.descendants().filter_map(|node| node.attribute("id")).collect();
    assert_eq!(ids, ["background", "solution", "walls", "markers"]);
    assert!(svg.contains("A360 360 ") && !svg.contains("style") && !svg.contains("class"));
    let width: f64 = document
        .root_element()
        .attribute("width")
        .unwrap()
        .strip_suffix("mm")
        .unwrap()
        .parse()
        .unwrap();
    assert!((width / 25.4 - 9.6).abs() < 0.03, "{width} mm");
}

#[test]
fn a_cell_has_a_wall_for_each_closed_side_and_a_sign_for_each_flight() {
    let maze = maze("grid=hex size=5 levels=3");
    for cell in maze.layout().cells() {
        let signs = scene::stairs(&maze, cell).count();
        assert_eq!(scene::walls(&maze, cell, &[]).count() + maze.exits(cell).len() - signs, 6);
    }
    let path = solution(&maze);
    let flights =
        path.array_windows().filter(|&&[a, b]| maze.passage_to(a, b).unwrap().is_stairs()).count();
    assert!(flights >= 2 && (2..=flights + 1).contains(&scene::route(&maze, &path).len()));
}
