//! The room in the centre, and corridors with no loop that fill the rest.

use super::Line;
use super::draft::{Draft, turned};
use crate::{Grid, Random, Result, Side, Sides, analyze};

pub(super) fn carve(draft: &mut Draft, random: &mut Random) -> Result<()> {
    let top_left = draft.maze.goals()[0];
    [Side::EAST, Side::SOUTH, Side::WEST, Side::NORTH]
        .into_iter()
        .fold(top_left, |cell, side| draft.open(Line::Room, cell, side, Vec::new()));
    fill(draft, random);
    open_door(draft)
}

/// A backtracker that goes a run at a time. The start is never on its trail, and so keeps three walls.
fn fill(draft: &mut Draft, random: &mut Random) {
    let mut trail = vec![draft.open(Line::Leave, draft.maze.start(), Side::NORTH, Vec::new())];
    let mut run = (Line::Straight, [Side::NORTH; 2], 2 + random.below(draft.width()));
    loop {
        let (line, sides, length) = run;
        for side in sides.into_iter().cycle().take(length as usize) {
            let here = trail[trail.len() - 1];
            if !draft.unvisited_sides(here).contains(side) {
                break;
            }
            trail.push(draft.open(line, here, side, Vec::new()));
        }
        while trail.pop_if(|cell| draft.unvisited_sides(*cell).is_empty()).is_some() {}
        let Some(&here) = trail.last() else { return };
        run = next_run(random.side(draft.unvisited_sides(here)), draft.width(), random);
    }
}

/// Its kind, the two sides that it takes in turn, and the most cells that it goes.
fn next_run(first: Side, width: u32, random: &mut Random) -> (Line, [Side; 2], u32) {
    match random.below(10) {
        0..3 => {
            let second = turned(first, if random.coin() { 1 } else { 3 });
            (Line::Staircase, [first, second], 4 + random.below(width / 2))
        }
        3..6 => (Line::Straight, [first; 2], 4 + random.below(width)),
        _ => (Line::Straight, [first; 2], 1 + random.below(3)),
    }
}

fn open_door(draft: &mut Draft) -> Result<()> {
    let (maze, from_start) = (&draft.maze, analyze::distances(&draft.maze, draft.maze.start())?);
    let walls = maze.goals().iter().flat_map(|&goal| {
        let outward = (Sides::SQUARE - maze.exits(goal)).into_iter();
        outward.map(move |side| (maze.layout().neighbour(goal, side), turned(side, 2)))
    });
    if let Some((cell, side)) = walls.max_by_key(|&(cell, _)| (from_start.get(cell), cell)) {
        draft.open(Line::Door, cell, side, Vec::new());
    }
    Ok(())
}
