use mazewright::{Address, Recipe, Settings, SolveOptions};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{maze, recipe, seeded, try_recipe};

#[test]
fn a_recipe_reads_back_from_its_pairs() {
    let every_key = "size=9x8&grid=hex&generator=growing-tree&seed=18446744073709551615&difficulty=hard&levels=2&wrap=x&braid=0.1\
                     &weave=25%&rooms=2&sparse=0.3&terrain=0.2&bias=down&straight=0.5&mix=oldest=2,random&unicursal&blocked&chunk=-1,2&ends=random&start=1,2,1&goal=3,4&goal=0,0";
    for mask in [
        "shape=heart&reveal-shape=star",
        "mask-text=Hi there&reveal-text=Ho",
        "mask=3x2.1.4.1&reveal=2x2.0.3.1",
    ] {
        let recipe = recipe(&format!("{every_key}&{mask}"));
        assert_eq!(recipe.pairs().len(), Recipe::ALL.len() - 3);
        assert_eq!(Recipe::from_pairs(recipe.pairs()).unwrap(), recipe);
    }
}

#[test]
fn a_refusal_says_what_would_be_accepted() {
    let cases = [
        ("size=0x5", "such as 30x20"),
        ("size=-3", "such as 30x20"),
        ("size=20001", "the limit is 400,000,000"),
        ("size=4294967296x2", "the limit is 400,000,000"),
        ("size=4294967295&levels=100", "the limit is 400,000,000"),
        ("size=99999999999999999999999", "the limit is 400,000,000"),
        ("size=4000000000&grid=polar", "the limit is 400,000,000"),
        ("grid=cube", "square, hex, triangle, polar, octagon or cairo"),
        ("braid=NaN", "from 0 to 1"),
        ("seed=-1", "from 0 to 18446744073709551615"),
        ("size=5&start=5,0", "columns run from 0 to 4"),
        ("size=5&grid=polar&goal=6,1", "the columns of ring 1 from 0 to 5"),
        ("size=9&shape=diamond&goal=0,0", "outside the mask: the nearest open cell is 2,2"),
        ("size=2x9&wrap=x", "at least 3"),
        ("size=5&unicursal", "such as 6x6"),
        ("size=6&unicursal&braid=1", "does not go with braid"),
        ("generator=eller&grid=polar", "use backtracker, prim"),
        ("generator=prim&straight=1", "use backtracker, hunt-and-kill or growing-tree"),
        ("grid=hex&weave=1", "square grid only"),
        ("mask=2x2.4", "the mask is empty"),
        ("mask=2x2.1.1", "add up"),
        ("mask=99999x99999.1", "the limit is 4,096"),
        ("mask-text= ", "at least one letter"),
        ("mask-text=<", "no letter for '<'"),
        ("shape=star&mask-text=A", "one outline"),
        ("size=4&rooms=9", "use fewer rooms"),
        ("colour=red", "size, grid, generator"),
    ];
    for (text, expected) in cases {
        let error = try_recipe(text).and_then(|recipe| recipe.generate()).unwrap_err().to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
    let error = SolveOptions::from_pairs([("solver", "\u{1b}[2J")]).unwrap_err().to_string();
    assert!(!error.contains('\u{1b}') && error.contains("bfs, flood"), "{error}");
}

#[test]
fn moved_ends_keep_a_recipe_only_if_it_still_names_the_maze() {
    for text in [
        "size=8",
        "size=8&weave=1&rooms=1",
        "size=8&ends=longest",
        "size=8&sparse=0.5",
        "size=8&unicursal",
        "size=8&generator=designed",
    ] {
        let mut maze = maze(text);
        maze.set_ends(Some(Address::new(7, 7)), &[]).unwrap();
        assert_eq!(maze.recipe().is_some(), text == "size=8" || text.contains("weave"), "{text}");
        assert!(maze.recipe().is_none_or(|recipe| recipe.generate().unwrap() == maze));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_settings_give_a_maze_or_an_error(pairs in prop::collection::vec(
        (select(Recipe::ALL), select(&["1", "2", "3", "6", "0", "2x7", "0.5", "1,1", "polar", "triangle", "cairo", "star", "both", "easy",
            "longest", "centre", "random", "across", "eller", "designed", "fractal", "origin-shift", "blob-division", "2x1.1.1", "."][..])), 0..60,
    )) {
        let mut recipe = Recipe::new(4, 4);
        for (setting, value) in pairs {
            let mut changed = recipe.clone();
            if changed.set(setting.key, value).is_ok() && changed.validate().is_ok() {
                recipe = changed;
            }
        }
        if let Ok(maze) = recipe.generate() {
            let is_solved = mazewright::Solver::Bfs.solve(&maze).unwrap().moves().is_some();
            prop_assert_eq!(is_solved, !recipe.blocked);
        }
    }
}
