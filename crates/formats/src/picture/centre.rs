//! Moves a path of pixels, which hugs every corner, to the middle of its corridors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazewright::grid::Point;
use mazewright::{Cell, Maze};

use super::raster::{Area, Plane, STEP};
use crate::Result;

type Pixel = (usize, usize);

const STEPS: [(isize, isize); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// A smooth line from the first of `path` to its last, through the same corridors.
pub(super) fn line(maze: &Maze, path: &[Cell], corridor: f64) -> Result<Vec<Point>> {
    let size = maze.layout().plan().size;
    let (width, height) = (size.width as usize, size.height as usize);
    let path: Vec<Pixel> =
        path.iter().map(|cell| (cell.index() % width, cell.index() / width)).collect();
    let clearance =
        Plane::from_fn(width, height, |x, y| maze.is_solid(Cell::from_index(y * width + x)))?
            .distances()?;
    let band = band(&path, &clearance, (1.2 * corridor) as usize)?;
    let pixels = ridge(&path, &band, &clearance, corridor)?.unwrap_or(path);
    let points: Vec<Point> = pixels.iter().map(|&(x, y)| Area::block(x, y, 1).centre()).collect();
    // A point becomes the mean of its neighbours, but of no more than leave it clear of the walls.
    let smoothed = |at: usize| {
        let room = (1.5 * f64::from(clearance[pixels[at]]) / STEP).min(0.6 * corridor) as usize;
        let reach = room.min(at).min(points.len() - 1 - at);
        let sum = points[at - reach..=at + reach]
            .iter()
            .fold(Point::default(), |sum, &point| sum + point);
        sum * ((2 * reach + 1) as f64).recip()
    };
    let stride = (corridor / 8.0) as usize + 1;
    Ok((0..points.len())
        .filter(|at| at % stride == 0 || at + 1 == points.len())
        .map(smoothed)
        .collect())
}

/// The floor within `steps` of the path, walking.
fn band(path: &[Pixel], clearance: &Plane<u16>, steps: usize) -> Result<Plane<bool>> {
    let mut band = Plane::new(clearance.width, clearance.height)?;
    for &at in path {
        band[at] = true;
    }
    let mut front = path.to_vec();
    for _ in 0..steps {
        let reached = front.iter().flat_map(|&at| clearance.neighbours(at));
        front = reached
            .filter(|&at| clearance[at] > 0 && !std::mem::replace(&mut band[at], true))
            .collect();
    }
    Ok(band)
}

/// The cheapest way along `band`, where a step costs more the nearer it is to a wall: Dijkstra's.
fn ridge(
    path: &[Pixel],
    band: &Plane<bool>,
    clearance: &Plane<u16>,
    corridor: f64,
) -> Result<Option<Vec<Pixel>>> {
    let (Some(&start), Some(&goal)) = (path.first(), path.last()) else { return Ok(None) };
    // For each pixel reached, one more than the number of the step that led to it.
    let mut arrivals = Plane::<u8>::new(band.width, band.height)?;
    let mut queue = BinaryHeap::from([Reverse((0u64, start, 1u8))]);
    while let Some(Reverse((cost, (x, y), arrival))) = queue.pop() {
        if arrivals[(x, y)] > 0 {
            continue;
        }
        arrivals[(x, y)] = arrival;
        if (x, y) == goal {
            let back = |&(x, y): &Pixel| {
                let (dx, dy) = STEPS[usize::from(arrivals[(x, y)]) - 1];
                ((x, y) != start).then(|| (x.wrapping_add_signed(-dx), y.wrapping_add_signed(-dy)))
            };
            let mut pixels: Vec<Pixel> = std::iter::successors(Some(goal), back).collect();
            pixels.reverse();
            return Ok(Some(pixels));
        }
        let nearness = (corridor * STEP / f64::from(clearance[(x, y)].max(1))).max(1.0);
        for (arrival, (dx, dy)) in (1..).zip(STEPS) {
            let next = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            if band.get(next.0, next.1)
                && arrivals[next] == 0
                && band[(next.0, y)]
                && band[(x, next.1)]
            {
                let length = if dx == 0 || dy == 0 { 100.0 } else { 141.0 };
                queue.push(Reverse((
                    cost.saturating_add((length * nearness * nearness) as u64),
                    next,
                    arrival,
                )));
            }
        }
    }
    Ok(None)
}
