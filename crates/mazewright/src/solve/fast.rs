//! A faster way to the very solution that A* steps to, on a map of tiles or terrain: plain squares,
//! straight moves and one goal.
//!
//! Counted in half moves, every rank there is a whole number, and no offer ranks more than 20 above
//! the cell that makes it. So the queue is a ring of buckets, one for each rank, and a byte a cell
//! is enough to turn down an offer that is no better than an earlier one.

use std::hint::select_unpredictable;

use super::{Solution, SolveOptions, Solver, Status};
use crate::buffer::{self, LazyMap};
use crate::grid::Rectangle;
use crate::small::IS_SMALL;
use crate::{Cell, Grid, Maze, Result, Side};

const BUCKETS: usize = 32;
/// In the order of the cells beyond them, which is how A* settles a tie.
const SIDES: [Side; 4] = [Side::NORTH, Side::WEST, Side::EAST, Side::SOUTH];
/// The byte of a cell that waits is its best offer: the bucket, and then two bits for the way back.
/// That of a cell that was taken has this bit in place of the bucket.
const TAKEN: u8 = 0x80;
const UNREACHED: u8 = u8::MAX;

/// The solution, if `options` and `maze` are of the kind that is served here.
pub(super) fn solve(
    maze: &Maze,
    options: &SolveOptions,
    progress: &mut dyn FnMut(f64),
) -> Result<Option<Solution>> {
    let is_served = !IS_SMALL
        && options.solver_for(maze) == Solver::AStar
        && options.max_steps.is_none()
        && (maze.is_tile_map() || maze.has_terrain())
        && !(maze.slants || maze.is_woven());
    let (Some(&grid), &[goal], true) = (maze.layout().rectangle(), maze.goals(), is_served) else {
        return Ok(None);
    };
    options.validate()?;
    maze.check_ends(maze.ends())?;
    let solution = if maze.has_terrain() {
        search(maze, grid, goal, |cell| maze.cell_cost(cell), progress)
    } else {
        search(maze, grid, goal, |_| 1, progress)
    };
    solution.map(Some)
}

fn search(
    maze: &Maze,
    grid: Rectangle,
    goal: Cell,
    cost: impl Fn(Cell) -> u8,
    progress: &mut dyn FnMut(f64),
) -> Result<Solution> {
    let (start, exits) = (maze.start(), &maze.passages.flat[..]);
    let (goal_column, goal_row) = grid.place(goal);
    let mut states = LazyMap::new(exits.len(), UNREACHED)?;
    let mut ring = Ring::default();
    let (mut cell, mut rank, mut visited, mut steps) = (start, 0, 1, 0_u64);
    states[start] = TAKEN;
    let is_solved = loop {
        steps += 1;
        if cell == goal {
            break true;
        } else if steps.is_multiple_of(super::solving::STEPS_PER_REPORT) {
            progress(visited as f64 / maze.cell_count() as f64);
        }
        let (column, row) = grid.place(cell);
        let estimate = column.abs_diff(goal_column) + row.abs_diff(goal_row);
        let nears = [row > goal_row, column > goal_column, column < goal_column, row < goal_row];
        let (open, own_cost) = (exits[cell.index()], cost(cell));
        // Which offers are worth making is hard to guess, so no branch asks until all are known.
        let (mut offers, mut worth) = ([0; 4], 0_u8);
        for (index, side) in SIDES.into_iter().enumerate() {
            let next = grid.neighbour(cell, side);
            let rise = own_cost + cost(next) + 2 - 4 * u8::from(nears[index]);
            offers[index] = rise << 2 | way_back(grid.back(cell, side));
            let state = states[next];
            let waiting = state.wrapping_sub(rank << 2) & !TAKEN;
            let to_beat = select_unpredictable(state < TAKEN, waiting, 0)
                | select_unpredictable(state == UNREACHED, UNREACHED, 0);
            worth |= (open >> side.index() & u8::from(offers[index] < to_beat)) << index;
        }
        while worth != 0 {
            let index = worth.trailing_zeros() as usize % 4;
            worth &= worth - 1;
            let next = grid.neighbour(cell, SIDES[index]);
            let offer = offers[index].wrapping_add(rank << 2) & !TAKEN;
            visited += usize::from(std::mem::replace(&mut states[next], offer) == UNREACHED);
            ring.push(offer >> 2, estimate + 1 - 2 * u32::from(nears[index]), next);
        }
        let Some(best) = ring.take(&mut rank, &mut states) else {
            steps += 1;
            break false;
        };
        cell = best;
    };

    let (mut path, mut halves) = (Vec::new(), 0);
    if is_solved {
        buffer::grow(&mut path, goal)?;
        while cell != start {
            let before = grid.neighbour(cell, Side::new(!states[cell] & 3));
            halves += u64::from(cost(cell) + cost(before));
            cell = before;
            buffer::grow(&mut path, cell)?;
        }
        path.reverse();
    }
    Ok(Solution {
        solver: Solver::AStar,
        status: if is_solved { Status::Solved } else { Status::NoPath },
        path,
        length: is_solved.then_some(halves as f64 / 2.0),
        visited,
        steps,
        generations: None,
    })
}

/// Of equal offers, A* takes the one that enters by the highest side. This makes it the least.
fn way_back(side: Side) -> u8 {
    !side.index() as u8 & 3
}

/// The cells that wait, by their rank. The bucket that is being taken from is in order, with the best
/// last, and stays so: an offer of that same rank is nearer the goal than any before it.
#[derive(Default)]
struct Ring {
    buckets: [Vec<u64>; BUCKETS],
    /// A bit for each bucket that may hold any.
    used: u32,
}

impl Ring {
    #[inline]
    fn push(&mut self, rank: u8, estimate: u32, cell: Cell) {
        let entry = u64::from(!estimate) << 32 | cell.index() as u64;
        self.buckets[usize::from(rank) % BUCKETS].push(entry);
        self.used |= 1 << (usize::from(rank) % BUCKETS);
    }

    /// Takes the best cell that waits, and moves `rank` on to its bucket.
    #[inline]
    fn take(&mut self, rank: &mut u8, states: &mut LazyMap<u8>) -> Option<Cell> {
        loop {
            let Some(entry) = self.buckets[usize::from(*rank) % BUCKETS].pop() else {
                *rank = self.turn(*rank, states)?;
                continue;
            };
            let state = &mut states[cell_of(entry)];
            if *state < TAKEN {
                *state = *state & 3 | TAKEN;
                return Some(cell_of(entry));
            }
        }
    }

    /// Puts the next bucket in order, and returns its rank.
    fn turn(&mut self, rank: u8, states: &LazyMap<u8>) -> Option<u8> {
        self.used &= !(1 << rank);
        let ahead = std::num::NonZero::new(self.used.rotate_right(rank.into()))?.trailing_zeros();
        let rank = (rank + ahead as u8) % BUCKETS as u8;
        let (bucket, mut kept) = (&mut self.buckets[usize::from(rank)], 0);
        for index in 0..bucket.len() {
            let entry = bucket[index];
            bucket[kept] = entry;
            kept += usize::from(states[cell_of(entry)] < TAKEN);
        }
        bucket.truncate(kept);
        bucket.sort_unstable();
        Some(rank)
    }
}

fn cell_of(entry: u64) -> Cell {
    Cell::from_index(entry as u32 as usize)
}

#[cfg(test)]
mod tests {
    use super::super::Solving;
    use super::*;
    use crate::{Random, Recipe, Size};

    fn assert_is_as_stepped(mut maze: Maze, random: &mut Random) {
        let options = SolveOptions::new(Solver::AStar);
        let cells: Vec<Cell> = maze.cells().collect();
        let [start, goal] =
            [(); 2].map(|()| maze.layout().address(cells[random.index(cells.len())]));
        maze.set_ends(Some(start), &[goal]).unwrap();
        let stepped = Solving::new(&maze, &options).unwrap().finish(&maze).unwrap();
        assert_eq!(solve(&maze, &options, &mut |_| {}).unwrap(), Some(stepped));
    }

    #[test]
    fn it_finds_what_the_steps_find() {
        let mut random = Random::new(1, "maps");
        for round in 0..600 {
            let size = Size::new(1 + random.below(24), 1 + random.below(24));
            let (walls, most) = (f64::from(round % 5) / 10.0, [1, 2, 9][round as usize % 3]);
            let mut tile = |_| if random.chance(walls) { 0 } else { 1 + random.below(most) as u8 };
            let mut costs: Vec<u8> = (0..size.area()).map(&mut tile).collect();
            costs[0] = 1;
            assert_is_as_stepped(Maze::cost_map(size, &costs).unwrap(), &mut random);
        }
        for seed in 0..20 {
            let recipe = Recipe { braid: 0.7, terrain: 0.5, ..Recipe::new(90, 70).with_seed(seed) };
            assert_is_as_stepped(recipe.generate().unwrap(), &mut random);
        }
    }
}
