//! Sends a maze to where `-o` and `--format` say.

use std::io::IsTerminal;

use anyhow::{Result, bail};
use mazewright::Cell;
use mazewright::recording::Recording;
use mazewright_engine::{Export, Loaded, Request};

use super::own::Ran;
use crate::flags::OutputFile;
use crate::progress::Progress;
use crate::{files, terminal};

pub fn plan<'a>(request: &'a Request, output: &OutputFile) -> Result<Export<'a>> {
    let name = output.checked(request)?;
    let export = Export::new(request, name)?;
    match export.format() {
        Some(format) if format.is_binary() && name.is_none() && std::io::stdout().is_terminal() => {
            bail!("{format} is not text: name a file with -o, or pipe it")
        }
        _ => Ok(export),
    }
}

/// Tells the verdict on a program, if one ran. A fault is an error, and of such a run only a recording
/// is still written.
pub fn judge(request: &Request, export: &Export, ran: &Ran) -> Result<()> {
    if ran.faulty(request).is_some() && export.is_recording() {
        write(request, export, &ran.loaded, None)?;
    }
    ran.judge(request)
}

/// The maze as a run left it, with as much of its path as is legal.
pub fn draw_run(request: &Request, export: &Export, recording: &Recording) -> Result<()> {
    write(request, export, &recording.maze().clone().into(), Some(recording.legal_part()))
}

/// Where nothing is asked for, a grid that has no text format is printed in dots.
pub fn write(
    request: &Request,
    export: &Export,
    loaded: &Loaded,
    path: Option<&[Cell]>,
) -> Result<()> {
    if !export.is_asked_for() && !loaded.maze.layout().plan().grid.is_squares() {
        export.review_settings(loaded, path.is_some())?;
        return files::print(|out| {
            terminal::print_dots(out, &loaded.maze, path.unwrap_or_default())
        });
    }
    let files = export.files(loaded, path)?;
    let _progress = Progress::beside_output("Writing", files[0].name.as_deref());
    files::save(request, &files)
}
