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
fn each_maze_has_its_own_seed_and_neighbouring_batches_share_none() {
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
