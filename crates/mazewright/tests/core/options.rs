use mazewright::analyze::Analysis;
use mazewright::mask::Shape;
use mazewright::recipe::EndsRule;
use mazewright::{Address, Generator, Grid, GridKind, Maze, Side, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{loops, maze, recipe, seeded, tree_generators};

#[test]
fn braiding_opens_its_share_of_dead_ends_and_keeps_the_maze_underneath() {
    let perfect = maze("size=30&generator=prim&seed=2");
    let before = perfect.dead_ends().count() as f64;
    for share in [0.1, 0.5, 1.0] {
        let braided = maze(&format!("size=30&generator=prim&seed=2&braid={share}"));
        assert!(
            (braided.dead_ends().count() as f64 - before * (1.0 - share)).abs() <= 1.0,
            "{share}"
        );
        assert!(
            perfect.passages().all(|(cell, side)| braided.is_open(cell, side))
                && loops(&braided) > 0
        );
    }
}

fn bridges(maze: &Maze) -> Vec<mazewright::Cell> {
    maze.cells().filter(|&cell| !maze.underpass(cell).is_empty()).collect()
}

#[test]
fn every_generator_can_be_woven() {
    for generator in tree_generators() {
        let [light, heavy] =
            [0.2, 1.0].map(|weave| maze(&format!("size=24&generator={generator}&weave={weave}")));
        assert!(
            !bridges(&light).is_empty() && bridges(&light).len() < bridges(&heavy).len(),
            "{generator}"
        );
        assert_eq!(loops(&heavy), 0, "{generator}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn options_together_give_a_sound_maze(
        grid in select(GridKind::ALL), seed: u64, rooms in 0..3u32, sparse in select(&[0.0, 0.3, 1.0][..]), weave: bool, wrap: bool,
        levels in 1..3u32, round: bool, ends in select(EndsRule::ALL), braid in select(&[0.0, 0.6][..]),
    ) {
        let mut recipe = recipe(if round { "size=16&shape=circle" } else { "size=12" }).with_grid(grid).with_seed(seed);
        (recipe.rooms, recipe.sparse, recipe.levels, recipe.ends, recipe.braid) = (rooms, sparse, levels, Some(ends), braid);
        if grid == GridKind::Square {
            (recipe.weave, recipe.wrap) = (f64::from(u8::from(weave)), wrap.then_some(mazewright::grid::Wrap::Both));
        }
        let maze = recipe.generate().unwrap();
        let layout = maze.layout();
        let mut room_loops = 0;
        for room in maze.rooms() {
            let cells: Vec<_> = room.addresses().map(|at| layout.cell(at).unwrap()).collect();
            let inner: Vec<_> = layout.borders().filter(|&(cell, side)| cells.contains(&cell) && cells.contains(&layout.neighbour(cell, side))).collect();
            prop_assert!(inner.iter().all(|&(cell, side)| maze.is_open(cell, side)));
            room_loops += inner.len() + 1 - cells.len();
        }
        prop_assert_eq!(maze.rooms().len(), rooms as usize);
        prop_assert!(loops(&maze) == room_loops || (braid > 0.0 && loops(&maze) > room_loops));
        prop_assert!(maze.contains(maze.start()) && maze.contains(maze.goals()[0]));
        for bridge in bridges(&maze) {
            prop_assert_eq!(maze.exits(bridge) | maze.underpass(bridge), mazewright::Sides::SQUARE);
        }
    }
}

#[test]
fn sparse_fills_in_its_share() {
    assert_eq!(maze("size=20&generator=prim&sparse=0.4").cell_count(), 240);
    let bare = maze("size=20&sparse=1");
    assert_eq!(bare.cell_count(), Solver::Bfs.solve(&bare).unwrap().path.len());
}

#[test]
fn bias_turns_passages_its_way() {
    for generator in Generator::ALL.iter().filter(|generator| generator.takes_bias()) {
        let [across, down] = ["across", "down"].map(|bias| {
            let maze = maze(&format!("size=40&generator={generator}&bias={bias}"));
            assert_eq!(loops(&maze), 0);
            maze.passages().filter(|passage| passage.1 == Side::EAST).count() as f64 / 1599.0
        });
        assert!(across > 0.58 && down < 0.42, "{generator}: {across}, {down}");
    }
}

#[test]
fn straight_gives_longer_runs_on_every_grid() {
    for generator in Generator::ALL.iter().filter(|generator| generator.takes_straight()) {
        for grid in GridKind::ALL {
            let [plain, straight] = [0.0, 0.9].map(|straight| {
                let maze =
                    maze(&format!("size=24&grid={grid}&generator={generator}&straight={straight}"));
                let runs_on = |&cell: &_| {
                    maze.exits(cell).into_iter().any(|side| {
                        !(maze.layout().ahead(cell, side) & maze.exits(cell)).is_empty()
                    })
                };
                maze.cells().filter(runs_on).count()
            });
            assert!(straight * 10 > plain * 12, "{generator} on {grid}: {plain}, {straight}");
        }
    }
}

#[test]
fn a_unicursal_path_goes_through_every_cell() {
    for generator in tree_generators() {
        for (size, cells) in [("12x8", 96), ("2x2", 4), ("2x10", 20)] {
            let maze = maze(&format!("size={size}&generator={generator}&unicursal"));
            assert_eq!((Solver::Bfs.solve(&maze).unwrap().path.len(), loops(&maze)), (cells, 0));
        }
    }
}

#[test]
fn ends_follow_their_rule() {
    let ends = |text: &str| {
        let maze = maze(text);
        [maze.start(), maze.goals()[0]].map(|cell| maze.layout().address(cell))
    };
    assert_eq!(ends("size=7x5"), [Address::new(0, 0), Address::new(6, 4)]);
    assert_eq!(ends("size=7x5&ends=center"), [Address::new(0, 0), Address::new(3, 2)]);
    assert_eq!(ends("size=7x5&levels=3")[1], Address::new(6, 4).on_level(2));
    assert_eq!(ends("size=2&ends=centre"), [Address::new(0, 0), Address::new(1, 0)]);
    assert_ne!(ends("size=20&ends=random&seed=1"), ends("size=20&ends=random&seed=2"));
    for text in ["size=15&ends=longest", "size=15&ends=longest&braid=0.5&weave=0.5"] {
        let analysis = Analysis::of(&maze(text)).unwrap();
        assert_eq!(analysis.solution_moves, Some(analysis.longest_path));
    }
}

#[test]
fn every_shape_has_its_ends_inside_with_openings() {
    for grid in GridKind::ALL {
        for shape in Shape::ALL {
            let maze = maze(&format!("grid={grid}&shape={shape}&ends=corners"));
            assert_eq!((loops(&maze), maze.doors().len()), (0, 2), "{shape} on {grid}");
        }
    }
    assert_eq!(maze("size=7&ends=centre").doors().len(), 1);
}

#[test]
fn pieces_of_a_mask_are_joined_by_the_shortest_bridges() {
    // Two blocks of 2×3 cells, three columns apart.
    let maze = maze("size=7x3&mask=7x3.0.2.3.4.3.4.3.2");
    assert_eq!((maze.cell_count(), loops(&maze)), (15, 0));
}

#[test]
fn every_letter_can_be_a_mask() {
    for text in ["ABCDEFGHIJKLM", "nopqrstuvwxyz", "0123456789", "!?.,:'-+ ♥\nÆØŁÇÉÑÜß"] {
        assert_eq!(loops(&maze(&format!("mask-text={text}"))), 0);
    }
}

#[test]
fn a_name_keeps_its_accents_however_they_are_typed() {
    let cells = |text: &str| {
        let maze = maze(&format!("size=120x40&mask-text={text}"));
        maze.cells().collect::<Vec<_>>()
    };
    for (name, plainer) in [
        ("Şule", "Sule"),
        ("Nguyễn", "Nguyên"),
        ("Ștefan", "Stefan"),
        ("Đức", "Đúc"),
        ("Łęk", "Łek"),
    ] {
        assert_ne!(cells(name), cells(plainer), "{name}");
    }
    assert_eq!(cells("Nguye\u{302}\u{303}n C\u{327}"), cells("Nguyễn Ç"));
}

#[test]
fn a_bar_in_a_mask_is_a_line_break() {
    let [bar, line_break] =
        ["Hi | Mia", "Hi\nMia"].map(|text| maze(&format!("mask-text={text}")).fingerprint());
    assert_eq!(bar, line_break);
}
