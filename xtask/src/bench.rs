//! Runs the benchmarks, which live in `bench/`, `web/` and `crates/npm/`, and prints one table.

use anyhow::Result;

use crate::{browsers, npm, page, shell};

/// Runs these parts, or all of them.
pub fn run(parts: &[&str]) -> Result<()> {
    if parts.is_empty() || parts.iter().any(|part| !["page", "node", "python"].contains(part)) {
        shell::run(&mut shell::cargo("build --release"))?;
        let mut bench = shell::cargo("bench --quiet --manifest-path bench/Cargo.toml --");
        bench.args(parts).env("MAZEWRIGHT_BIN", shell::binary("release"));
        shell::run(bench.env("CARGO_TARGET_DIR", shell::target_dir().join("outside")))?;
    }
    if parts.is_empty() || parts.contains(&"page") {
        page::install_packages()?;
        let figures =
            shell::output(browsers::with_chromium(&mut shell::npm("run --silent bench"))?)?;
        for (label, figure) in figures.lines().filter_map(|line| line.split_once('\t')) {
            println!("| Page: {label} | {figure} | | |");
        }
    }
    if parts.is_empty() || parts.contains(&"node") {
        npm::bench()?;
    }
    if parts.is_empty() || parts.contains(&"python") {
        crate::python::bench()?;
    }
    Ok(())
}
