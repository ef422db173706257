//! `mazewright convert`.

use anyhow::Result;

use crate::output::OutputFlags;
use crate::source::{Source, only_for_a_file};

#[derive(Debug, clap::Args)]
#[command(mut_args(only_for_a_file))]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    output: OutputFlags,
}

impl Convert {
    pub fn run(&self) -> Result<()> {
        let output = self.output.parse_one()?;
        output.write(&self.source.load()?.maze, None)
    }
}
