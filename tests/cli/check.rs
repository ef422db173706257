//! `check`, on the examples and on the homework, done rightly and with the usual mistakes.
#![cfg(target_os = "linux")]

use std::fs;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::own::{EXAMPLES, with};

const PYTHON: &str = "
    came_from, queue = {start: None}, [start]
    while queue:
        cell = queue.pop(0)
        visit(cell)
        if cell in goals:
            path = []
            while cell is not None:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        for beyond in neighbours[cell]:
            if beyond not in came_from:
                came_from[beyond] = cell
                queue.append(beyond)";

const JAVASCRIPT: &str = "
  const cameFrom = new Map([[start, null]]), queue = [start];
  const wayTo = (cell) => { const path = []; for (; cell; cell = cameFrom.get(cell)) path.push(cell); return path.reverse(); };
  while (queue.length > 0) {
    const cell = queue.shift();
    visit(cell);
    if (goals.includes(cell)) return wayTo(cell);
    for (const next of neighbours.get(cell)) {
      if (!cameFrom.has(next)) { cameFrom.set(next, cell); queue.push(next); }
    }
  }";

/// A folder with the homework in it, done with `wrong` in place of `right`, and the command to run it.
fn homework(language: &str, right: &str, wrong: &str) -> (TempDir, String) {
    let (runner, gap, answer) = match language {
        "py" => ("python3", "# Your code goes here.", PYTHON),
        _ => ("node", "// Your code goes here.", JAVASCRIPT),
    };
    assert!(answer.contains(right));
    let starter = fs::read_to_string(format!("{EXAMPLES}/homework/starter.{language}")).unwrap();
    let (folder, name) = (tempdir().unwrap(), format!("Zoë's work.{language}"));
    fs::write(folder.path().join(&name), starter.replace(gap, &answer.replace(right, wrong)))
        .unwrap();
    (folder, format!("{runner} \"{name}\""))
}

fn failed_cases(report: &Value) -> Vec<&str> {
    let cases = report["cases"].as_array().unwrap().iter();
    cases.filter(|it| it["failed"] != 0).map(|it| it["case"].as_str().unwrap()).collect()
}

#[test]
fn the_examples_pass() {
    for (role, command, flags) in [
        ("solver", "python3 $EXAMPLES/solver.py", "--grid all"),
        ("solver", "node $EXAMPLES/solver.mjs", ""),
        ("generator", "python3 $EXAMPLES/generator.py", "--grid all"),
        ("generator", "node $EXAMPLES/generator.mjs", ""),
    ] {
        let script =
            format!("mazewright check --json --time-limit 300 --{role}-command \"$C\" {flags}");
        let ran = with(tempdir().unwrap().path(), command, &script);
        assert_eq!((ran.code, &ran.json()["failures"]), (0, &Value::Array(vec![])), "{command}");
        assert!(ran.json()["passed"].as_u64() > Some(20));
    }
}

#[test]
fn each_usual_mistake_fails_where_it_should_and_its_command_shows_it() {
    let recursive =
        "const wayTo = (cell) => cell ? [...wayTo(cameFrom.get(cell)), cell] : []; const unused =";
    for (language, right, wrong, case, words) in [
        ("py", "pop(0)", "pop()", "several goals", "legal, but not shortest"),
        ("py", "path[::-1]", "path", "tiny", "backwards"),
        ("py", "cell in goals", "cell == goals[0]", "several goals", "not shortest"),
        (
            "py",
            "cell in goals",
            "cell in goals and cell != start",
            "start at the goal",
            "the start is a goal",
        ),
        ("py", "while queue", "while True", "no path", "IndexError"),
        ("mjs", "const wayTo =", recursive, "deep", "Maximum call stack"),
    ] {
        let (folder, command) = homework(language, right, wrong);
        let script = "mazewright check --json --time-limit 300 --expect fewest-moves --solver-command \"$C\"";
        let ran = with(folder.path(), &command, script);
        let (report, failures) = (ran.json(), ran.json()["failures"].as_array().unwrap().clone());
        assert_eq!((ran.code, failures[0]["case"].as_str().unwrap()), (1, case), "{wrong}");
        assert_eq!(report["failed"], failures.len());
        assert!(failures.is_sorted_by_key(|failure| failure["cells"].as_u64()));
        assert!(failures[0]["why"].as_str().unwrap().contains(words), "{}", failures[0]);
        let shown = with(folder.path(), "", failures[0]["command"].as_str().unwrap());
        assert!(shown.err.contains(words), "{wrong}: {}", shown.err);
    }
}

#[test]
fn a_legal_path_is_told_from_the_fewest_moves_and_from_the_shortest_way() {
    for (pop, cases) in
        [("pop(0)", &["terrain"][..]), ("pop()", &["loops", "several goals", "terrain"])]
    {
        let (folder, command) = homework("py", "pop(0)", pop);
        let script = "mazewright check --json --time-limit 300 --solver-command \"$C\"";
        assert_eq!(failed_cases(&with(folder.path(), &command, script).json()), cases);
    }
}

#[test]
fn a_generator_is_told_of_its_loops() {
    let all = r#"python3 -c 'import json
for e in json.loads(input())["edges"]: print(json.dumps({"open": [e["source"], e["target"]]}))'"#;
    let folder = tempdir().unwrap();
    let check = |flags: &str| {
        with(
            folder.path(),
            all,
            &format!("mazewright check --time-limit 300 --generator-command \"$C\" {flags}"),
        )
    };
    let ran = check("");
    assert!(ran.code == 1 && ran.out.contains("connected, but has 1 loop"), "{}", ran.out);
    assert!(ran.out.contains("To watch it: mazewright watch --size 2x2"), "{}", ran.out);
    assert_eq!(check("--expect connected").code, 0);
    assert_eq!(check("--expect shortest").code, 2);
}

#[test]
fn a_class_is_marked_into_a_table() {
    let (folder, _) = homework("mjs", "", "");
    let script =
        "cp $EXAMPLES/homework/starter.py idle.py; python3 $EXAMPLES/homework/mark.py Zo* idle.py";
    let ran = with(folder.path(), "", script);
    let rows: Vec<Vec<&str>> = ran.out.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!((rows[1][0], rows[1][2]), ("Zoë's work.mjs", "0"), "{}{}", ran.out, ran.err);
    assert_eq!(rows[2][..2], ["idle.py", "4"], "only the mazes with no path");
}
