//! Drawings whose posts stand on a lattice, with strokes between them for the walls.

use mazewright::{Address, Side, Sides, Size};

use super::extent::{Dialect, Extent};
use super::markers;
use super::pitch::{self, OWN_PITCH};
use super::storey::{Filling, Storey, Stroke};
use crate::Result;
use crate::read::char_table::CharTable;
use crate::read::input::Input;
use crate::read::markings::Markings;
use crate::read::symbols::{is_block, is_floor, marker};
use crate::text::lines::{Pen, UP, WRAP};
use crate::text::strokes::arms;

struct Posts<'a> {
    table: CharTable<'a>,
    dialect: Dialect,
    /// Characters across a cell, and lines down it.
    pitch: (usize, usize),
    /// What the top wall and the left wall are drawn with, which is then a wall anywhere.
    outline: [Option<char>; 2],
}

pub(super) fn read<'a>(
    sketch: &[&'a str],
    dialect: Dialect,
    level: u32,
    markings: &mut Markings<'a>,
    input: &Input<'a>,
) -> Result<Storey<'a>> {
    let extent = Extent::find(sketch, dialect, input)?;
    input.allowance.characters(extent.columns.len() as u64 * extent.rows.len() as u64)?;
    let table = CharTable::drawn(&extent.rows, extent.columns.clone(), 1)?;
    let pitch = pitch::find(&table, dialect, input)?;
    let top = (0..table.width).filter(|x| x % pitch.0 > 0).map(|x| table.get(x, 0));
    let left = (0..table.height()).filter(|y| y % pitch.1 > 0).map(|y| table.get(0, y));
    let outline = [stroke_of(&top, dialect), stroke_of(&left, dialect)];
    let posts = Posts { table, dialect, pitch, outline };
    let mut storey = posts.storey(sketch[*extent.lines.end()], input)?;
    if let Some(pen) = dialect.pen.filter(|_| posts.pitch == OWN_PITCH) {
        posts.find_fills(pen, &mut storey);
    }
    markers::read(sketch, &extent, posts.pitch, level, &mut storey, markings, &input.legend);
    Ok(storey)
}

/// The character that most of an outer `wall` is made of.
fn stroke_of(wall: &(impl Iterator<Item = char> + Clone), dialect: Dialect) -> Option<char> {
    let may_be_stroke = |&symbol: &char| {
        !(is_floor(symbol) || dialect.is_fill(symbol) || symbol == WRAP || marker(symbol).is_some())
    };
    let is_most = |&stroke: &char| {
        wall.clone().filter(|&symbol| symbol == stroke).count() * 2 > wall.clone().count()
    };
    wall.clone().find(may_be_stroke).filter(is_most)
}

impl<'a> Posts<'a> {
    fn storey(&self, last_line: &'a str, input: &Input) -> Result<Storey<'a>> {
        let ((across, down), right, bottom) =
            (self.pitch, self.table.width - 1, self.table.height() - 1);
        let size = Size::new((right / across) as u32, (bottom / down) as u32);
        input.allowance.cells(size.area())?;
        let mut storey =
            Storey::new(size, last_line, |x, y, way| self.border(x * across, y * down, way))?;
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let has_corners = self.dialect.post.is_some()
            && corners.iter().all(|&(x, y)| self.table.get(x, y) != ' ');
        storey.is_rectangle = self.dialect.marks_gaps || has_corners;
        Ok(storey)
    }

    /// The border that runs east (0) or south (1) from the post at this character.
    fn border(&self, x: usize, y: usize, way: usize) -> Stroke {
        let (length, onward, back, strokes) = match way {
            0 => (self.pitch.0, Side::EAST, Side::WEST, "-_="),
            _ => (self.pitch.1, Side::SOUTH, Side::NORTH, "|:!¦"),
        };
        let along = |step: usize| self.table.get(x + step * (1 - way), y + step * way);
        let is_wall = |symbol: char| {
            arms(symbol).contains(onward)
                || strokes.contains(symbol)
                || self.outline[way] == Some(symbol)
                || (is_block(symbol) && self.dialect.post == Some(symbol))
        };
        match along(length / 2) {
            _ if length == 1
                && arms(along(0)).contains(onward)
                && arms(along(1)).contains(back) =>
            {
                Stroke::Wall
            }
            WRAP if self.dialect.marks_gaps => Stroke::Wrap,
            symbol
                if self.dialect.has_tunnels
                    && self.dialect.pen.is_some_and(|pen| pen.is_dashed(symbol)) =>
            {
                Stroke::Dashed
            }
            _ if (1..length).any(|step| is_wall(along(step))) => Stroke::Wall,
            _ => Stroke::Gap,
        }
    }

    /// Finds the cells that are shaded as rock or as outside the mask, and the stairs.
    fn find_fills(&self, pen: &Pen, storey: &mut Storey) {
        let inside = |at: Address| {
            let (x, y) = (at.column as usize * OWN_PITCH.0, at.row as usize * OWN_PITCH.1);
            [1, 2, 3].map(|step| self.table.get(x + step, y + 1))
        };
        let is_filled =
            |at: Address| inside(at) == [pen.solid; 3] || inside(at) == [pen.outside; 3];
        // Others fill the cells of a solution, and those are open to plain cells.
        let is_leaky = |at: Address| {
            let open = Sides::SQUARE.filter(|side| storey.border(at, side) == Stroke::Gap);
            let mut beside = open.into_iter().filter_map(|side| storey.beyond(at, side));
            beside.any(|next| !is_filled(next) && marker(inside(next)[1]).is_none())
        };
        let has_fills = !storey.addresses().any(|at| is_filled(at) && is_leaky(at));
        for at in storey.addresses() {
            let filling = match (has_fills && is_filled(at), inside(at)[0]) {
                (true, fill) if fill == pen.solid => Filling::Solid,
                (true, _) => Filling::Outside,
                (false, left) => Filling::Floor { marked: false, up: left == UP },
            };
            storey.set_filling(at, filling);
        }
    }
}
