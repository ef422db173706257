//! Finds, or fetches, a Rust that can build for WebAssembly.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::shell;

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96";
/// Where rustup cannot download, it may hang instead of failing.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(90);

/// A `cargo` command that has the target: this toolchain if it has it or rustup can add it, else
/// conda-forge's, installed under `target/`. `MAZEWRIGHT_WASM=conda` goes straight to that.
pub fn cargo(args: &str) -> Result<Command> {
    let prefix = shell::target_dir().join("wasm-toolchain");
    let wants_conda = std::env::var("MAZEWRIGHT_WASM").is_ok_and(|route| route == "conda");
    if !wants_conda
        && (has_target(Path::new("rustc")) || (!prefix.exists() && rustup_adds_target()))
    {
        return Ok(shell::cargo(args));
    }
    let programs = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    let program = |name: &str| programs.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    if !has_target(&program("rustc")) {
        let packages = format!(
            "create --yes --quiet --override-channels --channel conda-forge rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}"
        );
        shell::run(shell::command("micromamba", &packages).arg("--prefix").arg(&prefix))
            .with_context(|| format!("the page needs the {TARGET} target: run `rustup target add {TARGET}`, or install micromamba"))?;
    }
    let mut cargo = shell::command(program("cargo"), args);
    cargo.env("RUSTC", program("rustc")).env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    let folder = shell::output(&mut shell::command(
        rustc,
        &format!("--print target-libdir --target {TARGET}"),
    ));
    folder.is_ok_and(|folder| PathBuf::from(folder).is_dir())
}

fn rustup_adds_target() -> bool {
    let Ok(mut rustup) =
        shell::command("rustup", &format!("target add {TARGET}")).stdin(Stdio::null()).spawn()
    else {
        return false;
    };
    let started = Instant::now();
    while matches!(rustup.try_wait(), Ok(None)) && started.elapsed() < RUSTUP_PATIENCE {
        std::thread::sleep(Duration::from_millis(200));
    }
    // This fails only if it has ended already.
    let _ = rustup.kill();
    rustup.wait().is_ok_and(|status| status.success()) && has_target(Path::new("rustc"))
}
