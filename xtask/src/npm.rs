//! Builds the JavaScript package, and tests it as a user gets it.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::wasm_toolchain::{self, TARGET};
use crate::{browsers, page, shell};

/// Each is a feature of `crates/npm`, and a module of the package.
const ENTRIES: [&str; 2] = ["small", "full"];

fn tarball() -> PathBuf {
    shell::target_dir().join("mazewright.tgz")
}

/// Writes `target/mazewright.tgz`.
pub fn build() -> Result<()> {
    page::install_packages()?;
    ENTRIES.into_iter().try_for_each(build_module)?;
    shell::run(
        shell::command("node", "crates/npm/build/main.mjs")
            .arg(env!("CARGO_PKG_VERSION"))
            .arg(tarball()),
    )
}

/// Tests the tarball that [`build`] wrote.
pub fn test() -> Result<()> {
    let mut tests = shell::npm("run --silent test-package");
    tests.env("MAZEWRIGHT_TARBALL", tarball()).env("MAZEWRIGHT_BIN", shell::binary("debug"));
    shell::run(browsers::with_chromium(&mut tests)?)
}

/// Prints the package's rows of the benchmark's table.
pub fn bench() -> Result<()> {
    build()?;
    let mut bench = shell::command("node", "crates/npm/bench/bench.mjs");
    shell::run(bench.env("MAZEWRIGHT_TARBALL", tarball()))
}

/// Writes one WebAssembly module, its glue and its TypeScript types to `crates/npm/pkg`.
fn build_module(entry: &str) -> Result<()> {
    let target_dir = shell::target_dir().join("npm");
    let mut cargo = wasm_toolchain::cargo(&format!(
        "build --locked --package mazewright-npm --target {TARGET} --profile npm --no-default-features --features {entry}"
    ))?;
    // A panic here only traps, so the place of each would be dead weight, and would name the
    // builder's folders. A stable compiler takes this flag only under `RUSTC_BOOTSTRAP`.
    cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", "-Zlocation-detail=none");
    shell::run(cargo.env("CARGO_TARGET_DIR", &target_dir))?;
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join("npm").join("mazewright_npm.wasm"))
        .out_name(entry)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate("crates/npm/pkg")
}
