//! What a session asks of each mode.

use mazewright::grid::Point;
use mazewright::{Cell, Maze};

use crate::failure::Result;
use crate::inside::Standpoint;
use crate::messages::{Action, Shot, State};
use crate::paint::Painter;

/// How many cells a timeline handles in one call of [`Activity::explore`]: well under a millisecond's.
pub const EXPLORED_AT_ONCE: u64 = 4_000;

pub trait Activity {
    /// The title of each pane.
    fn panes(&self) -> Vec<&'static str> {
        vec![""]
    }

    /// The maze as this pane shows it now.
    fn maze(&self, pane: usize) -> &Maze;

    /// The whole of the path that a solver has found in this pane, once it shows any of it.
    fn path(&self, _pane: usize) -> &[Cell] {
        &[]
    }

    /// Runs a little way ahead, and returns whether there is more to do.
    fn explore(&mut self) -> Result<bool> {
        Ok(false)
    }

    /// Works out what the frame will show.
    fn ready(&mut self, shot: &Shot) -> Result<()>;

    /// Paints all but the ends and the cursor.
    fn paint(&self, pane: usize, painter: &mut Painter);

    fn state(&mut self, shot: &Shot) -> State;

    /// Who there is to follow from inside, if anyone.
    fn standpoint(&self) -> Option<Standpoint<'_>> {
        None
    }

    /// Whether the maze's ends mean anything.
    fn has_ends(&self) -> bool {
        true
    }

    /// How far the maze's drawing has moved under the walker since this was last asked.
    fn take_shift(&mut self) -> Point {
        Point::default()
    }

    /// What there is to tell about a cell that is pointed at.
    fn facts(&self, _: Cell) -> Vec<String> {
        Vec::new()
    }

    fn act(&mut self, _: Action, _cursor: Cell) -> Result<()> {
        Ok(())
    }

    /// Ends a stroke, and returns whether the maze has changed since this was last asked.
    fn take_edited(&mut self) -> bool {
        false
    }
}
