//! Checks the Python code, and builds the package and tests it as a user gets it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::shell::{self, run as must};

const MANIFEST: &str = "--manifest-path crates/python/Cargo.toml";
const TOOLS: &str = "xtask/requirements.txt";
const PEERS: &str = "crates/python/bench/requirements.txt";

/// Ruff on all the code, and mypy on the source.
pub fn lint() -> Result<()> {
    let tools = Environment::with("tools", &[TOOLS])?;
    must(&mut tools.python("-m ruff format --check"))?;
    must(&mut tools.python("-m ruff check"))?;
    must(tools.python("-m mypy --cache-dir").arg(folder().join("mypy")))?;
    must(&mut shell::cargo(&format!("fmt --check {MANIFEST}")))
}

/// The tests of the installed package. The command line must have been built.
pub fn test() -> Result<()> {
    let tools = Environment::with("tools", &[TOOLS])?;
    let place = tools.install("dev")?;
    must(&mut tools.python_in(&place, "-m mypy.stubtest mazewright._native"))?;
    let mut tests = tools.python_in(&place, "-m pytest --quiet -p no:cacheprovider");
    tests.arg(shell::root().join("crates/python/tests"));
    must(tests.env("MAZEWRIGHT_BIN", shell::binary("debug")))
}

/// Prints the package's rows of the benchmark's table.
pub fn bench() -> Result<()> {
    let peers = Environment::with("peers", &[TOOLS, PEERS])?;
    let place = peers.install("release")?;
    must(peers.python_in(&place, "").arg(shell::root().join("crates/python/bench/bench.py")))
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

    /// Installs the package in a folder outside the checkout. Its wheel is built from its source
    /// distribution, which shows that both are whole.
    fn install(&self, profile: &str) -> Result<TempDir> {
        let (place, files) = (TempDir::new()?, folder().join("dist"));
        if files.exists() {
            fs::remove_dir_all(&files)?;
        }
        // maturin refuses a lock file that lacks a new dependency of the engine's.
        shell::output(&mut shell::cargo(&format!("metadata --format-version 1 {MANIFEST}")))?;
        must(self.program("maturin", &format!("sdist {MANIFEST} --out")).arg(&files))?;
        // The files get today's date, or Cargo would take them for those that it built last.
        let mut unpack = shell::command("tar", "-xzmf");
        must(unpack.arg(find_in(&files, "gz")?).arg("--strip-components=1").current_dir(&files))?;
        // Clippy is the crate's compiler, which spares it a pass of its own over every dependency.
        let mut build = self.program("maturin", &format!("build --profile {profile} --out ."));
        build.arg("--interpreter").arg(self.python("").get_program());
        build.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
        build.env("CARGO_TARGET_DIR", folder().join("build"));
        must(build.args(["--", "--deny", "warnings"]).current_dir(&files))?;

        let wheel = find_in(&files, "whl")?;
        let with_extras = format!("{}[gymnasium,networkx]", wheel.display());
        must(self.pip("install --no-index --dry-run").arg(with_extras))?;
        must(self.pip("install --no-deps --target").arg(place.path()).arg(wheel))?;
        Ok(place)
    }

    fn program(&self, name: &str, args: &str) -> Command {
        shell::command(self.0.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name), args)
    }

    fn python(&self, args: &str) -> Command {
        self.program("python", args)
    }

    /// The same, with the package that was installed in `place`.
    fn python_in(&self, place: &TempDir, args: &str) -> Command {
        let mut python = self.python(args);
        python.current_dir(place).env("PYTHONPATH", place.path());
        python
    }

    fn pip(&self, args: &str) -> Command {
        self.python(&format!("-m pip --quiet --disable-pip-version-check {args}"))
    }
}

fn find_in(folder: &Path, extension: &str) -> Result<PathBuf> {
    let mut files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let found = files.find(|file| file.extension().is_some_and(|it| it == extension));
    found.with_context(|| format!("maturin left no .{extension} file in {}", folder.display()))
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
