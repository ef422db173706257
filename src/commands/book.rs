//! `mazewright book`.

use std::io::IsTerminal;

use anyhow::{Result, ensure};
use mazewright::note::Note;
use mazewright_engine::Job;

use crate::flags::{Flags, OutputFile};
use crate::{files, message};

#[derive(Debug, clap::Args)]
#[command(mut_arg("output", |output| output.required(true).help("The PDF to write")))]
#[command(mut_args(hide_what_is_no_puzzle))]
pub struct Book {
    #[command(flatten)]
    output: OutputFile,
    #[command(flatten)]
    flags: Flags<{ Job::Book as usize }>,
}

impl Book {
    pub fn run(&self) -> Result<()> {
        let request = self.flags.request()?;
        let name = self.output.checked(&request)?;
        ensure!(
            name.is_some() || !std::io::stdout().is_terminal(),
            "a book is a PDF: name a file such as book.pdf"
        );
        let book = mazewright_engine::Book::new(&request, name)?;
        book.cover_name().map(files::check_writable).transpose()?;
        let drawn_seed = request.get("seed").is_none().then(|| book.seed());
        let (key, volumes) = (book.key_name(), book.finish(&request)?);
        files::save(&request, &volumes)?;
        let is_written = |key| volumes.iter().any(|volume| volume.name.as_ref() == Some(key));
        if let Some(key) = key.as_ref().filter(|&key| !is_written(key) && key.exists()) {
            request.tell(Note::doubt(format!(
                "{} is left as it was, and may be another book's key",
                key.display()
            )));
        }
        for volume in volumes {
            let name = volume.name.unwrap_or_else(|| "-".into());
            let content = volume.pages.map_or("the cover".into(), |pages| format!("{pages} pages"));
            message::tell(format_args!("{}: {content}", name.display()));
        }
        message::tell(format_args!("make it again with: {}", again(drawn_seed)));
        Ok(())
    }
}

/// The command that is running, with the seed that was drawn for it.
fn again(drawn_seed: Option<u64>) -> String {
    let mut words: Vec<String> =
        std::env::args_os().skip(1).map(|word| message::quoted(&word)).collect();
    let end_of_flags = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.splice(end_of_flags..end_of_flags, drawn_seed.map(|seed| format!("--seed {seed}")));
    format!("mazewright {}", words.join(" "))
}

/// A book refuses these with its reason, so help does not offer them.
fn hide_what_is_no_puzzle(flag: clap::Arg) -> clap::Arg {
    match flag.get_id().as_str() {
        "terrain" | "blocked" | "chunk" => flag.hide(true),
        _ => flag,
    }
}
