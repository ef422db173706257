//! The maze that a job is about, with any run of the page's code on it.

use mazewright::recording::Role;
use mazewright_engine::{Job, Loaded, Source};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::link::Link;
use crate::own::{self, Board, Run};

/// The link, less any solver that the run takes the place of, and what it names.
pub(super) fn load(
    job: Job,
    fragment: &str,
    file: Option<&[u8]>,
    run: Option<Ts<Run>>,
) -> Result<(Link, Loaded)> {
    let mut link = Link::parse(fragment)?;
    let source = link.request(job)?.open(link.input(file)?)?;
    let run = run.map(|run| run.to_rust()).transpose()?;
    let recording = own::recording(&link, &source, run.as_ref())?;
    let loaded = match (recording, source) {
        (Some(recording), source) if recording.role() == Role::Solver => {
            link.put("solver", None);
            match source {
                Source::Read(loaded) => loaded.with_recording(recording),
                Source::Recipe(_) => recording.into(),
            }
        }
        (Some(recording), _) => recording.into(),
        (None, Source::Read(loaded)) => *loaded,
        (None, source) => source.maze()?.into(),
    };
    Ok((link, loaded))
}

/// The maze that a link and a file name, for code of this role to run on.
#[wasm_bindgen]
pub fn board(fragment: &str, file: Option<Box<[u8]>>, role: &str) -> Result<Ts<Board>> {
    let link = Link::parse(fragment)?;
    let source = link.request(Job::Export)?.open(link.input(file.as_deref())?)?;
    Ok(Board::of(&own::recorder(&link, &source, role.parse()?)?)?.into_ts()?)
}
