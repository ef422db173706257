//! Reads files within a limit, and writes them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use mazewright::limits;
use mazewright_formats::read::FILE_BYTES;

use crate::interrupt::RemoveOnInterrupt;
use crate::message;

/// Every file that has been read, so that none is then written over.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// `-` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the input at `path`.
pub fn input_name(path: &Path) -> String {
    if is_standard(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_within_limit(path).with_context(|| format!("cannot read {}", input_name(path)))
}

pub fn read_if_given(path: Option<&Path>) -> Result<Option<Vec<u8>>> {
    path.map(read).transpose()
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>> {
    let check = |length| limits::check("bytes in a file", length, FILE_BYTES);
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if is_standard(path) {
        if io::stdin().is_terminal() {
            message::tell(
                "Type or paste the maze, then end the input (Ctrl-D, or Ctrl-Z on Windows).",
            );
        }
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        check(length)?;
        bytes.try_reserve_exact(length as usize).context("not enough memory")?;
        INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(path.canonicalize());
        Box::new(file)
    };
    source.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Writes to standard output through a buffer.
pub fn print(content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    fill(io::stdout().lock(), content)
}

fn fill(out: impl Write, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    content(&mut out)?;
    Ok(out.flush()?)
}

/// Writes the file at `path`, or standard output if there is none.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    match path.filter(|path| !is_standard(path)) {
        None => print(content),
        Some(path) => {
            replace(path, content).with_context(|| format!("cannot write {}", path.display()))
        }
    }
}

/// Refuses a file that could not be written, before any slow work is done for it.
pub fn check_writable(path: &Path) -> Result<()> {
    if !is_standard(path) {
        real_target(path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// The file that `path` stands for, past any symbolic link.
fn real_target(path: &Path) -> Result<PathBuf> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if target.is_dir() {
        bail!("it is a folder");
    }
    if !target.parent().is_some_and(Path::is_dir) {
        bail!("there is no folder {}", path.parent().unwrap_or(path).display());
    }
    if INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&target) {
        bail!("it is also an input, and would be lost: give another name");
    }
    Ok(target)
}

/// Writes a temporary file beside the target, and renames it when it is whole.
fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let target = real_target(path)?;
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced, and has no content to lose.
        return fill(File::options().write(true).open(path)?, content);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        bail!("it is read-only");
    }
    let create = |path: &Path| File::create_new(path);
    let folder = target.parent().unwrap_or(&target);
    let (file, _guard) = RemoveOnInterrupt::create(|| {
        tempfile::Builder::new().prefix(".mazewright-").make_in(folder, create)
    })?;
    fill(file.as_file(), content)?;
    if let Some(old) = old {
        // What replaces a file must be on the disk before that file is gone.
        file.as_file().sync_all()?;
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(&target).map_err(|failure| failure.error)?;
    Ok(())
}

/// `maze.svg` with `-solution.svg` in place of its extension, and so on.
pub fn beside(path: &Path, ending: impl AsRef<std::ffi::OsStr>) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    path.with_file_name(name)
}
