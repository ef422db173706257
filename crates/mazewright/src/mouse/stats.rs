//! The score, as mms keeps it. Distances are in half steps, two to a cell.

const UNSOLVED_SCORE: f64 = 2000.0;
const RESET_PENALTY: f64 = 15.0;

/// How far a mouse has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Half steps.
    pub distance: u64,
    /// The same, where those after the second of one command count half, and a reset adds 15.
    pub effective_distance: f64,
    /// Turns, of 45 or of 90 degrees.
    pub turns: u64,
}

impl Tally {
    fn cost(self) -> f64 {
        self.effective_distance + self.turns as f64
    }
}

/// A mouse's tallies. A run begins as it leaves the start, and ends when it stops in the centre.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    total: Tally,
    current: Tally,
    best: Option<Tally>,
    is_running: bool,
    penalty: f64,
}

/// What `getStat` asks for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stat {
    Score,
    Of(fn(&Stats) -> Option<Tally>, fn(Tally) -> f64),
}

impl Stat {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let of = |prefix, tally: fn(&Stats) -> Option<Tally>| {
            Some(match name.strip_prefix(prefix)? {
                "distance" => Self::Of(tally, |it| it.distance as f64),
                "effective-distance" => Self::Of(tally, |it| it.effective_distance),
                "turns" => Self::Of(tally, |it| it.turns as f64),
                _ => return None,
            })
        };
        (name == "score")
            .then_some(Self::Score)
            .or_else(|| of("total-", |it| Some(it.total)))
            .or_else(|| of("current-run-", |it| Some(it.current)))
            .or_else(|| of("best-run-", |it| it.best))
    }
}

impl Stats {
    /// All that it has done.
    pub fn total(&self) -> Tally {
        self.total
    }

    /// The run with the least turns and effective distance, once it has reached the centre.
    pub fn best_run(&self) -> Option<Tally> {
        self.best
    }

    /// The best run's turns and effective distance, and a tenth of the totals; 2000 without a run.
    /// Lower is better.
    pub fn score(&self) -> f64 {
        self.best.map_or(UNSOLVED_SCORE, |best| (10.0 * best.cost() + self.total.cost()) / 10.0)
    }

    /// -1 for what has no value yet.
    pub(super) fn get(&self, stat: Stat) -> f64 {
        match stat {
            Stat::Score => self.score(),
            Stat::Of(tally, part) => tally(self).map_or(-1.0, part),
        }
    }

    pub(super) fn add_distance(&mut self, half_steps: u32) {
        let distance = f64::from(half_steps);
        for tally in self.open_tallies() {
            tally.distance += u64::from(half_steps);
            tally.effective_distance += distance.min(distance / 2.0 + 1.0);
        }
    }

    pub(super) fn add_turn(&mut self) {
        self.open_tallies().for_each(|tally| tally.turns += 1);
    }

    pub(super) fn start_run(&mut self) {
        let penalty = std::mem::take(&mut self.penalty);
        self.current = Tally { effective_distance: penalty, ..Tally::default() };
        self.total.effective_distance += penalty;
        self.is_running = true;
    }

    pub(super) fn finish_run(&mut self) {
        self.is_running = false;
        if self.best.is_none_or(|best| self.current.cost() < best.cost()) {
            self.best = Some(self.current);
        }
    }

    pub(super) fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub(super) fn reset(&mut self) {
        self.penalty = RESET_PENALTY;
        self.abandon_run();
    }

    fn open_tallies(&mut self) -> impl Iterator<Item = &mut Tally> {
        std::iter::once(&mut self.total).chain(self.is_running.then_some(&mut self.current))
    }
}
