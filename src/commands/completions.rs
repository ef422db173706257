//! `mazewright completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::files;

#[derive(Debug, clap::Args)]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub fn run(&self) -> Result<()> {
        // Into memory first: the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut super::Command::command(),
            "mazewright",
            &mut script,
        );
        files::print(|out| Ok(out.write_all(&script)?))
    }
}
