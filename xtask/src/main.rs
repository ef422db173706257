//! Development chores: `cargo xtask`.

mod api;
mod bench;
mod browsers;
mod npm;
mod page;
mod python;
mod shell;
mod stamp;
mod test;
mod wasm_toolchain;
mod workspace;

use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
cargo xtask test             run every check, and set up what they need
cargo xtask python           check only the Python code, and build and test its package
cargo xtask api [--record]   check that the public API has only grown; --record is for a release
cargo xtask page [--quick]   build index.html; --quick leaves it large, and not fit to commit
cargo xtask npm [--test]     build the JavaScript package, target/mazewright.tgz; --test also tests it
cargo xtask bench [PART...]  measure speed and memory: speed, scale, grids, routes, cli, page, node, python
cargo xtask gallery          make docs/algorithms.md, and the pictures of the docs";

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::run(),
        ["python"] => {
            python::lint()?;
            // With the examples it has the features of the tests' build, and so shares that.
            shell::run(&mut shell::cargo("build --locked --workspace --bins --examples"))?;
            python::test()
        }
        ["api"] => api::check(),
        ["api", "--record"] => api::record(),
        ["page"] => page::build(page::Finish::Release),
        ["page", "--quick"] => page::build(page::Finish::Quick),
        ["npm"] => npm::build(),
        ["npm", "--test"] => {
            npm::build()?;
            shell::run(&mut shell::cargo("build --locked"))?;
            npm::test()
        }
        ["bench", ref parts @ ..] => bench::run(parts),
        ["gallery"] => shell::run(&mut shell::cargo(
            "run --package xtask --example gallery --features gallery",
        )),
        _ => bail!("use one of:\n{USAGE}"),
    }
}
