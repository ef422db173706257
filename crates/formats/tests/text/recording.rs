//! A program's lines, and the file that keeps its run.

use mazewright::Recipe;
use mazewright::recording::{Recorder, Recording, VerdictKind};
use mazewright_formats::read::{ReadOptions, read};
use mazewright_formats::recording::{record_line, write};

/// Stored once, and never made again.
const STORED: &str = include_str!("version-1/run.mazerun");

fn recorded(mut recorder: Recorder, lines: &[&str]) -> Recording {
    lines.iter().all(|line| record_line(&mut recorder, line));
    recorder.finish().unwrap()
}

fn solved(lines: &[&str]) -> Recording {
    recorded(Recorder::solving(Recipe::new(2, 1).generate().unwrap()).unwrap(), lines)
}

fn open(text: &str) -> mazewright_formats::Result<Recording> {
    Ok(read(text.as_bytes(), &ReadOptions::default())?.recording.unwrap())
}

fn text_of(recording: &Recording) -> String {
    let mut file = Vec::new();
    write(&mut file, recording).unwrap();
    String::from_utf8(file).unwrap()
}

#[test]
fn lines_are_taken_as_languages_print_them() {
    let run =
        solved(&["\u{FEFF}{ \"visit\": [0, 0] }\r", "", r#"{"path": [[0.0, 0.0], [1.0, 0, 0]]}"#]);
    assert_eq!((run.verdict().kind, run.steps().len()), (VerdictKind::Shortest, 1));
}

#[test]
fn a_line_that_is_not_understood_is_quoted() {
    for line in [
        "{'visit': [0, 0]}",
        "[[0,0],[1,0]]",
        r#"{"visited":[0,0]}"#,
        r#"{"visit":[0.5,0]}"#,
        r#"{"visit":[-1,0]}"#,
        r#"{"visit":"0,0"}"#,
        r#"{"visit":null}"#,
        r#"{"visit":[0,0]}{"path":null}"#,
        r#"{"label":[0,0]}"#,
    ] {
        let verdict = solved(&[line]).verdict().clone();
        assert!(verdict.kind == VerdictKind::Garbled && verdict.text.contains(line), "{verdict}");
    }
}

#[test]
fn every_run_reads_back_as_it_was_written() {
    let carved =
        recorded(Recorder::carving(&Recipe::new(2, 1)).unwrap(), &[r#"{"open":[[0,0],[1,0]]}"#]);
    let steps = [r#"{"queue":[0,0]}"#, r#"{"visit":[0,0]}"#, r#"{"label":[1,0],"text":"<\"é"}"#];
    for last in
        [r#"{"path":[[0,0],[1,0]]}"#, r#"{"path":[[0,0],[5,5]]}"#, r#"{"path":null}"#, "oops"]
    {
        let run =
            recorded(Recorder::solving_after(&carved).unwrap(), &[&steps[..], &[last]].concat());
        let (text, opened) = (text_of(&run), open(&text_of(&run)).unwrap());
        assert_eq!((opened.verdict(), opened.labels()), (run.verdict(), run.labels()));
        assert_eq!(text_of(&opened), text);
    }
}

#[test]
fn a_stored_run_opens_however_it_was_saved() {
    for text in [STORED.into(), format!("\u{FEFF}{}\r\n", STORED.replace('\n', "\r\n"))] {
        let run = open(&text).unwrap();
        assert_eq!((run.verdict().kind, run.maze().cell_count()), (VerdictKind::Shortest, 6));
        assert_eq!(run.carving().unwrap().steps().len(), 5);
    }
}

#[test]
fn a_damaged_run_is_refused_and_a_boast_is_judged_anew() {
    let lines: Vec<&str> = STORED.lines().collect();
    let cut = lines[..lines.len() - 1].join("\n");
    for (text, words) in [
        (cut, "cut short"),
        (STORED.replacen("\"moved\":[", "\"moved\":[9", 1), "damaged"),
        (STORED.replace("\"recording\":1", "\"recording\":2"), "newer"),
    ] {
        let error = open(&text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let boast = text_of(&solved(&[r#"{"path":[[0,0]]}"#])).replace("illegal", "shortest");
    assert_eq!(open(&boast).unwrap().verdict().kind, VerdictKind::Illegal);
}
