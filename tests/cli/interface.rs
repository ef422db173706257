use serde_json::json;

use crate::support::{command, finish, piped, run};

#[test]
fn solve_prints_the_promised_fields() {
    let ran = run("solve --size 2x1 --seed 7 --json");
    let expected = json!({"solver": "bfs", "status": "solved", "moves": 1, "length": 1.0, "visited": 2, "steps": 2, "notes": [], "doubtful": false, "path": [[0, 0], [1, 0]]});
    assert_eq!((ran.code, ran.json(), &*ran.err), (0, expected, ""));
    assert_eq!(
        run("solve --size 1 --levels 2 --json").json()["path"],
        json!([[0, 0, 0], [0, 0, 1]])
    );
    assert!(run("solve --size 4 --solver genetic --json").json()["generations"].is_u64());
}

#[test]
fn no_path_and_giving_up_are_exit_1() {
    let ran = piped("solve - --json", "#####\n#S#G#\n#####\n");
    assert_eq!(
        (ran.code, &ran.json()["status"], &ran.json()["moves"]),
        (1, &json!("no-path"), &json!(null))
    );
    let ran = run("solve --size 9 --max-steps 3");
    assert!(ran.code == 1 && ran.err.contains("Gave up after 3 steps"), "{}", ran.err);
}

#[test]
fn a_drawn_seed_is_told_and_gives_the_maze_again() {
    let first = run("generate --size 9");
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&format!("generate --size 9 --seed {seed}")).out, first.out);
}

#[test]
fn a_picked_maze_is_told_as_plain_flags() {
    let picked = run("generate --difficulty medium --seed 1");
    let flags = picked.err.trim().strip_prefix("picked as medium: ").unwrap();
    assert_eq!(run(&format!("generate {flags}")).out, picked.out);
}

#[test]
fn with_no_terminal_watch_prints_the_solved_maze() {
    let solved = run("solve --size 6 --seed 3");
    for args in ["watch --size 6 --seed 3", "--size 6 --seed 3"] {
        assert_eq!(run(args).out, solved.out);
    }
    let bare = run("");
    assert!(bare.code == 0 && bare.out.contains('S') && bare.err.contains("Solved in"));
    assert_eq!(run("generate --size 6 --seed 3 --solution").out, solved.out);
}

#[test]
fn everything_listed_can_be_used() {
    let list = run("list --json").json();
    let names = |key: &str| {
        list[key]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [names("grids").len(), names("generators").len(), names("solvers").len()],
        [6, 17, 16]
    );
    for generator in list["generators"].as_array().unwrap() {
        for grid in names("grids") {
            let name = generator["name"].as_str().unwrap();
            let size = if name == "contest" { 16 } else { 4 };
            let ran = run(&format!("solve --size {size} --grid {grid} --generator {name}"));
            let is_listed = generator["grids"].as_array().unwrap().contains(&json!(grid));
            assert_eq!(
                (ran.code, ran.out.is_empty()),
                if is_listed { (0, false) } else { (2, true) },
                "{generator} on {grid}"
            );
        }
    }
    for format in names("formats") {
        let size = if format == "maz" { 16 } else { 4 };
        let ran = run(&format!("generate --size {size} --seed 1 --format {format}"));
        assert!(ran.code == 0 && !ran.out.is_empty(), "{format}: {}", ran.err);
    }
    assert!(names("solvers").iter().all(|name| run("list").out.contains(name)));
}

#[test]
fn analyze_prints_the_promised_fields() {
    let found = run("analyze --size 5x1 --json").json();
    for (key, value) in [
        ("cells", 5),
        ("passages", 4),
        ("components", 1),
        ("loops", 0),
        ("dead_ends", 2),
        ("solution_moves", 4),
    ] {
        assert_eq!(found[key], value, "{key}");
    }
    assert_eq!(found["effort"], 4.0);
    assert!(run("analyze --size 5x1").out.contains("40.0% of cells"));
}

#[test]
fn all_solvers_race_in_a_table() {
    let args = "solve --size 5 --seed 2 --braid 1 --solver all";
    let (table, lines) = (run(args).out, run(&format!("{args} --json")).json_lines());
    assert_eq!((table.lines().count(), lines.len()), (17, 16));
    assert!(table.starts_with("Solver") && lines[0]["shortest"] == true);
    let first: Vec<&str> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(first[..3], ["bfs", "solved", &lines[0]["steps"].to_string()]);
}

#[test]
fn aliases_are_taken() {
    let same = |a: &str, b: &str| {
        assert_eq!(
            run(&format!("generate --seed 1 --format svg {a}")).out,
            run(&format!("generate --seed 1 --format svg {b}")).out
        );
    };
    same(
        "--grid hexagon --ends center --wall-color red",
        "--grid hex --ends centre --wall-colour red",
    );
    same("--straight", "--straight 75%");
}

#[test]
fn completions_and_the_manual_know_the_catalogue() {
    for args in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "manual generate",
        "generate --help",
    ] {
        assert!(run(args).out.replace('\\', "").contains("origin-shift"), "{args}");
    }
}

#[test]
fn a_books_help_does_not_offer_what_a_book_refuses() {
    let (book, generate) = (run("book --help").out, run("generate --help").out);
    for flag in ["--terrain", "--blocked", "--chunk"] {
        assert!(generate.contains(flag) && !book.contains(flag), "{flag}");
    }
}

#[test]
fn app_writes_the_page_and_keeps_the_recipe() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = command(folder.path(), "app --size 9 --solver flood --mask-text HI -o page.html");
    app.env("BROWSER", "no-such-browser");
    let ran = finish(app, "");
    assert!(ran.code == 0 && ran.err.contains("No browser"), "{}", ran.err);
    let (address, fragment) = ran.out.trim().split_once('#').unwrap();
    assert!(address.starts_with("file://") && address.ends_with("/page.html"));
    assert_eq!(fragment, "size=9x9&mask-text=HI&solver=flood");
    assert!(std::fs::read_to_string(folder.path().join("page.html")).unwrap().contains(fragment));
}

#[cfg(unix)]
#[test]
fn browser_is_a_list_of_commands_with_a_place_for_the_address() {
    let cases = [
        ("no-such-browser:sh log.sh", ""),
        ("false:sh log.sh --flag 'a b'", "--flag|a b|"),
        ("sh log.sh --open=%s", "--open="),
    ];
    for (browser, before) in cases {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("log.sh"), "printf '%s|' \"$@\" > args").unwrap();
        let mut app = command(folder.path(), "app --size 9 --seed 1 -o page.html");
        app.env("BROWSER", browser);
        let ran = finish(app, "");
        let args = std::fs::read_to_string(folder.path().join("args")).unwrap();
        assert_eq!((args, &*ran.err), (format!("{before}{}|", ran.out.trim()), ""));
    }
}
