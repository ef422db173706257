use mazewright::{Recipe, Settings};

#[test]
fn the_walls_at_once_are_those_of_each_tile() {
    let options = [
        ("braid", "0"),
        ("braid", "1"),
        ("rooms", "2"),
        ("sparse", "0.4"),
        ("shape", "circle"),
        ("wrap", "both"),
        ("start", "0,0"),
    ];
    let mut compared = 0;
    for size in ["1", "1x5", "6x1", "2", "13x9", "20"] {
        for (option, seed) in options.into_iter().flat_map(|it| (0..5).map(move |seed| (it, seed)))
        {
            let recipe = Recipe::from_pairs([("size", size), option]).unwrap().with_seed(seed);
            let Ok(maze) = recipe.generate() else { continue };
            for corridor in [1, 2] {
                let tiles = maze.tiles(corridor).unwrap();
                let each: Vec<u8> = tiles.rows().flatten().map(|it| u8::from(!it)).collect();
                assert_eq!(tiles.walls().unwrap(), each, "{:?}", recipe.pairs());
                compared += 1;
            }
        }
    }
    assert!(compared > 250, "{compared}");
}
