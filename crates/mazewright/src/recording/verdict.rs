//! How well a recorded algorithm did.

use std::fmt;

named! {
    /// What a run came to.
    VerdictKind for "verdict" {
        Shortest = "shortest", "The path is legal, and none is shorter";
        FewestMoves = "fewest-moves", "The path is legal and has the fewest moves, but another costs less";
        Legal = "legal", "The path is legal, but another has fewer moves and is shorter";
        NoPath = "no-path", "There is no path, and the solver said so";
        Missed = "missed", "There is a path, or the solver did not say that there is none";
        Perfect = "perfect", "The maze is connected and has no loop";
        Loops = "loops", "The maze is connected, and has loops";
        Disconnected = "disconnected", "Some cells of the maze cannot be reached";
        Illegal = "illegal", "A move, a wall or a cell was not one that the maze has";
        Garbled = "garbled", "What was said could not be understood, or had no answer";
        TooLong = "too-long", "More was said than a recording holds";
        Crashed = "crashed", "The code failed";
        TimedOut = "timed-out", "The code did not end in time";
    }
}

impl VerdictKind {
    /// Whether the run has no result, not even a poor one.
    pub const fn is_fault(self) -> bool {
        matches!(
            self,
            Self::Illegal | Self::Garbled | Self::TooLong | Self::Crashed | Self::TimedOut
        )
    }
}

/// What a run came to, and why. Shown, it is its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What it came to.
    pub kind: VerdictKind,
    /// A sentence with no capital or full stop, such as `move 3, from 1,0 to 1,1, goes through a
    /// wall`. It may quote the code, so it is not to be trusted.
    pub text: String,
}

impl Verdict {
    pub(super) fn new(kind: VerdictKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into() }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
