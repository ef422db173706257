//! Writes files whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use mazewright_engine::{File, Request};
use tempfile::TempPath;

use crate::call::Caller;
use crate::error::{Error, Result};

/// Files that are written beside their places. Dropped, they leave nothing behind.
#[derive(Default)]
pub struct Drafts {
    names: Vec<PathBuf>,
    drafts: Vec<(TempPath, PathBuf)>,
}

impl Drafts {
    /// A draft of each of `files`, but for a template that someone has changed.
    pub fn of(request: &Request, caller: &Caller, files: &[File]) -> Result<Self> {
        let mut drafts = Self::default();
        for file in files {
            let name = file.name.clone().unwrap_or_default();
            let old = file.is_template().then(|| fs::read(&name).ok()).flatten();
            match old.and_then(|old| file.keeps(&old)) {
                Some(note) => request.tell(note),
                None => drafts.add(caller, name, |out| Ok(file.write_to(out)?))?,
            }
        }
        Ok(drafts)
    }

    pub fn add(
        &mut self,
        caller: &Caller,
        name: PathBuf,
        content: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let (file, draft) = open(&name).map_err(|error| cannot_write(&name, &error))?;
        if draft.as_ref().is_some_and(|new| self.drafts.iter().any(|old| old.1 == new.1)) {
            let text = format!("{} is named for two files: give each its own name", name.display());
            return Err(Error::unsupported(text));
        }
        let mut out = BufWriter::with_capacity(1 << 16, Interruptible(file, caller));
        content(&mut out)?;
        out.flush().map_err(|error| cannot_write(&name, &error))?;
        self.drafts.extend(draft);
        self.names.push(name);
        Ok(())
    }

    /// Returns their names.
    pub fn put_in_place(self) -> Result<Vec<PathBuf>> {
        for (draft, place) in self.drafts {
            draft.persist(&place).map_err(|failure| cannot_write(&place, &failure.error))?;
        }
        Ok(self.names)
    }
}

/// What to write to, and the draft that it is. A device or a pipe is written through, and has none.
fn open(name: &Path) -> io::Result<(fs::File, Option<(TempPath, PathBuf)>)> {
    let old = fs::metadata(name).ok();
    if let Some(old) = &old {
        let file = fs::File::options().append(true).open(name)?;
        if !old.is_file() {
            return Ok((file, None));
        }
    }
    let place = name.canonicalize().or_else(|_| std::path::absolute(name))?;
    let folder = place.parent().unwrap_or(&place);
    let draft = tempfile::Builder::new()
        .prefix(".mazewright-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    let (file, draft) = draft.into_parts();
    old.map(|old| file.set_permissions(old.permissions())).transpose()?;
    Ok((file, Some((draft, place))))
}

fn cannot_write(name: &Path, error: &io::Error) -> Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", name.display())).into()
}

/// A writer that fails once its caller has left.
pub struct Interruptible<'a, W>(pub W, pub &'a Caller);

impl<W: Write> Write for Interruptible<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.has_left() { Err(io::Error::other("interrupted")) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
