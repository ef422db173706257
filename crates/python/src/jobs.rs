//! The jobs that are not about one maze.

use std::path::PathBuf;

use mazewright_engine::report::Catalogue;
use mazewright_engine::{Batch, Book, Job, Made, Quiet, Request};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;

use crate::arrays::to_numpy;
use crate::call::{Call, Given, Noted};
use crate::error::{Result, keyword};
use crate::saving::Drafts;

/// Each setting of `job`, as JSON.
#[pyfunction]
pub fn settings(job: &str) -> Result<String> {
    let describe = |(topic, it): (mazewright_engine::Topic, &mazewright::settings::Setting)| {
        json!({
            "name": keyword(it.key), "key": it.key, "topic": topic.name(), "kind": it.kind.name(),
            "form": it.value, "help": it.help, "choices": (it.choices)(), "default": it.default,
            "alone": it.alone, "repeats": it.repeats,
        })
    };
    Ok(job.parse::<Job>()?.settings().map(describe).collect::<serde_json::Value>().to_string())
}

#[pyfunction]
pub fn catalogue() -> Result<String> {
    Ok(serde_json::to_string(&Catalogue::default())?)
}

#[pyfunction]
pub fn names_a_file(job: &str, key: &str, value: &str) -> Result<bool> {
    Ok(Request::new(job.parse()?, Quiet).names_a_file(key, value))
}

#[pyfunction]
pub fn batch(py: Python, given: Given) -> Result<Bound<PyDict>> {
    let call = Call::new(Job::Batch, given)?;
    let (arrays, _) = call.run(py, |request, caller| Batch::arrays(request, |_| caller.go_on()))?;
    let named = PyDict::new(py);
    for array in arrays {
        named.set_item(array.name, to_numpy(py, array)?)?;
    }
    Ok(named)
}

/// Returns the names of the files.
#[pyfunction]
pub fn save_batch(py: Python, name: PathBuf, given: Given) -> Result<Vec<PathBuf>> {
    let call = Call::new(Job::Batch, given)?;
    let ((drafts, mut names), _) = call.run(py, move |request, caller| {
        let (batch, mut drafts, mut names) =
            (Batch::new(request, Some(&name))?, Drafts::default(), Vec::new());
        if batch.has_file_each() {
            let save =
                |made: &Made| Drafts::of(request, caller, &batch.files(made)?)?.put_in_place();
            batch.run(save, |saved, _| {
                names.extend(saved);
                caller.go_on()
            })?;
        } else {
            drafts.add(caller, name, |out| batch.write_to(out, |_| caller.go_on()))?;
        }
        Ok((drafts, names))
    })?;
    names.extend(drafts.put_in_place()?);
    Ok(names)
}

/// Returns the names of the files, the book's pages, and its seed.
#[pyfunction]
pub fn book(py: Python, name: PathBuf, given: Given) -> Result<Noted<(Vec<PathBuf>, usize, u64)>> {
    let call = Call::new(Job::Book, given)?;
    let ((drafts, pages, seed), notes) = call.run(py, move |request, caller| {
        let book = Book::new(request, Some(&name))?;
        let (seed, files) = (book.seed(), book.finish(request)?);
        Ok((Drafts::of(request, caller, &files)?, files[0].pages.unwrap_or_default(), seed))
    })?;
    Ok(((drafts.put_in_place()?, pages, seed), notes))
}
