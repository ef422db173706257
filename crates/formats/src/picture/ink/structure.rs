//! Tells the maze from whatever else is in the picture: titles, arrows, frames, a table.

use super::Drawing;
use crate::Result;
use crate::picture::no_maze;
use crate::picture::raster::{Area, Blob, Blobs, Histogram, Plane, Touch};

/// Finds the maze in `ink`: the piece with the longest edge, and the pieces that go with it.
pub fn isolate(mut ink: Plane<bool>) -> Result<Drawing> {
    let blobs = Blobs::of(&ink, Touch::Corners)?;
    let main = main_piece(&blobs, &ink)?.ok_or_else(|| no_maze("it has no walls"))?;
    let mut structure = Plane::new(ink.width, ink.height)?;
    let is_long = |blob: &Blob| 20 * blob.perimeter >= main.perimeter;
    blobs.paint(&mut structure, true, &is_long);
    let (wall, corridor) = widths(&structure, main.bounds.widened(ink.width.min(ink.height) / 50));
    let pitch = wall + corridor;
    blobs.paint(&mut ink, false, &|blob| blob.bounds.extent() < 0.25 * corridor);

    let mut candidates = Vec::new();
    for blob in blobs.all.iter().filter(|&blob| *blob != main && blob.bounds.extent() > 1.4 * pitch)
    {
        if !is_backdrop(blob, &main, &ink) && !is_frame(&blobs, blob, &main, &ink)? {
            candidates.push(*blob);
        }
    }
    let (mut bounds, mut members) = (main.bounds, vec![main]);
    // Each piece that joins widens the box, and may bring others within it.
    for _ in 0..8 {
        candidates.retain(|blob| {
            let centre = blob.bounds.centre();
            let joins = if blob.bounds.extent() > 0.4 * main.bounds.extent() {
                let is_peer = blob.bounds.width().min(blob.bounds.height()) as f64 > 0.8 * pitch;
                blob.bounds.overlaps(
                    bounds.widened((if is_peer { 1.5 } else { 1.15 } * corridor) as usize + 1),
                )
            } else {
                bounds.contains(centre.x as usize, centre.y as usize)
                    || (blob.bounds.extent() > 4.0 * pitch && blob.bounds.overlaps(bounds))
            };
            if joins {
                bounds = bounds.union(blob.bounds);
                members.push(*blob);
            }
            !joins
        });
    }
    structure.values.fill(false);
    members.iter().flat_map(|blob| blobs.pixels(blob)).for_each(|at| structure[at] = true);
    let (wall, corridor) = widths(&ink, bounds);
    if corridor == 0.0 {
        return Err(no_maze("it has no corridors"));
    }
    Ok(Drawing { ink, structure, bounds, wall, corridor, marks: Vec::new() })
}

/// The piece with the longest edge, unless that is only a frame round the next.
fn main_piece(blobs: &Blobs, ink: &Plane<bool>) -> Result<Option<Blob>> {
    let Some(first) = blobs.all.iter().max_by_key(|blob| blob.perimeter) else { return Ok(None) };
    match blobs.all.iter().filter(|&blob| blob != first).max_by_key(|blob| blob.perimeter) {
        Some(second)
            if 5 * second.perimeter > first.perimeter && is_frame(blobs, first, second, ink)? =>
        {
            Ok(Some(*second))
        }
        _ => Ok(Some(*first)),
    }
}

/// Whether `blob` is a wide patch at the picture's edge, such as the table under the page.
fn is_backdrop(blob: &Blob, main: &Blob, ink: &Plane<bool>) -> bool {
    let thickness = |blob: &Blob| blob.size as f64 / blob.perimeter as f64;
    blob.bounds.meets_edge(ink.width, ink.height) && thickness(blob) > 3.0 * thickness(main)
}

/// Whether `blob` is an unbroken ring round `main`, with no wall branching from it.
fn is_frame(blobs: &Blobs, blob: &Blob, main: &Blob, ink: &Plane<bool>) -> Result<bool> {
    let (outer, inner) = (blob.bounds, main.bounds);
    let surrounds = outer.left < inner.left
        && outer.top < inner.top
        && outer.right > inner.right
        && outer.bottom > inner.bottom;
    if !surrounds || blob.perimeter as f64 > 4.3 * (outer.width() + outer.height()) as f64 {
        return Ok(false);
    }
    let mut rest = ink.map(|_| true)?;
    blobs.paint(&mut rest, false, &|other| other == blob);
    let rest = Blobs::of(&rest, Touch::Sides)?;
    let within = blobs.pixels(main).next().and_then(|(x, y)| rest.at(x, y));
    Ok(within.is_some_and(|within| !within.bounds.meets_edge(ink.width, ink.height)))
}

/// The usual thickness of a wall and width of a corridor within `area`.
fn widths(ink: &Plane<bool>, area: Area) -> (f64, f64) {
    let (mut walls, mut corridors) = (Histogram::default(), Histogram::default());
    let mut measure = |line: &[bool]| {
        let mut at = 0;
        for run in line.chunk_by(|a, b| a == b) {
            if run[0] {
                walls.add(run.len());
            } else if at > 0 && at + run.len() < line.len() {
                corridors.add(run.len());
            }
            at += run.len();
        }
    };
    for down in [false, true] {
        ink.scan(area.clipped(ink.width, ink.height), down, &mut measure);
    }
    (walls.quantile(0.4), corridors.quantile(0.3))
}
