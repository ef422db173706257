//! Holds an answer to the maze, and puts what is wrong with it in words that help to mend it.

use super::{Verdict, VerdictKind};
use crate::error::grouped;
use crate::regions::Regions;
use crate::{Address, Cell, Grid, Maze, Result, Solver, analyze};

/// The cell at `address`, or why there is none, as words that can follow its address.
pub(super) fn cell_at(maze: &Maze, address: Address) -> Result<Cell, &'static str> {
    let swapped = Address::new(address.row, address.column).on_level(address.level);
    match maze.layout().cell(address) {
        Some(cell) if maze.contains(cell) => Ok(cell),
        Some(_) => Err("is inside a wall"),
        None if maze.layout().cell(swapped).is_some() => {
            Err("is not in the maze: a cell is its column first, and then its row")
        }
        None => Err("is not in the maze"),
    }
}

/// Walks `path` from the start, and gives the cells as far as it is legal, and what stopped it.
pub(super) fn walk(maze: &Maze, path: &[Address]) -> (Vec<Cell>, Option<String>) {
    let at = |cell| maze.layout().address(cell);
    let is_goal = |&address| cell_at(maze, address).is_ok_and(|cell| maze.ends().is_goal(cell));
    let start = at(maze.start());
    let problem = match path {
        [] => Some(
            "the path is empty, and where there is no path the answer is null (in Python, None)"
                .into(),
        ),
        [first, ..] if *first == start => None,
        [first, ..] if is_goal(first) && path.len() > 1 => Some(format!(
            "the path is backwards: it begins at the goal {first}, not at the start {start}"
        )),
        [first, ..] => Some(format!("the path begins at {first}, not at the start {start}")),
    };
    if problem.is_some() {
        return (Vec::new(), problem);
    }
    let (mut cells, mut here) = (vec![maze.start()], maze.start());
    for (number, &[from, to]) in (1..).zip(path.array_windows()) {
        let problem = match cell_at(maze, to) {
            Ok(next) if maze.passage_to(here, next).is_some() => {
                cells.push(next);
                here = next;
                continue;
            }
            Ok(next) if next == here => "goes nowhere: the cell is listed twice".into(),
            Ok(next) if maze.layout().side_to(here, next).is_some() => "goes through a wall".into(),
            Ok(_) => "jumps: no passage joins the two".into(),
            Err(why) => format!("cannot be made, as {to} {why}"),
        };
        return (cells, Some(format!("move {number}, from {from} to {to}, {problem}")));
    }
    let problem = match maze.goals() {
        _ if maze.ends().is_goal(here) => None,
        [goal] => Some(format!("the path ends at {}, not at the goal {}", at(here), at(*goal))),
        _ => Some(format!("the path ends at {}, which is not a goal", at(here))),
    };
    (cells, problem)
}

/// The verdict on a legal path.
pub(super) fn path(maze: &Maze, path: &[Cell]) -> Result<Verdict> {
    let (moves, length) = (path.len() - 1, maze.path_length(path));
    let fewest = fewest_moves(maze)?.unwrap_or_default() as usize;
    let (has, is_weighted) = (count(moves, "move"), maze.has_terrain() || maze.has_diagonals());
    let least = match Solver::default_for(maze) {
        solver if is_weighted => solver.solve(maze)?.length.unwrap_or_default(),
        _ => fewest as f64,
    };
    let [costs, cheapest] = [length, least].map(|length| (length * 100.0).round() / 100.0);
    let (kind, text) = match (length <= least + 1e-6, is_weighted) {
        (true, false) => (VerdictKind::Shortest, format!("legal and shortest: it has {has}")),
        (true, true) => (VerdictKind::Shortest, format!("legal and shortest: it costs {costs}")),
        (false, false) => (
            VerdictKind::Legal,
            format!(
                "legal, but not shortest: it has {has}, and {} would do",
                grouped(fewest as u64)
            ),
        ),
        (false, true) if moves == fewest => (
            VerdictKind::FewestMoves,
            format!(
                "legal and has the fewest moves, but is not shortest: it costs {costs}, and {cheapest} would do"
            ),
        ),
        (false, true) => (
            VerdictKind::Legal,
            format!(
                "legal, but not shortest: it has {has} and costs {costs}, where the fewest moves are {} and the least cost is {cheapest}",
                grouped(fewest as u64)
            ),
        ),
    };
    Ok(Verdict::new(kind, format!("the path is {text}")))
}

/// The verdict on a solver that has no path, and `is_sure` that there is none or else gave up.
pub(super) fn no_path(maze: &Maze, is_sure: bool) -> Result<Verdict> {
    let did = if is_sure { "said that there is no path" } else { "gave up" };
    let (kind, truth) = match fewest_moves(maze)? {
        Some(0) => {
            (VerdictKind::Missed, "but the start is a goal, and so a path of one cell".into())
        }
        Some(moves) => (
            VerdictKind::Missed,
            format!("but there is a path of {}", count(moves as usize, "move")),
        ),
        None if is_sure => (VerdictKind::NoPath, "and there is none".into()),
        None => (VerdictKind::Missed, "and did not find out that there is no path".into()),
    };
    Ok(Verdict::new(kind, format!("the solver {did}, {truth}")))
}

/// The verdict on a generator's maze.
pub(super) fn carving(maze: &Maze) -> Result<Verdict> {
    let at = |cell| maze.layout().address(cell);
    let mut regions = Regions::new(maze.layout().slots())?;
    let pairs = maze.passages().map(|(cell, side)| (cell, maze.follow(cell, side)));
    let closing: Vec<_> = pairs.filter(|&(a, b)| !regions.join(a, b)).collect();
    let loops = closing.first().map(|&(a, b)| {
        let which = if closing.len() == 1 { "through" } else { "one of them through" };
        format!("{}, {which} {} and {}", count(closing.len(), "loop"), at(a), at(b))
    });
    let mut cut_off = maze.cells().filter(|&cell| regions.root(cell) != regions.root(maze.start()));
    Ok(match (cut_off.next(), loops) {
        (None, None) => {
            Verdict::new(VerdictKind::Perfect, "the maze is perfect: connected, and free of loops")
        }
        (None, Some(loops)) => {
            Verdict::new(VerdictKind::Loops, format!("the maze is connected, but has {loops}"))
        }
        (Some(first), loops) => Verdict::new(
            VerdictKind::Disconnected,
            format!(
                "the maze is not connected: {} of its {}, such as {}, cannot be reached from {}{}",
                grouped(cut_off.count() as u64 + 1),
                count(maze.cell_count(), "cell"),
                at(first),
                at(maze.start()),
                loops.map(|loops| format!("; and it has {loops}")).unwrap_or_default()
            ),
        ),
    })
}

fn fewest_moves(maze: &Maze) -> Result<Option<u32>> {
    let moves = analyze::distances(maze, maze.start())?;
    Ok(maze.goals().iter().filter_map(|&goal| moves.get(goal)).min())
}

fn count(count: usize, unit: &str) -> String {
    format!("{} {unit}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}
