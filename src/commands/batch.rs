//! `mazewright batch`.

use std::io::{IsTerminal, Write};

use anyhow::{Result, bail};
use mazewright_engine::{Job, Made};

use crate::flags::{Flags, OutputFile};
use crate::progress::Progress;
use crate::{files, message};

/// Clap takes `{n}` in help for a line break, unless a change of style stands in it.
const OUTPUT_HELP: &str =
    "One .jsonl, .npz or .tokens file, or a name with {\x1b[0mn} in it for a file each";

#[derive(Debug, clap::Args)]
#[command(mut_arg("output", |output| output.help(OUTPUT_HELP)))]
#[command(mut_arg("count", |count| count.required(true)))]
pub struct Batch {
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    flags: Flags<{ Job::Batch as usize }>,
}

impl Batch {
    pub fn run(&self) -> Result<()> {
        let request = self.flags.request()?;
        let name = self.output.name(&request);
        let batch = mazewright_engine::Batch::new(&request, name)?;
        if batch.is_binary() && name.is_none() && std::io::stdout().is_terminal() {
            bail!("npz is not text: name a file with -o, or pipe it");
        }
        let progress = Progress::beside_output("Writing", name);
        if !batch.has_file_each() {
            return files::write(name, |out| {
                batch.write_to(out, |share| {
                    progress.set(share);
                    Ok(())
                })
            });
        }
        // Each file is listed with its maze's seed, since a picture does not hold it.
        let save = |made: &Made| {
            let files = batch.files(made)?;
            files::save(&request, &files)?;
            let name = files[0].name.clone().unwrap_or_default();
            let seed = made.loaded.maze.recipe().map_or(0, |recipe| recipe.seed);
            anyhow::Ok(format!("{}\t{seed}", message::harmless(&name.display().to_string())))
        };
        let mut listed = Ok(());
        batch.run(save, |line, share| {
            progress.set(share);
            // The files are wanted even when their list is not.
            if listed.is_ok() {
                listed = progress.aside(|| writeln!(std::io::stdout(), "{line}"));
            }
            Ok(())
        })?;
        Ok(listed?)
    }
}
