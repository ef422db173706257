//! Drawings whose posts stand on a lattice, with strokes between them for the walls.

use std::ops::Range;

use mazewright::{Address, Side, Sides, Size};

use super::floor::{Border, Floor, Room};
use super::pitch::{self, gcd};
use crate::read::Reading;
use crate::read::ends::Signs;
use crate::read::locate::{has_words, is_blank};
use crate::read::reading::collected;
use crate::read::sheet::{self, Sheet, columns};
use crate::read::symbols::{Marker, is_block, is_box, is_stroke, marker};
use crate::read::typed::no_maze;
use crate::text::lines::{ASCII, BOX, UP, WEAVE_LEGEND, WRAP, WRAP_LEGEND};
use crate::text::strokes::arms;
use crate::{Error, Result};

/// Characters across a cell and lines down it, as Mazewright draws them.
const OWN_PITCH: (usize, usize) = (4, 2);

struct Lattice<'a> {
    sheet: Sheet<'a>,
    /// The character of every post, unless it is box drawing.
    post: Option<char>,
    pitch: (usize, usize),
    has_tunnels: bool,
    has_wraps: bool,
}

pub(super) fn read<'a>(
    figure: &[&'a str],
    level: u32,
    signs: &mut Signs<'a>,
    reading: &Reading<'a>,
) -> Result<Floor<'a>> {
    let has_wraps = reading.text.contains(WRAP_LEGEND);
    let post = post_symbol(figure);
    let is_own =
        figure.iter().any(|line| [" S ", " G ", " & "].iter().any(|end| line.contains(end)))
            || level > 0
            || reading.text.contains(super::STAIRS_LEGEND);
    let is_fill = |symbol: char| {
        is_own
            && [&BOX, &ASCII]
                .iter()
                .any(|pen| (pen.post == post) && (symbol == pen.outside || symbol == pen.solid))
    };
    let is_drawn = |symbol: char| {
        post.map_or(is_box(symbol), |post| symbol == post || symbol == '+' || is_stroke(symbol))
            || is_fill(symbol)
            || (has_wraps && symbol == WRAP)
    };
    let is_row = |line: &&str| {
        let is_rule = line.trim().chars().all(|symbol| matches!(symbol, '-' | '─' | '═' | '━'));
        let has_posts = post.is_none_or(|post| {
            post == '-' || line.contains([post, '+', '|']) || line.trim().chars().all(is_fill)
        });
        let is_ellipsis = line.trim().chars().count() < 5 && line.trim().chars().all(is_fill);
        line.contains(is_drawn) && has_posts && !is_ellipsis && (!is_rule || post == Some('-'))
    };
    let rough = sheet::span(&collected(figure.iter().copied().filter(is_row))?, is_drawn);
    let is_edge = |line: &&str| is_row(line) && !sheet::has_words_within(line, &rough);
    let (Some(top), Some(bottom)) =
        (figure.iter().position(is_edge), figure.iter().rposition(is_edge))
    else {
        return Err(no_maze(reading, figure[0]));
    };
    let rows = collected(figure[top..=bottom].iter().copied().filter(|line| !is_blank(line)))?;
    // An arrow's shaft beside the maze is no wall.
    let span = sheet::span(&rows, |symbol| {
        is_drawn(symbol) && (post == Some('-') || !"-─".contains(symbol))
    });
    let span = if post.is_none() { widened(&rows, span) } else { span };
    reading.allow_cells(span.len() as u64 * rows.len() as u64 / 16)?;
    let sheet = Sheet::drawn(&rows, span.clone(), 1)?;
    let mut lattice = Lattice {
        sheet,
        post,
        pitch: (0, 0),
        has_tunnels: reading.text.contains(WEAVE_LEGEND),
        has_wraps,
    };
    lattice.pitch = lattice.find_pitch(is_own, reading)?;
    let mut floor = lattice.floor(rows[rows.len() - 1], reading)?;
    if is_own && lattice.pitch == OWN_PITCH {
        lattice.find_fills(&mut floor);
    }
    let mut y = 0;
    for (index, line) in figure.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
        let is_inside = (top..=bottom).contains(&index);
        let is_near = index + 2 >= top
            && index <= bottom + 2
            && line.trim().chars().all(|symbol| symbol == ' ' || marker(symbol).is_some());
        if is_inside || (is_near && !has_words(line)) {
            lattice.read_markers(
                line,
                (y.min(rows.len() - 1), !is_inside),
                &span,
                level,
                &mut floor,
                signs,
            );
        }
        y += usize::from(is_inside);
    }
    Ok(floor)
}

/// The columns of box drawing, with those at its sides where only a full stroke ends.
fn widened(rows: &[&str], span: Range<usize>) -> Range<usize> {
    let all = sheet::span(&[rows[0], rows[rows.len() - 1]], is_box);
    if all.is_empty() { span } else { span.start.min(all.start)..span.end.max(all.end) }
}

/// What the posts are drawn with: `-` if they are not drawn, and none for box drawing.
fn post_symbol(figure: &[&str]) -> Option<char> {
    let drawn = || figure.iter().filter(|line| !has_words(line));
    if drawn().filter(|line| line.contains(is_box)).count()
        > drawn().filter(|line| line.contains(['|', '+'])).count()
    {
        return None;
    }
    let has = |post: char| {
        let beside = [format!("{post}-"), format!("-{post}")];
        drawn().filter(|line| beside.iter().any(|pair| line.contains(pair))).count() >= 2
    };
    let plus = drawn().filter(|line| line.contains('+')).count() >= 2;
    Some(
        ['o', 'O']
            .into_iter()
            .find(|&post| has(post))
            .or(plus.then_some('+'))
            .or("*.#·•".chars().find(|&post| has(post)))
            .unwrap_or('-'),
    )
}

impl<'a> Lattice<'a> {
    /// Whether posts stand in this row.
    fn is_post_row(&self, y: usize) -> bool {
        let row = self.sheet.row(y);
        match self.post {
            None => row.iter().any(|&symbol| {
                is_box(symbol) && arms(symbol) != Sides::from(Side::NORTH) | Side::SOUTH
            }),
            Some(post) => {
                row.contains(&'+')
                    || (post != '+' && row.contains(&'-'))
                    || (row.contains(&post) && !row.contains(&'|'))
            }
        }
    }

    /// Whether this character can only stand in a column of posts.
    fn is_upright(&self, symbol: char, in_post_row: bool) -> bool {
        match self.post {
            None => is_box(symbol) && arms(symbol) != Sides::from(Side::EAST) | Side::WEST,
            Some(post) => {
                symbol == '|' || symbol == '+' || (in_post_row && symbol == post && post != '-')
            }
        }
    }

    fn find_pitch(&self, is_own: bool, reading: &Reading) -> Result<(usize, usize)> {
        let sheet = &self.sheet;
        let (right, bottom) = (sheet.width.saturating_sub(1), sheet.height() - 1);
        let error = |x: usize, y: usize, cause: &str| reading.error(sheet.place(x, y), cause);
        let cut_short =
            || error(sheet.width, bottom, "the file is cut short: the maze has no bottom wall");
        let uneven = |x, y| -> Error {
            error(
                x,
                y,
                "this wall is out of line with the others: mend it, or read each character as a tile with --from blocks",
            )
        };
        if right == 0 || bottom == 0 || sheet.stops_short(2, reading) && self.is_rectangle() {
            return Err(cut_short());
        }
        let uprights = |y: usize| {
            let in_post_row = self.is_post_row(y);
            (0..sheet.width).filter(move |&x| self.is_upright(sheet.get(x, y), in_post_row))
        };
        let found = pitch::across(sheet.height(), uprights).map_err(|(x, y)| uneven(x, y))?;
        let first = (0..sheet.height()).find_map(|y| uprights(y).next()).unwrap_or(0);
        let across = gcd(gcd(found, first), right);
        let post_rows: Vec<usize> = (0..sheet.height()).filter(|&y| self.is_post_row(y)).collect();
        let down = post_rows.iter().fold(bottom, |pitch, &y| gcd(pitch, y));
        if is_own && across % OWN_PITCH.0 == 0 && down % OWN_PITCH.1 == 0 && self.suits_own_pitch()
        {
            return Ok(OWN_PITCH);
        }
        let has_cell_rows = post_rows.len() * 3 < sheet.height() * 2 + 1;
        let is_half_strokes = self.post.is_none()
            && (!has_cell_rows
                || sheet.symbols().any(|(.., symbol)| arms(symbol).len() == 1)
                    && sheet.height() < 7);
        if post_rows.last() != Some(&bottom) {
            return Err(cut_short());
        }
        if down == 1 && !is_half_strokes {
            let y = pitch::uneven(&post_rows).unwrap_or(usize::from(post_rows[0] == 0));
            return Err(error(
                0,
                y,
                "the rows are uneven here: a line is missing, or there is one too many",
            ));
        }
        if self.post.is_some() {
            if across == 1 {
                let usual = uprights(0).nth(1).unwrap_or(2).max(2);
                let stray = (0..sheet.height())
                    .find_map(|y| uprights(y).find(|x| x % usual != 0).map(|x| (x, y)));
                let (x, y) = stray.unwrap_or((right, 0));
                return Err(uneven(x, y));
            }
            return Ok((across, down));
        }
        // With few walls the strokes leave the pitch open. No cell has half a wall, or is tall.
        let has_whole_walls = |pitch: &usize| {
            let is_whole = |run: &[char]| {
                run[1..].iter().all(|&symbol| is_box(symbol))
                    || !run[1..].iter().any(|&symbol| is_box(symbol))
            };
            across % pitch == 0
                && post_rows.iter().all(|&y| sheet.row(y).chunks(*pitch).all(is_whole))
        };
        let across = (2..=across.min(16)).rev().find(has_whole_walls).unwrap_or(across);
        Ok((across, if down <= across.max(2) { down } else { 2 - down % 2 }))
    }

    /// Whether the top is as wide as the whole.
    fn is_rectangle(&self) -> bool {
        self.sheet.get(0, 0) != ' ' && self.sheet.get(self.sheet.width - 1, 0) != ' '
    }

    fn suits_own_pitch(&self) -> bool {
        let (across, down) = OWN_PITCH;
        self.sheet
            .symbols()
            .filter(|&(.., symbol)| "SG&".contains(symbol))
            .all(|(x, y, _)| x % across == across / 2 && y % down == 1)
    }

    fn floor(&self, last_line: &'a str, reading: &Reading) -> Result<Floor<'a>> {
        let (across, down) = self.pitch;
        let size = Size::new(
            (self.sheet.width / across).min(self.sheet.width - 1) as u32,
            ((self.sheet.height() - 1) / down) as u32,
        );
        reading.allow_cells(size.area())?;
        let mut floor =
            Floor::new(size, last_line, |x, y, way| self.border(x * across, y * down, way))?;
        let corners = [
            (0, 0),
            (self.sheet.width - 1, 0),
            (0, self.sheet.height() - 1),
            (self.sheet.width - 1, self.sheet.height() - 1),
        ];
        floor.has_every_post = self.has_wraps
            || (self.post.is_some() && corners.iter().all(|&(x, y)| self.sheet.get(x, y) != ' '));
        floor.has_round_posts = self.post == Some('o');
        Ok(floor)
    }

    /// The border that runs east (0) or south (1) from the post at this character.
    fn border(&self, x: usize, y: usize, way: usize) -> Border {
        let (length, onward, back) = if way == 0 {
            (self.pitch.0, Side::EAST, Side::WEST)
        } else {
            (self.pitch.1, Side::SOUTH, Side::NORTH)
        };
        let along = |step: usize| self.sheet.get(x + step * (1 - way), y + step * way);
        let is_wall = |symbol: char| {
            arms(symbol).contains(onward)
                || if way == 0 { "-_=".contains(symbol) } else { "|:!¦".contains(symbol) }
        };
        match along(length / 2) {
            _ if length == 1
                && arms(along(0)).contains(onward)
                && arms(along(1)).contains(back) =>
            {
                Border::Wall
            }
            _ if length == 1 => Border::Gap,
            WRAP if self.has_wraps => Border::Wrap,
            '╌' if self.has_tunnels => Border::Dashed,
            symbol
                if self.has_tunnels
                    && (symbol == BOX.dashed_down || symbol == ASCII.dashed_down) =>
            {
                Border::Dashed
            }
            symbol if is_block(symbol) && way == 1 && self.is_walled_by_blocks() => Border::Wall,
            _ if (1..length).any(|step| is_wall(along(step))) => Border::Wall,
            _ => Border::Gap,
        }
    }

    /// Whether the upright walls are blocks, as in some drawings whose posts are.
    fn is_walled_by_blocks(&self) -> bool {
        self.post.is_some_and(is_block)
    }

    /// Finds the cells that are shaded as rock or as outside the mask, and the stairs.
    fn find_fills(&self, floor: &mut Floor) {
        let pen = if self.post.is_some() { &ASCII } else { &BOX };
        let inside = |at: Address| {
            [1, 2, 3]
                .map(|step| self.sheet.get(at.column as usize * 4 + step, at.row as usize * 2 + 1))
        };
        let is_filled =
            |at: Address| inside(at) == [pen.solid; 3] || inside(at) == [pen.outside; 3];
        // Others fill the cells of a solution, which are open to cells that are neither filled nor ends.
        let is_leaky = |at: Address| {
            let open = Sides::SQUARE.filter(|side| floor.border(at, side) == Border::Gap);
            open.into_iter()
                .filter_map(|side| floor.beyond(at, side))
                .any(|next| !is_filled(next) && marker(inside(next)[1]).is_none())
        };
        let has_fills = !floor.addresses().any(|at| is_filled(at) && is_leaky(at));
        for at in floor.addresses() {
            floor.set_room(
                at,
                match inside(at) {
                    [fill, ..] if has_fills && is_filled(at) => {
                        if fill == pen.solid {
                            Room::Solid
                        } else {
                            Room::Outside
                        }
                    }
                    [left, ..] => Room::Floor { marked: false, up: left == UP },
                },
            );
        }
    }

    /// Reads the markers of a line, which is row `y` of the sheet, or lies `beyond` that row.
    fn read_markers(
        &self,
        line: &'a str,
        (y, beyond): (usize, bool),
        span: &Range<usize>,
        level: u32,
        floor: &mut Floor,
        signs: &mut Signs<'a>,
    ) {
        for (column, offset, symbol) in columns(line) {
            let Some(marker) = marker(symbol).filter(|_| stands_alone(line, offset)) else {
                continue;
            };
            let x = column.clamp(span.start, span.end - 1) - span.start;
            let at = Address::new(
                ((x / self.pitch.0) as u32).min(floor.size.width - 1),
                ((y / self.pitch.1) as u32).min(floor.size.height - 1),
            );
            let sides = [
                (y == 0, Side::NORTH),
                (x + 1 == span.len(), Side::EAST),
                (y + 1 == self.sheet.height(), Side::SOUTH),
                (x == 0, Side::WEST),
            ];
            let mut outer = sides.iter().filter(|side| side.0).map(|side| side.1).peekable();
            if outer.peek().is_some()
                && (marker == Marker::Arrow || symbol == '^')
                && !signs.arrows.contains(&at)
                && signs.arrows.len() < 3
            {
                signs.arrows.push(at);
            }
            // A letter beside a closed wall is a label, as rows and columns have.
            if (!beyond && span.contains(&column))
                || outer.any(|side| floor.border(at, side) == Border::Gap)
            {
                signs.mark(symbol, marker, at.on_level(level), || &line[offset..]);
                if marker != Marker::Arrow {
                    floor.mark(at);
                }
            }
        }
    }
}

/// Whether the character at `offset` is a marker: it is no letter of a word, unless it is the
/// first of a word for an end.
fn stands_alone(line: &str, offset: usize) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !"UDo".contains(symbol);
    let rest = &line[offset..];
    let word = &rest[..rest
        .char_indices()
        .take(8)
        .find(|(_, symbol)| !symbol.is_alphabetic())
        .map_or(rest.len(), |(at, _)| at)];
    let names_end = ["start", "goal", "end", "exit", "finish"]
        .iter()
        .any(|name| word.eq_ignore_ascii_case(name));
    !rest.starts_with(char::is_alphabetic)
        || (!line[..offset].ends_with(is_letter)
            && (names_end || !rest.chars().nth(1).is_some_and(is_letter)))
}
