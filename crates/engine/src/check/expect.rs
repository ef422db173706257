//! How good an answer must be to pass.

use mazewright::named;
use mazewright::recording::{Role, VerdictKind};
use mazewright::settings::choices;

use crate::error::Result;

named! {
    /// What a [`Check`](super::Check) asks for.
    Expect for "expect" {
        Legal = "legal", "Any legal path";
        FewestMoves = "fewest-moves", "The fewest moves, or the lowest cost";
        Shortest = "shortest", "A shortest path, counting what terrain costs";
        Connected = "connected", "Every cell can be reached";
        Perfect = "perfect", "Connected, and free of loops";
    }
}

impl Expect {
    /// Those that suit `role`, from the least that can be asked to the most, which is the default.
    pub const fn of(role: Role) -> &'static [Self] {
        match role {
            Role::Solver => &[Self::Legal, Self::FewestMoves, Self::Shortest],
            _ => &[Self::Connected, Self::Perfect],
        }
    }

    pub(super) fn given(value: Option<&str>, role: Role) -> Result<Self> {
        let suited = Self::of(role);
        let Some(value) = value else { return Ok(suited[suited.len() - 1]) };
        let expect = value.parse().ok().filter(|expect| suited.contains(expect));
        let accepted = || format!("{} for a {role}", choices(suited));
        Ok(expect.ok_or_else(|| mazewright::Error::bad_value("expect", value, accepted()))?)
    }

    /// Whether a run with this verdict passes.
    pub fn is_met_by(self, kind: VerdictKind) -> bool {
        match kind {
            VerdictKind::Shortest | VerdictKind::NoPath | VerdictKind::Perfect => true,
            VerdictKind::FewestMoves => self != Self::Shortest,
            VerdictKind::Legal => self == Self::Legal,
            VerdictKind::Loops => self == Self::Connected,
            _ => false,
        }
    }
}
