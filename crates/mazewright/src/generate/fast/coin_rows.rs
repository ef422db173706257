//! The binary tree and sidewinder, 64 coins at a time. A row is a list of words, a bit a cell.

use crate::generate::sidewinder;
use crate::{Recipe, Side};

/// Each bit of a byte, moved to the low end of a byte of its own.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte >> 1] << 8 | (byte as u64 & 1);
        byte += 1;
    }
    table
};

pub(super) fn binary_tree(cells: &mut [u8], width: usize, recipe: &Recipe) {
    carve(cells, width, recipe, |right, up| {
        for (up, right) in up.iter_mut().zip(right) {
            *up = !right;
        }
    });
}

pub(super) fn sidewinder(cells: &mut [u8], width: usize, recipe: &Recipe) {
    let mut exits = sidewinder::exits(recipe);
    carve(cells, width, recipe, |right, up| {
        up.fill(0);
        let mut run = 0;
        for (index, word) in right.iter().enumerate() {
            let mut run_ends = !word;
            while run_ends != 0 {
                let next_run = index * 64 + run_ends.trailing_zeros() as usize + 1;
                let exit = run + exits.index(next_run - run);
                up[exit / 64] |= 1 << (exit % 64);
                run = next_run;
                run_ends &= run_ends - 1;
            }
        }
    });
}

/// Tosses each row's coins for the passages to the right, and has `choose_up` fill in those upward.
/// The bits beyond the last column are set in the first, so that no run ends there.
fn carve(
    cells: &mut [u8],
    width: usize,
    recipe: &Recipe,
    mut choose_up: impl FnMut(&[u64], &mut [u64]),
) {
    let mut coins = recipe.carving_random();
    let (words, last_bit) = (width.div_ceil(64), (width - 1) % 64);
    let (mut right, mut up) = (vec![0; words], vec![0; words]);
    let (mut right_above, mut up_above) = (right.clone(), up.clone());
    let mut above: Option<&mut [u8]> = None;
    for row in cells.chunks_exact_mut(width) {
        let forced = if above.is_none() { u64::MAX } else { 0 };
        right.fill_with(|| coins.word() | forced);
        right[words - 1] = (right[words - 1] | u64::MAX << last_bit) & !(1 << last_bit);
        if let Some(above) = above {
            choose_up(&right, &mut up);
            write_row(above, &right_above, &up_above, &up);
        }
        std::mem::swap(&mut right, &mut right_above);
        std::mem::swap(&mut up, &mut up_above);
        above = Some(row);
    }
    if let Some(last) = above {
        up.fill(0);
        write_row(last, &right_above, &up_above, &up);
    }
}

fn write_row(row: &mut [u8], right: &[u64], up: &[u64], down: &[u64]) {
    let mut carry = 0;
    for (index, cells) in row.chunks_mut(64).enumerate() {
        let left = right[index] << 1 | carry;
        carry = right[index] >> 63;
        let sides = [
            (Side::NORTH, up[index]),
            (Side::EAST, right[index]),
            (Side::SOUTH, down[index]),
            (Side::WEST, left),
        ];
        let eights: [[u8; 8]; 8] = std::array::from_fn(|eighth| {
            let spread = sides.map(|(side, bits)| {
                SPREAD[usize::from(bits.to_le_bytes()[eighth])] << side.index()
            });
            spread.iter().sum::<u64>().to_le_bytes()
        });
        cells.copy_from_slice(&eights.as_flattened()[..cells.len()]);
    }
}
