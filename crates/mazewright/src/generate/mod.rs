//! Generators: one algorithm a file, each a state machine that opens or closes walls.
//!
//! [`Recipe::generate`](crate::Recipe::generate) runs one to the end, and [`Generation`] steps it.
//! To write your own, implement [`Carve`].

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod blob_division;
mod catalogue;
mod checkerboard;
mod contest;
mod designed;
mod division;
mod eller;
mod fast;
mod fractal;
mod generation;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod origin_shift;
mod prim;
mod rows;
mod sidewinder;
mod site;
mod texture;
mod true_prim;
mod unicursal;
mod weights;
mod wilson;

pub use catalogue::Generator;
pub(crate) use designed::Painting;
pub use generation::Generation;
pub use growing_tree::Mix;
pub use rows::Rows;
pub use site::Site;
pub use texture::Bias;

use crate::maze::Passages;
use crate::small::IS_SMALL;
use crate::{Grid, Maze, Observer, Worklist};

/// A generator at work. It does not borrow the maze, so it can be stored, copied and paused.
pub trait Carve {
    /// How much is left to do, usually in cells. It never rises, and is 0 when the maze is done.
    fn remaining(&self) -> usize;

    /// Handles one cell or one wall. It is called only while something [remains](Self::remaining).
    fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>);

    /// Tells how things stand before the first step, such as the cell that it starts in.
    fn report_start(&self, _observer: &mut impl Observer) {}

    /// Its stacks, queues and heaps, each with its first `most` items.
    fn worklists(&self, _grid: &impl Grid, _most: usize) -> Vec<Worklist> {
        Vec::new()
    }

    /// Takes up to `steps` steps on `maze`, and returns whether the maze is done.
    fn advance(&mut self, maze: &mut Maze, steps: u64, observer: &mut impl Observer) -> bool
    where
        Self: Sized,
    {
        take_steps(self, maze, steps, observer);
        self.remaining() == 0
    }
}

/// How many steps pass between reports of progress.
const STEPS_PER_REPORT: u64 = 1 << 20;

fn carve_to_the_end(mut carver: impl Carve, maze: &mut Maze, progress: &mut dyn FnMut(f64)) {
    let all = carver.remaining() as f64;
    while !carver.advance(maze, STEPS_PER_REPORT, &mut ()) {
        progress(1.0 - carver.remaining() as f64 / all);
    }
}

fn take_steps<O: Observer>(carver: &mut impl Carve, maze: &mut Maze, steps: u64, observer: &mut O) {
    let (layout, passages) = maze.open_for_carving();
    // The simpler grids get a copy of the code to themselves, unless an observer would outweigh it.
    if O::WATCHING {
        repeat(carver, layout, passages, steps, observer);
    } else if let Some(rectangle) = layout.rectangle() {
        repeat(carver, rectangle, passages, steps, observer);
    } else if !IS_SMALL && let Some(flat) = layout.flat() {
        repeat(carver, &flat, passages, steps, observer);
    } else {
        repeat(carver, layout, passages, steps, observer);
    }
}

/// Kept apart, so that the compiler knows that the carver, the grid and the passages do not overlap,
/// and can hold the first two in registers.
#[inline(never)]
fn repeat(
    carver: &mut impl Carve,
    grid: &impl Grid,
    passages: Passages<&mut [u8]>,
    steps: u64,
    observer: &mut impl Observer,
) {
    let mut site = Site::new(grid, passages, observer);
    for _ in 0..steps {
        if carver.remaining() == 0 {
            break;
        }
        carver.step(&mut site);
    }
}
