//! A mouse's run, kept so that it can be shown at any step.

use super::Mouse;
use super::command::{Command, Stroke};
use crate::limits;

/// The commands that changed something, and the mouse after some of them.
#[derive(Clone, Debug)]
pub struct Replay {
    commands: Vec<Command>,
    steps: u64,
    strokes: u64,
    draws_walls: bool,
    mouse: Mouse,
    obeyed: usize,
}

impl Replay {
    pub(super) fn new(mouse: &Mouse) -> Self {
        let mouse = mouse.restarted();
        Self { commands: Vec::new(), steps: 0, strokes: 0, draws_walls: false, mouse, obeyed: 0 }
    }

    pub(super) fn push(&mut self, command: Command) {
        if let Command::Draw(stroke) = &command {
            self.strokes += 1;
            self.draws_walls |= matches!(stroke, Stroke::Wall(..));
            if !self.is_whole() {
                return;
            }
        } else {
            self.steps += 1;
        }
        self.commands.push(command);
    }

    /// How many steps the run has.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// False if the mouse drew more than [`limits::MOUSE_STROKES`], and its later drawing is missing.
    pub fn is_whole(&self) -> bool {
        self.strokes <= limits::MOUSE_STROKES
    }

    /// Whether the mouse ever says where it has found a wall.
    pub fn draws_walls(&self) -> bool {
        self.draws_walls
    }

    /// The mouse after `step`, or after its last, with all that it drew before the next.
    pub fn seek(&mut self, step: u64) -> &Mouse {
        if step < self.mouse.steps() {
            (self.mouse, self.obeyed) = (self.mouse.restarted(), 0);
        }
        for command in &self.commands[self.obeyed..] {
            match command {
                Command::Step(_) if self.mouse.steps() == step => break,
                Command::Step(step) => _ = self.mouse.take(*step),
                Command::Draw(stroke) => _ = self.mouse.draw(stroke),
                Command::Ask(_) => {}
            }
            self.obeyed += 1;
        }
        &self.mouse
    }
}
