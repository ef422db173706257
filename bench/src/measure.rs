//! Clocks, medians and rows.

use std::hint::black_box;

use cpu_time::ThreadTime;

use crate::yardstick;

/// The side of the square that the speed goals are stated for.
pub const SIDE: u32 = 4000;

/// This thread's processor time for `work`, allocation included, in nanoseconds.
pub fn time<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let clock = ThreadTime::now();
    let result = black_box(work());
    (clock.elapsed().as_secs_f64() * 1e9, result)
}

/// The median of `figure` over the seeds from 1 to `seeds`.
pub fn median(seeds: u64, figure: impl FnMut(u64) -> f64) -> f64 {
    let mut figures: Vec<f64> = (1..=seeds).map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Nanoseconds a cell.
pub fn yardstick(seed: u64) -> f64 {
    time(|| yardstick::carve(SIDE as usize, seed)).0 / f64::from(SIDE * SIDE)
}

/// The median of `nanoseconds` in yardsticks, each seed against a yardstick timed just before it.
pub fn in_yardsticks(seeds: u64, mut nanoseconds: impl FnMut(u64) -> f64) -> f64 {
    median(seeds, |seed| yardstick(seed).recip() * nanoseconds(seed))
}

/// A figure with its unit, the most that it should be, and anything to compare it with.
pub fn row(work: &str, figure: f64, unit: &str, goal: Option<f64>, beside: &str) {
    let goal =
        goal.map(|goal| format!("{goal}{}", if figure > goal { ", **missed**" } else { "" }));
    println!("| {work} | {}{unit} | {} | {beside} |", short(figure), goal.unwrap_or_default());
}

/// Two or three digits.
pub fn short(figure: f64) -> String {
    let decimals = [10.0, 2.0].iter().filter(|&&below| figure < below).count();
    format!("{figure:.decimals$}")
}
