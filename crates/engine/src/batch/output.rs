//! What a batch's mazes become: files of their own, lines, or arrays.

use std::io::Write;
use std::path::{Path, PathBuf};

use mazewright::note::{Note, NoteKind};
use mazewright_formats::arrays::Array;
use mazewright_formats::sets::{self, Contents, Sample, Stack};
use mazewright_formats::write::{Format, SetFormat};

use super::{Batch, Made};
use crate::error::{Error, Result};
use crate::export::Export;
use crate::file::{self, File};
use crate::request::Request;

#[derive(Debug)]
pub(super) enum Output<'a> {
    /// Each maze is written as it would be alone: to a file whose name follows the pattern, or
    /// without one as a line.
    Mazes(Box<Export<'a>>, Option<String>),
    Set(SetFormat),
}

impl<'a> Output<'a> {
    pub(super) fn new(request: &'a Request, name: Option<&Path>) -> Result<Self> {
        let (pattern, number) = (file::pattern(name), Batch::NUMBER);
        if let Some(format) = Export::set_format(request, name) {
            let refusal = format!("{format} holds the whole batch: leave {number} out of its name");
            return pattern.map_or(Ok(Self::Set(format)), |_| Err(Error::unsupported(refusal)));
        }
        let export = Export::new(request, name)?;
        if let Some(format) = export.format().filter(|&it| !is_data(it) && pattern.is_none()) {
            return Err(Error::unsupported(format!(
                "only maze, graph, npz and tokens can share one output: for {format}, give each its own name, as in 'maze-{number}.{}'",
                format.extension()
            )));
        }
        Ok(Self::Mazes(Box::new(export), pattern.map(str::to_owned)))
    }
}

impl Batch<'_> {
    /// Whether each maze has a file of its own.
    pub fn has_file_each(&self) -> bool {
        matches!(self.output, Output::Mazes(_, Some(_)))
    }

    /// Whether what [`write_to`](Self::write_to) gives is not text, and so should not go to a terminal.
    pub fn is_binary(&self) -> bool {
        matches!(self.output, Output::Set(SetFormat::Npz))
    }

    /// The files of one maze, its own first. In JSON Lines, that is its line.
    pub fn files<'b>(&'b self, made: &'b Made) -> Result<Vec<File<'b>>> {
        let Output::Mazes(export, pattern) = &self.output else {
            return Err(Error::unsupported("a maze in a set has no file of its own"));
        };
        let Made { number, loaded, path, .. } = made;
        let name =
            pattern.as_ref().map(|it| PathBuf::from(it.replace(Self::NUMBER, &number.to_string())));
        if number == self.numbers.start() {
            export.review_settings(loaded, path.is_some())?;
        }
        // A data format holds its solution; a puzzle must not show it.
        let is_puzzle =
            !export.format().is_some_and(is_data) && export.can_hide_solution(loaded)?;
        let (Some(name), Some(path), true) = (&name, path, is_puzzle) else {
            return export.files_named(name, loaded, path.as_deref());
        };
        let extension = name.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
        let answer = file::beside(name, format!("-solution{extension}"));
        let mut files = export.files_named(Some(name.clone()), loaded, None)?;
        files.extend(export.files_named(Some(answer), loaded, Some(path))?);
        Ok(files)
    }

    /// Writes a batch that has no [file each](Self::has_file_each). `progress` is as for
    /// [`arrays`](Self::arrays).
    pub fn write_to<E: From<Error> + Send>(
        &self,
        out: &mut dyn Write,
        progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<(), E> {
        let line = |made: &Made| -> Result<Vec<u8>> {
            match self.output {
                Output::Set(format) => Ok(sample(format, made)?.tokens()?),
                Output::Mazes(..) => self.files(made)?[0].bytes(),
            }
        };
        if self.is_binary() {
            let arrays = self.stacked(progress)?;
            return Ok(sets::write_npz(out, &arrays).map_err(Error::from)?);
        }
        let write = |line: Vec<u8>, _| Ok(out.write_all(&line).map_err(Error::from)?);
        self.drive(|made| Ok(line(made)?), write, progress)
    }

    /// The arrays that `npz` would hold.
    ///
    /// `progress` hears the share that is done, on the caller's thread and some twenty times a
    /// second. Its error ends the work.
    pub fn arrays<E: From<Error> + Send>(
        request: &Request,
        progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Vec<Array>, E> {
        if request.get("format").is_some_and(|it| it.parse().ok() != Some(SetFormat::Npz)) {
            request.tell(Note::new(NoteKind::Unused, "has no effect on arrays").about("format"));
        }
        Batch::with_output(request, Output::Set(SetFormat::Npz))?.stacked(progress)
    }

    fn stacked<E: From<Error> + Send>(
        &self,
        progress: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Vec<Array>, E> {
        let mut contents = Contents::default();
        (contents.paths, contents.pictures) =
            (self.series.has_solution, self.request.is_on("pictures")?);
        let count = self.numbers.end() + 1 - self.numbers.start();
        let mut stack = Stack::new(count, self.series.sizes.1, contents).map_err(Error::from)?;
        let push = |sample, _| Ok(stack.push(&sample).map_err(Error::from)?);
        self.drive(|made| Ok(sample(SetFormat::Npz, made)?), push, progress)?;
        Ok(stack.finish())
    }
}

fn sample(format: SetFormat, made: &Made) -> Result<Sample> {
    Ok(Sample::new(format, &made.loaded.maze, made.seed, made.path.as_deref())?)
}

fn is_data(format: Format) -> bool {
    matches!(format, Format::Maze | Format::Graph)
}
