//! Takes down what a Python function does as a solver or a generator, in the lines that a program
//! would print.

use mazewright::recording::{self, Role};
use mazewright_engine::{Job, Loaded};
use mazewright_formats::recording::{input, record_line};
use pyo3::prelude::*;

use crate::call::{Call, Given};
use crate::error::{Error, Result};
use crate::maze::Maze;

#[pyclass(module = "mazewright._native")]
pub struct Recorder {
    /// None once the run has ended.
    recorder: Option<recording::Recorder>,
    /// What a solver was given, which may have a picture to draw on.
    solved: Option<Loaded>,
}

#[pymethods]
impl Recorder {
    #[staticmethod]
    fn carving(py: Python, given: Given) -> Result<Self> {
        let call = Call::new(Job::Generate, given)?;
        let (recorder, _) = call.run(py, |request, _| Ok(request.generator_recorder()?))?;
        Ok(Self { recorder: Some(recorder), solved: None })
    }

    #[staticmethod]
    fn solving(maze: &Maze) -> Result<Self> {
        let recorder = match &maze.loaded.recording {
            Some(run) if run.role() == Role::Generator => recording::Recorder::solving_after(run),
            _ => recording::Recorder::solving(maze.loaded.maze.clone()),
        };
        Ok(Self { recorder: Some(recorder?), solved: Some(Loaded::clone(&maze.loaded)) })
    }

    /// The line that a program would read.
    fn question(&mut self, py: Python) -> Result<Vec<u8>> {
        let (recorder, mut line) = (self.running()?, Vec::new());
        py.detach(|| input(&mut line, recorder))?;
        Ok(line)
    }

    /// Returns whether the run may go on.
    fn record(&mut self, line: &str) -> Result<bool> {
        Ok(record_line(self.running()?, line))
    }

    fn fail(&mut self, kind: &str, text: &str) -> Result<()> {
        self.running()?.fail(kind.parse()?, text);
        Ok(())
    }

    /// The maze with the run, and whether that had a fault.
    fn finish(&mut self, py: Python) -> Result<(Maze, bool)> {
        let recorder = self.recorder.take().ok_or_else(ended)?;
        let run = py.detach(|| recorder.finish())?;
        let is_fault = run.verdict().kind.is_fault();
        let loaded = match self.solved.take() {
            Some(solved) => solved.with_recording(run),
            None => run.into(),
        };
        Ok((loaded.into(), is_fault))
    }
}

impl Recorder {
    fn running(&mut self) -> Result<&mut recording::Recorder> {
        self.recorder.as_mut().ok_or_else(ended)
    }
}

fn ended() -> Error {
    Error::unsupported("this run has ended")
}

#[pyclass(module = "mazewright._native")]
pub struct Check(mazewright_engine::Check);

#[pymethods]
impl Check {
    #[new]
    fn new(py: Python, role: &str, given: Given) -> Result<Self> {
        let (role, call) = (role.parse()?, Call::new(Job::Check, given)?);
        let (check, _) =
            call.run(py, move |request, _| Ok(mazewright_engine::Check::new(request, role)?))?;
        Ok(Self(check))
    }

    fn next_case(&mut self) -> Result<Option<Recorder>> {
        Ok(self.0.next_case()?.map(|it| Recorder { recorder: Some(it), solved: None }))
    }

    /// Takes what the last case's recorder finished with.
    fn answer(&mut self, maze: &Maze) -> bool {
        maze.loaded.recording.as_ref().is_some_and(|run| self.0.answer(run))
    }

    /// As JSON.
    fn report(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0.report())?)
    }

    fn smallest_failure(&self) -> Option<Maze> {
        self.0.smallest_failure().cloned().map(Maze::from)
    }
}
