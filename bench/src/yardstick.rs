//! The unit that speed is stated in: a bare backtracker on squares, with no other grid, no events
//! and no checks. It is timed in the same run as what it measures, because machines drift.

/// Bits 0-3 of a cell are its open sides (east, south, west, north); bits 4-5 point to its parent.
const BORDER: u8 = 0x40;

fn next_random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (*state ^ (*state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB)
}

/// For each set of free sides, twelve fair picks among them: twelve divides by 1, 2, 3 and 4.
fn fair_picks() -> [[u8; 16]; 16] {
    let mut picks = [[0; 16]; 16];
    for (free, row) in picks.iter_mut().enumerate().skip(1) {
        let sides: Vec<u8> = (0..4).filter(|side| free >> side & 1 == 1).collect();
        for (roll, pick) in row.iter_mut().enumerate() {
            *pick = sides[roll % sides.len()];
        }
    }
    picks
}

pub fn carve(side: usize, mut random: u64) -> Vec<u8> {
    let stride = side + 1;
    let offsets = [1, stride, usize::MAX, stride.wrapping_neg()];
    let picks = fair_picks();
    let mut cells = vec![BORDER; stride * (side + 2)];
    for row in cells.chunks_mut(stride).skip(1).take(side) {
        row[..side].fill(0);
    }

    let mut here = stride;
    cells[here] = 0x30;
    let mut unvisited = side * side - 1;
    while unvisited > 0 {
        let free = (0..4)
            .fold(0, |free, s| free | usize::from(cells[here.wrapping_add(offsets[s])] == 0) << s);
        if free == 0 {
            here = here.wrapping_add(offsets[usize::from(cells[here] >> 4 & 3)]);
            continue;
        }
        let roll = (((next_random(&mut random) >> 32) * 12) >> 32) as usize;
        let out = picks[free][roll] & 3;
        let back = out ^ 2;
        cells[here] |= 1 << out;
        here = here.wrapping_add(offsets[usize::from(out)]);
        cells[here] = 1 << back | back << 4;
        unvisited -= 1;
    }
    cells
}
