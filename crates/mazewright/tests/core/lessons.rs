//! At every step of every lesson, the lit line, the marks and the worklists agree with the picture.

use mazewright::timeline::{Frame, Timeline};
use mazewright::{Cell, Generator, Grid, Mark, Maze, Phase, Size, SolveOptions, Solver};

use crate::support::{cut, maze, recipe};

const MARKS: [Mark; 4] = [Mark::Visited, Mark::Frontier, Mark::Active, Mark::RuledOut];

fn marked(frame: &Frame) -> usize {
    MARKS.iter().map(|&mark| frame.count(mark)).sum()
}

fn lit(frame: &Frame) -> Option<&'static str> {
    frame.line().map(|line| frame.lesson().code[line].trim())
}

fn check_frame(frame: &Frame) {
    let context = format!("{}, step {}", frame.lesson().title, frame.step());
    for mark in MARKS.into_iter().filter(|&mark| frame.count(mark) > 0) {
        assert!(frame.lesson().marks.iter().any(|known| known.0 == mark), "{mark:?}: {context}");
    }
    for list in frame.worklists(usize::MAX) {
        assert_eq!(list.items.len(), list.len, "{context}");
        let Some(mark) = list.mark else { continue };
        let mut listed: Vec<Cell> = list.items.iter().map(|item| item.cell).collect();
        listed.sort_unstable();
        let cells = frame.maze().layout().cells().filter(|&cell| frame.mark(cell) == mark);
        assert_eq!(listed, cells.collect::<Vec<_>>(), "{context}");
        for item in list.items {
            assert_eq!(
                item.cost.map(|cost| cost.round() as u32),
                frame.cost(item.cell),
                "{context}"
            );
            assert_eq!(item.estimate, frame.estimate(item.cell), "{context}");
        }
    }
    if let Some(solving) = frame.solving_state() {
        assert_eq!(solving.visited(), marked(frame), "{context}");
    }
}

/// What the words of the lit line claim about the change from one frame to the next.
fn check_step(before: &Frame, after: &Frame) {
    let context = format!("{}, step {}: {:?}", after.lesson().title, after.step(), lit(after));
    let line = lit(after).unwrap_or_else(|| panic!("{context}"));
    let says = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let [was, is] = [before, after].map(|frame| frame.maze().passages().count());
    if says(&["open", "join it", "go through", "go along", "dig"])
        && after.solving_state().is_none()
    {
        assert!(is > was, "{context}");
    }
    if says(&["build a wall", "close it"]) {
        assert!(is < was, "{context}");
    }
    if says(&["leave it standing", "build a wall", "close it"]) {
        let (cell, side) = after.wall().unwrap_or_else(|| panic!("{context}"));
        assert!(!after.maze().is_open(cell, side), "{context}");
    }
    let [was, is] = [before, after].map(|frame| frame.count(Mark::Active));
    if says(&["push,"]) {
        assert_eq!(is, was + 1, "{context}");
    }
    if says(&["pop,"]) {
        assert_eq!(is + 1, was, "{context}");
    }
    if says(&["go there", "go back", "go through it", "turn round", "passage,", "move to"]) {
        assert_ne!(after.current(), before.current(), "{context}");
    }
    if says(&[
        "the oldest",
        "the one",
        "the cheapest",
        "the lightest",
        "queue its",
        "give its",
        "leave it standing",
    ]) && let [list] = &before.worklists(1)[..]
        && let Some(first) = list.items.first()
    {
        let taken =
            if first.side.is_some() { after.wall().map(|wall| wall.0) } else { after.current() };
        assert_eq!(taken, Some(first.cell), "{context}");
    }
}

fn check_run(mut timeline: Timeline) {
    let first = timeline.frame();
    // A line that sets up has something to show for it, and nothing shows without one.
    let shows = marked(first) > 0 || first.worklists(0).iter().any(|list| list.len > 0);
    assert_eq!(first.line(), shows.then_some(0), "{}", first.lesson().title);
    while timeline.frame().phase() < Phase::Tracing {
        let before = timeline.frame().clone();
        check_frame(&before);
        timeline.seek(before.step() + 1).unwrap();
        if timeline.frame().phase() < Phase::Tracing {
            check_step(&before, timeline.frame());
        }
    }
}

#[test]
fn every_carving_lesson_is_true_at_every_step() {
    for text in [
        "size=7x6",
        "size=4&grid=polar",
        "size=5x4&grid=hex",
        "size=4x3&levels=2",
        "size=6&unicursal",
    ] {
        for &generator in Generator::ALL {
            let recipe = recipe(text).with_generator(generator);
            if recipe.validate().is_ok() {
                check_run(Timeline::carving(&recipe, None).unwrap());
            }
        }
    }
}

#[test]
fn the_lesson_of_a_contest_maze_is_true_at_every_step() {
    check_run(Timeline::carving(&recipe("generator=contest&seed=1"), None).unwrap());
}

#[test]
fn a_design_lights_the_line_for_the_part_that_it_opens() {
    for text in
        ["difficulty=easy&size=12", "difficulty=expert&size=14", "size=16&reveal-shape=circle"]
    {
        let recipe = recipe(text).with_generator(Generator::Designed);
        check_run(Timeline::carving(&recipe, None).unwrap());
        let done = recipe.generate().unwrap();
        let route = Solver::Bfs.solve(&done).unwrap().path;
        let mut timeline = Timeline::carving(&recipe, None).unwrap();
        for step in 1..done.cell_count() {
            timeline.seek(step as u64).unwrap();
            let frame = timeline.frame();
            let (line, cell) = (lit(frame).unwrap(), frame.current().unwrap());
            assert_eq!(
                line.starts_with("open the route"),
                route.get(step) == Some(&cell),
                "{line}"
            );
            assert_eq!(frame.mark(cell) == Mark::Active, route.contains(&cell), "{line}");
            let from = frame.maze().follow(cell, frame.maze().exits(cell).first().unwrap());
            assert!(!line.contains("nooks") || route.contains(&from), "{line}");
            assert!(!line.contains("next decoy") || !route.contains(&from), "{line}");
        }
    }
    let woven = recipe("size=14&generator=designed&weave=1&goal=13,13&goal=12,12");
    check_run(Timeline::carving(&woven, None).unwrap());
}

#[test]
fn each_finishing_phase_has_a_lesson_of_its_own() {
    let recipe = recipe("size=14&rooms=2&sparse=0.1&weave=0.8&braid=0.6");
    check_run(Timeline::carving(&recipe, None).unwrap());
    let mut timeline = Timeline::carving(&recipe, None).unwrap();
    timeline.explore(u64::MAX).unwrap();
    let mut titles = Vec::new();
    for (phase, step) in timeline.phases().to_vec() {
        timeline.seek(step).unwrap();
        let frame = timeline.frame();
        titles.push(frame.lesson().title);
        if phase == Phase::Braiding {
            assert_eq!(frame.count(Mark::Frontier), frame.maze().dead_ends().count());
        }
    }
    assert_eq!(titles[..5], ["Backtracker", "Clearing rooms", "Filling in", "Weaving", "Braiding"]);
}

#[test]
fn every_solving_lesson_is_true_at_every_step() {
    let mut walled_off = maze("size=7x6&generator=prim&seed=2");
    cut(&mut walled_off, 9, 1);
    let mut field = Maze::tile_map(Size::new(7, 6), |x, y| u8::from(x != 3 || y == 0)).unwrap();
    field.set_diagonals(true).unwrap();
    let recipes = [
        "size=10x7&generator=kruskal&braid=0.6",
        "size=4&grid=polar&braid=0.5",
        "size=7&weave=1&goal=3,3&goal=6,1",
    ];
    for maze in recipes.map(maze).into_iter().chain([walled_off, field]) {
        for &solver in Solver::ALL.iter().filter(|solver| solver.check(&maze).is_ok()) {
            let mut options = SolveOptions::new(solver);
            (options.population, options.generations, options.max_steps) = (20, 15, Some(2000));
            check_run(Timeline::solving(maze.clone(), &options).unwrap());
        }
    }
}

#[test]
fn a_micromouse_shows_only_the_costs_of_its_last_flood() {
    let mut timeline =
        Timeline::solving(maze("size=8"), &SolveOptions::new(Solver::Micromouse)).unwrap();
    while timeline.frame().phase() == Phase::Searching {
        let frame = timeline.frame();
        if lit(frame).is_some_and(|line| line.contains("flood")) {
            let highest = frame.maze().cells().filter_map(|cell| frame.cost(cell)).max();
            assert_eq!(highest, frame.cost(frame.current().unwrap()));
        }
        timeline.seek(frame.step() + 1).unwrap();
    }
}
