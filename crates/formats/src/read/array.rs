//! A matrix of numbers that a program holds in memory, such as an array of `NumPy`'s.
//!
//! Costs, and zeros and ones that leave nothing to guess, become a maze at once. Any other array is
//! typed out for the reader of matrices. A program goes on using its array beside the maze, so what
//! that reader would leave out is refused, and a 0 that it takes for a wall is a doubt.

use std::fmt::{Display, Write};

use mazewright::buffer::reserved;
use mazewright::note::{Advice, Note};
use mazewright::{Address, Cell, Maze, Size, limits};

use super::decode::FILE_BYTES;
use super::imported::Imported;
use super::options::{InputFormat, ReadOptions};
use crate::ends::{Chosen, Clue};
use crate::{Error, Result};

/// The codes of the values that are no digit. The first two are walls among costs.
const MINUS_ONE: u8 = 10;
const INFINITY: u8 = 11;
const OTHER: u8 = u8::MAX;
/// An outer wall has no more gaps than this.
const GAPS: usize = 4;

/// A type that a [`Matrix`] can be made of.
pub trait Number: Copy + Display {
    /// Itself if it is a digit; 10 for -1, 11 for infinity, and 255 for any other.
    fn code(self) -> u8;
}

macro_rules! whole_numbers {
    ($($number:ty: $unsigned:ty, $minus_one:expr;)+) => {$(
        impl Number for $number {
            #[inline]
            fn code(self) -> u8 {
                let rest = if $minus_one == Some(self) { MINUS_ONE } else { OTHER };
                if self as $unsigned < 10 { self as u8 } else { rest }
            }
        }
    )+};
}
whole_numbers! { u8: u8, None; i8: u8, Some(-1); i16: u16, Some(-1); i32: u32, Some(-1); i64: u64, Some(-1); }

macro_rules! fractions {
    ($($number:ident)+) => {$(
        impl Number for $number {
            #[inline]
            #[expect(clippy::float_cmp, reason = "only the very number will do")]
            fn code(self) -> u8 {
                // A sum this large has no room for a fraction, so its last bits are the nearest whole
                // number. Unlike a cast, that can be done to many values at once.
                const WHOLE: $number = 1.0 / $number::EPSILON;
                let is_digit = (self + WHOLE - WHOLE == self) & (0.0..=9.0).contains(&self);
                let rest = if self == -1.0 { MINUS_ONE } else { OTHER };
                let rest = if self == $number::INFINITY { INFINITY } else { rest };
                if is_digit { (self + WHOLE).to_bits() as u8 } else { rest }
            }
        }
    )+};
}
fractions!(f32 f64);

/// A copy of a matrix of numbers, a tile each.
#[derive(Clone, Debug)]
pub struct Matrix {
    size: Size,
    codes: Vec<u8>,
    highest_code: u8,
    /// Its rows as CSV, if the codes do not hold it all.
    text: Option<String>,
}

impl Matrix {
    /// Takes `values` as rows of `width`, from the top.
    pub fn new<T: Number>(width: usize, values: &[T]) -> Result<Self> {
        if values.is_empty() || !values.len().is_multiple_of(width) {
            return Err(Error::Unreadable("it is empty, or its last row is cut short".into()));
        }
        limits::check("cells", values.len() as u64, limits::CELLS)?;
        let mut codes = reserved(values.len())?;
        codes.extend(values.iter().map(|value| value.code()));
        let highest_code = codes.iter().fold(0, |highest, &code| code.max(highest));
        let text = (highest_code == OTHER).then(|| typed(width, values.iter())).transpose()?;
        let size = Size::new(width as u32, (values.len() / width) as u32);
        Ok(Self { size, codes, highest_code, text })
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Reads it as a matrix, unless `options` name another format. A 1 is a wall, unless the options,
    /// the ends or an outer wall say otherwise.
    pub fn read(&self, options: &ReadOptions) -> Result<Imported> {
        limits::check("cells", self.size.area(), options.max_cells)?;
        let is_plain = options.start_marker.is_none() && options.goal_marker.is_none();
        match (options.from, options.wall_value.as_deref()) {
            (Some(InputFormat::Costs), None) if is_plain => self.read_costs(options),
            (None | Some(InputFormat::Matrix), None | Some("0" | "1"))
                if is_plain && self.highest_code <= 1 && !self.needs_guessing(options) =>
            {
                self.read_walls(options)
            }
            _ => self.read_typed(options),
        }
    }

    fn read_costs(&self, options: &ReadOptions) -> Result<Imported> {
        if let Some(text) = &self.text {
            let index = self.codes.iter().position(|&code| code == OTHER).unwrap_or_default();
            let value = text.split([',', '\n']).nth(index).unwrap_or_default();
            return Err(self.refusal(
                index,
                value,
                "whole cost from 1 to 9, and no wall (0, -1 or inf)",
            ));
        }
        self.finish(|code| if code < MINUS_ONE { code } else { 0 }, options, None)
    }

    fn read_walls(&self, options: &ReadOptions) -> Result<Imported> {
        let ends = options.start.iter().chain(&options.goals);
        let are_on_ones =
            ends.clone().count() > 1 && ends.clone().all(|&at| self.at(at) == Some(1));
        let (wall, guess) = match options.wall_value.as_deref() {
            Some(wall) => (u8::from(wall == "1"), None),
            None if are_on_ones => {
                let doubt = Note::doubt("0 was taken for a wall, because the ends stand on 1");
                (0, Some(doubt.with(say_which())))
            }
            None => (1, None),
        };
        self.finish(|code| u8::from(code != wall), options, guess)
    }

    /// Whether an end is not given, and there is an outer wall whose openings may tell it.
    fn needs_guessing(&self, options: &ReadOptions) -> bool {
        if options.start.is_some() && !options.goals.is_empty() {
            return false;
        }
        let (right, bottom) = (self.size.width - 1, self.size.height - 1);
        let rim = ((0..=right).map(|column| (column, 0)))
            .chain((0..=bottom).map(|row| (right, row)))
            .chain((0..=right).rev().map(|column| (column, bottom)))
            .chain((0..=bottom).rev().map(|row| (0, row)))
            .map(|(column, row)| self.at(Address::new(column, row)));
        let wall = options.wall_value.as_deref().map(|wall| u8::from(wall == "1"));
        let walls = rim.clone().filter(|&code| wall.is_none() || code == wall).count();
        2 * walls > rim.clone().count()
            && rim.clone().zip(rim.skip(1)).filter(|(one, next)| one != next).count() <= 2 * GAPS
    }

    fn at(&self, at: Address) -> Option<u8> {
        let Size { width, height } = self.size;
        (at.column < width && at.row < height)
            .then(|| self.codes[at.row as usize * width as usize + at.column as usize])
    }

    fn finish(
        &self,
        cost: impl Fn(u8) -> u8,
        options: &ReadOptions,
        guess: Option<Note>,
    ) -> Result<Imported> {
        let mut costs = reserved(self.codes.len())?;
        costs.extend(self.codes.iter().map(|&code| cost(code)));
        let mut maze = Maze::cost_map(self.size, &costs)?;
        maze.set_ends(options.start, &options.goals)?;
        let clue = |cell, is_given, otherwise| Clue {
            at: maze.layout().address(cell),
            why: if is_given { "as given" } else { otherwise },
        };
        let goal = |&goal: &Cell| clue(goal, !options.goals.is_empty(), "the last floor tile");
        let ends = Chosen {
            start: clue(maze.start(), options.start.is_some(), "the first floor tile"),
            goals: maze.goals().iter().map(goal).collect(),
            is_guess: false,
        };
        let notes = std::iter::once(ends.note()).chain(guess).collect();
        Ok(Imported::new(maze, options.from.unwrap_or(InputFormat::Matrix), notes))
    }

    fn read_typed(&self, options: &ReadOptions) -> Result<Imported> {
        const SPELLINGS: [&str; 12] =
            ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "-1", "inf"];
        let spelled = self.codes.iter().map(|&code| SPELLINGS[usize::from(code)]);
        let text = match &self.text {
            Some(text) => text,
            None => &typed(self.size.width as usize, spelled)?,
        };
        let mut values = text.split([',', '\n']).enumerate();
        if let Some((index, value)) = values.find(|it| it.1.contains(['.', 'N'])) {
            return Err(self.refusal(
                index,
                value,
                "whole number: compare the array with a threshold first",
            ));
        }
        let from = options.from.or(Some(InputFormat::Matrix));
        let read = super::read(text.as_bytes(), &ReadOptions { from, ..options.clone() });
        let Imported { maze, format, mut remarks, .. } =
            read.map_err(|error| self.placed(error, text))?;
        if from != Some(InputFormat::Matrix) {
            return Ok(Imported::new(maze, format, remarks));
        } else if maze.layout().plan().size != self.size {
            let text =
                "a row or a column of it counts up as a header does, and so is no row of tiles";
            return Err(Error::Unreadable(text.into()).advising(to_costs()));
        }
        let solids = (0..self.codes.len()).map(|it| u8::from(maze.is_solid(Cell::from_index(it))));
        let unlike = self.codes.iter().zip(solids).filter(|(code, solid)| *code != solid).count();
        if unlike == 0 || self.highest_code <= 1 {
            // That ones are walls goes without saying, and anything else is said below.
            let is_of_walls = |it: &Advice| it.settings.iter().all(|it| it.key == "wall-value");
            remarks.retain(|note| !note.advice.as_ref().is_some_and(is_of_walls));
        }
        if unlike > 0 && self.highest_code <= 1 && options.wall_value.is_none() {
            let text = if unlike == self.codes.len() {
                "0 was taken for a wall, because that makes an outer wall"
            } else {
                "the tiles round what looks like an outer wall were filled in"
            };
            remarks.push(Note::doubt(text).with(say_which()));
        }
        Ok(Imported::new(maze, format, remarks))
    }

    fn refusal(&self, index: usize, value: &str, wanted: &str) -> Error {
        let (row, column) = (index / self.size.width as usize, index % self.size.width as usize);
        Error::Unreadable(format!("row {row}, column {column}: {value} is no {wanted}"))
    }

    /// The same error, at a row and a column of the array and not of its `text`.
    fn placed(&self, error: Error, text: &str) -> Error {
        let Error::At { line, column, cause, advice } = error else { return error };
        let row = text.lines().nth(line - 1).unwrap_or_default();
        let column = row.chars().take(column - 1).filter(|&symbol| symbol == ',').count();
        let error = Error::Unreadable(format!("row {}, column {column}: {cause}", line - 1));
        let has_costs = self.highest_code > 1 && self.text.is_none();
        match advice.or_else(|| has_costs.then(to_costs)) {
            Some(advice) => error.advising(advice),
            None => error,
        }
    }
}

fn to_costs() -> Advice {
    Advice::to("if it holds costs, read it").set_to("from", InputFormat::Costs)
}

fn say_which() -> Advice {
    Advice::to("say which value is the wall").set("wall-value")
}

/// Rows of `width` values, as CSV.
fn typed(width: usize, values: impl Iterator<Item = impl Display>) -> Result<String> {
    let mut text = String::new();
    for (index, value) in values.enumerate() {
        let _ = write!(text, "{value}{}", if (index + 1) % width == 0 { '\n' } else { ',' });
        limits::check("bytes in an array, typed out as a file", text.len() as u64, FILE_BYTES)?;
    }
    Ok(text)
}
