//! Which steps an animation shows, and for how long.

use mazewright::Phase;
use mazewright::timeline::Timeline;

/// The shortest time that a frame is shown, in hundredths of a second.
const TICK: u64 = 4;
/// The frames together hold about this many cells at most, which bounds the time that they take.
const CELLS_DRAWN: u64 = 2_000_000;

pub(super) struct Shot {
    pub step: u64,
    pub hundredths: u16,
}

/// The share of the time that a phase gets, beside the others that there are.
const fn weight(phase: Phase) -> u64 {
    match phase {
        Phase::Carving => 42,
        Phase::Searching => 28,
        Phase::Tracing => 13,
        Phase::Walking => 0,
        Phase::Done => 17,
        _ => 7,
    }
}

/// The frames, in order, of an explored timeline. Their times add up to `seconds`.
pub(super) fn shots(timeline: &Timeline, seconds: f64, cells: u64) -> Vec<Shot> {
    let (phases, time) = (timeline.phases(), (seconds * 100.0).round() as u64);
    let tick = TICK.max(time * cells / CELLS_DRAWN);
    let weights: u64 = phases.iter().map(|&(phase, _)| weight(phase)).sum();
    let mut shots = Vec::new();
    let mut left = time;
    for &[(phase, first), (_, next)] in phases.array_windows() {
        let (span, steps) = (time * weight(phase) / weights, next - first);
        let frames = (span / tick).min(steps);
        for frame in 0..frames {
            let hundredths = span * (frame + 1) / frames - span * frame / frames;
            shots.push(Shot {
                step: first + (steps - 1) * frame / (frames - 1).max(1),
                hundredths: hundredths as u16,
            });
            left -= hundredths;
        }
    }
    shots.push(Shot { step: timeline.farthest().step(), hundredths: left as u16 });
    shots
}
