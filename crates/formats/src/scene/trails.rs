//! Joins loose segments into as few long lines as there can be.

use mazewright::grid::Point;

use super::Segment;
use super::route::Runs;

/// Every segment once, in runs that go straight on at a junction wherever they can.
pub(crate) fn trails(segments: &[Segment]) -> Vec<Vec<Segment>> {
    // Segment n has the ends 2n and 2n + 1.
    let leaving = |end: usize| {
        if end.is_multiple_of(2) { segments[end / 2] } else { segments[end / 2].reversed() }
    };
    let partners = pair_up(segments.len() * 2, leaving);
    let loose = (0..partners.len()).filter(|&end| partners[end].is_none());
    let mut drawn = vec![false; segments.len()];
    let mut trails = Vec::new();
    // What is left after the lines with loose ends is closed loops, which may begin anywhere.
    for first in loose.chain((0..partners.len()).step_by(2)) {
        let (mut trail, mut next) = (Runs::default(), Some(first));
        while let Some(end) = next.filter(|end| !drawn[end / 2]) {
            drawn[end / 2] = true;
            trail.push(leaving(end));
            next = partners[end ^ 1];
        }
        trails.append(&mut trail.0);
    }
    trails
}

/// For each end, the end at the same point by which a line carries on.
fn pair_up(ends: usize, leaving: impl Fn(usize) -> Segment) -> Vec<Option<usize>> {
    // The odd offset keeps round coordinates away from where rounding could go either way.
    let snap = |length: f64| (length * 4096.0 + 0.371_93).floor() as i64;
    let place = |point: Point| (snap(point.y), snap(point.x));
    let mut by_place: Vec<_> = (0..ends).map(|end| (place(leaving(end).from), end)).collect();
    by_place.sort_unstable();
    let mut partners = vec![None; ends];
    let mut waiting: Vec<(usize, Point)> = Vec::new();
    for junction in by_place.chunk_by(|a, b| a.0 == b.0) {
        waiting.clear();
        waiting.extend(
            junction.iter().map(|&(_, end)| (end, leaving(end).heading(leaving(end).from))),
        );
        while let Some((a, b)) = straightest(&waiting) {
            let (second, first) = (waiting.remove(b).0, waiting.remove(a).0);
            (partners[first], partners[second]) = (Some(second), Some(first));
        }
    }
    partners
}

/// The places in the list, lower first, of the two headings that are most nearly opposite.
fn straightest(headings: &[(usize, Point)]) -> Option<(usize, usize)> {
    let pairs = (0..headings.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.min_by_key(|&(a, b)| (headings[a].1.dot(headings[b].1) * 1000.0).round() as i32)
}
