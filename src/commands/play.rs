//! `mazewright play`.

use std::io::IsTerminal;

use anyhow::{Result, ensure};
use mazewright::GridKind;

use crate::source::{self, Source};
use crate::{Outcome, message, terminal};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Keys: the arrows or WASD move, and with Shift run to the next junction; < and > take stairs; h hints; f is fog; r restarts; q quits."
)]
pub struct Play {
    /// Show only what is near, or has been
    #[arg(long)]
    fog: bool,
    #[command(flatten)]
    source: Source,
}

impl Play {
    pub fn run(&self) -> Result<Outcome> {
        ensure!(std::io::stdout().is_terminal(), "play needs a terminal");
        let mut maze = match self.source.recipe()? {
            Some(recipe) => source::generate(&terminal::fitted(recipe))?,
            None => self.source.load()?.maze,
        };
        ensure!(
            maze.layout().plan().grid == GridKind::Square,
            "play in the terminal takes square mazes; `mazewright app` plays every grid"
        );
        // There are keys for four ways only, and the shortest path must be one that they can walk.
        maze.set_diagonals(false)?;
        let Some(shortest) =
            super::solve::solve(&maze, &mazewright::SolveOptions::default())?.moves()
        else {
            message::tell("No path: this maze cannot be won");
            return Ok(Outcome::Unsolved);
        };
        message::tell(terminal::play(&maze, shortest, self.fog)?);
        Ok(Outcome::Done)
    }
}
