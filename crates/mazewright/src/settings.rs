//! Settings by name. Flags, link keys, stored recipes and the page's controls all go through here,
//! so that they take the same words and give the same errors.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Error, Result, Size};

named! {
    /// What sort of value a [`Setting`] takes, which decides its control, its flag and its type.
    Kind for "kind" {
        Text = "text", "Words, or a value with a form of its own such as `20x10`";
        Switch = "switch", "On or off";
        Choice = "choice", "One of a few names";
        Number = "number", "A number";
        Fraction = "fraction", "A share from 0 to 1";
        Colour = "colour", "A colour";
        Picture = "picture", "A picture's file";
        Font = "font", "A font's file";
        Words = "words", "A text file of words";
        Mazes = "mazes", "A file of many mazes, as a batch writes it";
    }
}

/// One setting: a flag on the command line, and a key in a link.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Setting {
    /// Its name, without dashes in front.
    pub key: &'static str,
    /// What its value looks like, such as `WxH`; in brackets if it may be empty. A switch has none, and is set to `true`.
    pub value: Option<&'static str>,
    /// What it does, in a line.
    pub help: &'static str,
    /// The names that it takes, if it takes names.
    pub choices: fn() -> Vec<&'static str>,
    /// What sort of value it takes.
    pub kind: Kind,
    /// What holds when it is not given: a value, or a few words such as `guessed`.
    pub default: Option<&'static str>,
    /// The value that it has when it is given with none, if it may be.
    pub alone: Option<&'static str>,
    /// Whether each value is added to those before. Otherwise the last one counts.
    pub repeats: bool,
}

impl Setting {
    /// A setting that takes a value.
    pub const fn new(key: &'static str, value: &'static str, help: &'static str) -> Self {
        Self { value: Some(value), kind: Kind::Text, ..Self::switch(key, help) }
    }

    /// A setting that is on or off.
    pub const fn switch(key: &'static str, help: &'static str) -> Self {
        Self {
            key,
            value: None,
            help,
            choices: Vec::new,
            kind: Kind::Switch,
            default: None,
            alone: None,
            repeats: false,
        }
    }

    /// A setting that takes a number.
    pub const fn number(key: &'static str, help: &'static str) -> Self {
        Self::new(key, "N", help).of_kind(Kind::Number)
    }

    /// A setting that takes a share from 0 to 1.
    pub const fn fraction(key: &'static str, help: &'static str) -> Self {
        Self::new(key, "FRACTION", help).of_kind(Kind::Fraction)
    }

    /// The same setting, listing the names that it takes.
    #[must_use]
    pub const fn with_choices(self, choices: fn() -> Vec<&'static str>) -> Self {
        Self { choices, kind: Kind::Choice, ..self }
    }

    /// The same setting, taking this sort of value.
    #[must_use]
    pub const fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// The same setting, saying what holds when it is not given.
    #[must_use]
    pub const fn with_default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    /// The same setting, which has this value when it is given with none.
    #[must_use]
    pub const fn alone(self, value: &'static str) -> Self {
        Self { alone: Some(value), ..self }
    }

    /// The same setting, whose values add up.
    #[must_use]
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// Options that can be set by name from text.
pub trait Settings: Default {
    /// Every setting, in the order that help lists them.
    const ALL: &'static [Setting];

    /// Sets one. If the key or the value is refused, nothing changes.
    fn set(&mut self, key: &str, value: &str) -> Result<()>;

    /// The defaults, with each key set to its value in turn.
    fn from_pairs(
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self> {
        let mut settings = Self::default();
        for (key, value) in pairs {
            settings.set(key.as_ref(), value.as_ref())?;
        }
        Ok(settings)
    }

    /// Whether `key` is one of [`ALL`](Self::ALL).
    fn has(key: &str) -> bool {
        Self::ALL.iter().any(|setting| setting.key == key)
    }

    /// The error for a key that is not.
    fn unknown(key: &str) -> Error {
        Error::bad_value(
            "a setting's name",
            key,
            choices(Self::ALL.iter().map(|setting| setting.key)),
        )
    }
}

/// Reads a number within `range`.
pub fn number<T>(key: &'static str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let kind = if "0.5".parse::<T>().is_ok() { "number" } else { "whole number" };
        Error::bad_value(key, text, format!("a {kind} from {} to {}", range.start(), range.end()))
    })
}

/// Reads a share from 0 to 1, written as `0.25` or `25%`.
pub fn fraction(key: &'static str, text: &str) -> Result<f64> {
    let (digits, whole) =
        text.trim().strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    number(key, digits, 0.0..=whole)
        .map(|share: f64| share.abs() / whole)
        .map_err(|_| Error::bad_value(key, text, "a fraction from 0 to 1, such as 0.25 or 25%"))
}

/// Reads a switch. A key with no value is on.
pub fn switch(key: &'static str, text: &str) -> Result<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" | "1" | "true" | "yes" | "on" => Ok(true),
        "0" | "false" | "no" | "off" => Ok(false),
        _ => Err(Error::bad_value(key, text, "true or false")),
    }
}

/// The two ends of a range such as `5..20`, which are the same where `text` is none.
pub fn range(text: &str) -> (&str, &str) {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    (first, last.trim_start_matches(['.', '=']))
}

/// Reads a size, or a rising range of them, as the first and the last.
pub fn sizes(text: &str) -> Result<(Size, Size)> {
    let refusal = || {
        let accepted =
            "WIDTHxHEIGHT such as 30x20, one number, or a rising range such as 5x5..12x15";
        Error::bad_value("size", text, accepted)
    };
    let size = |text: &str| match text.parse::<Size>() {
        Err(Error::BadValue { .. }) => Err(refusal()),
        size => size,
    };
    let (first, last) = range(text);
    let (first, last) = (size(first)?, size(last)?);
    if first.width > last.width || first.height > last.height {
        return Err(refusal());
    }
    Ok((first, last))
}

/// Lists values as a sentence does: `a, b or c`.
pub fn choices<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    let names: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
