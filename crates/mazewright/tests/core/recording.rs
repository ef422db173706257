//! Runs of algorithms that are not built in.

use mazewright::recording::{Action, Recorder, Recording, VerdictKind};
use mazewright::solve::{Graph, Search};
use mazewright::timeline::Timeline;
use mazewright::{
    Address, Cell, Event, GridKind, Mark, Maze, Observer, Phase, Recipe, Settings, Solver, Status,
    limits,
};

fn at(column: u32) -> Address {
    Address::new(column, 0)
}

fn corridor(actions: impl IntoIterator<Item = Action>) -> Recording {
    let mut recorder = Recorder::solving(Recipe::new(3, 1).generate().unwrap()).unwrap();
    actions.into_iter().all(|action| recorder.record(action));
    recorder.finish().unwrap()
}

fn copy_of(maze: &Maze, recipe: &Recipe) -> Recording {
    let (mut recorder, at) =
        (Recorder::carving(recipe).unwrap(), |cell| maze.layout().address(cell));
    for (cell, side) in maze.passages() {
        assert!(recorder.record(Action::Open(at(cell), at(maze.follow(cell, side)))));
    }
    recorder.finish().unwrap()
}

#[test]
fn a_carving_scrubs_both_ways_on_every_grid() {
    for &grid in GridKind::ALL {
        let recipe = Recipe::new(5, 5).with_grid(grid).with_seed(2);
        let maze = recipe.generate().unwrap();
        let recording = copy_of(&maze, &recipe);
        assert_eq!(recording.verdict().kind, VerdictKind::Perfect);
        assert!(recording.maze().passages().eq(maze.passages()));
        let mut timeline = Timeline::replaying(&recording, None).unwrap();
        for step in [12, 3, 0, 20, 7] {
            timeline.seek(step).unwrap();
            assert_eq!(timeline.frame().maze().passages().count() as u64, step, "{grid}");
        }
    }
}

#[test]
fn loops_and_islands_are_told_apart() {
    let recipe = Recipe::new(6, 6);
    for (setting, kind) in
        [(("braid", "1"), VerdictKind::Loops), (("blocked", "true"), VerdictKind::Disconnected)]
    {
        let maze = Recipe::from_pairs([("size", "6"), setting]).unwrap().generate().unwrap();
        assert_eq!(copy_of(&maze, &recipe).verdict().kind, kind);
    }
}

#[test]
fn a_blocked_maze_has_no_path() {
    for (seed, &grid) in (0..60).zip(GridKind::ALL.iter().cycle()) {
        let pairs = [("size", "6"), ("braid", "0.7"), ("blocked", "true"), ("ends", "random")];
        let maze =
            Recipe::from_pairs(pairs).unwrap().with_grid(grid).with_seed(seed).generate().unwrap();
        assert_eq!(Solver::Bfs.solve(&maze).unwrap().status, Status::NoPath);
    }
}

#[test]
fn the_steps_before_a_fault_are_kept_with_their_labels() {
    let recording = corridor([
        Action::Visit(at(0)),
        Action::Label(at(0), "a\u{1b}bcdefghijk".into()),
        Action::Visit(at(1)),
        Action::Label(at(0), String::new()),
        Action::Visit(at(9)),
        Action::Visit(at(2)),
    ]);
    assert_eq!((recording.verdict().kind, recording.steps().len()), (VerdictKind::Illegal, 2));
    let (start, mut timeline) =
        (recording.maze().start(), Timeline::replaying(&recording, None).unwrap());
    for (step, label) in [(2, None), (1, Some("abcdefgh")), (0, None)] {
        timeline.seek(step).unwrap();
        assert_eq!(timeline.frame().label(start), label);
    }
    timeline.explore(u64::MAX).unwrap();
    assert_eq!(timeline.farthest().phase(), Phase::Done);
    assert_eq!(timeline.farthest().verdict(), Some(recording.verdict()));
}

#[test]
fn each_role_keeps_to_its_own_actions() {
    assert_eq!(corridor([Action::Close(at(0), at(1))]).verdict().kind, VerdictKind::Illegal);
    for action in [Action::Path(None), Action::Open(at(0), at(2)), Action::Open(at(2), at(3))] {
        assert!(!Recorder::carving(&Recipe::new(3, 1)).unwrap().record(action));
    }
}

/// Walks on from the start by the last exit of each cell, or with `idles` stands still for ever.
struct Walker {
    path: Vec<Cell>,
    idles: bool,
}

impl Search for Walker {
    fn step(&mut self, graph: &impl Graph, observer: &mut impl Observer) -> Option<Status> {
        let here = *self.path.last().filter(|_| !self.idles)?;
        observer.observe(Event::Marked(here, Mark::Visited));
        let mut beyond = graph.exits(here).into_iter().map(|side| graph.follow(here, side));
        let next = beyond.find(|cell| !self.path.contains(cell));
        self.path.extend(next);
        next.is_none().then_some(Status::Solved)
    }

    fn visited(&self) -> usize {
        self.path.len()
    }

    fn path(&self, _: &impl Graph) -> mazewright::Result<Vec<Cell>> {
        Ok(self.path.clone())
    }
}

#[test]
fn a_search_in_rust_is_recorded_and_an_endless_one_stopped() {
    let maze = Recipe::new(5, 1).generate().unwrap();
    let record = |idles| {
        Recorder::solving(maze.clone())
            .unwrap()
            .search(Walker { path: vec![maze.start()], idles })
            .unwrap()
    };
    let (walked, stopped) = (record(false), record(true));
    let solution = walked.solution().unwrap();
    assert_eq!(walked.verdict().kind, VerdictKind::Shortest);
    assert_eq!((solution.moves(), solution.steps, solution.visited), (Some(4), 5, 5));
    assert_eq!(stopped.verdict().kind, VerdictKind::TooLong);
    assert_eq!(stopped.steps().len() as u64, limits::RECORDED_EVENTS);
}
