use mazewright::edit::{Editor, Tool};
use mazewright::grid::Point;
use mazewright::play::Game;
use mazewright::{Cell, Maze, Random, Size, Solver, TerrainKind};

use crate::support::{every_pairing, maze};

fn costly(maze: &Maze) -> usize {
    maze.cells().filter(|&cell| maze.cell_cost(cell) > 1).count()
}

#[test]
fn it_covers_its_share_and_moves_no_wall() {
    let others =
        ["size=12&sparse=0.4&rooms=1", "size=12&braid=1&difficulty=hard", "size=6&unicursal"];
    let recipes = every_pairing().step_by(7).chain(others.map(crate::support::recipe));
    for mut recipe in recipes.filter(|recipe| recipe.validate().is_ok()) {
        let plain = recipe.generate().unwrap();
        for share in [0.3, 1.0] {
            recipe.terrain = share;
            let maze = recipe.generate().unwrap();
            assert!((costly(&maze) as f64 - share * maze.cell_count() as f64).abs() < 1.0);
            assert!(maze.passages().eq(plain.passages()) && maze.ends() == plain.ends());
            assert!(maze != plain && maze.fingerprint() != plain.fingerprint());
        }
    }
}

#[test]
fn a_move_costs_the_mean_of_its_cells() {
    let mut field = Maze::tile_map(Size::new(2, 2), |_, _| 1).unwrap();
    let (plain, cells) = (field.clone(), [0, 1, 3].map(Cell::from_index));
    assert!(field.set_cell_cost(cells[2], 4).unwrap());
    assert_eq!(Solver::Dijkstra.solve(&field).unwrap().length, Some(3.5));
    field.set_diagonals(true).unwrap();
    let across = field.path_length(&[cells[2], cells[0]]);
    assert!((across - 2.5 * std::f64::consts::SQRT_2).abs() < 1e-15);
    assert!(
        field.set_cell_cost(cells[1], 0).is_err() && field.set_cell_cost(cells[1], 10).is_err()
    );
    field.set_diagonals(false).unwrap();
    field.set_cell_cost(cells[2], 1).unwrap();
    assert!(!field.has_terrain() && field == plain);
    assert_eq!(
        [1, 2, 4, 9].map(|cost| TerrainKind::of_cost(cost).map(TerrainKind::cost)),
        [None, Some(3), Some(5), Some(9)]
    );
}

#[test]
fn with_loops_the_cheapest_route_is_often_not_the_one_of_fewest_moves() {
    let differs = |seed: &u32| {
        let maze = maze(&format!("size=20x12&braid=0.8&terrain=0.35&seed={seed}"));
        let [fewest, cheapest] = [Solver::Bfs, Solver::Dijkstra].map(|it| it.solve(&maze).unwrap());
        assert!(
            !Solver::Bfs.is_shortest_on(&maze) && Solver::default_for(&maze).is_shortest_on(&maze)
        );
        cheapest.length < fewest.length && cheapest.moves() > fewest.moves()
    };
    let count = (0..100).filter(differs).count();
    assert!(count > 45, "{count}");
}

#[test]
fn a_brush_lays_it_and_clears_it_and_paint_keeps_it() {
    let mut editor = Editor::new(maze("size=5x1"));
    let mut stroke = |tool, from: f64, to: f64| {
        editor.stroke(tool, Point::new(from, 0.5), Point::new(to, 0.5)).unwrap();
        editor.lift();
        (0..5).map(|index| editor.maze().cell_cost(Cell::from_index(index))).collect::<Vec<_>>()
    };
    assert_eq!(stroke(Tool::Grass, 0.5, 3.5), [3, 3, 3, 3, 1]);
    assert_eq!(stroke(Tool::Water, 2.5, 3.5), [3, 3, 9, 9, 1]);
    assert_eq!(stroke(Tool::Grass, 1.5, 2.5), [3, 1, 1, 9, 1]);
    assert_eq!(stroke(Tool::Paint, 3.4, 3.6), [3, 1, 1, 1, 1]);
    assert_eq!(stroke(Tool::Paint, 3.4, 3.6), [3, 1, 1, 9, 1]);
}

#[test]
fn a_game_adds_up_the_cost_and_hints_at_the_cheapest_way() {
    let rough = maze("size=12&braid=1&terrain=0.5&seed=3");
    let least = Solver::Dijkstra.solve(&rough).unwrap().length;
    let mut game = Game::new(rough).unwrap();
    assert_eq!((game.cost(), game.least_cost()), (Some(0.0), least));
    while let Some(heading) = game.ask_for_hint().unwrap() {
        game.go(heading);
    }
    assert_eq!(game.cost(), least);
    assert_eq!(Game::new(maze("size=3")).unwrap().cost(), None);
}

#[test]
fn a_cost_map_is_the_tile_map_with_those_costs() {
    let mut random = Random::new(1, "costs");
    for round in 0..300 {
        let size = Size::new(1 + random.below(20), 1 + random.below(20));
        let most = [2, 10][round % 2];
        let mut costs: Vec<u8> = (0..size.area()).map(|_| random.below(most) as u8).collect();
        costs[round % size.area() as usize] = 1;
        let tile = |x, y| costs[(y * size.width + x) as usize].min(1);
        let mut expected = Maze::tile_map(size, tile).unwrap();
        for (index, &cost) in costs.iter().enumerate() {
            expected.set_cell_cost(Cell::from_index(index), cost.max(1)).unwrap();
        }
        let maze = Maze::cost_map(size, &costs).unwrap();
        assert!(maze == expected && maze.cell_count() == expected.cell_count(), "round {round}");
    }
    for costs in [&[1, 10][..], &[0, 0], &[1]] {
        assert!(Maze::cost_map(Size::new(2, 1), costs).is_err());
    }
}
