//! Mazes without end.

use std::collections::HashSet;

use mazewright::play::Endless;
use mazewright::recipe::Chunk;
use mazewright::{Address, Generator, Maze, Random, Recipe, Settings, Side, Size, World, analyze};

const PLACES: [(i64, i64); 4] = [(0, 0), (-1, 5), (i64::MAX, i64::MAX), (i64::MIN, -7)];

fn recipe(pairs: &str) -> Recipe {
    Recipe::from_pairs(pairs.split(' ').filter_map(|pair| pair.split_once('='))).unwrap()
}

fn is_connected(maze: &Maze) -> bool {
    analyze::distances(maze, maze.start()).unwrap().reached() == maze.cell_count()
}

/// How far along its side each gate is.
fn seam(maze: &Maze, side: Side) -> Vec<u32> {
    let gates = maze.gates().iter().filter(|gate| gate.1 == side);
    let along = |at: Address| if side.index().is_multiple_of(2) { at.column } else { at.row };
    gates.map(|gate| along(maze.layout().address(gate.0))).collect()
}

#[test]
fn every_chunk_is_perfect_and_agrees_with_its_neighbours() {
    for &generator in Generator::ALL.iter().filter(|&&it| it != Generator::Contest) {
        let world = World::new(&Recipe::new(11, 7).with_generator(generator).with_seed(3)).unwrap();
        for place in PLACES.map(|(x, y)| Chunk::new(x, y)) {
            let [maze, right, below] =
                [place, place.moved(1, 0), place.moved(0, 1)].map(|it| world.chunk(it).unwrap());
            assert!(is_connected(&maze), "{generator} {place}");
            assert_eq!(maze.passages().count(), 76, "{generator} {place}");
            assert_eq!(seam(&maze, Side::EAST), seam(&right, Side::WEST));
            assert_eq!(seam(&maze, Side::SOUTH), seam(&below, Side::NORTH));
            assert_eq!([Side::EAST, Side::SOUTH].map(|side| seam(&maze, side).len()), [3, 4]);
            assert!(!maze.passages().eq(right.passages()), "{generator} repeats itself");
            let tiles = maze.tiles(1).unwrap();
            let walls = tiles.rows().flatten().map(|is_floor| u8::from(!is_floor));
            assert!(maze.doors().is_empty() && walls.eq(tiles.walls().unwrap()));
        }
    }
}

#[test]
fn a_region_is_its_chunks_joined() {
    for pairs in ["size=1", "size=2x5", "size=9 weave=1 terrain=0.3", "size=12 rooms=2 braid=0.5"] {
        let world = World::new(&recipe(pairs)).unwrap();
        let region = world.region(Chunk::new(-2, -1), Size::new(3, 2)).unwrap();
        assert!(is_connected(&region), "{pairs}");
        let Size { width, height } = world.chunk_size();
        for cell in region.cells() {
            let at = region.layout().address(cell);
            let (chunk, inner) = world.locate(
                i64::from(at.column) - 2 * i64::from(width),
                i64::from(at.row) - i64::from(height),
            );
            let part = world.chunk(chunk).unwrap();
            let same = part.layout().cell(inner).unwrap();
            assert_eq!(
                (region.exits(cell) | region.gate_sides(cell), region.cell_cost(cell)),
                (part.exits(same) | part.gate_sides(same), part.cell_cost(same)),
                "{pairs} at {at}"
            );
        }
    }
}

#[test]
fn what_would_break_a_seam_is_refused_by_name() {
    for (pairs, named) in [
        ("grid=hex", "the hex grid"),
        ("shape=star", "shape"),
        ("levels=2", "levels"),
        ("wrap=x", "wrap"),
        ("sparse=0.5", "sparse"),
        ("blocked=true", "blocked"),
        ("difficulty=hard", "difficulty"),
    ] {
        let refusal = World::new(&recipe(pairs)).unwrap_err().to_string();
        assert!(refusal.contains("a chunk") && refusal.ends_with(named), "{refusal}");
    }
    for text in ["3", "1,2,3", "1.5,2", "9223372036854775808,0"] {
        assert!(text.parse::<Chunk>().is_err(), "{text}");
    }
}

#[test]
fn an_endless_walk_keeps_its_place_and_does_not_grow() {
    let world = World::new(&recipe("size=20x14 seed=5")).unwrap();
    let first = Chunk::new(i64::MAX, 0);
    let mut walk = Endless::new(world.clone(), first, Address::new(0, 0)).unwrap();
    let (cells, mut random) = (walk.game().maze().cell_count(), Random::new(1, "walk"));
    let (mut column, mut row, mut chunks) = (0, 0, HashSet::new());
    for moves in 1..=4500 {
        let ways = walk.game().ways();
        let (heading, side) = ways[random.index(ways.len())];
        assert!(walk.play(|game| game.go(heading)).unwrap());
        let (right, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side.index()];
        (column, row) = (column + right, row + down);
        let (chunk, at) = world.locate(column, row);
        assert_eq!((walk.place(), walk.moves()), ((first.moved(chunk.x, chunk.y), at), moves));
        assert!(walk.game().moves() <= 4000 && walk.game().maze().cell_count() == cells);
        chunks.insert(chunk);
    }
    assert!(chunks.len() > 2);
    let again = Endless::new(world, walk.place().0, walk.place().1).unwrap();
    assert_eq!(again.game().ways(), walk.game().ways());
    assert!(walk.play(mazewright::play::Game::take_back).unwrap());
    assert_eq!(walk.moves(), 4499);
}
