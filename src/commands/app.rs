//! `mazewright app`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;
use mazewright::{Recipe, SolveOptions};
use mazewright_formats::link;

use crate::flags::Flags;
use crate::{files, message};

const PAGE: &str = include_str!("../../index.html");
/// A program that has not failed by now is taken to be the browser, running.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, clap::Args)]
pub struct App {
    /// Where to write the page [default: mazewright.html in your downloads or home folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only write the page, and print its address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    recipe: Flags<Recipe>,
    #[command(flatten)]
    solving: Flags<SolveOptions>,
}

impl App {
    pub fn run(&self) -> Result<()> {
        let fragment = self.fragment()?;
        let path = self.output.clone().unwrap_or_else(default_path);
        files::write(Some(&path), |out| Ok(out.write_all(page_opening_at(&fragment).as_bytes())?))?;
        if files::is_standard(&path) {
            return Ok(());
        }
        let address = file_url(&std::path::absolute(path)?)
            + if fragment.is_empty() { "" } else { "#" }
            + &fragment;
        if !self.no_open && !open_browser(&address) {
            message::tell("No browser could be opened. The page is at:");
        }
        files::print(|out| Ok(writeln!(out, "{address}")?))
    }

    /// Only what was given, so that the page still fits a maze with no size to its window.
    fn fragment(&self) -> Result<String> {
        let recipe = self.recipe.given_recipe()?;
        recipe.validate()?;
        self.solving.parse()?;
        let given = recipe.pairs().into_iter().filter(|(key, _)| self.recipe.get(key).is_some());
        Ok(link::build(given.chain(self.solving.pairs.iter().cloned()))?)
    }
}

/// Browsers in a Snap or a Flatpak can read neither the temporary folder nor hidden ones.
fn default_path() -> PathBuf {
    let home = dirs::home_dir();
    let folders = [dirs::download_dir(), home.as_ref().map(|home| home.join("Downloads")), home];
    folders
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or_default()
        .join("mazewright.html")
}

/// Some systems drop the fragment from a file's address on the way to the browser, so the page
/// carries it too.
fn page_opening_at(fragment: &str) -> String {
    if fragment.is_empty() {
        return PAGE.into();
    }
    let literal =
        serde_json::Value::from(format!("#{fragment}")).to_string().replace('<', "\\u003c");
    PAGE.replacen(
        "<script",
        &format!(
            "<script>if(!location.hash)history.replaceState(null,'',{literal})</script><script"
        ),
        1,
    )
}

fn file_url(path: &Path) -> String {
    let mut url = String::from(if path.starts_with("/") { "file://" } else { "file:///" });
    for &byte in path.as_os_str().as_encoded_bytes() {
        if std::path::is_separator(byte.into()) {
            url.push('/');
        } else if byte.is_ascii_alphanumeric() || b"-._~:".contains(&byte) {
            url.push(byte.into());
        } else {
            let _ = write!(url, "%{byte:02X}");
        }
    }
    url
}

/// Tries the program that `BROWSER` names, or else the system's ways to open an address.
fn open_browser(address: &str) -> bool {
    match std::env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => starts(&mut open::with_command(address, browser)),
        _ => open::commands(address).iter_mut().any(starts),
    }
}

fn starts(command: &mut Command) -> bool {
    let Ok(mut child) =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    else {
        return false;
    };
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Ok(Some(status)) = child.try_wait() {
            return status.success();
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}
