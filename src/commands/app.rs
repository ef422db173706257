//! `mazewright app`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mazewright_engine::Job;

use crate::flags::{self, Flags};
use crate::{browser, files, message};

const PAGE: &str = include_str!("../../index.html");

#[derive(Debug, clap::Args)]
pub struct App {
    /// Where to write the page [default: mazewright.html in your downloads or home folder]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// Only write the page, and print its address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    flags: Flags<{ Job::Link as usize }>,
}

impl App {
    pub fn run(&self) -> Result<()> {
        let request = self.flags.request()?;
        let fragment = request.link()?;
        let path =
            flags::last(&request, "output", &self.output).map_or_else(default_path, Clone::clone);
        let name = Some(&*path).filter(|path| !files::is_standard(path));
        files::write(name, |out| Ok(out.write_all(page_opening_at(&fragment).as_bytes())?))?;
        let Some(name) = name else { return Ok(()) };
        let address = file_url(&std::path::absolute(name)?)
            + if fragment.is_empty() { "" } else { "#" }
            + &fragment;
        if !self.no_open && !browser::open(&address) {
            message::tell("No browser could be opened. The page is at:");
        }
        files::print(|out| Ok(writeln!(out, "{address}")?))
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
