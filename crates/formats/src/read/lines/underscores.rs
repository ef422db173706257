//! Drawings with one line a cell, where `_` is a cell's bottom wall and `|` its side.

use mazewright::buffer::collected;
use mazewright::{Address, Size};

use super::floor::{Border, Floor};
use super::pitch::{self, gcd};
use crate::Result;
use crate::read::Reading;
use crate::read::ends::Signs;
use crate::read::locate::has_words;
use crate::read::sheet::{self, Sheet};
use crate::read::symbols::{is_box, marker};

fn is_row(line: &&str) -> bool {
    line.contains(['_', '|']) && !has_words(line)
}

pub(super) fn recognises(figure: &[&str]) -> bool {
    let mut rows = figure.iter().copied().filter(is_row);
    // Lines of posts and lines of bars that take turns are a lattice, whatever its strokes.
    let takes_turns = rows.clone().all(|line| !(line.contains('_') && line.contains('|')))
        && rows.clone().filter(|line| line.contains('_')).count() > 1;
    !takes_turns
        && rows.clone().all(|line| !line.contains(|symbol| symbol == '-' || is_box(symbol)))
        && rows.clone().any(|line| line.contains('|'))
        && rows.next().is_some_and(|top| top.contains('_') && !top.contains('|'))
}

pub(super) fn read<'a>(
    figure: &[&'a str],
    signs: &mut Signs<'a>,
    reading: &Reading<'a>,
) -> Result<Floor<'a>> {
    let rows = collected(figure.iter().copied().filter(is_row))?;
    let span = sheet::span(&rows, |symbol| symbol == '|');
    reading.allow_characters(span.len() as u64 * rows.len() as u64)?;
    let sheet = Sheet::drawn(&rows, span, 1)?;
    let uneven =
        |(x, y)| reading.error(sheet.place(x, y), "this wall is out of line with the others");
    let bars = |y: usize| {
        sheet.row(y).iter().enumerate().filter(|(_, symbol)| **symbol == '|').map(|(x, _)| x)
    };
    let found = gcd(pitch::across(sheet.height(), bars).map_err(uneven)?, sheet.width - 1);
    // Bars alone leave the pitch open when there are few of them.
    let across = if found > 4 && found.is_multiple_of(2) { 2 } else { found };
    if across < 2 {
        return Err(uneven((0, 1)));
    }
    let size = Size::new((sheet.width / across) as u32, sheet.height() as u32 - 1);
    reading.allow_cells(size.area())?;
    let mut floor = Floor::new(size, rows[rows.len() - 1], |x, y, way| {
        let is_wall = match way {
            0 => {
                (1..across).any(|step| sheet.get(x * across + step, y) == '_')
                    || is_hidden(&sheet, x * across + 1, y, across)
            }
            _ => sheet.get(x * across, y + 1) == '|',
        };
        if is_wall { Border::Wall } else { Border::Gap }
    })?;
    floor.is_rectangle = true;
    for (x, y, symbol) in sheet.symbols() {
        if let Some(marker) = marker(symbol) {
            if across == 2 && x % 2 == 1 && y > 0 && y + 1 < sheet.height() {
                let cause = "this marker hides whether its cell has a bottom wall: remove it, and \
                             give --start and --goal";
                return Err(reading.error(sheet.place(x, y), cause));
            }
            let at =
                Address::new(((x / across) as u32).min(size.width - 1), y.saturating_sub(1) as u32);
            signs.mark(symbol, marker, at, || sheet.place(x, y));
            floor.mark(at);
        }
    }
    Ok(floor)
}

/// Whether a marker stands where the outer wall's `_` would be.
fn is_hidden(sheet: &Sheet, x: usize, y: usize, across: usize) -> bool {
    across == 2 && y + 1 == sheet.height() && marker(sheet.get(x, y)).is_some()
}
