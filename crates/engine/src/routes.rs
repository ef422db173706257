//! Many routes on one maze, between ends that a program holds in memory.

use mazewright::solve::Prepared;
use mazewright::{Address, Cell, Maze, buffer, limits, settings};

use crate::error::{Error, Result};
use crate::workers::{THREADS, Workers};

/// How many routes are found between two reports of progress.
const ROUND: usize = 512;
/// The most cells in all the paths together.
const PATH_CELLS: u64 = 1_000_000_000;

/// A shortest path for each of some problems, in order.
#[derive(Debug)]
#[non_exhaustive]
pub struct Routes {
    /// The length of each, which is infinite where there is no path.
    pub lengths: Vec<f64>,
    /// Every path, end to end.
    pub cells: Vec<Cell>,
    /// Where each path begins among them, and then where the last ends.
    pub offsets: Vec<usize>,
}

impl Routes {
    /// Finds the route from each problem's start to its goal on `maze`, which has been `prepared`.
    /// Without `with_paths`, every path is left empty. `progress` hears the share that is done, and
    /// its error ends the work.
    pub fn find<E: From<Error>>(
        (maze, prepared): (&Maze, &Prepared),
        problems: &[[Address; 2]],
        with_paths: bool,
        threads: Option<&str>,
        mut progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Self, E> {
        let threads = threads.map(|it| settings::number("threads", it, 1..=THREADS));
        let workers = Workers::new(threads.transpose().map_err(Error::from)?)?;
        let find = |&[start, goal]: &[Address; 2]| -> Result<(Option<f64>, Vec<Cell>)> {
            let ends = maze.ends_at(Some(start), &[goal])?;
            Ok(if with_paths {
                prepared.solve(&ends).map(|found| (found.length, found.path))?
            } else {
                (prepared.length(ends.start(), ends.goals()[0])?, Vec::new())
            })
        };
        let mut routes = Self { lengths: Vec::new(), cells: Vec::new(), offsets: vec![0] };
        for round in problems.chunks(ROUND) {
            progress(routes.lengths.len() as f64 / problems.len() as f64)?;
            for found in workers.map(round.iter().collect(), find) {
                let index = routes.lengths.len();
                let (length, path) =
                    found.map_err(|it| it.within(format_args!("route {index}")))?;
                routes.push(length, &path)?;
            }
        }
        Ok(routes)
    }

    fn push(&mut self, length: Option<f64>, path: &[Cell]) -> Result<()> {
        let cells = self.cells.len() + path.len();
        limits::check("cells in all the routes", cells as u64, PATH_CELLS)?;
        buffer::extend(&mut self.cells, path)?;
        buffer::grow(&mut self.offsets, cells)?;
        Ok(buffer::grow(&mut self.lengths, length.unwrap_or(f64::INFINITY))?)
    }
}
