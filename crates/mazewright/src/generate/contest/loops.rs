//! The loops that defeat a wall follower, and give a mouse a choice of routes.

use super::Line;
use super::draft::{Draft, turned};
use crate::analyze::{self, Distances};
use crate::{Cell, Grid, Random, Result, Side};

/// With fewer cells than this, a loop only goes round a stub of wall.
const LEAST_LOOP: usize = 8;

/// A wall that the rules allow to be opened.
struct Gap {
    /// The end that a route through it would come to first, and the other.
    near: Cell,
    far: Cell,
    side: Side,
    /// The length of that route.
    moves: u32,
}

struct Survey {
    from_start: Distances,
    from_centre: Distances,
    /// In random order.
    gaps: Vec<Gap>,
}

/// Returns whether the draft had room for the loops that it must have.
pub(super) fn open(draft: &mut Draft, random: &mut Random) -> Result<bool> {
    let cells = draft.maze.cell_count() as u32;
    let moves = analyze::distances(&draft.maze, draft.maze.start())?;
    let is_long = |&goal: &Cell| moves.get(goal) >= Some(draft.least_moves);
    if !draft.maze.goals().iter().all(is_long) || !open_island(draft, random)? {
        return Ok(false);
    }
    for rivals in 0..draft.width() / 4 {
        if !open_rival(draft, random)? && rivals < 2 {
            return Ok(false);
        }
    }
    for _ in 0..cells / 64 + random.below(cells / 32) {
        open_dead_end(draft, random)?;
    }
    Ok(true)
}

/// A loop goes round the centre if it crosses, an odd number of times, the line from there to the top.
fn open_island(draft: &mut Draft, random: &mut Random) -> Result<bool> {
    let (layout, half) = (draft.maze.layout().clone(), draft.width() / 2);
    let crosses = |(&from, &to): (&Cell, &Cell)| {
        let (from, to) = (layout.address(from), layout.address(to));
        from.row < half && (from.column < half) != (to.column < half)
    };
    let gaps = Survey::of(draft, random)?.gaps;
    Ok(open_first(draft, Line::Island, gaps, |_, _, circuit| {
        let moves = circuit.iter().zip(circuit.iter().cycle().skip(1));
        moves.filter(|&it| crosses(it)).count() % 2 == 1
    }))
}

/// The shortest new route that never meets itself, and is long apart from the others.
fn open_rival(draft: &mut Draft, random: &mut Random) -> Result<bool> {
    let Survey { from_start, from_centre, mut gaps } = Survey::of(draft, random)?;
    gaps.sort_by_key(|gap| gap.moves);
    let least = 2 * draft.width() as usize;
    let meets_itself = |draft: &Draft, gap: &Gap| {
        let mut is_passed = vec![false; draft.maze.cell_count()];
        for cell in draft.way(gap.near, |cell| from_start.get(cell)) {
            is_passed[cell.index()] = true;
        }
        draft.way(gap.far, |cell| from_centre.get(cell)).iter().any(|cell| is_passed[cell.index()])
    };
    Ok(open_first(draft, Line::Rival, gaps, |draft, gap, circuit| {
        circuit.len() >= least && !meets_itself(draft, gap)
    }))
}

fn open_dead_end(draft: &mut Draft, random: &mut Random) -> Result<bool> {
    let mut gaps = Survey::of(draft, random)?.gaps;
    gaps.retain(|gap| [gap.near, gap.far].iter().any(|&cell| draft.maze.exits(cell).len() == 1));
    Ok(open_first(draft, Line::Braid, gaps, |_, _, circuit| circuit.len() >= LEAST_LOOP))
}

/// Opens the first of `gaps` whose shortest loop suits, and returns whether there was one.
fn open_first(
    draft: &mut Draft,
    line: Line,
    gaps: Vec<Gap>,
    suits: impl Fn(&Draft, &Gap, &[Cell]) -> bool,
) -> bool {
    for gap in gaps {
        let circuit = draft.way_between(gap.far, gap.near);
        if suits(draft, &gap, &circuit) {
            draft.open(line, gap.near, gap.side, circuit);
            return true;
        }
    }
    false
}

impl Survey {
    fn of(draft: &Draft, random: &mut Random) -> Result<Self> {
        let maze = &draft.maze;
        let from_start = analyze::distances(maze, maze.start())?;
        let from_centre = analyze::spread(maze, maze.goals())?;
        let through = |near: Cell, side: Side| {
            let far = draft.beyond(near, side);
            Some(Gap { near, far, side, moves: from_start.get(near)? + 1 + from_centre.get(far)? })
        };
        let gap = |(cell, side)| {
            let ways = [through(cell, side)?, through(draft.beyond(cell, side), turned(side, 2))?];
            ways.into_iter().min_by_key(|gap| gap.moves)
        };
        let walls = maze.layout().borders().filter(|&(cell, side)| may_open(draft, cell, side));
        let mut gaps: Vec<Gap> =
            walls.filter_map(gap).filter(|gap| gap.moves >= draft.least_moves).collect();
        random.shuffle(&mut gaps);
        Ok(Self { from_start, from_centre, gaps })
    }
}

/// The start and the centre keep their walls, and the post at each end of this one needs another.
fn may_open(draft: &Draft, cell: Cell, side: Side) -> bool {
    let (maze, other) = (&draft.maze, draft.beyond(cell, side));
    let bares_post = |along: Side| {
        maze.is_open(cell, along)
            && maze.is_open(other, along)
            && maze.is_open(draft.beyond(cell, along), side)
    };
    !(maze.is_open(cell, side)
        || maze.ends().contains(cell)
        || maze.ends().contains(other)
        || bares_post(turned(side, 1))
        || bares_post(turned(side, 3)))
}
