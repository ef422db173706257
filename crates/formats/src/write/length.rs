//! Lengths and paper sizes, as people write them.

use mazewright::{Error, Result};

pub(crate) const MM_PER_INCH: f64 = 25.4;
pub(crate) const POINTS_PER_INCH: f64 = 72.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Length {
    /// In the unit of whichever format is written.
    Plain(f64),
    Pixels(f64),
    Inches(f64),
    Cells(f64),
}

/// The unit that a format measures in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unit {
    pub per_inch: f64,
    /// Pixels in an inch.
    pub dpi: f64,
}

impl Length {
    /// Reads a length of 0 or more for the setting `key`.
    pub fn parse(key: &'static str, text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let digits =
            lower.trim_end_matches(|last: char| last.is_ascii_alphabetic() || "%\"".contains(last));
        let number =
            digits.trim().parse::<f64>().ok().filter(|number| (0.0..=1e6).contains(number));
        let length = number.and_then(|number| match &lower[digits.len()..] {
            "" => Some(Self::Plain(number)),
            "px" => Some(Self::Pixels(number)),
            "mm" => Some(Self::Inches(number / MM_PER_INCH)),
            "cm" => Some(Self::Inches(number * 10.0 / MM_PER_INCH)),
            "m" => Some(Self::Inches(number * 1000.0 / MM_PER_INCH)),
            "pt" => Some(Self::Inches(number / POINTS_PER_INCH)),
            "in" | "\"" => Some(Self::Inches(number)),
            "%" => Some(Self::Cells(number / 100.0)),
            _ => None,
        });
        length.ok_or_else(|| {
            Error::bad_value(key, text, "a length such as 12, 12px, 4mm, 1cm, 0.2in or 9pt")
        })
    }

    /// Reads a length that is more than nothing.
    pub fn parse_positive(key: &'static str, text: &str) -> Result<Self> {
        let length = Self::parse(key, text)?;
        if length.resolve(Unit { per_inch: 1.0, dpi: 1.0 }, 1.0) < 1e-5 {
            return Err(Error::bad_value(key, text, "a length that is more than 0"));
        }
        Ok(length)
    }

    /// The length in `unit`, where a cell is `cell` of those.
    pub fn resolve(self, unit: Unit, cell: f64) -> f64 {
        match self {
            Self::Plain(length) => length,
            Self::Pixels(pixels) => pixels / unit.dpi * unit.per_inch,
            Self::Inches(inches) => inches * unit.per_inch,
            Self::Cells(cells) => cells * cell,
        }
    }
}

/// The size of a page, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paper {
    pub width: f64,
    pub height: f64,
}

impl Paper {
    pub const A4: Self = Self::scaled(210.0, 297.0, POINTS_PER_INCH / MM_PER_INCH);

    pub const LETTER: Self = Self::scaled(8.5, 11.0, POINTS_PER_INCH);

    const fn scaled(width: f64, height: f64, points: f64) -> Self {
        Self { width: width * points, height: height * points }
    }

    /// Reads a name, or a width and a height, in inches unless they say otherwise.
    pub fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_ascii_lowercase();
        let size = match lower.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11",
            "legal" => "8.5x14",
            other => other,
        };
        let read = |text| Length::parse("paper", text).ok();
        let sides = size.split_once(['x', '×']).and_then(|(width, height)| {
            let unit = height.trim_start_matches(|first: char| !first.is_ascii_alphabetic());
            let in_inches = |length| match length {
                Length::Plain(number) if !unit.is_empty() => {
                    Length::parse("paper", &format!("{number}{unit}")).ok()
                }
                Length::Plain(inches) => Some(Length::Inches(inches)),
                other => Some(other),
            };
            in_inches(read(width)?).zip(in_inches(read(height)?))
        });
        // PDF allows pages of up to 200 inches.
        let fits = |inches| (2.0..=200.0).contains(&inches);
        match sides {
            Some((Length::Inches(width), Length::Inches(height)))
                if fits(width) && fits(height) =>
            {
                Ok(Self::scaled(width, height, POINTS_PER_INCH))
            }
            _ => Err(Error::bad_value(
                "paper",
                text,
                "a3, a4, a5, letter, legal, inches such as 6x9 or 8.5x11, or millimetres such as 170x240mm, \
                 from 2 to 200 inches a side",
            )),
        }
    }
}
