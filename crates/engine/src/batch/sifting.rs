//! Fills each place of a batch with the first of its mazes that passes the sieve.
//!
//! Places are settled in order, so threads and rounds only decide how far ahead the work is done.

use mazewright::note::{Advice, Note, NoteKind};
use mazewright_formats::sets::Identity;

use super::series::{Made, Series};
use super::sieve::{Flaw, Known, Sieve};
use crate::error::{Error, Result};
use crate::workers::{ROUND_CELLS, Workers};

/// How many mazes a thread tries for one place at a time.
const TRIES_AT_A_TIME: u64 = 16;
/// A place is given up once this many cells are spent on it, which takes a second or two.
const PLACE_CELLS: u64 = 40_000_000;
const FEWEST_TRIES: u64 = 20;
/// Long before any one place is given up, every place takes thousands of repeats. So repeats add up
/// from place to place, less this many for each new maze.
const FORGIVEN_REPEATS: u64 = 100;

/// How often `known` mazes may come again before no others are taken to be left. The last few of a
/// large family take as many tries as it has members.
fn patience(known: &Known) -> u64 {
    20_000 + 20 * known.count()
}

/// How many mazes were passed over, for each [`Flaw`].
#[derive(Clone, Copy, Debug, Default)]
struct Flaws([u64; 3]);

impl Flaws {
    fn add(&mut self, more: Self) {
        self.0 = std::array::from_fn(|flaw| self.0[flaw] + more.0[flaw]);
    }

    fn total(self) -> u64 {
        self.0.iter().sum()
    }
}

/// The tries for one place so far.
#[derive(Default)]
struct Search {
    flaws: Flaws,
    found: Option<(Made, Option<Identity>)>,
}

pub(super) struct Sifting<'a> {
    series: &'a Series,
    sieve: &'a Sieve,
    workers: &'a Workers,
    seen: Known,
    unforgiven_repeats: u64,
    passed_over: Flaws,
}

impl<'a> Sifting<'a> {
    pub(super) fn new(series: &'a Series, sieve: &'a Sieve, workers: &'a Workers) -> Self {
        let (seen, passed_over) = Default::default();
        Self { series, sieve, workers, seen, unforgiven_repeats: 0, passed_over }
    }

    /// How many places make a round, if a maze has this effort.
    pub(super) fn round(&self, effort: u64) -> u64 {
        self.workers.round(effort * TRIES_AT_A_TIME / 2)
    }

    /// The mazes for the next places, up to the first that fails. `go_on` is asked during a long search.
    pub(super) fn fill<E>(
        &mut self,
        numbers: &[u64],
        go_on: &mut dyn FnMut() -> Result<(), E>,
    ) -> Result<Vec<Result<Made>>, E> {
        let begun: Vec<_> =
            self.workers.map(numbers.to_vec(), |number| self.search(number, 0)).collect();
        let (mut filled, mut spent) = (Vec::new(), 0);
        for (&number, search) in numbers.iter().zip(begun) {
            let mut stop = None;
            let mut spend = |cells| {
                spent += cells;
                if spent >= ROUND_CELLS {
                    (spent, stop) = (0, go_on().err());
                }
                stop.is_none()
            };
            match search.and_then(|search| self.settle(number, search, &mut spend)).transpose() {
                Some(Ok(made)) => filled.push(Ok(made)),
                Some(Err(error)) => {
                    filled.push(Err(error));
                    break;
                }
                None => return stop.map_or(Ok(filled), Err),
            }
        }
        Ok(filled)
    }

    /// Tells how many mazes were passed over since it was last asked, if any were.
    pub(super) fn take_note(&mut self) -> Option<Note> {
        let counts = std::mem::take(&mut self.passed_over).0;
        let reasons = counts.iter().zip(["too short", "excluded", "repeated"]);
        let parts: Vec<_> =
            reasons.filter(|it| *it.0 > 0).map(|(count, why)| format!("{count} {why}")).collect();
        let text = format!("mazes that were passed over for others: {}", parts.join(", "));
        (!parts.is_empty()).then(|| Note::new(NoteKind::Fact, text))
    }

    /// Goes on until the place has its maze, or `spend`, which hears of the cells spent, says no more.
    fn settle(
        &mut self,
        number: u64,
        mut search: Search,
        spend: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Option<Made>> {
        let effort = self.series.effort(self.series.size_of(number))?;
        loop {
            let (tries, [_, excluded, repeats]) = (search.flaws.total(), search.flaws.0);
            let repeats = self.unforgiven_repeats + repeats;
            if tries > (PLACE_CELLS / effort).max(FEWEST_TRIES)
                || excluded > patience(&self.sieve.excluded)
                || repeats > patience(&self.seen)
            {
                return Err(self.run_out(number, search.flaws));
            }
            if let Some((made, identity)) = search.found.take() {
                // An earlier place of the same round may have taken it since.
                if identity.map_or(Ok(true), |identity| self.seen.add(identity))? {
                    self.unforgiven_repeats = repeats.saturating_sub(FORGIVEN_REPEATS);
                    self.passed_over.add(search.flaws);
                    return Ok(Some(made));
                }
                search.flaws.0[Flaw::Repeated as usize] += 1;
                continue;
            }
            // The longer it has taken, the further the threads may look ahead.
            let ahead = (tries / TRIES_AT_A_TIME / 4).clamp(1, self.round(effort));
            let firsts = (0..ahead).map(|part| tries + part * TRIES_AT_A_TIME).collect();
            for more in self.workers.map(firsts, |first| self.search(number, first)) {
                let more = more?;
                search.flaws.add(more.flaws);
                search.found = more.found;
                if search.found.is_some() {
                    break;
                }
            }
            if !spend((search.flaws.total() + 1 - tries) * effort) {
                return Ok(None);
            }
        }
    }

    fn search(&self, number: u64, first: u64) -> Result<Search> {
        let mut search = Search::default();
        for attempt in first..first + TRIES_AT_A_TIME {
            let made = self.series.make(number, attempt)?;
            match self.sieve.judge(&made, &self.seen)? {
                Ok(identity) => return Ok(Search { found: Some((made, identity)), ..search }),
                Err(flaw) => search.flaws.0[flaw as usize] += 1,
            }
        }
        Ok(search)
    }

    fn run_out(&self, number: u64, flaws: Flaws) -> Error {
        let [short, excluded, _] = flaws.0;
        let is_only_length = short == flaws.total() && self.unforgiven_repeats == 0;
        let kinds = [
            (self.sieve.min_moves > 0, format!(" with at least {} moves", self.sieve.min_moves)),
            (excluded > 0, " that are not excluded".into()),
        ];
        let kinds: String = kinds.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        let (size, distinct) =
            (self.series.size_of(number), if is_only_length { "" } else { "distinct " });
        let text = format!(
            "the {distinct}mazes of size {size}{kinds} have run out, or are too rare to find, at maze {number}"
        );
        let advice = if is_only_length {
            Advice::to("ask for less").set("min-moves")
        } else if number > 1 && self.series.size_count() == 1 {
            Advice::to("get those that were found").set_to("count", number - 1)
        } else {
            Advice::to("make larger mazes").set("size")
        };
        Error::unsupported(text).with(advice)
    }
}
