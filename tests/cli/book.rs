//! What `book` tells, and the files that it takes.

use std::fs;

use crate::support::run_in;

#[test]
fn a_book_for_no_audience_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let told = |flags| run_in(folder.path(), &format!("book --count 1 -o b.pdf {flags}")).err;
    assert!(told("").lines().any(|line| line.contains("audience") && line.ends_with("--for")));
    assert!(!told("--for teens").contains("audience"));
    assert!(told("--style weave").contains("--style has no effect"));
}

#[test]
fn without_an_audience_the_last_of_a_list_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let book = |flags: &str| {
        let ran = run_in(folder.path(), &format!("book --count 2 --seed 1 -o b.pdf {flags}"));
        (fs::read(folder.path().join("b.pdf")).unwrap(), ran.err)
    };
    let (pdf, told) = book("--mask-text A --mask-text B");
    assert!(pdf == book("--mask-text B").0 && pdf != book("--mask-text A").0);
    assert!(told.contains("only the last counts; take them in turn with --for"), "{told}");
}

#[test]
fn files_are_listed_with_commas_or_one_by_one() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 1..=2 {
        run_in(folder.path(), &format!("generate --size 3 --seed {seed} -o {seed}.png"));
    }
    let book = |flags: &str| {
        let ran = run_in(
            folder.path(),
            &format!("book --for preschool --count 2 --seed 1 -o b.pdf {flags}"),
        );
        assert_eq!(ran.code, 0, "{}", ran.err);
        fs::read(folder.path().join("b.pdf")).unwrap()
    };
    let listed = book("--goal-icon 1.png,2.png");
    assert!(
        listed == book("--goal-icon 1.png --goal-icon 2.png")
            && listed != book("--goal-icon 2.png")
    );
}

#[test]
fn a_fault_in_the_words_names_their_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.txt"), "name = Nom\nnmae = Nom\n").unwrap();
    let ran = run_in(folder.path(), "book --words mine.txt -o b.pdf");
    assert!(ran.code == 2 && ran.err.contains("mine.txt: line 2"), "{}", ran.err);
    assert!(!folder.path().join("b.pdf").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_command_at_the_end_makes_the_same_bytes() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use crate::support::{command, finish, in_shell, names_in};

    let folder = tempfile::tempdir().unwrap();
    let name = OsStr::from_bytes(b"it's \xff\x1b[1m*.pdf");
    let mut first =
        command(folder.path(), "book --for children --count 3 --straight 0 --author=-Zoë");
    first.args(["--title", "$(touch a) `touch b`; \"!\" \\ ~\tend", "--subtitle", ""]);
    first.args(["--copyright", "One\r\nTwo", "-o"]).arg(name).arg("--");
    let told = finish(first, "").err;
    let again = told.split_once("make it again with: ").unwrap_or_else(|| panic!("{told}")).1;
    assert!(!again.contains(['\x1b', '\r', '\t']), "{again:?}");

    let path = folder.path().join(name);
    let pdf = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    let ran = finish(in_shell(folder.path(), again), "");
    assert!(fs::read(&path).unwrap() == pdf && ran.err.ends_with(again), "{}", ran.err);
    fs::remove_file(&path).unwrap();
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn contest_mazes_keep_their_own_ends_for_any_audience() {
    let folder = tempfile::tempdir().unwrap();
    for audience in ["children", "adults"] {
        let flags = format!("--for {audience} --generator contest --count 4 --seed 1");
        let ran = run_in(folder.path(), &format!("book {flags} -o b.pdf"));
        assert_eq!(ran.code, 0, "{}", ran.err);
    }
}
