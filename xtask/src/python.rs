//! Checks the Python code, with tools in a virtual environment of their own.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::shell::{self, run as must};

const TOOLS: &str = "xtask/requirements.txt";
/// The folders whose code must have types. Tests need none.
const SOURCES: [&str; 1] = ["examples"];

/// Ruff on all the code, and mypy on the source.
pub fn lint() -> Result<()> {
    let tools = Environment::with("tools", &[TOOLS])?;
    must(&mut tools.python("-m ruff format --check"))?;
    must(&mut tools.python("-m ruff check"))?;
    must(tools.python("-m mypy --strict --cache-dir").arg(folder().join("mypy")).args(SOURCES))
}

fn folder() -> PathBuf {
    shell::target_dir().join("python")
}

/// A virtual environment.
struct Environment(PathBuf);

impl Environment {
    /// One with just the packages that these files list. It is made again when they change.
    fn with(name: &str, requirements: &[&str]) -> Result<Self> {
        let environment = Self(folder().join(name));
        let wanted = requirements.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?.concat();
        let installed = environment.0.join("requirements.txt");
        if !fs::read(&installed).is_ok_and(|it| it == wanted) {
            must(shell::command(find_python()?, "-m venv --clear").arg(&environment.0))?;
            let files = requirements.iter().flat_map(|file| ["--requirement", file]);
            must(environment.pip("install --no-compile --no-deps").args(files))?;
            fs::write(installed, wanted)?;
        }
        Ok(environment)
    }

    fn python(&self, args: &str) -> Command {
        let python = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
        shell::command(self.0.join(python), args)
    }

    fn pip(&self, args: &str) -> Command {
        self.python(&format!("-m pip --quiet --disable-pip-version-check {args}"))
    }
}

/// A Python that can make a virtual environment, which Debian's cannot without another package.
fn find_python() -> Result<PathBuf> {
    let will_do = |python: &PathBuf| {
        let mut probe = shell::command(python, "-c");
        probe.arg("import ensurepip, sys; assert sys.version_info >= (3, 11)");
        probe.stderr(Stdio::null()).status().is_ok_and(|status| status.success())
    };
    let find = || match std::env::var_os("MAZEWRIGHT_PYTHON") {
        Some(named) => Some(named.into()).filter(will_do),
        None => ["python3", "python"].iter().filter_map(|it| shell::find(&[it])).find(will_do),
    };
    if find().is_none() && shell::may_use_apt() {
        shell::apt_install("python3-venv")?;
    }
    find().context(
        "the checks need Python 3.11 or later with its module venv, which on Debian and Ubuntu is \
        the package python3-venv: put one on PATH, or name it in MAZEWRIGHT_PYTHON",
    )
}
