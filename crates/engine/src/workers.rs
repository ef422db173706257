//! The threads of a batch, or of many routes. They end with their work, so a process may fork after it.

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Error, Result};

/// About this many cells are made in a round. That bounds the memory, and the wait for a caller who
/// wants to stop.
pub(crate) const ROUND_CELLS: u64 = 1_000_000;
const ROUND_MAZES: u64 = 4096;
/// The most threads that can be asked for.
pub(crate) const THREADS: usize = 1024;

/// A pool, unless the caller's own thread is the only one.
pub(crate) struct Workers(Option<ThreadPool>);

impl Workers {
    /// With no number, there is one for each core.
    pub(crate) fn new(threads: Option<usize>) -> Result<Self> {
        let pool = (threads != Some(1))
            .then(|| ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build());
        pool.transpose()
            .map(Self)
            .map_err(|error| Error::unsupported(format!("the threads could not start: {error}")))
    }

    /// How many items make a round, if each takes as long as this many cells.
    pub(crate) fn round(&self, cells: u64) -> u64 {
        let threads = self.0.as_ref().map_or(1, ThreadPool::current_num_threads);
        (ROUND_CELLS / cells).min(ROUND_MAZES).max(threads as u64)
    }

    /// The results in order. On the caller's thread, each is worked out only when it is asked for.
    pub(crate) fn map<'a, I: Send + 'a, T: Send + 'a>(
        &self,
        items: Vec<I>,
        work: impl Fn(I) -> T + Send + Sync + 'a,
    ) -> Box<dyn Iterator<Item = T> + 'a> {
        match self.0.as_ref().filter(|_| items.len() > 1) {
            Some(pool) => {
                let done: Vec<T> = pool.install(|| items.into_par_iter().map(work).collect());
                Box::new(done.into_iter())
            }
            None => Box::new(items.into_iter().map(work)),
        }
    }
}
