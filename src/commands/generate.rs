//! `mazewright generate`.

use anyhow::{Result, ensure};
use mazewright_engine::Job;

use super::output;
use super::own::Commands;
use crate::files;
use crate::flags::{Flags, MazeFile, OutputFile};

#[derive(Debug, clap::Args)]
#[command(mut_arg("solver_command", |flag| flag.hide(true)))]
pub struct Generate {
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    flags: Flags<{ Job::Generate as usize }>,
    #[command(flatten)]
    commands: Commands,
}

impl Generate {
    pub fn run(&self) -> Result<()> {
        let request = self.flags.request()?;
        let export = output::plan(&request, &self.output)?;
        ensure!(
            self.commands.solver(&request).is_none(),
            "--solver-command goes with solve, which also makes and writes a maze"
        );
        let loaded = if self.commands.are_given(&request) {
            let ran = self.commands.run(&request, &MazeFile::default())?;
            output::judge(&request, &export, &ran)?;
            ran.loaded
        } else {
            let recipe = request.recipe()?;
            if let Some(file) = export.streamed(&recipe)? {
                return files::save(&request, &[file]);
            }
            request.carve(&recipe)?
        };
        output::write(&request, &export, &loaded, export.path(&loaded)?.as_deref())
    }
}
