//! PNGs that carry their maze.

use mazewright_formats::picture::{self, Encoding};

use crate::support::{carve, draw_signed, pixels, read, settings, solve};

#[test]
fn any_square_maze_reads_back_in_any_style() {
    let recipes = [
        "size=1",
        "size=30x12 shape=heart",
        "size=9 weave=1 wrap=x",
        "size=5 levels=3",
        "size=12 rooms=2 sparse=0.4",
    ];
    for recipe in recipes {
        for style in ["", "look=corridors wall-width=50% title=Hello", "theme=ink marks=none"] {
            let maze = carve(recipe);
            let found = read(&draw_signed(&maze, Some(&solve(&maze)), style)).unwrap();
            assert!(found.maze == maze, "{recipe} with {style}");
        }
    }
}

#[test]
fn its_cells_are_where_they_were_drawn() {
    let maze = carve("size=6 levels=2");
    let png = draw_signed(&maze, None, "title=Hello goal-colour=ff0000");
    let found = read(&png).unwrap();
    let goal = maze.layout().address(maze.goals()[0]);
    let point = found.picture.point_of(goal);
    assert_eq!(pixels(&png).get_pixel(point.x as u32, point.y as u32).0, [255, 0, 0]);
    assert_eq!(found.picture.address_at(point), Some(goal));
    let mut solved = Vec::new();
    found.picture.write_solution(&mut solved, Encoding::Png, &maze, &solve(&maze)).unwrap();
    assert!(pixels(&solved) != pixels(&png));
}

#[test]
fn a_damaged_chunk_or_a_setting_leaves_it_to_the_pixels() {
    let maze = carve("size=8");
    let mut png = draw_signed(&maze, None, "");
    let by_pixels =
        |found: picture::Found| found.maze == maze && found.notes[0].contains("square lattice");
    assert!(by_pixels(picture::read(&png, &settings("picture=lattice")).unwrap()));
    let passages = png.windows(11).position(|bytes| bytes == b"passages\":\"").unwrap();
    png[passages + 12] = if png[passages + 12] == b'A' { b'B' } else { b'A' };
    assert!(by_pixels(read(&png).unwrap()));
}
