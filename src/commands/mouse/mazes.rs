//! The files that a mouse is to run in.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazewright::settings::choices;

use crate::message;

/// A collection has other files too, such as its README.
const EXTENSIONS: [&str; 5] = [".txt", ".num", ".maz", ".map", ".maze"];

/// Each file as it is named, and in the place of a folder its mazes, by name.
pub fn find(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in named {
        if path.is_dir() {
            files.extend(in_folder(path)?);
        } else {
            files.push(path.clone());
        }
    }
    Ok(files)
}

fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = list().with_context(|| format!("cannot read {}", folder.display()))?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    let (mazes, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| {
        path.is_file() && EXTENSIONS.iter().any(|extension| name(path).ends_with(extension))
    });
    let inner = others.iter().find(|path| path.is_dir());
    let hint = inner.map(|it| format!("; name any folder inside it, such as {}", it.display()));
    let (shown, hint) = (folder.display(), hint.unwrap_or_default());
    ensure!(!mazes.is_empty(), "{shown} holds no {} file{hint}", choices(EXTENSIONS));
    if let Some(first) = others.first() {
        let more = if others.len() > 1 {
            format!(" and {} more", others.len() - 1)
        } else {
            String::new()
        };
        message::tell(format_args!(
            "note: left out {}{more}, since a folder's mazes are its {} files",
            first.display(),
            choices(EXTENSIONS)
        ));
    }
    Ok(mazes)
}
