//! `mazewright watch`.

use std::io::IsTerminal;

use anyhow::Result;
use mazewright::timeline::Timeline;
use mazewright::{SolveOptions, Status};

use super::solve::{report, summary};
use crate::flags::Flags;
use crate::output::Output;
use crate::source::{self, Source};
use crate::{Outcome, message, terminal};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Keys: space pauses; left and right step; + and - change the speed; e skips to the end; r restarts; n makes a new maze; q quits."
)]
pub struct Watch {
    #[command(flatten)]
    solving: Flags<SolveOptions>,
    #[command(flatten)]
    source: Source,
}

impl Watch {
    pub fn run(&self) -> Result<Outcome> {
        let options = self.solving.parse()?;
        if !std::io::stdout().is_terminal() {
            let loaded = self.source.load()?;
            return report(&loaded, loaded.solve_options(options), Output::default(), false);
        }
        let (timeline, options) = if let Some(recipe) = self.source.recipe()? {
            let recipe = source::resolve(&terminal::fitted(recipe))?;
            (Timeline::carving(&recipe, Some(&options))?, options)
        } else {
            let loaded = self.source.load()?;
            let options = loaded.solve_options(options);
            (Timeline::solving(loaded.maze, &options)?, options)
        };
        let first_recipe = timeline.frame().recipe().cloned();
        let timeline = terminal::show(timeline, &options)?;
        let frame = timeline.frame();
        if let Some(recipe) = frame.recipe().filter(|&recipe| Some(recipe) != first_recipe.as_ref())
        {
            message::tell(format_args!("seed of the last maze: {}", recipe.seed));
        }
        frame.solution().map(summary).into_iter().for_each(message::tell);
        Ok(Outcome::solved_if(
            frame.solution().is_none_or(|solution| solution.status == Status::Solved),
        ))
    }
}
