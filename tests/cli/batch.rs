use std::collections::BTreeSet;

use crate::support::{names_in, piped, run, run_in};

const BATCH: &str = "batch --size 6 --count 50 --solution";

#[test]
fn the_bytes_do_not_depend_on_threads_or_shards() {
    let whole = run(&format!("{BATCH} --seed 1 --threads 1")).out;
    assert_eq!(whole.lines().count(), 50);
    assert_eq!(run(&format!("{BATCH} --seed 1 --threads 5")).out, whole);
    for shards in [3, 60] {
        let parts: String = (1..=shards)
            .map(|part| run(&format!("{BATCH} --seed 1 --shard {part}/{shards}")).out)
            .collect();
        assert_eq!(parts, whole);
    }
}

#[test]
fn each_maze_has_its_own_seed_and_neighbouring_batches_share_no_seed() {
    let lines = [1, 2]
        .map(|seed| run(&format!("{BATCH} --format graph --seed {seed}")).json_lines())
        .concat();
    let seeds: BTreeSet<&str> =
        lines.iter().map(|line| line["graph"]["seed"].as_str().unwrap()).collect();
    assert_eq!(seeds.len(), 100);
    let seed = lines[7]["graph"]["seed"].as_str().unwrap();
    assert_eq!(
        run(&format!("generate --size 6 --solution --format graph --seed {seed}")).json(),
        lines[7]
    );
}

#[test]
fn a_line_is_a_maze_file() {
    let line = run("batch --size 6 --count 1 --seed 1").out;
    assert_eq!(piped("analyze - --json", &line).json()["passages"], 35);
}

#[test]
fn numbered_files_have_their_answers_beside() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "batch --size 5 --count 4 --shard 2/2 --solution -o m-{n}.svg");
    assert_eq!(
        names_in(folder.path()),
        ["m-3-solution.svg", "m-3.svg", "m-4-solution.svg", "m-4.svg"]
    );
    let (name, seed) = ran.out.lines().next().unwrap().split_once('\t').unwrap();
    assert_eq!(
        std::fs::read_to_string(folder.path().join(name)).unwrap(),
        run(&format!("generate --size 5 --format svg --seed {seed}")).out
    );
}

#[test]
fn numbered_lines_are_json_and_help_shows_the_number() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "batch --size 4 --count 1 --seed 1 -o j{n}.jsonl");
    let file = std::fs::read_to_string(folder.path().join("j1.jsonl")).unwrap();
    assert_eq!(file, run("batch --size 4 --count 1 --seed 1").out);
    run_in(folder.path(), "batch --size 4 --count 1 -o t{n}");
    assert!(std::fs::read_to_string(folder.path().join("t1")).unwrap().contains('─'));
    for args in ["batch --help", "manual batch", "completions fish"] {
        assert!(run(args).out.contains("with {n} in it"), "{args}");
    }
}

#[test]
fn an_unlucky_seed_is_passed_over_and_a_hopeless_recipe_says_why() {
    let batch = "batch --count 100 --seed 1 --size 10 --rooms 8 --format graph";
    let ran = run(batch);
    assert!(ran.code == 0 && ran.err.contains("took another"), "{}", ran.err);
    let lines = ran.json_lines();
    let seed = lines[61]["graph"]["seed"].as_str().unwrap();
    assert_eq!(
        run(&format!("generate --size 10 --rooms 8 --format graph --seed {seed}")).json(),
        lines[61]
    );
    assert_eq!([1, 2].map(|part| run(&format!("{batch} --shard {part}/2")).out).concat(), ran.out);

    let ran = run("batch --count 3 --size 4 --rooms 9 -o r.jsonl");
    assert!(
        ran.code == 2 && ran.err.contains("error: maze 1: ") && ran.err.contains("rooms"),
        "{}",
        ran.err
    );
}

#[test]
fn the_files_that_were_written_before_a_failure_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("m3.txt")).unwrap();
    let ran = run_in(folder.path(), "batch --size 3 --count 5 -o m{n}.txt");
    let listed: Vec<_> = ran.out.lines().map(|line| line.split_once('\t').unwrap().0).collect();
    assert_eq!((ran.code, listed), (2, vec!["m1.txt", "m2.txt", "m4.txt", "m5.txt"]));
    assert!(ran.err.contains("m3.txt: it is a folder"), "{}", ran.err);
}
