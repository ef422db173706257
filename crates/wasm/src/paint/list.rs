//! The display list: one array of numbers that the page plays onto a canvas.

#![expect(clippy::float_cmp, reason = "the bindings compare a JavaScript number with each `Op`")]

use mazewright::grid::Point;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Colour;

/// An instruction in a display list, followed by its numbers. Lengths are device pixels.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// Colour, opacity: for all that follows.
    Ink,
    /// x, y: begins a piece of the outline.
    Move,
    /// x, y: goes on with it.
    Line,
    /// x, y, radius: adds a circle to it.
    Circle,
    /// Fills the outline, and forgets it.
    Fill,
    /// Width: strokes the outline with round ends, and forgets it.
    Stroke,
    /// x, y, width, height: fills a box at once.
    Box,
    /// x, y, size, value: writes a number.
    Number,
    /// x, y, size, code point: writes a bold letter.
    Letter,
    /// x, y, size, level: writes a level's caption.
    Level,
    /// x, y, columns, rows, pixel size: lays down the raster.
    Raster,
    /// x, y, size, greatest width, count, and that many code points: writes a label.
    Label,
}

/// Instructions, or a run of them that will share one ink.
#[derive(Debug, Default)]
pub struct List {
    numbers: Vec<f32>,
    /// Where the numbers of the last instruction begin, if it was a box.
    last_box: Option<usize>,
}

impl List {
    pub fn push<const N: usize>(&mut self, op: Op, numbers: [f64; N]) {
        self.last_box = None;
        self.numbers.push(f32::from(op as u8));
        self.numbers.extend(numbers.map(|number| number as f32));
    }

    pub fn ink(&mut self, colour: Colour, opacity: f64) {
        self.push(Op::Ink, [colour.into(), opacity]);
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) {
        for (index, point) in points.into_iter().enumerate() {
            self.push(if index == 0 { Op::Move } else { Op::Line }, [point.x, point.y]);
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f64) {
        self.push(Op::Circle, [centre.x, centre.y, radius]);
    }

    /// Digits and the signs between them, centred on a point.
    pub fn figures(&mut self, centre: Point, size: f64, text: &str) {
        let width = |letter| size * if letter == ',' { 0.36 } else { 0.68 };
        let mut left = centre.x - text.chars().map(width).sum::<f64>() / 2.0;
        for letter in text.chars() {
            self.push(
                Op::Letter,
                [left + width(letter) / 2.0, centre.y, size, u32::from(letter).into()],
            );
            left += width(letter);
        }
    }

    pub fn label(&mut self, centre: Point, size: f64, width: f64, text: &str) {
        self.push(Op::Label, [centre.x, centre.y, size, width, text.chars().count() as f64]);
        self.numbers.extend(text.chars().map(|letter| u32::from(letter) as f32));
    }

    /// A box on whole pixels. One that carries on the last to the right only makes that wider.
    pub fn upright(&mut self, min: Point, max: Point) {
        let [left, top, right, bottom] =
            [min.x, min.y, max.x, max.y].map(|at| (at + 0.5).floor() as i32);
        if let Some([x, y, width, height]) = self.last_box.map(|at| &mut self.numbers[at..])
            && (*y as i32, *height as i32) == (top, bottom - top)
            && (*x as i32..=(*x + *width) as i32).contains(&left)
        {
            *width = (*width as i32).max(right - *x as i32) as f32;
            return;
        }
        self.push(Op::Box, [left, top, right - left, bottom - top].map(f64::from));
        self.last_box = Some(self.numbers.len() - 4);
    }

    pub fn fill(&mut self, shapes: &Self, colour: Colour) {
        self.append(shapes, colour, 1.0);
        self.push(Op::Fill, []);
    }

    pub fn stroke(&mut self, shapes: &Self, colour: Colour, opacity: f64, width: f64) {
        self.append(shapes, colour, opacity);
        self.push(Op::Stroke, [width]);
    }

    fn append(&mut self, shapes: &Self, colour: Colour, opacity: f64) {
        self.ink(colour, opacity);
        self.numbers.extend_from_slice(&shapes.numbers);
    }

    pub fn into_numbers(self) -> Vec<f32> {
        self.numbers
    }
}
