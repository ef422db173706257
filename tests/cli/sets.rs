use std::collections::BTreeSet;

use crate::support::{names_in, run, run_in};

#[test]
fn tokens_name_a_cell_by_row_and_column() {
    let ran = run("batch --size 2x1 --count 1 --seed 1 --solution --format tokens");
    let (passages, rest) = ran.out.split_once(" ; ").unwrap();
    let either = ["<ADJLIST_START> (0,0) <--> (0,1)", "<ADJLIST_START> (0,1) <--> (0,0)"];
    assert!(either.contains(&passages), "{passages}");
    assert_eq!(
        rest,
        "<ADJLIST_END> <ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (0,1) <TARGET_END> <PATH_START> (0,0) (0,1) <PATH_END>\n"
    );
    assert!(ran.err.contains("not square"), "{}", ran.err);
    assert!(run("batch --size 3 --count 1 --format tokens").out.ends_with("<TARGET_END>\n"));
}

#[test]
fn three_splits_share_no_maze() {
    let folder = tempfile::tempdir().unwrap();
    let splits = [
        ("--count 150 --seed 1", "train.npz"),
        ("--count 50 --seed 2 --exclude train.npz", "valid.tokens"),
        ("--count 50 --seed 3 --exclude train.npz --exclude valid.tokens", "test.jsonl"),
    ];
    let mut passages = BTreeSet::new();
    for (settings, name) in splits {
        let batch = format!("batch --size 4 --unique {settings}");
        assert_eq!(run_in(folder.path(), &format!("{batch} -o {name}")).code, 0);
        let lines = run_in(folder.path(), &batch).json_lines();
        passages.extend(lines.iter().map(|line| line["passages"].to_string()));
    }
    assert_eq!(passages.len(), 250);
    assert!(std::fs::read(folder.path().join("train.npz")).unwrap().starts_with(b"PK"));
}

#[test]
fn a_batch_that_cannot_be_made_says_why_and_leaves_no_file() {
    let cases = [
        ("--size 2 --unique -o a.jsonl", "distinct mazes of size 2x2 have run out"),
        ("--size 2 --unique -o a.npz", "--count 2"),
        ("--size 5..9 --min-moves 25 -o a.npz", "no maze of size 5x5 has more than 24"),
        ("--size 9..5 -o a.npz", "a rising range"),
        ("--grid hex -o a.npz", "npz cannot hold the hex grid"),
        ("--levels 2 -o a.tokens", "tokens cannot hold levels"),
        ("--wrap x -o a.npz", "cannot hold wrap"),
        ("--weave 0.01 -o a.npz", "cannot hold weave"),
        ("--terrain 0.01 -o a.tokens", "cannot hold terrain"),
        ("--goal 1,1 --goal 2,2 -o a.npz", "cannot hold several goals"),
        ("--size 1 -o a.tokens", "no passage"),
        ("--size 20000 -o a.npz", "--shard"),
        ("-o a{n}.npz", "whole batch"),
        ("-o a.npy", ".npz"),
        ("--format numpy", "npz or tokens"),
    ];
    for (settings, words) in cases {
        let folder = tempfile::tempdir().unwrap();
        let ran = run_in(folder.path(), &format!("batch --count 9 --seed 1 {settings}"));
        assert!(ran.code == 2 && ran.err.contains(words), "{settings}: {}", ran.err);
        assert_eq!(names_in(folder.path()), [""; 0]);
    }
    assert!(run("generate -o a.npz").err.contains("only a batch"));
}

#[test]
fn what_a_set_leaves_out_is_told() {
    let cases = [
        ("--shape circle -o a.npz", "a cell with no passage"),
        ("--theme dark --pictures -o a.npz", "--theme has no effect on npz"),
        ("--pictures --format tokens", "--pictures has no effect on tokens"),
        ("--pictures", "--pictures has no effect on maze"),
        ("--size 5..9", "reaches only 6x6"),
        ("--exclude -", "holds no maze"),
    ];
    for (settings, words) in cases {
        let ran = run(&format!("batch --count 2 --seed 1 {settings}"));
        assert!(ran.code == 0 && ran.err.contains(words), "{settings}: {}", ran.err);
    }
    assert_eq!(run("batch --count 2 --seed 1 --solution --pictures -o a.npz").err, "");
}
