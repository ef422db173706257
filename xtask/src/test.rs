//! Every check, from the quickest to the slowest.

use anyhow::{Result, ensure};

use crate::page::{self, Finish};
use crate::shell::{self, cargo, npm, run as must};
use crate::{api, browsers, python, stamp, workspace};

/// Crates with a workspace of their own, so that what they depend on stays out of the tests' build.
const OUTSIDE_CRATES: [&str; 2] = ["bench", ".fuzz"];

pub fn run() -> Result<()> {
    must(&mut cargo("fmt --all --check"))?;
    for folder in OUTSIDE_CRATES {
        must(&mut cargo(&format!("fmt --check --manifest-path {folder}/Cargo.toml")))?;
    }
    page::install_packages()?;
    must(&mut npm("run --silent lint"))?;
    python::lint()?;

    if stamp::page_is_fresh()? {
        // The types come from here, and it shows that the page still builds.
        page::build_bindings(Finish::Quick)?;
    } else {
        ensure!(!shell::is_ci(), "index.html is stale: run `cargo xtask page`, and commit it");
        page::build(Finish::Release)?;
    }
    must(&mut npm("run --silent types"))?;

    must(&mut cargo(
        "clippy --locked --workspace --all-targets --all-features -- --deny warnings",
    ))?;
    must(&mut cargo(
        "clippy --locked --package mazewright-formats --no-default-features -- --deny warnings",
    ))?;
    for folder in OUTSIDE_CRATES {
        let args =
            format!("clippy --manifest-path {folder}/Cargo.toml --all-targets -- --deny warnings");
        let mut clippy = cargo(&args);
        // Nothing is linked, so libFuzzer need not be built, which would take a C++ compiler.
        clippy.env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a");
        must(clippy.env("CARGO_TARGET_DIR", shell::target_dir().join("outside")))?;
    }
    must(
        cargo("doc --locked --no-deps --lib")
            .args(workspace::package_flags(&workspace::published_libraries()?))
            .env("RUSTDOCFLAGS", "--deny warnings"),
    )?;
    api::check()?;
    must(&mut cargo("test --locked --workspace"))?;
    python::test()?;

    crate::npm::build()?;
    crate::npm::test()?;

    let mut browser_tests = npm("test");
    browser_tests.env("MAZEWRIGHT_BIN", shell::binary("debug"));
    must(browsers::with_firefox(browsers::with_chromium(&mut browser_tests)?)?)
}
