//! What can go wrong, in words fit to show to a user.

use std::fmt::Display;

/// A result whose error is this crate's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a maze could not be made or solved. A maze without a path is no error: see
/// [`Status`](crate::Status).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting has a value that it does not take.
    #[error("{key} cannot be {value:?}: use {accepted}")]
    #[non_exhaustive]
    BadValue {
        /// The setting, by its flag's name.
        key: &'static str,
        /// What it was given, cut short if it was long.
        value: String,
        /// What it takes.
        accepted: String,
    },
    /// Settings that are fine alone do not go together, or do not suit this maze.
    #[error("{0}")]
    Unsupported(String),
    /// Something is over one of the [`limits`](crate::limits).
    #[error("too many {what}: the limit is {}", grouped(*.limit))]
    #[non_exhaustive]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that is allowed.
        limit: u64,
    },
    /// A large buffer could not be reserved.
    #[error("not enough memory: {} MB more could not be reserved", grouped(.bytes.div_ceil(1_000_000)))]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the buffer.
        bytes: u64,
    },
    /// The crate's feature `small` is on, and this is one of the things that it takes away.
    #[error("this build leaves out {0}")]
    LeftOut(&'static str),
}

impl Error {
    /// Says that the setting `key` does not take `value`, and what it would take.
    pub fn bad_value(key: &'static str, value: impl Display, accepted: impl Into<String>) -> Self {
        const SHOWN: usize = 60;
        let mut value = value.to_string();
        if let Some((cut, _)) = value.char_indices().nth(SHOWN) {
            value.replace_range(cut.., "…");
        }
        Self::BadValue { key, value, accepted: accepted.into() }
    }
}

/// Writes a number with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        let texts = [0, 999, 1000, 400_000_000].map(super::grouped);
        assert_eq!(texts, ["0", "999", "1,000", "400,000,000"]);
    }
}
