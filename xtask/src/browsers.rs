//! Finds, or installs, the browsers that the page is tested in.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::shell;

const CHROMIUM: &str = "MAZEWRIGHT_CHROMIUM";
const FIREFOX: &str = "MAZEWRIGHT_FIREFOX";

/// Tells `command` where Chromium is: one named in the setting or on `PATH`; else Debian's, if we
/// may install it; else Playwright's own.
pub fn with_chromium(command: &mut Command) -> Result<&mut Command> {
    if let Some(path) = find(CHROMIUM, &["chromium", "chromium-browser", "google-chrome"])? {
        return Ok(command.env(CHROMIUM, path));
    }
    shell::run(&mut shell::npm("exec -- playwright install chromium"))?;
    let script = "require('@playwright/test').chromium.executablePath()";
    Ok(command.env(CHROMIUM, shell::output(shell::command("node", "--print").arg(script))?))
}

/// Tells `command` where Firefox is, if there is one to be had. Without one, its test is skipped,
/// which under CI nobody would see.
pub fn with_firefox(command: &mut Command) -> Result<&mut Command> {
    let path = find(FIREFOX, &["firefox-esr", "firefox"])?;
    ensure!(path.is_some() || !shell::is_ci(), "CI needs Firefox: install it, or set {FIREFOX}");
    Ok(command.envs(path.map(|path| (FIREFOX, path))))
}

/// The first of `names` is also the name of Debian's package.
fn find(setting: &str, names: &[&str]) -> Result<Option<PathBuf>> {
    let found = env::var_os(setting).map(PathBuf::from).or_else(|| shell::find(names));
    if found.is_some() || !shell::may_use_apt() {
        return Ok(found);
    }
    shell::apt_install(&format!("{} fonts-dejavu-core", names[0]))?;
    Ok(shell::find(names))
}
