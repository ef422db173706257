//! A fingerprint of everything that goes into `index.html`, to tell when it is stale.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

const INPUTS: [&str; 6] =
    ["crates", "web", "Cargo.toml", "Cargo.lock", "package-lock.json", "tsconfig.json"];
/// Folders and files among the inputs that the page is not made from.
const SKIPPED: [&str; 5] = ["tests", "bench", "pkg", "target", "README.md"];

pub fn of_inputs() -> Result<String> {
    let mut pending: Vec<PathBuf> = INPUTS.iter().map(PathBuf::from).collect();
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name.starts_with("LICENSE") || SKIPPED.contains(&&*name) {
            continue;
        }
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                pending.push(entry?.path());
            }
        } else {
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    files.sort();
    // FNV-1a: the standard library's hasher may change between releases.
    let mut hash = 0xCBF2_9CE4_8422_2325_u64;
    for file in files {
        for byte in file.bytes().chain(fs::read(&file)?) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
    Ok(format!("{hash:016x}"))
}

/// Whether `index.html` was built from the inputs as they are.
pub fn page_is_fresh() -> Result<bool> {
    let page = fs::read_to_string("index.html").unwrap_or_default();
    Ok(page.contains(&format!("name=\"mazewright-stamp\" content=\"{}\"", of_inputs()?)))
}
