//! The simulator, against figures worked out from the code of mms; and our own micromouse's proof.

use mazewright::mouse::{Ending, Simulator};
use mazewright::{Grid, Layout, Maze, Side, SolveOptions, Solver};

use crate::support::{cut, maze};

/// No wall but the outline.
fn hall(width: u32, height: u32) -> Simulator {
    let mut maze = Maze::walled(Layout::squares(width, height).unwrap()).unwrap();
    for (cell, side) in maze.layout().clone().borders() {
        maze.open(cell, side);
    }
    Simulator::new(&maze, 100).unwrap()
}

/// The replies to commands that are parted by commas.
fn replies(simulator: &mut Simulator, commands: &str) -> String {
    commands.split(", ").filter_map(|line| simulator.obey(line)).collect::<Vec<_>>().join(" ")
}

#[test]
fn walls_are_seen_from_cells_and_from_gaps() {
    let mut mouse = hall(3, 2);
    let around = "wallFront, wallFrontRight, wallRight, wallBackRight, wallBack, wallBackLeft, wallLeft, wallFrontLeft";
    assert_eq!(replies(&mut mouse, "mazeWidth, mazeHeight, wasReset"), "3 2 false");
    assert_eq!(replies(&mut mouse, around), "false true false true true true true true");
    assert_eq!(
        replies(&mut mouse, "wallFront 2, wallFront 3, wallRight 4, wallRight 5"),
        "false true false true"
    );
    assert_eq!(
        replies(&mut mouse, "wallFront 0, wallBack -1, wallFront 2147483647"),
        "false true true"
    );
    mouse.obey("moveForwardHalf");
    assert_eq!(replies(&mut mouse, around), "false false true false false true true true");
    assert_eq!(
        replies(&mut mouse, "turnRight45, moveForwardHalf, moveForwardHalf"),
        "ack ack crash"
    );
}

#[test]
fn a_crash_stops_at_the_wall_and_is_charged_for_the_whole_move() {
    let mut mouse = hall(5, 5);
    let crashes = "moveForward 0, moveForward x, moveForwardHalf -1, getStat total-distance";
    assert_eq!(replies(&mut mouse, crashes), "crash crash crash 0");
    let far = "moveForward 9, wallFront, moveForward, getStat total-distance";
    assert_eq!(replies(&mut mouse, far), "crash true crash 18");
    assert_eq!(mouse.mouse().crashes(), 5);
}

#[test]
fn the_score_is_the_best_run_and_a_tenth_of_everything() {
    let mut mouse = hall(5, 5);
    assert_eq!(replies(&mut mouse, "getStat score, getStat best-run-turns"), "2000 -1");
    // Two turns before the run, one in it, and four cells of two half steps each.
    replies(
        &mut mouse,
        "turnLeft, turnRight90, moveForward, moveForward, turnRight, moveForward, moveForward",
    );
    let best = "getStat best-run-distance, getStat best-run-effective-distance, getStat best-run-turns, getStat score";
    assert_eq!(replies(&mut mouse, best), "8 8 1 10.1");
    let dash = "moveForward 2, turnRight, moveForward 2";
    replies(&mut mouse, &format!("ackReset, {dash}"));
    assert_eq!(replies(&mut mouse, "getStat current-run-effective-distance"), "21");
    assert_eq!(replies(&mut mouse, best), "8 8 1 12.3");
    replies(&mut mouse, &format!("turnRight, {dash}, turnRight, {dash}"));
    assert_eq!(replies(&mut mouse, best), "8 6 1 11.9");
}

#[test]
fn the_reset_button_stays_pressed_until_it_is_answered() {
    let mut mouse = hall(5, 5).with_reset_after(2);
    let lines = "ackReset, wasReset, moveForward, wasReset, turnLeft, wasReset, ackReset, wasReset";
    assert_eq!(replies(&mut mouse, lines), "ack false ack true ack true ack false");
    assert_eq!(replies(&mut mouse, "wallFront, wallBack"), "false true");
}

#[test]
fn only_a_stop_in_the_centre_counts() {
    let mut mouse = hall(1, 5);
    assert_eq!(replies(&mut mouse, "moveForward 4, getStat score"), "ack 2000");
    assert_eq!(
        replies(&mut mouse, "turnLeft, turnLeft, moveForward 2, getStat score"),
        "ack ack ack 11"
    );
}

#[test]
fn other_lines_are_counted_and_get_no_reply() {
    let mut mouse = hall(2, 2);
    let lines = "hello, turnLeft 2, getStat luck, setColor 0 0 z, setWall 0 0 ne, wallUp, , setText 9 9 far";
    assert_eq!((&*replies(&mut mouse, lines), mouse.ignored()), ("", Some(("hello", 6))));
}

#[test]
fn a_mouse_that_never_ends_is_stopped() {
    for (line, ending, answered) in
        [("turnLeft", Ending::StepLimit, 100), ("wasReset", Ending::AtRest, 10_000)]
    {
        let mut mouse = hall(3, 3);
        assert_eq!(std::iter::from_fn(|| mouse.obey(line)).count(), answered);
        assert_eq!(mouse.ending(), Some(ending));
    }
}

#[test]
fn a_replay_shows_the_drawing_as_it_was_at_each_step() {
    let mut mouse = hall(3, 3).recording();
    let lines = "setText 0 0 a \u{1b}é456789012, setWall 0 1 s, moveForward, setColor 0 0 V, clearAllText, turnLeft, clearColor 0 0, clearWall 0 0 n";
    replies(&mut mouse, lines);
    let mut replay = mouse.into_replay().unwrap();
    let expected = [(Some("a ??456789"), None, true), (None, Some('V'), true), (None, None, false)];
    for step in [2, 0, 1, 1, 2] {
        let mouse = replay.seek(step);
        let (sketch, cell) = (mouse.sketch(), mouse.maze().start());
        let drawn = (sketch.text(cell), sketch.colour(cell), sketch.has_wall(cell, Side::NORTH));
        assert_eq!((mouse.steps(), drawn), (step, expected[step as usize]));
    }
}

#[test]
fn asked_for_proof_our_micromouse_finds_the_fewest_moves() {
    let kinds = [
        "generator=contest",
        "size=12&braid=1",
        "size=9&braid=0.6&weave=1",
        "size=8&braid=1&grid=hex&goal=7,0&goal=3,7",
        "size=5&braid=1&levels=2&wrap=both",
        "size=1",
    ];
    let (mut options, mut missed) = (SolveOptions::new(Solver::Micromouse), 0);
    options.prove_shortest = true;
    for (kind, seed) in kinds.iter().flat_map(|kind| (0..20).map(move |seed| (kind, seed))) {
        let mut maze = maze(&format!("{kind}&seed={seed}"));
        if seed % 2 == 1 {
            cut(&mut maze, 12, seed);
        }
        let fewest = Solver::Bfs.solve(&maze).unwrap().moves();
        assert_eq!(options.solve(&maze).unwrap().moves(), fewest, "{kind}, seed {seed}");
        missed += usize::from(Solver::Micromouse.solve(&maze).unwrap().moves() != fewest);
    }
    assert!(missed > 10, "{missed}");
}
