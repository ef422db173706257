//! Blocks: a character a tile.

use std::collections::BTreeMap;

use mazewright::Address;

use crate::Result;
use crate::read::locate::{has_words, is_blank};
use crate::read::reading::{collected, end_of};
use crate::read::sheet::{self, Sheet, columns};
use crate::read::symbols::{Marker, is_floor, marker};
use crate::read::typed::no_maze;
use crate::read::{Imported, InputFormat, Reading};

pub(in crate::read) fn blocks<'a>(figure: &[&'a str], reading: Reading<'a>) -> Result<Imported> {
    let wall = commonest(figure);
    let (above, lines) = trimmed(figure, wall);
    let span = sheet::span(lines, |symbol| marker(symbol) != Some(Marker::Arrow));
    let Some(first) = lines.first().filter(|_| !span.is_empty()) else {
        return Err(no_maze(&reading, figure[0]));
    };
    let inside = |line: &&'a str| columns(line).filter(|(column, ..)| span.contains(column));
    let has_blank_floor =
        lines.iter().any(|line| !is_blank(line) && inside(line).count() < span.len());
    let is_walled = |line: &&'a str| {
        inside(line)
            .filter(|&(column, _, symbol)| {
                Some(symbol) == wall && (column == span.start || column + 1 == span.end)
            })
            .count()
            == 2
    };
    // Where there is no outer wall, a blank line is a row of floor.
    let keeps_blank = has_blank_floor
        && lines.iter().filter(|line| is_walled(line)).count() * 2
            < lines.iter().filter(|line| !is_blank(line)).count();
    let is_spaced = span.len() >= 5
        && lines.iter().flat_map(inside).all(|(column, ..)| (column - span.start) % 2 == 0);
    let rows = collected(
        lines.iter().copied().filter(|line| (keeps_blank && !is_spaced) || !is_blank(line)),
    )?;
    let step = if is_spaced { 2 } else { 1 };
    reading.allow_cells(span.len().div_ceil(step) as u64 * rows.len() as u64)?;
    let sheet = Sheet::drawn(&rows, span.clone(), step)?;

    let is_digits = matches!(wall, Some('0' | '1'));
    let has = |digit| sheet.symbols().any(|(_, _, symbol)| symbol == digit);
    if is_digits
        && has('0')
        && has('1')
        && let Some((x, y, _)) = sheet.symbols().find(|symbol| symbol.2 == ' ')
    {
        let cause =
            format!("this row has no 0 or 1 in column {}, and others have {}", x + 1, sheet.width);
        return Err(reading.error(if x == 0 { rows[y] } else { end_of(rows[y].trim_end()) }, cause));
    }
    if rows.len() == 1
        && !is_digits
        && sheet.symbols().all(|(_, _, symbol)| marker(symbol).is_none())
    {
        return Err(no_maze(&reading, first));
    }
    // Arrows may stand beside the maze, or on lines of their own.
    let arrows = figure.iter().enumerate().filter(|(_, line)| {
        !has_words(line) || lines.as_ptr_range().contains(&std::ptr::from_ref(*line))
    });
    let arrows = arrows.flat_map(|(y, line)| {
        let row = y.saturating_sub(above).min(rows.len() - 1) as u32;
        let tile = |column: usize| (column.clamp(span.start, span.end - 1) - span.start) / step;
        columns(line)
            .filter(|&(.., symbol)| {
                marker(symbol) == Some(Marker::Arrow) && !symbol.is_alphabetic()
            })
            .map(move |(column, ..)| Address::new(tile(column) as u32, row))
    });
    let arrows: Vec<Address> = arrows.take(3).collect();
    super::read(
        &sheet,
        &arrows,
        if is_digits { InputFormat::Matrix } else { InputFormat::Blocks },
        reading,
    )
}

/// The commonest character that is not floor, which is surely a wall or a digit.
fn commonest(lines: &[&str]) -> Option<char> {
    let mut counts = BTreeMap::new();
    let sample =
        lines.iter().filter(|line| !has_words(line)).flat_map(|line| line.chars()).take(100_000);
    for symbol in sample
        .filter(|&symbol| !is_floor(symbol) && !symbol.is_whitespace() && marker(symbol).is_none())
    {
        *counts.entry(symbol).or_insert(0usize) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol)
}

/// The rows, without what is typed tight above or below them (a size, a rule, a comment or a code
/// fence), and how many lines were above.
fn trimmed<'a, 'b>(figure: &'b [&'a str], wall: Option<char>) -> (usize, &'b [&'a str]) {
    let span = sheet::span(figure, |symbol| wall.is_none_or(|wall| symbol == wall));
    let middle = figure[figure.len() / 2..]
        .iter()
        .find(|line| !is_blank(line) && !has_words(line))
        .unwrap_or(&figure[0]);
    let length = |line: &str| line.trim_end().chars().count();
    let is_digits = matches!(wall, Some('0' | '1'));
    let is_foreign = |line: &str| {
        let is_known = |symbol: char| {
            Some(symbol) == wall
                || is_floor(symbol)
                || marker(symbol).is_some()
                || middle.contains(symbol)
                || (is_digits && "01".contains(symbol))
        };
        let mut strangers = line.trim().chars().filter(|&symbol| !is_known(symbol)).peekable();
        let has_strangers = strangers.peek().is_some();
        let is_rule =
            line.trim().chars().all(|symbol| "-=`*~".contains(symbol) && !is_known(symbol))
                && !line.contains('~');
        let is_numbers = !is_digits
            && !line.contains(|symbol| Some(symbol) == wall)
            && strangers.all(|symbol| symbol.is_ascii_digit());
        is_blank(line)
            || sheet::has_words_within(line, &span)
            || line
                .trim()
                .chars()
                .all(|symbol| symbol == ' ' || marker(symbol) == Some(Marker::Arrow))
            || (has_strangers
                && !has_words(line)
                && (is_rule || is_numbers || length(line) != length(middle))
                && !is_tiles(line, wall))
    };
    let is_size = |line: &str| {
        is_digits
            && length(line) < length(middle)
            && (length(line) <= 3 || line.trim().contains(' '))
    };
    let above = figure.iter().take_while(|line| is_foreign(line) || is_size(line)).count();
    let below = figure[above..].iter().rev().take_while(|line| is_foreign(line)).count();
    (above, &figure[above..figure.len() - below])
}

/// Whether walls make up so much of `line` that it is a row, whatever else is in it.
fn is_tiles(line: &str, wall: Option<char>) -> bool {
    let walls = line.chars().filter(|&symbol| Some(symbol) == wall).count();
    walls >= 3 && walls * 2 > line.trim().chars().count()
}
