//! What code in any language can tell a recorder.

use crate::{Address, Mark};

/// One thing that an algorithm did. A visit, an opening and a closing each begin a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It looked at this cell.
    Visit(Address),
    /// It put this cell by for later.
    Queue(Address),
    /// It gave this cell a mark.
    Mark(Address, Mark),
    /// It wrote on this cell, or with no text wiped it. The first
    /// [few characters](crate::limits::LABEL) are kept.
    Label(Address, String),
    /// A generator opened the wall between these two, unless it was open.
    Open(Address, Address),
    /// A generator closed the passage between these two, unless it was closed.
    Close(Address, Address),
    /// A solver's answer, which comes last: every cell from the start to a goal, or that there is
    /// no path.
    Path(Option<Vec<Address>>),
}
