//! A maze, and all that can be asked of one.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use mazewright::note::{Note, NoteKind};
use mazewright::solve::Prepared;
use mazewright::{Address, Cell, Generator, Grid, Settings, Solution, SolveOptions, buffer};
use mazewright_engine::report::{Measures, Solved};
use mazewright_engine::{Array, Export, File, Input, Job, Loaded, Request, Routes};
use mazewright_formats::read::{self, InputFormat, ReadOptions};
use mazewright_formats::write::{self, Format};
use mazewright_formats::{arrays, recording};
use numpy::{IntoPyArray, PyReadonlyArray1, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::arrays::{Each, matrix, shaped, size, to_numpy};
use crate::call::{self, Call, Caller, Given, Noted};
use crate::error::{Error, Result};
use crate::saving::{Drafts, Interruptible};

/// Work that is done once for each of this many cells takes a moment.
const BRIEF_CELLS: usize = 1 << 18;
/// So does that of any plain generator for this many.
const BRIEF_CARVING: u64 = 1 << 12;

/// Python keeps a path as the numbers of its cells.
type Cells<'py> = Each<'py, u32>;
/// A solver's report as JSON, and its path.
type Found<'py> = (String, Cells<'py>);

#[pyclass(frozen, eq, module = "mazewright._native")]
pub struct Maze {
    pub loaded: Arc<Loaded>,
    prepared: Arc<OnceLock<Prepared>>,
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.loaded.maze == other.loaded.maze
    }
}

impl<T: Into<Loaded>> From<T> for Maze {
    /// Later requests have no recipe, so to them even a maze that was carved is one that was read.
    fn from(loaded: T) -> Self {
        let mut loaded = loaded.into();
        loaded.format.get_or_insert(InputFormat::Maze);
        Self { loaded: Arc::new(loaded), prepared: Arc::default() }
    }
}

#[pymethods]
impl Maze {
    #[staticmethod]
    fn generate(py: Python, given: Given) -> Result<Noted<Self>> {
        let mut call = Call::new(Job::Generate, given)?;
        let recipe = call.request.recipe()?;
        call.is_brief = recipe.difficulty.is_none()
            && recipe.generator != Generator::Designed
            && recipe.size.is_some_and(|it| it.area() <= BRIEF_CARVING / u64::from(recipe.levels));
        call.run(py, move |request, _| Ok(request.carve(&recipe)?.into()))
    }

    #[staticmethod]
    fn read(py: Python, name: String, bytes: &[u8], given: Given) -> Result<Noted<Self>> {
        let bytes = bytes.to_vec();
        Call::new(Job::Convert, given)?.run(py, move |request, _| {
            Ok(request.load(Input::File { name: &name, bytes: &bytes })?.into())
        })
    }

    #[staticmethod]
    fn read_matrix(array: &Bound<PyAny>, given: Given) -> Result<Noted<Self>> {
        let (matrix, mut call) = (matrix(array)?, Call::new(Job::Convert, given)?);
        call.is_brief = matrix.size().area() <= BRIEF_CELLS as u64;
        call.run(array.py(), move |request, _| Ok(request.load_matrix(&matrix)?.into()))
    }

    #[staticmethod]
    fn from_connections(py: Python, array: PyReadonlyArray3<bool>) -> Result<Self> {
        let size = size(array.shape())?;
        let open = buffer::collected(array.as_array().iter().copied())?;
        let is_brief = open.len() <= BRIEF_CELLS;
        call::run(py, is_brief, move |_| Ok(arrays::from_connections(size, &open)?.into()))
    }

    /// The maze whose [`state`](Self::state) this is.
    #[new]
    fn restore(py: Python, file: &[u8], format: &str) -> Result<Self> {
        let imported = py.detach(|| read::read(file, &ReadOptions::default()))?;
        let mut loaded = Loaded::from(imported.maze);
        (loaded.format, loaded.recording) = (Some(format.parse()?), imported.recording);
        Ok(loaded.into())
    }

    /// Its file, and the format that it was first read as.
    #[pyo3(name = "__getnewargs__")]
    fn state(&self, py: Python) -> Result<(Vec<u8>, &'static str)> {
        let file = py.detach(|| match &self.loaded.recording {
            Some(run) => {
                let mut file = Vec::new();
                recording::write(&mut file, run).map(|()| file)
            }
            None => write::maze_file(&self.loaded.maze),
        });
        Ok((file?, self.loaded.format.unwrap_or(InputFormat::Maze).name()))
    }

    /// Its grid, columns, rows and levels.
    fn plan(&self) -> (&'static str, u32, u32, u32) {
        let plan = self.loaded.maze.layout().plan();
        (plan.grid.name(), plan.size.width, plan.size.height, plan.levels)
    }

    fn recipe(&self) -> Option<Vec<(&'static str, String)>> {
        self.loaded.maze.recipe().map(mazewright::Recipe::pairs)
    }

    /// The start, and then the goals.
    fn ends<'py>(&self, py: Python<'py>) -> Result<Cells<'py>> {
        let maze = &self.loaded.maze;
        numbers(py, &[&[maze.start()], maze.goals()].concat())
    }

    fn gates(&self) -> Vec<((u32, u32), &'static str)> {
        let maze = &self.loaded.maze;
        let gate = |&(cell, side)| {
            let at = maze.layout().address(cell);
            ((at.column, at.row), mazewright::play::Heading::of(maze, cell, side).name())
        };
        maze.gates().iter().map(gate).collect()
    }

    fn fingerprint(&self) -> u64 {
        self.loaded.maze.fingerprint()
    }

    fn has_picture(&self) -> bool {
        self.loaded.picture.is_some()
    }

    /// The kind and the text of the verdict on the run that it holds.
    fn verdict(&self) -> Option<(&'static str, String)> {
        let verdict = self.loaded.recording.as_ref()?.verdict();
        Some((verdict.kind.name(), verdict.text.clone()))
    }

    fn with_ends(&self, py: Python, given: Given) -> Result<Self> {
        let ends = Call::new(Job::Solve, given)?.request.given_recipe()?;
        py.detach(|| {
            let mut loaded = Loaded::clone(&self.loaded);
            loaded.maze.set_ends(ends.start, &ends.goals)?;
            loaded.recording = None;
            Ok(loaded.into())
        })
    }

    /// The levels, the rows and the columns of these cells, as the three rows of an array.
    fn addresses<'py>(&self, cells: PyReadonlyArray1<'py, u32>) -> Result<Bound<'py, PyAny>> {
        let (path, layout) = (self.path(&cells)?, self.loaded.maze.layout());
        let mut all = buffer::filled(3 * path.len(), 0_i32)?;
        for (index, &cell) in path.iter().enumerate() {
            let at = layout.address(cell);
            for (axis, number) in [at.level, at.row, at.column].into_iter().enumerate() {
                all[axis * path.len() + index] = number as i32;
            }
        }
        Ok(shaped(cells.py(), all, &[3, path.len()])?)
    }

    fn solve<'py>(&self, py: Python<'py>, given: Given) -> Result<Noted<Found<'py>>> {
        let (mut call, loaded) = (Call::new(Job::Solve, given)?, self.loaded.clone());
        if call.request.is_race() {
            return Err(Error::unsupported(
                "solve gives one solution: for every solver's, use race",
            ));
        }
        let solver = call.request.solve_options(Some(&loaded))?.solver_for(&loaded.maze);
        call.is_brief = self.is_small() && solver.is_shortest();
        let (solution, notes) = call.run(py, move |request, _| Ok(request.solve(&loaded)?))?;
        Ok((self.found(py, &solution)?, notes))
    }

    fn race<'py>(&self, py: Python<'py>, given: Given) -> Result<Noted<Vec<Found<'py>>>> {
        let (call, loaded) = (Call::new(Job::Solve, given)?, self.loaded.clone());
        let (finishers, notes) = call.run(py, move |request, _| Ok(request.race(&loaded)?))?;
        let found = finishers.iter().map(|finisher| self.found(py, &finisher.solution));
        Ok((found.collect::<Result<_>>()?, notes))
    }

    /// `problems` has, for each, the column, row and level of its start and of its goal. Returns the
    /// lengths, the paths end to end, and their offsets.
    fn routes<'py>(
        &self,
        problems: PyReadonlyArray3<'py, u32>,
        with_paths: bool,
        threads: Option<String>,
    ) -> Result<(Each<'py, f64>, Cells<'py>, Each<'py, i64>)> {
        let (py, loaded, prepared) = (problems.py(), self.loaded.clone(), self.prepared.clone());
        let ends: &[[u32; 3]] = problems.as_slice().map_err(PyErr::from)?.as_chunks().0;
        let address = |[column, row, level]: [u32; 3]| Address::new(column, row).on_level(level);
        let problems = ends.as_chunks::<2>().0.iter().map(|ends| ends.map(address));
        let problems = buffer::collected(problems)?;
        let Routes { lengths, cells, offsets, .. } = call::run(py, false, move |caller| {
            let prepared = if let Some(prepared) = prepared.get() {
                prepared
            } else {
                let new = Prepared::new(&loaded.maze)?;
                prepared.get_or_init(|| new)
            };
            let go_on = |_| caller.go_on();
            Routes::find((&loaded.maze, prepared), &problems, with_paths, threads.as_deref(), go_on)
        })?;
        let offsets: Vec<i64> = offsets.into_iter().map(|offset| offset as i64).collect();
        Ok((lengths.into_pyarray(py), numbers(py, &cells)?, offsets.into_pyarray(py)))
    }

    /// Its measures, as JSON.
    fn analyze(&self, py: Python) -> Result<String> {
        let (mut call, loaded) = (Call::new(Job::Analyze, Vec::new())?, self.loaded.clone());
        call.is_brief = loaded.maze.layout().slots() as u64 <= BRIEF_CARVING;
        let (analysis, _) = call.run(py, move |request, _| Ok(request.analyze(&loaded)?))?;
        Ok(serde_json::to_string(&Measures(&analysis))?)
    }

    fn connections<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        self.array(py, 1, |maze, _| Array::connections(maze))
    }

    fn tiles<'py>(&self, py: Python<'py>, corridor: u32) -> Result<Bound<'py, PyAny>> {
        self.array(py, corridor, Array::tiles)
    }

    fn costs<'py>(&self, py: Python<'py>, corridor: u32) -> Result<Bound<'py, PyAny>> {
        self.array(py, corridor, Array::costs)
    }

    fn path_tiles<'py>(
        &self,
        cells: PyReadonlyArray1<'py, u32>,
        corridor: u32,
    ) -> Result<Bound<'py, PyAny>> {
        let path = self.path(&cells)?;
        self.array(cells.py(), corridor, move |maze, width| Array::path_tiles(maze, width, &path))
    }

    /// The bytes of its file, with `cells` as its solution. What is only for a look is made `quietly`.
    #[pyo3(signature = (cells, given, quietly = false))]
    fn export(
        &self,
        py: Python,
        cells: Option<PyReadonlyArray1<u32>>,
        given: Given,
        quietly: bool,
    ) -> Result<Vec<u8>> {
        let mut call = writing(cells.is_some(), given)?;
        call.caller.is_deaf = quietly;
        self.write(py, call, None, cells, |_, caller, files| {
            let mut out = Interruptible(Vec::new(), caller);
            files[0].write_to(&mut out)?;
            Ok(out.0)
        })
    }

    /// Returns the names of the files.
    fn save(
        &self,
        py: Python,
        name: PathBuf,
        cells: Option<PyReadonlyArray1<u32>>,
        given: Given,
    ) -> Result<Vec<PathBuf>> {
        self.write(py, writing(cells.is_some(), given)?, Some(name), cells, Drafts::of)?
            .put_in_place()
    }
}

impl Maze {
    fn is_small(&self) -> bool {
        self.loaded.maze.layout().slots() <= BRIEF_CELLS
    }

    fn path(&self, cells: &PyReadonlyArray1<u32>) -> Result<Vec<Cell>> {
        let (numbers, slots) =
            (cells.as_slice().map_err(PyErr::from)?, self.loaded.maze.layout().slots());
        if numbers.iter().any(|&number| number as usize >= slots) {
            return Err(Error::unsupported("this path is another maze's"));
        }
        Ok(buffer::collected(numbers.iter().map(|&number| Cell::from_index(number as usize)))?)
    }

    fn found<'py>(&self, py: Python<'py>, solution: &Solution) -> Result<Found<'py>> {
        let report = Solved::brief(solution).judged(self.loaded.recording.as_ref());
        Ok((serde_json::to_string(&report)?, numbers(py, &solution.path)?))
    }

    fn array<'py>(
        &self,
        py: Python<'py>,
        corridor: u32,
        make: impl FnOnce(&mazewright::Maze, u32) -> mazewright_formats::Result<Array> + Send + 'static,
    ) -> Result<Bound<'py, PyAny>> {
        let (loaded, is_brief) = (self.loaded.clone(), self.is_small() && corridor == 1);
        let array = call::run(py, is_brief, move |_| Ok(make(&loaded.maze, corridor)?))?;
        Ok(to_numpy(py, array)?)
    }

    /// Hands its files to `take`.
    fn write<T: Send + 'static>(
        &self,
        py: Python,
        call: Call,
        name: Option<PathBuf>,
        cells: Option<PyReadonlyArray1<u32>>,
        take: impl FnOnce(&Request, &Caller, &[File]) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (loaded, path) = (self.loaded.clone(), cells.map(|it| self.path(&it)).transpose()?);
        let (taken, _) = call.run(py, move |request, caller| {
            let export = Export::new(request, name.as_ref().map(Path::new))?;
            let path = if path.is_some() { path } else { export.path(&loaded)? };
            if path.is_none() && export.format() != Some(Format::Gif) {
                for setting in SolveOptions::ALL.iter().filter(|it| request.get(it.key).is_some()) {
                    let note = Note::new(NoteKind::Unused, "has no effect where nothing is solved");
                    request.tell(note.about(setting.key));
                }
            }
            take(request, caller, &export.files(&loaded, path.as_deref())?)
        })?;
        Ok(taken)
    }
}

/// With a path, the files are what `solve` writes.
fn writing(has_path: bool, given: Given) -> Result<Call> {
    Call::new(if has_path { Job::Solve } else { Job::Export }, given)
}

fn numbers<'py>(py: Python<'py>, cells: &[Cell]) -> Result<Cells<'py>> {
    Ok(buffer::collected(cells.iter().map(|cell| cell.index() as u32))?.into_pyarray(py))
}
