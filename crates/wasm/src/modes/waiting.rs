//! A maze on which the page's code has not been run yet.

use mazewright::{Cell, Maze};

use super::activity::Activity;
use crate::failure::Result;
use crate::messages::{Progress, Shot, State};
use crate::paint::{Colour, Look, Painter};

pub struct Waiting {
    pub maze: Maze,
    pub panes: Vec<&'static str>,
}

struct Plain(Colour);

impl Look for Plain {
    fn fill(&self, _: Cell) -> Colour {
        self.0
    }
}

impl Activity for Waiting {
    fn panes(&self) -> Vec<&'static str> {
        self.panes.clone()
    }

    fn maze(&self, _: usize) -> &Maze {
        &self.maze
    }

    fn ready(&mut self, _: &Shot) -> Result<()> {
        Ok(())
    }

    fn paint(&self, _: usize, painter: &mut Painter) {
        painter.share_with(self.panes.len());
        painter.cells(&Plain(painter.palette.floor));
    }

    fn state(&mut self, _: &Shot) -> State {
        State {
            status: "Press Run".into(),
            fingerprint: Some(format!("{:016x}", self.maze.fingerprint())),
            progress: Some(Progress {
                step: 0,
                length: 0,
                complete: true,
                solving: Some(0),
                chapters: Vec::new(),
            }),
            ..State::default()
        }
    }

    fn facts(&self, _: Cell) -> Vec<String> {
        vec!["Not reached yet".into()]
    }
}
