//! Cells, marks and events as JSON has them.

use mazewright::{Address, Cell, Event, Layout, Mark, Side};
use serde::{Deserialize, Deserializer, Serialize};

/// A cell as an array of two numbers, or three on a level above the first.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(expecting = "a cell such as [3,4]")]
pub(super) struct Place(Whole, Whole, #[serde(default, skip_serializing_if = "is_zero")] Whole);

/// Some languages have no integers, and print `3.0`.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(try_from = "serde_json::Number")]
struct Whole(u32);

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde asks for a reference")]
fn is_zero(number: &Whole) -> bool {
    number.0 == 0
}

impl TryFrom<serde_json::Number> for Whole {
    type Error = String;

    fn try_from(number: serde_json::Number) -> Result<Self, String> {
        let is_whole = |it: &f64| it.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(it);
        let whole = number.as_f64().filter(is_whole).map(|whole| Self(whole as u32));
        whole.ok_or_else(|| format!("{number} is no column or row: they are whole numbers from 0"))
    }
}

impl From<Place> for Address {
    fn from(Place(column, row, level): Place) -> Self {
        Self::new(column.0, row.0).on_level(level.0)
    }
}

impl From<Address> for Place {
    fn from(at: Address) -> Self {
        Self(Whole(at.column), Whole(at.row), Whole(at.level))
    }
}

/// The field `path`, which may be missing, null or a list.
#[derive(Default)]
pub(super) enum PathField {
    #[default]
    Missing,
    Given(Option<Vec<Address>>),
}

impl<'de> Deserialize<'de> for PathField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let path = Option::<Vec<Place>>::deserialize(deserializer)?;
        Ok(Self::Given(path.map(|path| path.into_iter().map(Address::from).collect())))
    }
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum MarkName {
    Unseen,
    Visited,
    Frontier,
    Active,
    RuledOut,
}

const MARKS: [(MarkName, Mark); 5] = [
    (MarkName::Unseen, Mark::Unseen),
    (MarkName::Visited, Mark::Visited),
    (MarkName::Frontier, Mark::Frontier),
    (MarkName::Active, Mark::Active),
    (MarkName::RuledOut, Mark::RuledOut),
];

impl From<MarkName> for Mark {
    fn from(name: MarkName) -> Self {
        MARKS[name as usize].1
    }
}

/// An [`Event`] that a recording keeps. A side is its number.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Told {
    Moved(Place),
    Opened(Place, usize),
    Closed(Place, usize),
    Marked(Place, MarkName),
    Costed(Place, u32),
    Offered(Place, u32),
    Uncosted(Place),
    Pointed(Place, Option<usize>),
    Joined(Place, Place),
    Considered(Place, usize),
    Outlined(Place, Place),
}

impl Told {
    pub(super) fn of(event: Event, layout: &Layout) -> Option<Self> {
        let at = |cell: Cell| Place::from(layout.address(cell));
        Some(match event {
            Event::Moved(cell) => Self::Moved(at(cell)),
            Event::Opened(cell, side) => Self::Opened(at(cell), side.index()),
            Event::Closed(cell, side) => Self::Closed(at(cell), side.index()),
            Event::Marked(cell, mark) => {
                Self::Marked(at(cell), MARKS.iter().find(|known| known.1 == mark)?.0)
            }
            Event::Costed(cell, cost) => Self::Costed(at(cell), cost),
            Event::Offered(cell, cost) => Self::Offered(at(cell), cost),
            Event::Uncosted(cell) => Self::Uncosted(at(cell)),
            Event::Pointed(cell, side) => Self::Pointed(at(cell), side.map(Side::index)),
            Event::Joined(a, b) => Self::Joined(at(a), at(b)),
            Event::Considered(cell, side) => Self::Considered(at(cell), side.index()),
            Event::Outlined(first, last) => Self::Outlined(at(first), at(last)),
            _ => return None,
        })
    }

    /// The event, if the grid has its cells and some cell has its side.
    pub(super) fn event(self, layout: &Layout) -> Option<Event> {
        let (cell, side) = (|place: Place| layout.cell(place.into()), Side::from_index);
        Some(match self {
            Self::Moved(at) => Event::Moved(cell(at)?),
            Self::Opened(at, number) => Event::Opened(cell(at)?, side(number)?),
            Self::Closed(at, number) => Event::Closed(cell(at)?, side(number)?),
            Self::Marked(at, mark) => Event::Marked(cell(at)?, mark.into()),
            Self::Costed(at, cost) => Event::Costed(cell(at)?, cost),
            Self::Offered(at, cost) => Event::Offered(cell(at)?, cost),
            Self::Uncosted(at) => Event::Uncosted(cell(at)?),
            Self::Pointed(at, None) => Event::Pointed(cell(at)?, None),
            Self::Pointed(at, Some(number)) => Event::Pointed(cell(at)?, Some(side(number)?)),
            Self::Joined(a, b) => Event::Joined(cell(a)?, cell(b)?),
            Self::Considered(at, number) => Event::Considered(cell(at)?, side(number)?),
            Self::Outlined(first, last) => Event::Outlined(cell(first)?, cell(last)?),
        })
    }
}
