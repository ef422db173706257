//! The library's environment for reinforcement learning, alone or many in step.

use mazewright::{Side, Size, buffer, limits, play};
use mazewright_engine::Job;
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::arrays::{Each, shaped};
use crate::call::{Call, Given};
use crate::error::Result;
use crate::maze::Maze;

const ACTIONS: [Side; 4] = [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST];
const ENVIRONMENTS: u64 = 1_000_000;
/// The most tiles in all the mazes of a vector, and in all its observations.
const TILES: u64 = 1_000_000_000;

type Tiles<'py> = Bound<'py, PyAny>;

#[pyclass(module = "mazewright._native")]
pub struct Environment(play::Environment);

#[pymethods]
impl Environment {
    #[new]
    fn new(py: Python, given: Given, radius: Option<u32>, max_steps: Option<u64>) -> Result<Self> {
        let (environment, _) = Call::new(Job::Generate, given)?.run(py, move |request, _| {
            Ok(play::Environment::new(&request.recipe()?, radius, max_steps)?)
        })?;
        Ok(Self(environment))
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        Self(self.0.clone())
    }

    fn reset(&mut self, py: Python, seed: Option<u64>) -> Result<()> {
        Ok(py.detach(|| self.0.reset(seed))?)
    }

    fn enter(&mut self, maze: &Maze) -> Result<()> {
        Ok(self.0.enter(maze.loaded.maze.clone())?)
    }

    /// Returns the reward, and whether the episode was terminated and truncated.
    fn step(&mut self, action: i64) -> Result<(f64, bool, bool)> {
        let outcome = self.0.step(side(action)?);
        Ok((outcome.reward, outcome.has_arrived, outcome.is_out_of_steps))
    }

    fn observe<'py>(&self, py: Python<'py>) -> Result<Tiles<'py>> {
        tiles(py, self.0.view_size(), |out| self.0.observe(out))
    }

    fn observe_whole<'py>(&self, py: Python<'py>) -> Result<Tiles<'py>> {
        tiles(py, self.0.whole_size(), |out| self.0.observe_whole(out))
    }

    fn maze(&self) -> Maze {
        self.0.maze().clone().into()
    }

    /// The agent's column and row.
    fn position(&self) -> (u32, u32) {
        let at = self.0.maze().layout().address(self.0.here());
        (at.column, at.row)
    }
}

#[pyclass(module = "mazewright._native")]
#[derive(Clone)]
pub struct Environments {
    /// Each, and whether its episode has ended, so that its next step is a reset.
    all: Vec<(play::Environment, bool)>,
    view: Size,
}

#[pymethods]
impl Environments {
    /// `count` copies of one.
    #[new]
    fn new(one: &Environment, count: u64) -> Result<Self> {
        let view = one.0.view_size();
        limits::check("environments", count, ENVIRONMENTS)?;
        let tiles = count.saturating_mul(one.0.whole_size().area() + view.area());
        limits::check("tiles in all the environments", tiles, TILES)?;
        Ok(Self { all: buffer::filled(count as usize, (one.0.clone(), false))?, view })
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    /// A copy of one of them.
    fn get(&self, index: usize) -> PyResult<Environment> {
        let one = self.all.get(index).ok_or_else(|| PyIndexError::new_err(index))?;
        Ok(Environment(one.0.clone()))
    }

    /// Resets those at these indices, each with a seed or with none.
    fn reset(&mut self, py: Python, seeds: Vec<(usize, Option<u64>)>) -> Result<()> {
        for (index, seed) in seeds {
            py.check_signals()?;
            if let Some((environment, has_ended)) = self.all.get_mut(index) {
                py.detach(|| environment.reset(seed))?;
                *has_ended = false;
            }
        }
        Ok(())
    }

    /// Returns the rewards, and which episodes were terminated and truncated. If an action is
    /// refused, none is taken.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> Result<(Each<'py, f64>, Each<'py, bool>, Each<'py, bool>)> {
        let (py, count) = (actions.py(), self.all.len());
        let sides = actions.as_array().iter().map(|&it| side(it)).collect::<Result<Vec<_>>>()?;
        let (mut rewards, mut arrived, mut cut) =
            (vec![0.0; count], vec![false; count], vec![false; count]);
        py.detach(|| {
            for (index, ((environment, has_ended), side)) in
                self.all.iter_mut().zip(sides).enumerate()
            {
                if *has_ended {
                    environment.reset(None)?;
                } else {
                    let outcome = environment.step(side);
                    (rewards[index], arrived[index], cut[index]) =
                        (outcome.reward, outcome.has_arrived, outcome.is_out_of_steps);
                }
                *has_ended = arrived[index] || cut[index];
            }
            Ok::<_, mazewright::Error>(())
        })?;
        Ok((rewards.into_pyarray(py), arrived.into_pyarray(py), cut.into_pyarray(py)))
    }

    fn observe<'py>(&self, py: Python<'py>) -> Result<Tiles<'py>> {
        let (Size { width, height }, area) = (self.view, self.view.area() as usize);
        let mut seen = buffer::filled(self.all.len() * area, 0)?;
        py.detach(|| {
            for ((environment, _), out) in self.all.iter().zip(seen.chunks_exact_mut(area)) {
                environment.observe(out);
            }
        });
        Ok(shaped(py, seen, &[self.all.len(), height as usize, width as usize])?)
    }
}

fn side(action: i64) -> Result<Side> {
    let side = usize::try_from(action).ok().and_then(|index| ACTIONS.get(index));
    let accepted = "0 for up, 1 for right, 2 for down or 3 for left";
    Ok(*side.ok_or_else(|| mazewright::Error::bad_value("an action", action, accepted))?)
}

fn tiles(py: Python, size: Size, fill: impl FnOnce(&mut [u8])) -> Result<Tiles> {
    let mut seen = buffer::filled(size.area() as usize, 0)?;
    fill(&mut seen);
    Ok(shaped(py, seen, &[size.height as usize, size.width as usize])?)
}
