//! A sample's picture, at a pixel a tile and in the colours of `maze-dataset`.

use mazewright::Size;

use super::identity::passages;
use super::sample::{Place, Sample};

type Colour = [u8; 3];

const FLOOR: Colour = [255, 255, 255];
const PATH: Colour = [0, 0, 255];
const START: Colour = [0, 255, 0];
const GOAL: Colour = [255, 0, 0];

/// How many bytes the picture of a maze of this size takes.
pub(super) fn bytes(size: Size) -> u64 {
    (2 * u64::from(size.width) + 1) * (2 * u64::from(size.height) + 1) * 3
}

/// Adds the picture to `pictures`, padded to that of a maze of `size`. What no passage touches
/// stays black, as walls are.
pub(super) fn draw(pictures: &mut Vec<u8>, size: Size, sample: &Sample, path: &[Place]) {
    let first = pictures.len();
    pictures.resize(first + bytes(size) as usize, 0);
    let (pixels, width) = (pictures[first..].as_chunks_mut().0, 2 * size.width as usize + 1);
    let mut join = |ends: [Place; 2], colour: Colour| {
        let [from, to] =
            ends.map(|[row, column]| (2 * row as usize + 1) * width + 2 * column as usize + 1);
        for pixel in [from, from.midpoint(to), to] {
            pixels[pixel] = colour;
        }
    };
    passages(sample.size, &sample.connections)
        .for_each(|ends| join(ends.map(|at| [at.row as i32, at.column as i32]), FLOOR));
    for &ends in path.array_windows() {
        join(ends, PATH);
    }
    join([sample.start; 2], START);
    join([sample.goal; 2], GOAL);
}
