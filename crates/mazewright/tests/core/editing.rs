use mazewright::grid::Point;
use mazewright::play::{Heading, Walker};
use mazewright::{Address, Cell, Grid, Layout, Maze, Random, Side, Size, Solver};

use crate::support::maze;

#[test]
fn edits_change_both_sides_of_a_wall_and_drop_the_recipe() {
    let mut maze = maze("size=2x1");
    let (left, right) = (maze.start(), maze.goals()[0]);
    assert!(
        !maze.open(left, Side::NORTH) && !maze.open(left, Side::EAST) && maze.recipe().is_some()
    );
    assert!(
        maze.close(right, Side::WEST) && !maze.is_open(left, Side::EAST) && maze.recipe().is_none()
    );
    assert_eq!(Solver::Bfs.solve(&maze).unwrap().to_string(), "No path");
    assert!(maze.open(left, Side::EAST));
    assert_eq!(Solver::Bfs.solve(&maze).unwrap().to_string(), "Solved in 1 move");
}

#[test]
fn any_edits_leave_every_passage_two_way() {
    let mut random = Random::new(1, "edits");
    let mut maze = Maze::walled(Layout::squares(5, 5).unwrap()).unwrap();
    for _ in 0..20_000 {
        let (cell, side) =
            (maze.layout().random_cell(&mut random), Side::from_index(random.index(4)).unwrap());
        match random.below(8) {
            0 => drop(maze.open(cell, side)),
            1 | 2 => drop(maze.tunnel(cell, side)),
            3 => maze.set_solid(cell, random.chance(0.2)).unwrap(),
            _ => drop(maze.close(cell, side)),
        }
        for cell in maze.layout().cells() {
            for other in maze.exits(cell).into_iter().map(|side| maze.follow(cell, side)) {
                assert!(maze.contains(other) && maze.passage_to(other, cell).is_some());
            }
        }
    }
}

#[test]
fn an_edited_tile_map_equals_one_made_afresh() {
    let mut random = Random::new(2, "edits");
    let mut floor = [true; 36];
    let afresh = |floor: &[bool; 36]| {
        let mut maze =
            Maze::tile_map(Size::new(6, 6), |x, y| u8::from(floor[(y * 6 + x) as usize])).unwrap();
        maze.set_diagonals(true).unwrap();
        maze
    };
    let mut maze = afresh(&floor);
    for _ in 0..300 {
        let index = 1 + random.index(34);
        floor[index] = !floor[index];
        maze.set_solid(Cell::from_index(index), !floor[index]).unwrap();
        assert!(maze == afresh(&floor));
    }
}

#[test]
fn tiles_show_walls_passages_and_doors() {
    let mut maze = Maze::walled(Layout::squares(2, 2).unwrap()).unwrap();
    let picture = |maze: &Maze, corridor| -> Vec<String> {
        maze.tiles(corridor)
            .unwrap()
            .rows()
            .map(|row| row.map(|floor| if floor { '.' } else { '#' }).collect())
            .collect()
    };
    maze.open(maze.start(), Side::EAST);
    assert_eq!(picture(&maze, 1), ["#.###", "#...#", "#####", "#.#.#", "###.#"]);
    assert_eq!(picture(&maze, 2)[..2], ["#..####", "#.....#"]);
    for (cell, side) in maze.layout().clone().borders() {
        maze.open(cell, side);
    }
    assert_eq!(picture(&maze, 1)[2], "#...#");
}

#[test]
fn a_walker_who_follows_hints_arrives_by_a_shortest_path() {
    for text in ["size=9&weave=1", "size=6&grid=hex&levels=2", "size=5&grid=polar&braid=1"] {
        let maze = maze(text);
        let mut walker = Walker::new(&maze);
        while !walker.has_arrived(&maze) {
            let next = walker.hint(&maze).unwrap()[1];
            assert!(walker.run(&maze, maze.passage_to(walker.here(), next).unwrap()));
        }
        assert_eq!(Some(walker.moves()), Solver::Bfs.solve(&maze).unwrap().moves());
    }
}

#[test]
fn headings_are_as_drawn() {
    let hex = maze("size=3&grid=hex");
    let middle = hex.layout().cell(Address::new(1, 1)).unwrap();
    let headings: Vec<_> = hex
        .layout()
        .sides(middle)
        .into_iter()
        .map(|side| Heading::of(&hex, middle, side).name())
        .collect();
    assert_eq!(headings, ["north-east", "east", "south-east", "south-west", "west", "north-west"]);
    let corridor = maze("size=3x1");
    let toward = |x, y| Walker::new(&corridor).side_toward(&corridor, Point::new(x, y));
    assert_eq!([toward(5.0, 1.0), toward(0.0, 1.0)], [Some(Side::EAST), None]);
}
