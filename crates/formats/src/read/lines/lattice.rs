//! Drawings whose posts stand on a lattice, with strokes between them for the walls.

use mazewright::{Address, Side, Sides, Size};

use super::floor::{Border, Floor, Room};
use super::frame::{Frame, Style};
use super::markers;
use super::pitch::{self, OWN_PITCH};
use crate::Result;
use crate::read::Reading;
use crate::read::ends::Signs;
use crate::read::sheet::Sheet;
use crate::read::symbols::{is_block, is_floor, marker};
use crate::text::lines::{Pen, UP, WRAP};
use crate::text::strokes::arms;

struct Lattice<'a> {
    sheet: Sheet<'a>,
    style: Style,
    /// Characters across a cell, and lines down it.
    pitch: (usize, usize),
    /// What the top wall and the left wall are drawn with, which is then a wall anywhere.
    outline: [Option<char>; 2],
}

pub(super) fn read<'a>(
    figure: &[&'a str],
    style: Style,
    level: u32,
    signs: &mut Signs<'a>,
    reading: &Reading<'a>,
) -> Result<Floor<'a>> {
    let frame = Frame::find(figure, style, reading)?;
    reading.allow_characters(frame.columns.len() as u64 * frame.rows.len() as u64)?;
    let sheet = Sheet::drawn(&frame.rows, frame.columns.clone(), 1)?;
    let pitch = pitch::find(&sheet, style, reading)?;
    let top = (0..sheet.width).filter(|x| x % pitch.0 > 0).map(|x| sheet.get(x, 0));
    let left = (0..sheet.height()).filter(|y| y % pitch.1 > 0).map(|y| sheet.get(0, y));
    let outline = [stroke_of(&top, style), stroke_of(&left, style)];
    let lattice = Lattice { sheet, style, pitch, outline };
    let mut floor = lattice.floor(figure[*frame.lines.end()], reading)?;
    if let Some(pen) = style.pen.filter(|_| lattice.pitch == OWN_PITCH) {
        lattice.find_fills(pen, &mut floor);
    }
    markers::read(figure, &frame, lattice.pitch, level, &mut floor, signs);
    Ok(floor)
}

/// The character that most of an outer `wall` is made of.
fn stroke_of(wall: &(impl Iterator<Item = char> + Clone), style: Style) -> Option<char> {
    let may_be_stroke = |&symbol: &char| {
        !(is_floor(symbol) || style.is_fill(symbol) || symbol == WRAP || marker(symbol).is_some())
    };
    let is_most = |&stroke: &char| {
        wall.clone().filter(|&symbol| symbol == stroke).count() * 2 > wall.clone().count()
    };
    wall.clone().find(may_be_stroke).filter(is_most)
}

impl<'a> Lattice<'a> {
    fn floor(&self, last_line: &'a str, reading: &Reading) -> Result<Floor<'a>> {
        let ((across, down), right, bottom) =
            (self.pitch, self.sheet.width - 1, self.sheet.height() - 1);
        let size = Size::new((right / across) as u32, (bottom / down) as u32);
        reading.allow_cells(size.area())?;
        let mut floor =
            Floor::new(size, last_line, |x, y, way| self.border(x * across, y * down, way))?;
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let has_corners =
            self.style.post.is_some() && corners.iter().all(|&(x, y)| self.sheet.get(x, y) != ' ');
        floor.is_rectangle = self.style.has_wraps || has_corners;
        Ok(floor)
    }

    /// The border that runs east (0) or south (1) from the post at this character.
    fn border(&self, x: usize, y: usize, way: usize) -> Border {
        let (length, onward, back, strokes) = match way {
            0 => (self.pitch.0, Side::EAST, Side::WEST, "-_="),
            _ => (self.pitch.1, Side::SOUTH, Side::NORTH, "|:!¦"),
        };
        let along = |step: usize| self.sheet.get(x + step * (1 - way), y + step * way);
        let is_wall = |symbol: char| {
            arms(symbol).contains(onward)
                || strokes.contains(symbol)
                || self.outline[way] == Some(symbol)
                || (is_block(symbol) && self.style.post == Some(symbol))
        };
        match along(length / 2) {
            _ if length == 1
                && arms(along(0)).contains(onward)
                && arms(along(1)).contains(back) =>
            {
                Border::Wall
            }
            WRAP if self.style.has_wraps => Border::Wrap,
            symbol
                if self.style.has_tunnels
                    && self.style.pen.is_some_and(|pen| pen.is_dashed(symbol)) =>
            {
                Border::Dashed
            }
            _ if (1..length).any(|step| is_wall(along(step))) => Border::Wall,
            _ => Border::Gap,
        }
    }

    /// Finds the cells that are shaded as rock or as outside the mask, and the stairs.
    fn find_fills(&self, pen: &Pen, floor: &mut Floor) {
        let inside = |at: Address| {
            let (x, y) = (at.column as usize * OWN_PITCH.0, at.row as usize * OWN_PITCH.1);
            [1, 2, 3].map(|step| self.sheet.get(x + step, y + 1))
        };
        let is_filled =
            |at: Address| inside(at) == [pen.solid; 3] || inside(at) == [pen.outside; 3];
        // Others fill the cells of a solution, and those are open to plain cells.
        let is_leaky = |at: Address| {
            let open = Sides::SQUARE.filter(|side| floor.border(at, side) == Border::Gap);
            let mut beside = open.into_iter().filter_map(|side| floor.beyond(at, side));
            beside.any(|next| !is_filled(next) && marker(inside(next)[1]).is_none())
        };
        let has_fills = !floor.addresses().any(|at| is_filled(at) && is_leaky(at));
        for at in floor.addresses() {
            let room = match (has_fills && is_filled(at), inside(at)[0]) {
                (true, fill) if fill == pen.solid => Room::Solid,
                (true, _) => Room::Outside,
                (false, left) => Room::Floor { marked: false, up: left == UP },
            };
            floor.set_room(at, room);
        }
    }
}
