//! Micromouse files that list each cell's walls: binary `.maz`, and the mms simulator's `num`.

use mazewright::buffer::{collected, filled};
use mazewright::note::Note;
use mazewright::{Side, Size};

use super::walls::CellWalls;
use crate::ends::Clues;
use crate::read::imported::Imported;
use crate::read::input::{Input, end_of, quoted};
use crate::read::options::InputFormat;
use crate::{Error, Result};

/// Whether the bytes are wall bits, even if there are too few of them.
pub(in crate::read) fn is_maz(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(256)];
    let is_control = |byte: &u8| (1..16).contains(byte) && !byte.is_ascii_whitespace();
    // Some mice save flags of their own in the high bits, but then the outline tells.
    let is_closed = |side: usize| {
        let has = |index: usize, wall: Side| bytes[index] >> wall.index() & 1 == 1;
        (0..side).all(|n| {
            has(n, Side::WEST)
                && has(n * side, Side::SOUTH)
                && has(n * side + side - 1, Side::NORTH)
        })
    };
    (head.iter().all(|&byte| byte < 16) && head.iter().any(is_control))
        || (bytes.len() == 256
            && is_closed(16)
            && str::from_utf8(bytes).map_or(true, |_| bytes.iter().any(is_control)))
}

pub(in crate::read) fn maz(bytes: &[u8], mut input: Input) -> Result<Imported> {
    let walls = bytes.iter().take_while(|&&byte| byte < 16).count();
    let side = match bytes.len() {
        256 => 16,
        1024.. if walls >= 1024 => 32,
        257.. if (256..260).contains(&walls) => 16,
        length => {
            return Err(Error::Unreadable(format!(
                "a binary .maz file has 256 bytes, or 1,024 for 32x32, but this one ends after \
                 {length}: it is cut short or damaged"
            )));
        }
    };
    if bytes.len() > side * side {
        input.note(Note::guess(format!(
            "what follows the maze's {} bytes was left out",
            side * side
        )));
    }
    build(Size::new(side as u32, side as u32), |x, y| bytes[x * side + y], InputFormat::Maz, input)
}

/// A line's column, row from the bottom, and walls as bits: north 1, east 2, south 4, west 8.
fn num_cell(line: &str) -> Option<(u32, u32, u8)> {
    let mut fields = fields(line);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let mut walls = 0;
    for bit in 0..4 {
        walls |= fields.next()?.parse::<u8>().ok().filter(|&wall| wall <= 1)? << bit;
    }
    fields.next().is_none().then_some((x, y, walls))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '|', '"']).filter(|field| !field.is_empty())
}

/// Whether this lists cells. A narrow 0/1 matrix has the same shape, but repeats its first two
/// columns, and a tiny list differs from one only by its closed outline.
pub(super) fn is_num(text: &str) -> bool {
    let cells: Vec<_> = text.lines().filter_map(num_cell).take(9).collect();
    let distinct = cells
        .iter()
        .enumerate()
        .all(|(index, a)| cells[..index].iter().all(|b| (a.0, a.1) != (b.0, b.1)));
    let (right, top) =
        cells.iter().fold((0, 0), |most, cell| (most.0.max(cell.0), most.1.max(cell.1)));
    let closed = cells.iter().all(|&(x, y, walls)| {
        [y == top, x == right, y == 0, x == 0]
            .iter()
            .enumerate()
            .all(|(bit, &outer)| !outer || walls >> bit & 1 == 1)
    });
    // So has a matrix whose rows are numbered, but its second column is not a closed bottom row.
    let is_numbered = (0..).zip(&cells).all(|(row, cell)| cell.0 == row)
        && cells.iter().any(|&(_, y, walls)| y > 0 || walls & 4 == 0);
    match cells.len() {
        _ if is_numbered => false,
        0..=1 => false,
        2..=4 => {
            distinct
                && (right.max(top) > 2 || closed && (right + 1) * (top + 1) == cells.len() as u32)
        }
        _ => right.max(top) > 1 && (distinct || right.max(top) > 3),
    }
}

pub(super) fn num(input: Input) -> Result<Imported> {
    let starts_with_numbers =
        |line: &&str| fields(line).take(2).all(|field| field.parse::<u32>().is_ok());
    let lines = input.text.lines().skip_while(|line| num_cell(line).is_none());
    let lines =
        collected(lines.filter(|line| fields(line).next().is_some()).filter(starts_with_numbers))?;
    let mut size = Size::new(0, 0);
    for line in &lines {
        let (x, y, _) = num_cell(line).ok_or_else(|| {
            input.error(
                line,
                format!("{} is not X Y N E S W, with 0 or 1 for each wall", quoted(line.trim())),
            )
        })?;
        size = Size::new(size.width.max(x.saturating_add(1)), size.height.max(y.saturating_add(1)));
    }
    let last = lines.last().ok_or_else(|| Error::at(1, 1, "no line has the form X Y N E S W"))?;
    input.allowance.cells(size.area())?;
    let height = size.height as usize;
    let mut cells = filled(size.area() as usize, None)?;
    for (line, (x, y, walls)) in lines.iter().filter_map(|line| Some((line, num_cell(line)?))) {
        if cells[x as usize * height + y as usize]
            .replace(walls)
            .is_some_and(|before| before != walls)
        {
            return Err(input
                .error(line, format!("the cell {x} {y} is listed twice, with different walls")));
        }
    }
    let cut_short =
        |cause: String| input.error(end_of(last), format!("the file is cut short: {cause}"));
    if let Some(missing) = cells.iter().position(Option::is_none) {
        return Err(cut_short(format!(
            "the cell {} {} is missing",
            missing / height,
            missing % height
        )));
    }
    let open_to_the_east =
        cells[cells.len() - height..].iter().flatten().filter(|&walls| walls & 2 == 0).count();
    if open_to_the_east > 0 && size.width < size.height {
        return Err(cut_short(format!(
            "column {} has passages to a column that is missing",
            size.width - 1
        )));
    }
    build(size, |x, y| cells[x * height + y].unwrap_or_default(), InputFormat::Num, input)
}

/// Makes the maze whose cells have these walls, by column and by row from the bottom.
fn build(
    size: Size,
    walls: impl Fn(usize, usize) -> u8,
    format: InputFormat,
    mut input: Input,
) -> Result<Imported> {
    let top = size.height as usize - 1;
    let (mut maze, one_sided) = CellWalls::new(size, &input, |x, y| walls(x, top - y))?.maze()?;
    // These formats have no openings: the arena's own wall stands whether or not it is listed.
    let ends = Clues::default().settle(&mut maze, input.given())?;
    input.notes.extend(ends.into_iter().chain(one_sided));
    Ok(input.finish(maze, format, ""))
}
