//! Finds the rectangle of a line drawing, among rules, labels and arrows.

use std::ops::{Range, RangeInclusive};

use mazewright::buffer::collected;

use crate::Result;
use crate::read::char_table;
use crate::read::input::Input;
use crate::read::locate::is_blank;
use crate::read::symbols::has_words;
use crate::read::symbols::{is_box, is_stroke};
use crate::text::lines::{
    ASCII, BOX, GATE_LEGEND, Pen, STAIRS_LEGEND, WEAVE_LEGEND, WRAP, WRAP_LEGEND,
};

/// How a drawing is made, on all of its levels.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// The character of every post: `-` if posts are not drawn, and none in box drawing.
    pub post: Option<char>,
    /// Mazewright's own pen, if the drawing may have been made with it.
    pub pen: Option<&'static Pen>,
    pub has_tunnels: bool,
    pub has_wraps: bool,
    /// Whether gaps in the outline are marked: those that wrap, or a chunk's gates.
    pub marks_gaps: bool,
}

impl Dialect {
    pub(super) fn of(sketches: &[&[&str]], text: &str) -> Self {
        let lines = sketches.iter().copied().flatten().copied().filter(|line| !has_words(line));
        let is_marked = |line: &str| line.split(' ').any(|part| matches!(part, "S" | "G" | "&"));
        let may_be_own = lines.clone().any(is_marked) || text.contains(STAIRS_LEGEND);
        let (post, has_wraps) = (post_symbol(&lines), text.contains(WRAP_LEGEND));
        Self {
            post,
            pen: [&BOX, &ASCII].into_iter().find(|pen| may_be_own && pen.post == post),
            has_tunnels: text.contains(WEAVE_LEGEND),
            has_wraps,
            marks_gaps: has_wraps || text.contains(GATE_LEGEND),
        }
    }

    pub(super) fn is_fill(self, symbol: char) -> bool {
        self.pen.is_some_and(|pen| symbol == pen.outside || symbol == pen.solid)
    }

    fn is_drawn(self, symbol: char) -> bool {
        self.post
            .map_or(is_box(symbol), |post| symbol == post || symbol == '+' || is_stroke(symbol))
            || self.is_fill(symbol)
            || (self.marks_gaps && symbol == WRAP)
    }

    /// Whether `line` can be the top or the bottom of the drawing.
    fn is_row(self, line: &str) -> bool {
        let line = line.trim();
        if line.chars().all(|symbol| self.is_fill(symbol)) {
            // Anything shorter than a cell is an ellipsis, or a bare comment sign.
            return line.chars().count() >= 5;
        }
        match self.post {
            Some('-') => line.contains(is_stroke),
            Some(post) => line.contains([post, '+', '|']),
            None => {
                line.contains(|symbol| self.is_drawn(symbol)) && !line.chars().all(is_level_stroke)
            }
        }
    }
}

fn is_level_stroke(symbol: char) -> bool {
    matches!(symbol, '-' | '─' | '═' | '━')
}

fn post_symbol<'a>(lines: &(impl Iterator<Item = &'a str> + Clone)) -> Option<char> {
    let rows_with = |test: &dyn Fn(&str) -> bool| lines.clone().filter(|line| test(line)).count();
    if rows_with(&|line| line.contains(is_box)) > rows_with(&|line| line.contains(['|', '+'])) {
        return None;
    }
    let is_post = |post: &char| {
        let beside = [format!("{post}-"), format!("-{post}"), format!("{post}_")];
        rows_with(&|line| {
            (*post == '+' && line.contains('+')) || beside.iter().any(|pair| line.contains(pair))
        }) >= 2
    };
    Some("oO+*.#·•".chars().find(is_post).unwrap_or('-'))
}

/// Where in a sketch the drawing lies.
pub(super) struct Extent<'a> {
    /// Its lines in the sketch, blank ones too.
    pub lines: RangeInclusive<usize>,
    /// Those that are not blank.
    pub rows: Vec<&'a str>,
    pub columns: Range<usize>,
}

impl<'a> Extent<'a> {
    pub(super) fn find(sketch: &[&'a str], dialect: Dialect, input: &Input) -> Result<Self> {
        let rough = collected(sketch.iter().copied().filter(|line| dialect.is_row(line)))?;
        let rough = char_table::span(&rough, |symbol| dialect.is_drawn(symbol));
        let has_digits = |line: &str| {
            char_table::columns(line)
                .any(|(x, _, symbol)| rough.contains(&x) && symbol.is_ascii_digit())
        };
        let is_edge = |line: &&'a str| {
            dialect.is_row(line) && !has_digits(line) && !char_table::has_words_within(line, &rough)
        };
        let edges = sketch.iter().position(is_edge).zip(sketch.iter().rposition(is_edge));
        let (mut top, mut bottom) = edges.ok_or_else(|| input.no_maze(sketch[0]))?;
        // A row of bare posts hard against the outer wall holds a marker, and is no part of the maze.
        let is_spare = |line: usize, wall: usize| {
            dialect.post.is_some()
                && !sketch[line].contains(is_stroke)
                && sketch[wall].contains('-')
                && !sketch[wall].contains('|')
        };
        top += usize::from(top + 2 < bottom && is_spare(top, top + 1));
        bottom -= usize::from(top + 2 < bottom && is_spare(bottom, bottom - 1));
        let rows = collected(sketch[top..=bottom].iter().copied().filter(|line| !is_blank(line)))?;

        // The shaft of an arrow beside the maze is no wall, but the end of the top or bottom is.
        let mut columns =
            char_table::span(&rows, |symbol| dialect.is_drawn(symbol) && !is_level_stroke(symbol));
        let rules = char_table::span(&[sketch[top], sketch[bottom]], is_level_stroke);
        if matches!(dialect.post, None | Some('-')) && !rules.is_empty() {
            columns = columns.start.min(rules.start)..columns.end.max(rules.end);
        }
        Ok(Self { lines: top..=bottom, rows, columns })
    }
}
