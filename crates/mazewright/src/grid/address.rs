//! Sizes and addresses, as people write them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result, limits};

/// Columns and rows. On a polar grid the rows are rings, and the width is not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Columns times rows.
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    pub(crate) fn refusal(text: impl fmt::Display) -> Error {
        Error::bad_value("size", text, "WIDTHxHEIGHT such as 30x20, or one number, each at least 1")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `30x20`, or `20` for `20x20`.
    fn from_str(text: &str) -> Result<Self> {
        let length = |part: &str| match part.trim().parse::<u32>() {
            Ok(length @ 1..) => Ok(length),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(Error::TooLarge { what: "cells", limit: limits::CELLS })
            }
            _ => Err(Self::refusal(text)),
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::new(length(width)?, length(height)?))
    }
}

/// Where a cell is, counted from 0 at the top left. On a polar grid the row is the ring, 0 being
/// the centre, and columns run clockwise from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Address {
    /// From the left.
    pub column: u32,
    /// From the top.
    pub row: u32,
    /// 0 on a grid without levels.
    pub level: u32,
}

impl Address {
    /// An address on level 0.
    pub const fn new(column: u32, row: u32) -> Self {
        Self { column, row, level: 0 }
    }

    /// The same place on another level.
    #[must_use]
    pub const fn on_level(self, level: u32) -> Self {
        Self { level, ..self }
    }

    /// Reads an address for the setting `key`, which an error will name.
    pub fn parse_for(key: &'static str, text: &str) -> Result<Self> {
        let bare = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
        let numbers: Option<Vec<u32>> = bare.split(',').map(|n| n.trim().parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[column, row]) => Ok(Self::new(column, row)),
            Some(&[column, row, level]) => Ok(Self { column, row, level }),
            _ => Err(Error::bad_value(
                key,
                text,
                "COLUMN,ROW such as 3,4, counted from 0 at the top left, and ,LEVEL where there are levels",
            )),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)?;
        if self.level > 0 {
            write!(f, ",{}", self.level)?;
        }
        Ok(())
    }
}

impl FromStr for Address {
    type Err = Error;

    /// Reads `COLUMN,ROW` or `COLUMN,ROW,LEVEL`.
    fn from_str(text: &str) -> Result<Self> {
        Self::parse_for("cell", text)
    }
}
