//! `mazewright batch`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazewright::{Cell, Error, Maze, Random, Recipe, Solver, settings};
use mazewright_formats::write::{self, Format};
use rayon::prelude::*;

use crate::flags::Flags;
use crate::output::{Output, OutputFlags};
use crate::{files, message};

/// The most mazes in a batch.
const COUNT: u64 = 1_000_000_000_000;
/// About this many cells are made between one write and the next, which bounds the memory.
const CHUNK_CELLS: u64 = 1_000_000;
const CHUNK_MAZES: u64 = 4096;
const NUMBER: &str = "{n}";

#[derive(Debug, clap::Args)]
#[command(mut_arg("output", |output| output.help("A file of JSON Lines, or a name with {n} in it for a file each")))]
#[command(mut_arg("format", |format| format.help("The format [default: by the file's extension, or maze]")))]
pub struct Batch {
    /// How many mazes to make
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: String,
    /// Make only the Ith of N equal parts; the parts in order are the whole batch
    #[arg(long, value_name = "I/N")]
    shard: Option<String>,
    /// Add a shortest path to each, or write it to a file beside each
    #[arg(long)]
    solution: bool,
    /// How many threads to use, which changes no byte [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<String>,
    #[command(flatten)]
    recipe: Flags<Recipe>,
    #[command(flatten)]
    output: OutputFlags,
}

impl Batch {
    pub fn run(&self) -> Result<()> {
        let numbers = self.numbers()?;
        let output = self.output.parse(&["jsonl", "ndjson"])?;
        if let Some(threads) = &self.threads {
            rayon::ThreadPoolBuilder::new()
                .num_threads(settings::number("threads", threads, 1..=1024)?)
                .build_global()?;
        }
        let recipe = self.recipe.recipe()?;
        recipe.validate()?;
        let job = Job { recipe, numbers, with_solution: self.solution, output };
        match job.output.path.as_deref().and_then(Path::to_str).filter(|path| path.contains(NUMBER))
        {
            Some(pattern) => job.write_files(pattern),
            None => job.write_lines(),
        }
    }

    /// The numbers of this shard's mazes, counted from 1.
    fn numbers(&self) -> Result<RangeInclusive<u64>> {
        let count = settings::number("count", &self.count, 1..=COUNT)?;
        let text = self.shard.as_deref().unwrap_or("1/1");
        let parts = text.split_once('/').and_then(|(part, parts)| {
            Some((part.trim().parse::<u64>().ok()?, parts.trim().parse::<u64>().ok()?))
        });
        let (part, parts) =
            parts.filter(|&(part, parts)| (1..=parts).contains(&part)).ok_or_else(|| {
                Error::bad_value("shard", text, "I/N with I from 1 to N, such as 2/8")
            })?;
        let end_of = |part: u64| (u128::from(count) * u128::from(part) / u128::from(parts)) as u64;
        Ok(end_of(part - 1) + 1..=end_of(part))
    }
}

struct Job {
    recipe: Recipe,
    numbers: RangeInclusive<u64>,
    with_solution: bool,
    output: Output,
}

impl Job {
    fn write_lines(&self) -> Result<()> {
        let format = self.output.format.unwrap_or(Format::Maze);
        if !matches!(format, Format::Maze | Format::Graph) {
            bail!(
                "only maze and graph can share one output: for {format}, name the files with -o 'maze-{NUMBER}.{}'",
                format.extension()
            );
        }
        files::write(self.output.path.as_deref(), |out| {
            let line = |_, maze: &Maze, path: Option<&[Cell]>| {
                let mut line = Vec::new();
                write::write(&mut line, format, maze, path, &self.output.style)?;
                Ok(line)
            };
            self.for_each(line, |line| Ok(out.write_all(&line)?))
        })
    }

    /// Lists each file with its maze's seed, since a picture does not hold it.
    fn write_files(&self, pattern: &str) -> Result<()> {
        let format = self.output.format.unwrap_or_default();
        let save = |path: PathBuf, maze: &Maze, solution: Option<&[Cell]>| {
            Output { path: Some(path), format: Some(format), ..self.output.clone() }
                .write_quietly(maze, solution)
        };
        let files = |number: u64, maze: &Maze, solution: Option<&[Cell]>| {
            let path = PathBuf::from(pattern.replace(NUMBER, &number.to_string()));
            let seed = maze.recipe().map_or(0, |recipe| recipe.seed);
            let line = format!("{}\t{seed}\n", message::harmless(&path.display().to_string()));
            // A data format holds its solution; a puzzle must not show it.
            let is_data = matches!(format, Format::Maze | Format::Graph);
            if solution.is_some() && !is_data {
                let extension = path
                    .extension()
                    .map(|extension| format!(".{}", extension.display()))
                    .unwrap_or_default();
                save(files::beside(&path, format!("-solution{extension}")), maze, solution)?;
            }
            save(path, maze, solution.filter(|_| is_data))?;
            Ok(line)
        };
        let mut list = String::new();
        self.for_each(files, |line| {
            list.push_str(&line);
            Ok(())
        })?;
        files::print(|out| Ok(out.write_all(list.as_bytes())?))
    }

    /// Makes the mazes on every core, and hands on what `render` makes of them in order.
    fn for_each<T: Send>(
        &self,
        render: impl Fn(u64, &Maze, Option<&[Cell]>) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let make = |number: u64| -> Result<T> {
            let maze = self
                .recipe
                .clone()
                .with_seed(Random::derive(self.recipe.seed, number))
                .generate()?;
            let solution = self.with_solution.then(|| Solver::Bfs.solve(&maze)).transpose()?;
            render(number, &maze, solution.as_ref().map(|solution| &solution.path[..]))
        };
        let progress = self.output.progress();
        let (first, last) = (*self.numbers.start(), *self.numbers.end());
        let chunk = (CHUNK_CELLS / self.recipe.plan()?.cell_count()?)
            .min(CHUNK_MAZES)
            .max(rayon::current_num_threads() as u64);
        for from in self.numbers.clone().step_by(chunk as usize) {
            let to = last.min(from + chunk - 1);
            let made: Vec<Result<T>> = (from..=to).into_par_iter().map(make).collect();
            for (number, item) in (from..).zip(made) {
                take(item.with_context(|| format!("maze {number}"))?)?;
            }
            progress.set((to + 1 - first) as f64 / (last + 1 - first) as f64);
        }
        Ok(())
    }
}
