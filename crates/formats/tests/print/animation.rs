//! GIF.

use std::io::Cursor;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};
use mazewright::Maze;
use mazewright_formats::write::Format;

use crate::{file, maze};

fn frames(maze: &Maze, style: &str) -> Vec<Frame> {
    let gif = GifDecoder::new(Cursor::new(file(Format::Gif, maze, false, style))).unwrap();
    gif.into_frames().collect_frames().unwrap()
}

fn count(frame: &Frame, colour: [u8; 4]) -> usize {
    frame.buffer().pixels().filter(|pixel| pixel.0 == colour).count()
}

#[test]
fn a_gif_lasts_as_long_as_was_asked() {
    for (recipe, seconds) in
        [("size=1", 1.0), ("size=6 grid=polar", 2.5), ("size=7 weave=1 braid=0.5", 2.0)]
    {
        let frames = frames(&maze(recipe), &format!("duration={seconds} cell-size=8"));
        let time: Duration = frames.iter().map(|frame| Duration::from(frame.delay())).sum();
        assert_eq!(time, Duration::from_secs_f64(seconds), "{recipe}");
    }
}

#[test]
fn a_gif_goes_from_no_walls_to_the_solved_maze() {
    const WALL: [u8; 4] = [0, 0, 0, 255];
    const SOLUTION: [u8; 4] = [0, 0, 255, 255];
    let (mut maze, style) = (maze("size=8"), "duration=2 cell-size=20 solution-colour=blue");
    let still =
        image::load_from_memory(&file(Format::Png, &maze, true, style)).unwrap().into_rgba8();
    let shown = frames(&maze, style);
    assert!(shown.len() > 30 && count(&shown[0], WALL) == 0);
    for (drawn, last) in still.pixels().zip(shown.last().unwrap().buffer().pixels()) {
        assert!(![WALL, SOLUTION].contains(&drawn.0) || drawn == last);
    }

    // Without a recipe there is no carving to show.
    maze.set_recipe(None);
    let shown = frames(&maze, style);
    assert_eq!(count(&shown[0], WALL), count(shown.last().unwrap(), WALL));
}
