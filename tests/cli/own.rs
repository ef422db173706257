//! Programs of one's own, with `solve`, `generate` and `watch`.
#![cfg(target_os = "linux")]

use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use crate::support::{Ran, finish, in_shell, names_in};

pub const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");

/// Runs `script`, in which `$C` is `command`.
pub fn with(folder: &Path, command: &str, script: &str) -> Ran {
    let mut shell = in_shell(folder, script);
    shell.env("C", command).env("EXAMPLES", EXAMPLES);
    finish(shell, "")
}

/// The maze is a U: 0,0 to 0,1 to 1,1 to 1,0.
fn solve(command: &str, flags: &str) -> Ran {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("u.txt"), "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n")
        .unwrap();
    with(folder.path(), command, &format!("mazewright solve u.txt --solver-command \"$C\" {flags}"))
}

const RIGHT: &str = r#"echo '{"path":[[0,0],[0,1],[1,1],[1,0]]}'"#;

#[test]
fn only_the_path_is_required() {
    let ran = solve(RIGHT, "--json");
    let report = ran.json();
    assert_eq!((ran.code, &report["moves"], &report["steps"]), (0, &json!(3), &json!(0)));
    assert_eq!((&report["solver"], &report["verdict"]), (&json!("own"), &json!("shortest")));
    assert!(solve(RIGHT, "").err.contains("Solved in 3 moves (own)"));
}

#[test]
fn a_wrong_answer_is_told_from_an_illegal_one() {
    for (path, code, words) in [
        (
            "[[0,0],[0,1],[0,0],[0,1],[1,1],[1,0]]",
            0,
            "not shortest: it has 5 moves, and 3 would do",
        ),
        ("null", 1, "but there is a path of 3 moves"),
        ("[[0,0],[1,0]]", 2, "move 1, from 0,0 to 1,0, goes through a wall"),
        ("[[0,0],[0,1],[1,0]]", 2, "move 2, from 0,1 to 1,0, jumps"),
        ("[[1,0],[1,1],[0,1],[0,0]]", 2, "the path is backwards"),
        ("[[0,0],[0,1]]", 2, "the path ends at 0,1"),
    ] {
        let ran = solve(&format!("echo '{{\"path\":{path}}}'"), "");
        assert!(ran.code == code && ran.err.contains(words), "{path}: {} {}", ran.code, ran.err);
    }
}

#[test]
fn a_program_that_goes_wrong_is_told_of_with_its_own_errors() {
    for (command, flags, words) in [
        ("exit 3", "", "exit status 3"),
        ("sleep 600", "--time-limit 2", "time limit of 2 s"),
        ("echo hello", "", "the line `hello` is not understood"),
        ("true", "", "ended with no answer"),
        (&format!("{RIGHT}; {RIGHT}"), "", "more came after the answer"),
        ("no-such-program", "", "was not found"),
    ] {
        let ran = solve(&format!("printf 'last \\033[2Jwords\\n' >&2; {command}"), flags);
        assert!(ran.code == 2 && ran.err.contains(words), "{command}: {}", ran.err);
        assert!(ran.err.contains(r"last \u{1b}[2Jwords") && ran.out.is_empty(), "{}", ran.err);
    }
}

#[test]
fn flags_that_cannot_count_are_refused_or_noted() {
    assert_eq!(solve(RIGHT, "--solver bfs").code, 2);
    assert_eq!(solve(RIGHT, "--generator-command true").code, 2);
    assert!(solve(RIGHT, "--max-steps 1").err.contains("--max-steps has no effect"));
    let folder = tempdir().unwrap();
    let run = |script| with(folder.path(), "true", script);
    assert!(
        run("mazewright solve --size 2 --time-limit 1").err.contains("--time-limit has no effect")
    );
    assert_eq!(run("mazewright generate --generator prim --generator-command true").code, 2);
    assert_eq!(run("mazewright generate --size 2 -o plain.mazerun").code, 2);
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[test]
fn it_takes_the_first_lane_of_a_race() {
    let lines = solve(RIGHT, "--solver all --json").json_lines();
    assert_eq!((&lines[0]["solver"], &lines[0]["shortest"]), (&json!("own"), &json!(true)));
    assert_eq!(lines.len(), mazewright::Solver::ALL.len() + 1);
    assert!(lines[1..].iter().all(|line| line.get("verdict").is_none()));
}

#[test]
fn a_run_is_saved_without_its_command_and_opens_again() {
    let folder = tempdir().unwrap();
    let run = |script: &str| with(folder.path(), "", script);
    let made = run(r#"mazewright solve --grid hex --size 5 --seed 3 --json -o run.mazerun \
        --generator-command "python3 $EXAMPLES/generator.py" --solver-command "node $EXAMPLES/solver.mjs""#);
    let (made, opened) = (made.json(), run("mazewright solve run.mazerun --json").json());
    for field in ["solver", "verdict", "steps", "visited", "path"] {
        assert_eq!(made[field], opened[field], "{field}");
    }
    assert_eq!(
        run("mazewright solve run.mazerun --solver bfs --json").json()["path"],
        made["path"]
    );
    assert!(
        !std::fs::read_to_string(folder.path().join("run.mazerun")).unwrap().contains("examples")
    );
    assert_eq!(run("mazewright convert run.mazerun -o run.gif").code, 0);
    assert!(std::fs::read(folder.path().join("run.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn of_a_faulty_run_only_the_recording_is_written() {
    let folder = tempdir().unwrap();
    let run = |script: &str| with(folder.path(), r#"echo '{"visit":[0,0]}'; exit 7"#, script);
    for name in ["run.svg", "run.mazerun"] {
        assert_eq!(
            run(&format!("mazewright solve --size 3 --solver-command \"$C\" -o {name}")).code,
            2
        );
    }
    assert_eq!(names_in(folder.path()), ["run.mazerun"]);
    let watched = run("mazewright watch run.mazerun");
    assert!(
        watched.code == 2 && watched.err.contains("exit status 7") && watched.out.contains('S')
    );
}

#[test]
fn a_generator_begins_with_every_wall_standing() {
    let folder = tempdir().unwrap();
    let command = r#"cat > given.json; printf '%s\n' '{"open":[[0,0],[1,0]]}' '{"open":[[0,1],[0,0]]}' '{"close":[[1,0],[0,0]]}'"#;
    let ran = with(
        folder.path(),
        command,
        r#"mazewright generate --size 2 --seed 5 --format graph --generator-command "$C""#,
    );
    assert_eq!(ran.json()["edges"], json!([{"source": [0, 0], "target": [0, 1]}]));
    assert!(ran.err.contains("the maze is not connected"), "{}", ran.err);
    let given = std::fs::read_to_string(folder.path().join("given.json")).unwrap();
    assert_eq!(given.lines().count(), 1);
    let given: serde_json::Value = serde_json::from_str(&given).unwrap();
    assert_eq!(
        (given["edges"].as_array().unwrap().len(), &given["graph"]["seed"]),
        (4, &json!("5"))
    );
}
