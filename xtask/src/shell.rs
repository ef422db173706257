//! Runs other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn root() -> PathBuf {
    let xtask =
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    xtask.parent().unwrap_or(&xtask).to_owned()
}

pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn is_ci() -> bool {
    env::var_os("CI").is_some()
}

/// The command line, as built in this profile's folder.
pub fn binary(profile: &str) -> PathBuf {
    target_dir().join(profile).join(format!("mazewright{}", env::consts::EXE_SUFFIX))
}

/// `program`, with `args` split at spaces.
pub fn command(program: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args.split_whitespace());
    command
}

pub fn cargo(args: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), args)
}

pub fn npm(args: &str) -> Command {
    command(if cfg!(windows) { "npm.cmd" } else { "npm" }, args)
}

/// A program that one of the npm packages installs.
pub fn npm_program(name: &str, args: &str) -> Command {
    let program = root().join("node_modules/.bin").join(name);
    command(if cfg!(windows) { program.with_extension("cmd") } else { program }, args)
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// Shows the command, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let text = describe(command);
    eprintln!("$ {text}");
    let status =
        command.status().with_context(|| format!("could not start `{text}`: is it installed?"))?;
    ensure!(status.success(), "`{text}` failed: {status}");
    Ok(())
}

/// Runs the command, and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let text = describe(command);
    let output = command
        .stderr(std::process::Stdio::inherit())
        .output()
        .with_context(|| format!("could not start `{text}`"))?;
    ensure!(output.status.success(), "`{text}` failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}

/// The first of these programs that is on `PATH`.
pub fn find(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
    let files = names.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    files
        .flat_map(|file| folders.iter().map(move |folder| folder.join(&file)))
        .find(|path| path.is_file())
}

pub fn may_use_apt() -> bool {
    find(&["apt-get"]).is_some() && output(&mut command("id", "-u")).is_ok_and(|user| user == "0")
}

/// Installs Debian's packages with these names.
pub fn apt_install(packages: &str) -> Result<()> {
    run(&mut command("apt-get", "update --quiet --quiet"))?;
    let install = format!("install --yes --quiet --quiet --no-install-recommends {packages}");
    run(command("apt-get", &install).env("DEBIAN_FRONTEND", "noninteractive"))
}
