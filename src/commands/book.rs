//! `mazewright book`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mazewright::Recipe;
use mazewright_formats::book::{self, BookOptions, Volume};

use crate::flags::Flags;
use crate::output::Artwork;
use crate::progress::Progress;
use crate::{files, message};

#[derive(Debug, clap::Args)]
pub struct Book {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: Flags<BookOptions>,
    #[command(flatten)]
    recipe: Flags<Recipe, BookOptions>,
    #[command(flatten)]
    artwork: Artwork,
}

impl Book {
    pub fn run(&self) -> Result<()> {
        let is_piped = files::is_standard(&self.output);
        let is_pdf =
            self.output.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("pdf"));
        ensure!(
            is_pdf && !(is_piped && std::io::stdout().is_terminal()),
            "a book is a PDF: name a file such as book.pdf"
        );
        files::check_writable(&self.output)?;
        let mut options = self.options.parse()?;
        [options.start_icon, options.goal_icon, options.font] = self.artwork.read()?;

        let mut book = book::Book::new(&self.recipe.recipe()?, &options)?;
        let progress = Progress::new("Making the book");
        while book.step()? {
            let (done, all) = book.progress();
            progress.set(done as f64 / all as f64);
        }
        let printed = book.finish()?;
        drop(progress);

        if let Some(answers) = &printed.answers {
            ensure!(!is_piped, "a separate answer key needs a file to go beside: name one with -o");
            save(&files::beside(&self.output, "-answers.pdf"), answers)?;
        }
        save(&self.output, &printed.book)
    }
}

fn save(path: &Path, volume: &Volume) -> Result<()> {
    files::write(Some(path), |out| Ok(out.write_all(&volume.pdf)?))?;
    message::tell(format_args!("{}: {} pages", path.display(), volume.pages));
    Ok(())
}
