//! The table of what applies where, held to what the writers and the solvers really do.

use mazewright::Solver;
use mazewright::note::NoteKind;
use mazewright::solve::Evolution;
use mazewright_engine::{Export, Input, Job, Quiet, Request, Topic};
use mazewright_formats::write::Format;

const TILE_MAP: &[u8] = b"#######\n#S..#.#\n###.#.#\n#....G#\n#######\n";

/// A value that is not the default, for each setting that is tried.
const VALUES: &[(&str, &str)] = &[
    ("solution", "true"),
    ("cell-size", "11"),
    ("wall-width", "30%"),
    ("margin", "380px"),
    ("look", "corridors"),
    ("joins", "round"),
    ("marks", "none"),
    ("start-figure", "rabbit"),
    ("goal-figure", "carrot"),
    ("smooth", "true"),
    ("heat", "true"),
    ("title", "Hello"),
    ("theme", "dark"),
    ("background-colour", "ivory"),
    ("wall-colour", "navy"),
    ("solution-colour", "purple"),
    ("start-colour", "lime"),
    ("goal-colour", "maroon"),
    ("dpi", "150"),
    ("pixel-tiles", "true"),
    ("corridor", "2"),
    ("paper", "a5"),
    ("poster", "true"),
    ("duration", "2"),
    ("wall-height", "3"),
    ("floor-height", "3"),
    ("cylinder", "true"),
    ("geometry", "true"),
];

fn request(job: Job, pairs: &[(&str, &str)]) -> Request {
    let mut request = Request::new(job, Quiet);
    for (key, value) in pairs {
        request.set(key, value).unwrap();
    }
    request
}

fn is_told_unused(request: &Request, key: &str) -> bool {
    request.notes().iter().any(|note| note.kind == NoteKind::Unused && note.subject == Some(key))
}

/// The bytes of every file, unless they are refused.
fn written(request: &Request, input: Input) -> Option<Vec<Vec<u8>>> {
    let export = Export::new(request, Some("maze".as_ref())).ok()?;
    let loaded = request.load(input).unwrap();
    let path = export.path(&loaded).unwrap();
    export.files(&loaded, path.as_deref()).ok()?.iter().map(|file| file.bytes().ok()).collect()
}

#[test]
fn a_drawing_setting_changes_the_file_or_is_told_of() {
    let drawing = Job::Export.settings().filter(|it| it.0 == Topic::Drawing).map(|it| it.1.key);
    let untried: Vec<_> = drawing.filter(|key| VALUES.iter().all(|it| it.0 != *key)).collect();
    assert_eq!(untried, ["start-icon", "goal-icon", "font"]);

    let sources: [(&[_], _); 3] = [
        (&[("size", "3x2")], Input::Recipe),
        (&[("size", "4x2"), ("wrap", "x")], Input::Recipe),
        (&[], Input::File { name: "map", bytes: TILE_MAP }),
    ];
    let formats = Format::ALL.iter().map(|format| vec![("format", format.name())]);
    let media: Vec<_> = formats.chain([vec![("format", "png"), ("pixel-tiles", "true")]]).collect();
    let mut wrong = Vec::new();
    for ((source, input), medium) in
        sources.iter().flat_map(|it| media.iter().map(move |medium| (it, medium)))
    {
        for path in [&[][..], &[("solution", "true")]] {
            for &(key, value) in
                VALUES.iter().filter(|pair| !medium.contains(pair) && !path.contains(pair))
            {
                // Pixels and inches together give `dpi` something to convert in every format.
                let mut pairs = [source, &medium[..], path].concat();
                pairs.extend([("duration", "1"), ("cell-size", "20px"), ("wall-width", "0.02in")]);
                pairs.retain(|pair| pair.0 != key);
                let Some(before) = written(&request(Job::Export, &pairs), *input) else { continue };
                pairs.push((key, value));
                let tried = request(Job::Export, &pairs);
                let has_effect = written(&tried, *input).is_none_or(|files| files != before);
                // These change bytes that nobody sees: a hair of margin, and a palette's spare entry.
                let is_unseen = (key == "wall-width" && source.is_empty())
                    || (key == "solution-colour" && path.is_empty() && medium.len() > 1);
                if (has_effect && !is_unseen) == is_told_unused(&tried, key) {
                    wrong.push(format!("{key} {has_effect}: {source:?} {medium:?} {path:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_solver_setting_changes_the_search_or_is_told_of() {
    let recipe = request(Job::Generate, &[("size", "7"), ("braid", "0.4"), ("format", "maze")]);
    let file = written(&recipe, Input::Recipe).unwrap().remove(0);
    let values = [
        ("hand", "right"),
        ("population", "7"),
        ("mutation", "0.1"),
        ("generations", "1"),
        ("fitness", "closeness"),
        ("prove-shortest", "true"),
        ("max-steps", "2"),
        ("seed", "5"),
    ];
    let tried = |solver: Solver, extra: &[(&str, &str)]| {
        let request = request(Job::Watch, &[&[("solver", solver.name())], extra].concat());
        let source = request.open(Input::File { name: "maze", bytes: &file }).unwrap();
        let mut timeline = request.timeline(&source).unwrap();
        timeline.explore(u64::MAX).unwrap();
        let last = timeline.farthest();
        (format!("{:?} {:?}", last.solution(), last.evolution().map(Evolution::history)), request)
    };
    for &solver in Solver::ALL {
        let plain = tried(solver, &[]).0;
        for (key, value) in values {
            let (outcome, request) = tried(solver, &[(key, value)]);
            assert_eq!(outcome == plain, is_told_unused(&request, key), "{key} with {solver}");
        }
    }
}

#[test]
fn a_shape_that_is_lost_in_its_cells_is_told_of_but_not_by_a_book() {
    for (size, count) in [("9", 1), ("25", 0)] {
        let request = request(Job::Export, &[("shape", "cat"), ("size", size)]);
        request.recipe().unwrap();
        assert_eq!(request.notes().iter().filter(|it| it.kind == NoteKind::Loss).count(), count);
    }
    let book = request(Job::Book, &[("mask-text", "ANNA"), ("size", "9")]);
    book.recipe().unwrap();
    assert_eq!(book.notes(), []);
}
