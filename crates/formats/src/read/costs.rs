//! A matrix of what each tile costs. Its numbers could as well name kinds of tile, so it is read only
//! when it is asked for.

use mazewright::buffer::{collected, filled};
use mazewright::note::{Advice, Note};
use mazewright::{Address, Maze, Size};

use super::fields::{fields, names_of, number, symbol};
use super::imported::Imported;
use super::input::{Input, end_of, quoted};
use super::markings::Markings;
use super::options::InputFormat;
use super::symbols::{has_words, is_block};
use crate::Result;

pub(super) fn read(mut input: Input) -> Result<Imported> {
    let rows = collected(rows(input.text).filter(|row| values(row).any(|it| !it.is_empty())))?;
    let (rows, labels) = without_labels(without_title(&rows), &mut input);
    let values = |row| values(row).skip(labels);
    let width =
        rows.first().map(|&row| values(row).count()).ok_or_else(|| input.no_maze(input.text))?;
    input.allowance.cells(width as u64 * rows.len() as u64)?;
    let (mut costs, mut markings) = (filled(width * rows.len(), 0)?, Markings::default());
    for (y, (&row, costs)) in rows.iter().zip(costs.chunks_mut(width)).enumerate() {
        for (x, (value, cost)) in values(row).zip(costs).enumerate() {
            let symbol = symbol(value).unwrap_or('?');
            *cost = match (symbol, input.legend.marker(symbol)) {
                _ if is_wall(symbol, value, &input) => 0,
                (_, Some(marker)) => {
                    markings.mark(symbol, marker, Address::new(x as u32, y as u32), || value);
                    symbol.to_digit(10).map_or(1, |cost| cost.max(1) as u8)
                }
                ('1'..='9', _) => symbol as u8 - b'0',
                ('.', _) => 1,
                _ => {
                    let cause = format!("{} is no cost from 1 to 9, wall or marker", quoted(value));
                    return Err(input.error(value, cause));
                }
            };
        }
        let count = values(row).count();
        if count != width {
            let cause = format!("this row has {count} values, and the first has {width}");
            return Err(input.error(end_of(row), cause));
        }
    }

    let size = Size::new(width as u32, rows.len() as u32);
    let mut maze = Maze::cost_map(size, &costs)?;
    if input.legend.walls.is_none() && costs.contains(&0) {
        let advice = Advice::to("name others").set("wall-value");
        input.note(Note::guess("the walls are 0, -1, inf and #").with(advice));
    }
    let ends = markings.clues(&input)?.settle(&mut maze, input.given())?;
    input.notes.extend(ends);
    let walls = input.legend.walls.as_deref().map(|it| format!(", with {} as wall", names_of(it)));
    Ok(input.finish(maze, InputFormat::Costs, &walls.unwrap_or_default()))
}

/// Each line or, in a list of lists that was pasted from a program, each inner list.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_list = text.contains(['[', '{']);
    let lists =
        text.split(['[', '{']).skip(1).filter_map(|rest| Some(rest.split_once([']', '}'])?.0));
    lists
        .chain(text.lines().filter(move |_| !is_list))
        .map(|row| row.trim_end_matches(|it: char| it.is_whitespace() || ",;".contains(it)))
}

/// The rows without any words or Markdown fence above and below them.
fn without_title<'a, 'b>(rows: &'b [&'a str]) -> &'b [&'a str] {
    let is_row = |row: &&str| {
        let is_word = |field: &str| has_words(field) && field.parse::<f64>().is_err();
        // A row of the matrix with a word in it is damaged, and must be refused.
        let numbers = fields(row).filter_map(number).count();
        !(row.starts_with("```") || (numbers < 2 && fields(row).any(is_word)))
    };
    let first = rows.iter().position(is_row).unwrap_or(rows.len());
    &rows[first..rows.iter().rposition(is_row).map_or(first, |last| last + 1)]
}

/// The rows without a header that numbers the columns from 0, as a data frame's does, and how many
/// fields then number each row.
fn without_labels<'a, 'b>(rows: &'b [&'a str], input: &mut Input) -> (&'b [&'a str], usize) {
    let [header, first, ..] = rows else { return (rows, 0) };
    let labels = || fields(header).filter(|it| !it.is_empty()).map(number);
    let count = labels().count();
    if count < 2 || !labels().eq((0..count as i64).map(Some)) {
        return (rows, 0);
    }
    input.note(Note::guess("the first row numbers the columns, and was left out"));
    (&rows[1..], usize::from(values(first).count() == count + 1))
}

/// The fields of a row or, if nothing parts them, its characters.
fn values(row: &str) -> impl Iterator<Item = &str> {
    let is_packed = fields(row).nth(1).is_none();
    fields(row).flat_map(move |field| {
        field.split_inclusive(move |_| is_packed).chain(field.is_empty().then_some(field))
    })
}

fn is_wall(symbol: char, value: &str, input: &Input) -> bool {
    match &input.legend.walls {
        Some(walls) => walls.contains(&symbol),
        None => {
            is_block(symbol)
                || value.parse().is_ok_and(|it| [0.0, -1.0, f64::INFINITY].contains(&it))
        }
    }
}
