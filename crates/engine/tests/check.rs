//! The suite tells the built-in solvers apart, whatever its seed.

use mazewright::recording::{Action, Recorder, Role, VerdictKind};
use mazewright::{Recipe, Settings, Solver};
use mazewright_engine::{Check, Checked, Job, Quiet, Request};

fn check(settings: &[(&str, &str)], run: impl Fn(&mut Recorder)) -> Checked {
    let mut request = Request::new(Job::Check, Quiet);
    for (key, value) in settings {
        request.set(key, value).unwrap();
    }
    let mut check = Check::new(&request, Role::Solver).unwrap();
    while let Some(mut recorder) = check.next_case().unwrap() {
        run(&mut recorder);
        check.answer(&recorder.finish().unwrap());
    }
    check.report()
}

fn by(solver: Solver) -> impl Fn(&mut Recorder) {
    move |recorder| {
        let (path, layout) =
            (solver.solve(recorder.maze()).unwrap().path, recorder.maze().layout());
        let path: Vec<_> = path.into_iter().map(|cell| layout.address(cell)).collect();
        recorder.record(Action::Path((!path.is_empty()).then_some(path)));
    }
}

#[test]
fn each_weaker_solver_fails_where_it_is_weak() {
    for seed in ["0", "1", "77"] {
        let failed = |solver, expect| {
            let report = check(&[("seed", seed), ("expect", expect)], by(solver));
            report.cases.iter().filter(|it| it.failed > 0).map(|it| it.case).collect::<Vec<_>>()
        };
        assert_eq!(failed(Solver::Dijkstra, "shortest"), [""; 0]);
        assert_eq!(failed(Solver::Bfs, "shortest"), ["terrain"]);
        assert_eq!(failed(Solver::Dfs, "legal"), [""; 0]);
        assert!(failed(Solver::Dfs, "fewest-moves").contains(&"loops"));
        assert!(failed(Solver::WallFollower, "legal").contains(&"loops"));
    }
}

#[test]
fn a_failure_has_the_settings_that_make_its_maze() {
    let mazes = std::cell::RefCell::new(Vec::new());
    let report =
        check(&[("grid", "all")], |recorder| mazes.borrow_mut().push(recorder.maze().clone()));
    assert_eq!(report.failed, mazes.borrow().len());
    for failure in report.failures {
        let recipe =
            Recipe::from_pairs(failure.settings.iter().map(|(key, value)| (*key, &**value)));
        assert_eq!(recipe.unwrap().generate().unwrap(), mazes.borrow()[failure.index]);
    }
}

#[test]
fn code_that_never_ends_is_not_waited_for_on_every_maze() {
    let report = check(&[], |recorder| recorder.fail(VerdictKind::TimedOut, "too slow"));
    assert_eq!((report.passed, report.verdicts["timed-out"]), (0, 2));
    assert_eq!(report.verdicts["not-run"], report.failed - 2);
}
