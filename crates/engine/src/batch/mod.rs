//! Many mazes from one recipe, made on every core.

mod output;
mod series;
mod sieve;
mod sifting;

use std::ops::RangeInclusive;
use std::path::Path;

use mazewright::note::{Advice, Note, NoteKind};
use mazewright::settings;
use mazewright_formats::sets::Sample;
use output::Output;
pub use series::Made;
use series::Series;
use sieve::Sieve;
use sifting::Sifting;

use crate::applies::{Context, Drawing, Medium};
use crate::error::{Error, Result};
use crate::file;
use crate::request::Request;
use crate::workers::{THREADS, Workers};

/// The most mazes in a batch.
const COUNT: u64 = 1_000_000_000_000;

/// A request for [`Job::Batch`](crate::Job::Batch), checked. No byte of it depends on the threads.
#[derive(Debug)]
pub struct Batch<'a> {
    request: &'a Request,
    output: Output<'a>,
    series: Series,
    sieve: Option<Sieve>,
    /// The numbers of this shard's mazes, counted from 1.
    numbers: RangeInclusive<u64>,
    threads: Option<usize>,
}

impl<'a> Batch<'a> {
    /// In the name of a batch's output, this stands for each maze's number.
    pub const NUMBER: &'static str = file::NUMBER;

    /// Writes to files named after `name` if that holds [`NUMBER`](Self::NUMBER), and otherwise to
    /// the one file or stream.
    pub fn new(request: &'a Request, name: Option<&Path>) -> Result<Self> {
        Self::with_output(request, Output::new(request, name)?)
    }

    fn with_output(request: &'a Request, output: Output<'a>) -> Result<Self> {
        let count = settings::number("count", request.get("count").unwrap_or_default(), 1..=COUNT)?;
        let numbers = shard(request, count)?;
        let threads = request.get("threads").map(|it| settings::number("threads", it, 1..=THREADS));
        let (threads, series) = (threads.transpose()?, Series::new(request)?);
        if let Output::Set(format) = output {
            for recipe in [&series.recipe_of(1), &series.recipe] {
                request.tell_all(Sample::review(format, recipe)?);
            }
            let drawing = Drawing { medium: Medium::Set(format), missing: Vec::new() };
            request.review(&Context::Drawing(drawing));
        }
        if count < series.size_count() {
            let text = format!("reaches only {} with so few mazes", series.size_of(count));
            let advice = Advice::to("reach every size").set_to("count", series.size_count());
            request.tell(Note::doubt(text).about("size").with(advice));
        }
        if request.get("shard").is_some() && request.get("seed").is_none() {
            let doubt = Note::doubt("shards are parts of one batch only if they have one seed");
            let advice = Advice::to("give the others this one").set_to("seed", series.recipe.seed);
            request.tell(doubt.with(advice));
        }
        let sieve = Sieve::new(request, &series, count)?;
        Ok(Self { request, output, series, sieve, numbers, threads })
    }

    /// Makes the mazes and has `work` done to each, on every core, and hands the results to `take` in
    /// order, with the share of the batch that is done.
    ///
    /// After a failure no more are begun. With a file each, `take` still gets those that were done.
    pub fn run<T: Send, E: From<Error> + Send>(
        &self,
        work: impl Fn(&Made) -> Result<T, E> + Sync,
        take: impl FnMut(T, f64) -> Result<(), E>,
    ) -> Result<(), E> {
        self.drive(work, take, |_| Ok(()))
    }

    /// The same, and `progress` hears the share now and then, even while no maze is found.
    fn drive<T: Send, E: From<Error> + Send>(
        &self,
        work: impl Fn(&Made) -> Result<T, E> + Sync,
        mut take: impl FnMut(T, f64) -> Result<(), E>,
        mut progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<(), E> {
        let (workers, effort) =
            (Workers::new(self.threads)?, self.series.effort(self.series.sizes.1)?);
        let mut sifting = self.sieve.as_ref().map(|it| Sifting::new(&self.series, it, &workers));
        let round = sifting.as_ref().map_or(workers.round(effort), |it| it.round(effort));
        let (own_first, last) = (*self.numbers.start(), *self.numbers.end());
        // A shard can tell a repeat only by making the mazes before its own.
        let first = if self.sieve.as_ref().is_some_and(|it| it.is_unique) { 1 } else { own_first };
        let share = |next: u64| (next - first) as f64 / (last + 1 - first) as f64;
        if let Some(sifting) = &mut sifting {
            for numbers in rounds(first..=own_first - 1, round) {
                let mut go_on = || progress(share(numbers[0]));
                go_on()?;
                sifting.fill(&numbers, &mut go_on)?.into_iter().try_for_each(|it| it.map(drop))?;
            }
            sifting.take_note();
        }

        let finish = |made: Result<Made>| {
            let made = made?;
            Ok((work(&made)?, made.number, made.is_retried))
        };
        let mut retried = 0_u64;
        for numbers in rounds(self.numbers.clone(), round) {
            let so_far = share(numbers[0]);
            progress(so_far)?;
            let done = match &mut sifting {
                Some(it) => workers.map(it.fill(&numbers, &mut || progress(so_far))?, finish),
                None => workers.map(numbers, |number| finish(self.series.make(number, 0))),
            };
            let mut failure = None;
            for outcome in done {
                match outcome {
                    Ok((item, number, is_retried)) => {
                        retried += u64::from(is_retried);
                        take(item, share(number + 1))?;
                    }
                    Err(error) if self.has_file_each() => failure = failure.or(Some(error)),
                    Err(error) => return Err(error),
                }
            }
            failure.map_or(Ok(()), Err)?;
        }
        self.request.tell_all(sifting.and_then(|mut sifting| sifting.take_note()));
        if retried > 0 {
            let text = format!(
                "{retried} of the mazes took another seed, since the recipe did not work with their first; each is listed or stored with its own"
            );
            self.request.tell(Note::new(NoteKind::Fact, text));
        }
        progress(1.0)
    }
}

/// `numbers`, so many at a time.
fn rounds(numbers: RangeInclusive<u64>, length: u64) -> impl Iterator<Item = Vec<u64>> {
    let last = *numbers.end();
    numbers.step_by(length as usize).map(move |from| (from..=last.min(from + length - 1)).collect())
}

fn shard(request: &Request, count: u64) -> Result<RangeInclusive<u64>> {
    let text = request.get("shard").unwrap_or("1/1");
    let parts = text.split_once('/').and_then(|(part, parts)| {
        Some((part.trim().parse::<u64>().ok()?, parts.trim().parse::<u64>().ok()?))
    });
    let (part, parts) =
        parts.filter(|&(part, parts)| (1..=parts).contains(&part)).ok_or_else(|| {
            mazewright::Error::bad_value("shard", text, "I/N with I from 1 to N, such as 2/8")
        })?;
    let end_of = |part: u64| (u128::from(count) * u128::from(part) / u128::from(parts)) as u64;
    Ok(end_of(part - 1) + 1..=end_of(part))
}
