//! Finds the lines of a drawing among titles, notes and blank lines.

use super::Reading;
use super::reading::collected;
use super::symbols::{is_block, is_floor, is_stroke, marker, may_be_wall, words};
use crate::Result;

/// Lines that are drawn together. Blank lines may be among them, but not first or last.
#[derive(Clone, Copy)]
pub(super) struct Figure<'a, 'b> {
    pub lines: &'b [&'a str],
    /// The line of words above it.
    pub heading: &'a str,
    /// How much of it is drawn, not written.
    ink: usize,
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub(super) fn has_words(line: &str) -> bool {
    words(line).next().is_some()
}

fn is_wall(symbol: char) -> bool {
    is_block(symbol) || is_stroke(symbol) || symbol == '+'
}

/// A row with a label beside it has words too, but also walls.
fn is_prose(line: &str) -> bool {
    has_words(line) && line.chars().filter(|&symbol| is_wall(symbol)).nth(1).is_none()
}

/// Whether `line` could be the top or the bottom of an outer wall.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let walls = line.chars().filter(|&symbol| is_block(symbol) || may_be_wall(symbol)).count();
    walls >= 3 && walls * 3 >= line.chars().count() * 2 && !line.starts_with(['|', '│', '┃', '║'])
}

/// The lines, without the blank ones if every other one is blank.
pub(super) fn single_spaced(mut lines: Vec<&str>) -> Vec<&str> {
    let drawn = |line: &str| !is_blank(line) && !has_words(line);
    if !lines.windows(2).any(|pair| drawn(pair[0]) && drawn(pair[1])) {
        lines.retain(|line| !is_blank(line));
    }
    lines
}

/// Every figure, in order.
pub(super) fn figures<'a, 'b>(lines: &'b [&'a str]) -> Result<Vec<Figure<'a, 'b>>> {
    let is_drawn = |index: &usize| !is_blank(lines[*index]) && !is_prose(lines[*index]);
    let mut next = 0;
    collected(std::iter::from_fn(move || {
        let first = (next..lines.len()).find(is_drawn)?;
        let mut last = first;
        while let Some(after) = (last + 1..lines.len()).find(|&index| !is_blank(lines[index])) {
            let continues = if after == last + 1 {
                is_drawn(&after)
                    || is_spoilt_row(lines[last], lines[after], lines.get(after + 1).copied())
            } else {
                let is_lone = |index: usize| {
                    lines.get(index).is_none_or(|line| is_blank(line) || is_prose(line))
                };
                is_drawn(&after)
                    && spans_blank((lines[last], last == first), (lines[after], is_lone(after + 1)))
            };
            if !continues {
                break;
            }
            last = after;
        }
        next = last + 1;
        let rows = lines[first..=last].iter().filter(|line| !has_words(line));
        let ink =
            rows.map(|line| line.chars().filter(|symbol| !symbol.is_whitespace()).count()).sum();
        let heading =
            lines[..first].iter().rfind(|line| !is_blank(line)).map_or("", |line| line.trim());
        Some(Figure { lines: &lines[first..=last], heading, ink })
    }))
}

/// Whether `line` is a row with a word typed into it. Dropping it would cut the maze in two.
fn is_spoilt_row(before: &str, line: &str, after: Option<&str>) -> bool {
    let length = |line: &str| line.trim_end().chars().count();
    let has_tiles = line
        .chars()
        .any(|symbol| is_wall(symbol) || symbol.is_ascii_digit() || may_be_wall(symbol));
    has_tiles
        && after.is_some_and(|after| {
            !is_prose(after) && length(after) == length(before) && length(line) >= length(before)
        })
}

/// Whether a figure goes on after blank lines. Each line comes with whether it stands alone.
fn spans_blank((before, before_alone): (&str, bool), (after, after_alone): (&str, bool)) -> bool {
    let is_stray = |line: &str, other: &str| {
        line.trim_end().chars().count() * 2 < other.trim_end().chars().count()
    };
    let is_tiles = |line: &str| {
        line.chars().all(|symbol| is_floor(symbol) || is_block(symbol) || marker(symbol).is_some())
    };
    let apart = (is_rule(before) && is_rule(after))
        || (has_words(before) || has_words(after))
        || (before_alone && is_stray(before, after) && (is_rule(after) || !is_tiles(before)))
        || (after_alone && is_stray(after, before) && (is_rule(before) || !is_tiles(after)));
    !apart
}

/// The first of the largest figures, with a note if another could have been meant.
pub(super) fn largest<'a, 'b>(
    figures: &[Figure<'a, 'b>],
    reading: &mut Reading,
) -> Option<Figure<'a, 'b>> {
    let most = figures.iter().map(|figure| figure.ink).max().filter(|&most| most > 0)?;
    let chosen = *figures.iter().find(|figure| figure.ink * 4 >= most * 3)?;
    if figures.iter().filter(|figure| figure.lines.len() >= 3 && figure.ink * 4 >= most).count() > 1
    {
        let (line, _) = reading.place(chosen.lines[0]);
        reading.note(format!(
            "the file seems to hold more than one maze, and the one at line {line} was taken"
        ));
    }
    Some(chosen)
}
