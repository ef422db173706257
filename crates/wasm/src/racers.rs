//! Who is in a race: the value of a link's `race`.

use std::str::FromStr;

use mazewright::recording::Role;
use mazewright::{Error, Generator, Solver};

use crate::failure::Result;

const MOST_RACERS: usize = 4;

/// A lane for an algorithm that is not built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guest {
    /// The page's code.
    Code,
    /// The file that is open.
    Recording,
}

#[derive(Clone, Debug)]
pub enum BuiltIn {
    Solvers(Vec<Solver>),
    Generators(Vec<Generator>),
}

#[derive(Clone, Debug)]
pub struct Racers {
    pub built_in: BuiltIn,
    /// With its lane. There is at most one.
    pub guest: Option<(usize, Guest)>,
}

impl Guest {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Code => "code",
            Self::Recording => "recording",
        }
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Code => "Your code",
            Self::Recording => "The recording",
        }
    }
}

impl Racers {
    pub fn parse(text: &str) -> Result<Self> {
        let (mut names, mut guests) = (Vec::new(), Vec::new());
        for (lane, name) in text.split(',').enumerate() {
            let is_named = |guest: &Guest| name.trim().eq_ignore_ascii_case(guest.name());
            match [Guest::Code, Guest::Recording].into_iter().find(is_named) {
                Some(guest) => guests.push((lane, guest)),
                None => names.push(name),
            }
        }
        let refusal = |accepted| Err(Error::bad_value("race", text, accepted).into());
        if !(2..=MOST_RACERS).contains(&(names.len() + guests.len())) {
            return refusal("two to four solvers or generators, with commas between");
        }
        if guests.len() > 1 {
            return refusal("built-in algorithms in all lanes but one");
        }
        let built_in = if names[0].parse::<Generator>().is_ok() {
            BuiltIn::Generators(parsed(&names)?)
        } else {
            BuiltIn::Solvers(parsed(&names)?)
        };
        Ok(Self { built_in, guest: guests.pop() })
    }

    pub fn role(&self) -> Role {
        match self.built_in {
            BuiltIn::Solvers(_) => Role::Solver,
            BuiltIn::Generators(_) => Role::Generator,
        }
    }

    pub fn titles(&self) -> Vec<&'static str> {
        let titles = match &self.built_in {
            BuiltIn::Solvers(all) => all.iter().map(|it| it.lesson().title).collect(),
            BuiltIn::Generators(all) => all.iter().map(|it| it.lesson().title).collect(),
        };
        self.with_guest(titles, self.guest.map(|(_, guest)| guest.title()))
    }

    /// Something of each built-in racer, with the guest's put in its lane.
    pub fn with_guest<T>(&self, mut lanes: Vec<T>, guest: Option<T>) -> Vec<T> {
        if let Some(((lane, _), guest)) = self.guest.zip(guest) {
            lanes.insert(lane, guest);
        }
        lanes
    }
}

fn parsed<T: FromStr<Err = Error>>(names: &[&str]) -> Result<Vec<T>> {
    Ok(names.iter().map(|name| name.parse()).collect::<mazewright::Result<_>>()?)
}
