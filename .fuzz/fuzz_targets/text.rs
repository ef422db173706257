//! Typed mazes, contest files, benchmark maps and their scenarios.
#![no_main]

use mazewright::{Maze, Size};
use mazewright_formats::read::{self, InputFormat};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    use InputFormat::{Blocks, Lines, Matrix, Maz, MovingAi, Num};
    let forced = [Lines, Blocks, Matrix, Num, Maz, MovingAi];
    mazewright_fuzz::open(file, None);
    mazewright_fuzz::open(file, Some(forced[file.len() % forced.len()]));

    let map = Maze::tile_map(Size::new(5, 4), |x, y| u8::from(x != y)).expect("it has floor");
    for problem in read::scenarios(file, &map).unwrap_or_default() {
        assert!(map.contains(problem.ends.start()) && map.contains(problem.ends.goals()[0]));
    }
});
