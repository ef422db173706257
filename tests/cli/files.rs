use std::fs;

use crate::support::{names_in, piped, run, run_in};

#[test]
fn a_saved_maze_solves_and_converts_as_its_recipe_does() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = "--size 11x8 --seed 5 --braid 0.3 --start 2,3 --goal 9,1";
    for name in ["m.maze", "m.json", "m.txt", "m.png"] {
        assert_eq!(run_in(folder.path(), &format!("generate {recipe} -o {name}")).code, 0);
        assert_eq!(
            run_in(folder.path(), &format!("solve {name} --json")).json()["path"],
            run(&format!("solve {recipe} --json")).json()["path"],
            "{name}"
        );
        assert_eq!(
            run_in(folder.path(), &format!("convert {name}")).out,
            run(&format!("generate {recipe}")).out,
            "{name}"
        );
    }
}

#[test]
fn ends_go_with_a_file_but_a_recipe_does_not() {
    let maze = run("generate --size 5x1 --format maze").out;
    assert_eq!(piped("solve - --json --start 3,0 --goal 0,0 --goal 4,0", &maze).json()["moves"], 1);
    let ran = piped("solve - --grid hex", &maze);
    assert!(ran.code == 2 && ran.err.contains("--grid makes a new maze"));
}

#[test]
fn scenarios_give_a_line_each() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n")
        .unwrap();
    fs::write(
        folder.path().join("a.scen"),
        "version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.41421\n0\ta.map\t3\t2\t1\t1\t2\t0\t2\n",
    )
    .unwrap();
    let ran = run_in(folder.path(), "solve a.map --scenarios a.scen --json");
    let lines = ran.json_lines();
    assert!(ran.err.contains("2 of 2 solved; 2 at the published length"), "{}", ran.err);
    assert!(
        lines[0]["solver"] == "astar"
            && lines[0]["moves"] == 1
            && lines[1]["length"] == 2.0
            && lines[0].get("path").is_none()
    );
    assert_eq!(
        run_in(folder.path(), "solve a.map --scenarios a.scen --json --no-diagonal").json_lines()
            [0]["moves"],
        2
    );
}

#[test]
fn a_mask_comes_from_a_picture_and_travels_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "generate --size 3 --seed 1 --pixel-tiles -o mask.png");
    assert_eq!(
        run_in(folder.path(), "generate --size 21 --seed 1 --mask mask.png -o m.maze").code,
        0
    );
    fs::remove_file(folder.path().join("mask.png")).unwrap();
    let found = run_in(folder.path(), "analyze m.maze --json").json();
    assert!(
        found["components"] == 1 && (200..400).contains(&found["cells"].as_u64().unwrap()),
        "{found}"
    );
}

#[test]
fn a_streamed_picture_is_the_same_as_one_made_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    for args in [
        "generate --generator eller --size 30x20 --seed 1 --pixel-tiles -o streamed.png",
        "generate --generator eller --size 30x20 --seed 1 -o m.maze",
        "convert m.maze --pixel-tiles -o whole.png",
    ] {
        assert_eq!(run_in(folder.path(), args).code, 0);
    }
    assert_eq!(
        fs::read(folder.path().join("streamed.png")).unwrap(),
        fs::read(folder.path().join("whole.png")).unwrap()
    );
}

#[test]
fn companions_are_written_beside() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "generate --size 4 -o level.tmj").code, 0);
    assert_eq!(run_in(folder.path(), "generate --grid polar -o refused.tmj").code, 2);
    assert_eq!(run_in(folder.path(), "book --count 2 --answers separate -o book.pdf").code, 0);
    assert_eq!(
        names_in(folder.path()),
        ["book-answers.pdf", "book.pdf", "level-tiles.png", "level.tmj"]
    );
}
