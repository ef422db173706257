//! `mouse`, with the example and with mice that go wrong.

use std::fs;
use std::path::Path;

use crate::support::{Ran, command, finish, run, run_in};

const EXAMPLE: &str = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/examples/mouse.py'");
const WALL_FOLLOWER: &str = "ask() { echo $1; read reply; }; while :; do
    ask turnLeft; while ask wallFront; [ $reply = true ]; do ask turnRight; done; ask moveForward; done";

fn mouse_in(folder: &Path, args: &str, program: &str) -> Ran {
    let mut command = command(folder, &format!("mouse --time-limit 120 {args}"));
    command.args(["--command", program]);
    finish(command, "")
}

fn mouse(args: &str, program: &str) -> Ran {
    mouse_in(tempfile::tempdir().unwrap().path(), args, program)
}

#[test]
fn the_example_runs_the_shortest_route_in_each_maze_of_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    for output in ["a.maz", "b.num", "c.txt --format micromouse", "d.maze"] {
        let made =
            run_in(folder.path(), &format!("generate --generator contest --seed 1 -o {output}"));
        assert_eq!((made.code, &*made.err), (0, ""));
    }
    fs::write(folder.path().join("README.md"), "Four mazes").unwrap();
    let ran = mouse_in(folder.path(), ". --json", EXAMPLE);
    let runs = ran.json_lines();
    assert!(
        ran.code == 0 && runs.len() == 4 && ran.err.contains("left out ./README.md"),
        "{}",
        ran.err
    );
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    for run in &runs {
        assert!(
            run["reached"] == true && run["crashes"] == 0 && run["ended"] == "finished",
            "{run}"
        );
        assert_eq!(run["best_run"]["distance"], 2 * run["shortest_moves"].as_u64().unwrap());
        assert_eq!(run["score"], runs[0]["score"]);
    }

    fs::write(folder.path().join("b.num"), "no maze").unwrap();
    let ran = mouse_in(folder.path(), ".", "true");
    assert!(
        ran.code == 2 && ran.err.contains("b.num") && ran.out.lines().count() == 4,
        "{}",
        ran.err
    );
}

#[test]
fn a_wall_follower_solves_a_tree_but_no_contest_maze() {
    let lost = mouse("--seed 1 --max-steps 1500 --json", WALL_FOLLOWER);
    let run = lost.json();
    assert!(lost.code == 1 && run["reached"] == false && run["score"] == 2000.0, "{run}");
    assert!(run["ended"] == "step-limit" && run["steps"] == 1500, "{run}");
    let found = mouse("--generator prim --size 6 --seed 1 --max-steps 300", WALL_FOLLOWER);
    assert!(found.code == 0 && found.out.contains("yes"), "{}{}", found.out, found.err);
}

#[test]
fn what_goes_wrong_is_told_with_the_mouses_log() {
    let ran =
        mouse("--seed 1 --json", r"printf 'oops\033\n'; echo moveForward; echo lost >&2; exit 3");
    assert!(ran.code == 1 && ran.json()["ended"] == "failed" && ran.json()["steps"] == 1);
    for told in [r#""oops\u{1b}""#, "exit status 3", "\n  lost"] {
        assert!(ran.err.contains(told), "{}", ran.err);
    }
    let ran = mouse("--seed 1", "echo turnLeft; echo moveForward; exit 134");
    assert!(ran.err.contains("first crashed at step 2, in cell 0 0, facing west"), "{}", ran.err);
    assert!(ran.err.contains("exit status 134, as a shell reports SIGABRT"), "{}", ran.err);
    let ran = run("mouse --seed 1 --time-limit 0.05 --command cat");
    assert!(
        ran.code == 1 && ran.out.contains("timed-out") && ran.err.contains("flush"),
        "{}",
        ran.err
    );
    for (args, program, told) in [
        ("", "./no-such-mouse", "was not found"),
        ("--grid hex", "true", "--grid"),
        ("--max-steps 0", "true", "max-steps"),
        ("--watch", "true", "needs a terminal"),
        (".", "true", "holds no"),
    ] {
        let ran = mouse(args, program);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(told), "{}", ran.err);
    }
}

#[test]
fn a_mouse_hears_the_reset_button_and_its_log_is_shown() {
    let asks =
        "for line in wasReset turnLeft wasReset; do echo $line; read reply; echo $reply >&2; done";
    let ran = mouse("--seed 1 --reset-after 1", asks);
    assert!(ran.err.ends_with("  false\n  ack\n  true\n"), "{}", ran.err);
}

#[test]
fn what_mms_would_misread_is_noted() {
    let told = |args: &str| run(&format!("generate --seed 1 {args}")).err;
    assert!(told("--format micromouse").contains("would ignore this maze's ends"));
    assert!(told("--format num").contains("would ignore this maze's ends"));
    assert_eq!(told("--format micromouse --size 5 --start 0,4 --goal 2,2"), "");
    for (size, is_misread) in [("5", true), ("9x3", true), ("9x4", false), ("11x9", false)] {
        let said = told(&format!("--format num --size {size}"));
        assert_eq!(said.contains("for a drawing"), is_misread, "{size}: {said}");
    }
    assert!(told("--format micromouse --generator contest --solution").contains("for walls"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_the_mouse_and_its_children() {
    for signal in ["TERM", "INT", "HUP"] {
        let folder = tempfile::tempdir().unwrap();
        let program = format!("sleep 600 & echo $! > child; kill -{signal} $PPID; wait");
        let ran = mouse_in(folder.path(), "--seed 1 --time-limit 5", &program);
        let child = fs::read_to_string(folder.path().join("child")).unwrap();
        assert!(!Path::new("/proc").join(child.trim()).exists(), "{signal}: {}", ran.err);
        assert!(signal != "TERM" || ran.code == 130, "{}", ran.err);
    }
}

#[test]
fn a_book_of_contest_mazes_needs_no_size() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "book --generator contest --count 2 --seed 1 -o book.pdf");
    assert!(ran.code == 0 && folder.path().join("book.pdf").exists(), "{}", ran.err);
}
