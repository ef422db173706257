//! `mazewright watch`.

use std::io::IsTerminal;

use anyhow::Result;
use mazewright_engine::{Export, Job, Request, Source};

use super::output;
use super::own::{Commands, Ran};
use super::solve::report;
use crate::flags::{Flags, MazeFile};
use crate::outcome::{Outcome, summary};
use crate::{message, terminal};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Keys: space pauses; left and right step; + and - change the speed; e skips to the end; r restarts; n makes a new maze; q quits."
)]
pub struct Watch {
    #[command(flatten)]
    input: MazeFile,
    #[command(flatten)]
    flags: Flags<{ Job::Watch as usize }>,
    #[command(flatten)]
    commands: Commands,
}

impl Watch {
    pub fn run(&self) -> Result<Outcome> {
        let mut request = self.flags.request()?;
        let has_commands = self.commands.are_given(&request);
        if !std::io::stdout().is_terminal() {
            return self.print(&request);
        }
        if self.input.file.is_none() {
            terminal::fit(&mut request)?;
        }
        let ran = (has_commands || self.input.file.is_some())
            .then(|| self.commands.run(&request, &self.input))
            .transpose()?;
        let timeline = request.timeline(&match &ran {
            Some(Ran { loaded, .. }) => Source::Read(Box::new(loaded.clone())),
            None => request.open_link(None)?,
        })?;
        let first_recipe = timeline.frame().recipe().cloned();
        let timeline = terminal::show(timeline, &request.solve_options(None)?)?;
        let frame = timeline.frame();
        if let Some(recipe) = frame.recipe().filter(|&recipe| Some(recipe) != first_recipe.as_ref())
        {
            message::tell(format_args!("seed of the last maze: {}", recipe.seed));
        }
        ran.map_or(Ok(()), |ran| ran.judge(&request))?;
        frame.solution().map(summary).into_iter().for_each(message::tell);
        Ok(frame.solution().map_or(Outcome::Done, Outcome::of))
    }

    /// Where there is no terminal, the last frame is printed.
    fn print(&self, request: &Request) -> Result<Outcome> {
        let (export, ran) = (Export::new(request, None)?, self.commands.run(request, &self.input)?);
        if let Some(recording) = ran.faulty(request) {
            output::draw_run(request, &export, recording)?;
        }
        ran.judge(request)?;
        report(request, &export, &ran.loaded, false)
    }
}
