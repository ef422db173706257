//! Mazes whose walls are lines between cells: `+--+`, micromouse text, box drawing and underscores.

mod floor;
mod frame;
mod lattice;
mod markers;
mod pitch;
mod underscores;

use floor::{Border, Floor, Room};
use frame::Style;
use mazewright::grid::{Plan, Wrap};
use mazewright::{Address, Grid, GridKind, Layout, Maze, Side, Sides};
use pitch::OWN_PITCH;

use super::ends::{self, Signs};
use super::locate::{Figure, has_words};
use super::sheet::{self, columns};
use super::symbols::{is_block, is_box, is_stroke};
use super::{Imported, InputFormat, Reading};
use crate::Result;
use crate::text::lines::{LEVEL, STAIRS_LEGEND};

/// Whether the walls of this figure are lines, not blocks.
pub(super) fn recognises(lines: &[&str]) -> bool {
    let drawn = || lines.iter().filter(|line| !has_words(line));
    let rows_with = |test: fn(char) -> bool| drawn().filter(|line| line.contains(test)).count();
    let has_bars =
        rows_with(|symbol| symbol == '|') >= 1 && rows_with(|symbol| "-_+".contains(symbol)) >= 2;
    // Doors may leave a tiny maze without a bar. Blocks of `+` have posts side by side.
    let is_post_row =
        |line: &&&str| ["+   +", "+---+", "+ ~ +"].iter().any(|posts| line.contains(posts));
    let has_posts =
        drawn().filter(is_post_row).count() >= 2 && drawn().all(|line| !line.contains("++"));
    let has_both_ways = rows_with(is_box) >= 2 || has_bars || has_posts;
    // Blocks may have a frame of lines round them, but then no line inside it.
    let has_inner_posts = drawn()
        .any(|line| columns(line).filter(|&(.., symbol)| is_upright(symbol)).nth(2).is_some());
    let left = sheet::span(lines, |_| true).start;
    // Rock is drawn as blocks too, but fills whole cells.
    let fills_cells = |line: &&str| {
        let mut uprights = columns(line).filter(|&(.., symbol)| is_upright(symbol));
        let mut fills = line.split(|symbol| !is_block(symbol)).filter(|fill| !fill.is_empty());
        uprights.all(|(x, ..)| (x - left) % OWN_PITCH.0 == 0)
            && fills.all(|fill| fill.chars().count() > 2)
    };
    has_both_ways && (rows_with(is_block) == 0 || has_inner_posts || drawn().all(fills_cells))
}

fn is_upright(symbol: char) -> bool {
    symbol == '+' || (is_stroke(symbol) && !"-─━═".contains(symbol))
}

/// The figure of each level, if this is a maze of several.
pub(super) fn levels<'a, 'b>(figures: &[Figure<'a, 'b>], text: &str) -> Option<Vec<&'b [&'a str]>> {
    let number = |figure: &Figure| figure.heading.strip_prefix(LEVEL)?.parse::<usize>().ok();
    let numbered = figures.iter().filter(|figure| number(figure).is_some());
    let levels: Vec<_> =
        numbered.enumerate().take_while(|(level, figure)| number(figure) == Some(*level)).collect();
    (levels.len() > 1 && text.contains(STAIRS_LEGEND))
        .then(|| levels.iter().map(|level| level.1.lines).collect())
}

pub(super) fn read<'a>(figures: &[&[&'a str]], mut reading: Reading<'a>) -> Result<Imported> {
    let mut signs = Signs::default();
    let (style, mut floors) = (Style::of(figures, reading.text), Vec::new());
    mazewright::limits::check("levels", figures.len() as u64, mazewright::limits::LEVELS)?;
    for (level, &lines) in (0..).zip(figures) {
        let mut floor = if underscores::recognises(lines) {
            underscores::read(lines, &mut signs, &reading)?
        } else {
            lattice::read(lines, style, level, &mut signs, &reading)?
        };
        floor.check_closed(&reading)?;
        floor.find_outside();
        if floors.first().is_some_and(|first: &Floor| first.size != floor.size) {
            return Err(reading.error(lines[0], "this level is not the size of the first"));
        }
        reading.allow_cells(floor.size.area() * figures.len() as u64)?;
        floors.push(floor);
    }
    let mut maze = build(&floors, style, &reading)?;
    signs.openings = openings(&maze, &floors);
    maze.set_doors(!signs.openings.is_empty());
    let ends = ends::choose(&mut maze, &signs, &reading)?;
    reading.note(ends);
    let is_mouse = (style.post == Some('o') && !maze.has_doors())
        || ends::contest_ends(&maze, &signs).is_some();
    Ok(reading.finish(
        maze,
        if is_mouse { InputFormat::Micromouse } else { InputFormat::Lines },
        "",
    ))
}

fn build(floors: &[Floor], style: Style, reading: &Reading) -> Result<Maze> {
    let first = &floors[0];
    let mut plan = Plan::new(GridKind::Square, first.size);
    plan.levels = floors.len() as u32;
    let wraps = |side| style.has_wraps && floors.iter().any(|floor| floor.wraps(side));
    plan.wrap = match (wraps(Side::WEST), wraps(Side::NORTH)) {
        (true, true) => Some(Wrap::Both),
        (true, false) => Some(Wrap::X),
        (false, true) => Some(Wrap::Y),
        (false, false) => None,
    };
    if first.rooms.iter().all(|&room| room == Room::Outside) {
        return Err(reading.error(first.last_line, "this is no maze: it has no open cell"));
    }
    let mut maze =
        Maze::walled(Layout::masked(plan, |slot| first.rooms[slot.index()] != Room::Outside)?)?;
    let layout = maze.layout().clone();
    let cells = || {
        layout
            .cells()
            .map(|cell| (cell, layout.address(cell)))
            .map(|(cell, at)| (cell, at, &floors[at.level as usize]))
    };
    for (cell, at, floor) in cells() {
        maze.set_solid(cell, !matches!(floor.room(at), Room::Floor { .. }))?;
    }
    for (cell, at, floor) in cells() {
        for side in [Side::EAST, Side::SOUTH] {
            if matches!(floor.border(at, side), Border::Gap | Border::Wrap) {
                maze.open(cell, side);
            }
        }
        if floors.len() > 1
            && matches!(floor.room(at), Room::Floor { up: true, .. })
            && !maze.open(cell, Side::UP)
        {
            return Err(reading.error(floor.last_line, format!("no stairs can lead up from {at}")));
        }
    }
    for (cell, at, floor) in cells() {
        for side in [Side::EAST, Side::SOUTH] {
            // The second wall of a pair is the side of a bridge by now.
            let is_new =
                floor.border(at, side) == Border::Dashed && !maze.underpass(cell).contains(side);
            if is_new && !maze.tunnel(cell, side) {
                return Err(reading.error(
                    floor.last_line,
                    format!("no passage can run under the dashed wall at {at}"),
                ));
            }
        }
    }
    Ok(maze)
}

/// A cell at each gap in the outline. Gaps side by side are one.
fn openings(maze: &Maze, floors: &[Floor]) -> Vec<Address> {
    let layout = maze.layout();
    let gaps = |at: Address| {
        let floor = &floors[at.level as usize];
        let open = Sides::SQUARE.filter(|side| floor.border(at, side) == Border::Gap);
        layout
            .cell(at)
            .filter(|&cell| maze.contains(cell))
            .map_or(Sides::NONE, |cell| open - maze.exits(cell))
    };
    let goes_on = |at: Address, side: Side| {
        let (column, row) = if side.index().is_multiple_of(2) {
            (at.column.checked_sub(1), Some(at.row))
        } else {
            (Some(at.column), at.row.checked_sub(1))
        };
        let before =
            column.zip(row).map(|(column, row)| Address::new(column, row).on_level(at.level));
        let is_joined = |before| {
            layout
                .cell(before)
                .zip(layout.cell(at))
                .is_some_and(|(a, b)| maze.passage_to(a, b).is_some())
        };
        before.is_some_and(|before| gaps(before).contains(side) && is_joined(before))
    };
    let cells = maze.cells().map(|cell| layout.address(cell));
    cells.filter(|&at| gaps(at).into_iter().any(|side| !goes_on(at, side))).collect()
}
