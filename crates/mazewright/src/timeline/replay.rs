//! A generator's recording, played again.

use crate::recording::Recording;
use crate::{Maze, Observer, Result};

lesson! {
    title: "Your generator",
    words: "This is a recording of a generator that is not built in. Each step is a wall that it opened or closed, or a cell that it looked at.",
    marks: { Visited: "Reached", Frontier: "Waiting", Active: "In hand", RuledOut: "Ruled out" },
    code: { Open: "open walls" },
}

#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub recording: Recording,
    pub maze: Maze,
    pub taken: usize,
}

impl Replay {
    pub(super) fn new(recording: &Recording) -> Result<Self> {
        Ok(Self { recording: recording.clone(), maze: recording.maze().walled_again()?, taken: 0 })
    }

    /// Takes one step. Once there is none it returns false, and the maze is the finished one.
    pub(super) fn step(&mut self, observer: &mut impl Observer) -> bool {
        let tape = &self.recording.0.tape;
        if self.taken == tape.steps.len() {
            self.maze.clone_from(self.recording.maze());
            return false;
        }
        for &event in tape.step(self.taken) {
            self.maze.apply(event);
            observer.observe(event);
        }
        self.taken += 1;
        true
    }
}
