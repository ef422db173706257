//! Prim's algorithm on cells stored in strips.
//!
//! Each step goes to a random place on a long frontier, so its cost is that of fetching a cell and
//! its neighbours. Here they share one cache line, and the whole frontier lies in few pages.

use crate::{Recipe, Result, Sides, buffer};

/// Rows to a strip. Within one, cells are stored column by column.
const STRIP: usize = 16;
/// With fewer rows or columns, the strips' padding would outweigh the maze.
pub(super) const LEAST_SIDE: usize = 4 * STRIP;
const STEPS_PER_REPORT: usize = 1 << 20;

// A cell's low four bits are its open sides.
const REACHED: u8 = 0x10;
const INSIDE: u8 = 0x20;

pub(super) fn carve(
    cells: &mut [u8],
    width: usize,
    recipe: &Recipe,
    progress: &mut dyn FnMut(f64),
) -> Result<()> {
    // There is a border of cells that count as reached, and so never join the frontier.
    let (height, stride) = (cells.len() / width, (width + 2) * STRIP);
    let row_start = |row: usize| (row + 1) / STRIP * stride + STRIP + (row + 1) % STRIP;
    let mut strips = buffer::filled((height + 2).div_ceil(STRIP) * stride, REACHED)?;
    for row in 0..height {
        strips[row_start(row)..].iter_mut().step_by(STRIP).take(width).for_each(|cell| *cell = 0);
    }

    let mut random = recipe.carving_random();
    let first = random.index(cells.len());
    let first = row_start(first / width) + first % width * STRIP;
    strips[first] = REACHED;
    let (mut frontier, mut length) = (vec![first as u32], 1);
    for step in 0..cells.len() {
        if step % STEPS_PER_REPORT == 0 {
            progress(step as f64 / cells.len() as f64);
        }
        if frontier.len() < length + 4 {
            frontier.resize(2 * length + 4, 0);
        }
        let pick = random.index(length);
        length -= 1;
        let here = frontier[pick] as usize;
        frontier[pick] = frontier[length];

        let jump = |at_edge: bool| usize::from(at_edge) * (stride - STRIP);
        let round = [
            here - 1 - jump(here.is_multiple_of(STRIP)),
            here + STRIP,
            here + 1 + jump(here % STRIP == STRIP - 1),
            here - STRIP,
        ];
        let mut inward = 0;
        for (side, other) in round.into_iter().enumerate() {
            let state = strips[other];
            inward |= u16::from(state & INSIDE != 0) << side;
            // Written whether it is new or not, and kept only if it is: that needs no branch.
            frontier[length] = other as u32;
            length += usize::from(state & REACHED == 0);
            strips[other] = state | REACHED;
        }
        strips[here] |= INSIDE;
        if inward != 0 {
            let side = random.side(Sides::from_bits(inward)).index();
            strips[here] |= 1 << side;
            strips[round[side % 4]] |= 1 << (side ^ 2);
        }
    }

    for (row, cells) in cells.chunks_exact_mut(width).enumerate() {
        for (cell, state) in cells.iter_mut().zip(strips[row_start(row)..].iter().step_by(STRIP)) {
            *cell = state & !(REACHED | INSIDE);
        }
    }
    Ok(())
}
