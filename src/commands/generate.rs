//! `mazewright generate`.

use anyhow::Result;
use mazewright::generate::Rows;
use mazewright::{Recipe, SolveOptions};
use mazewright_formats::write::{Format, RowsPng, streams_as_rows};

use super::solve::solve;
use crate::flags::Flags;
use crate::output::{Output, OutputFlags};
use crate::{files, source};

#[derive(Debug, clap::Args)]
pub struct Generate {
    /// Add a shortest path
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    recipe: Flags<Recipe>,
    #[command(flatten)]
    output: OutputFlags,
}

impl Generate {
    pub fn run(&self) -> Result<()> {
        let (output, recipe) = (self.output.parse_one()?, self.recipe.recipe()?);
        let is_one_bit_png = output.format == Some(Format::Png)
            && recipe.size.is_some_and(|size| streams_as_rows(size, &output.style));
        if is_one_bit_png && Rows::suits(&recipe) && !self.solution {
            return stream(&recipe, &output);
        }
        let maze = source::generate(&recipe)?;
        let solution = self.solution.then(|| solve(&maze, &SolveOptions::default())).transpose()?;
        output.write(&maze, solution.as_ref().map(|solution| &solution.path[..]))
    }
}

/// Writes each row as it is made, so the maze is never in memory.
fn stream(recipe: &Recipe, output: &Output) -> Result<()> {
    let mut rows = Rows::new(recipe)?;
    let (size, progress) = (rows.size(), output.progress());
    files::write(output.path.as_deref(), |out| {
        let mut png = RowsPng::new(out, size, &output.style)?;
        let mut written = 0;
        while let Some(row) = rows.next_row() {
            png.push(row)?;
            written += 1;
            progress.set(f64::from(written) / f64::from(size.height));
        }
        Ok(png.finish()?)
    })
}
