//! Where a maze goes, and in what format.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use mazewright::settings::choices;
use mazewright::{Cell, GridKind, Maze};
use mazewright_formats::picture::{Encoding, Kind, Picture};
use mazewright_formats::write::{self, Format, Style};

use crate::flags::{Flags, Suggest};
use crate::progress::Progress;
use crate::source::Loaded;
use crate::{files, terminal};

/// A picture of more tiles across than this is not printed as text unless that is asked for.
const PRINTED_TILES: u32 = 200;

/// Files that a drawing can use.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct Artwork {
    /// A small picture to draw at the start
    #[arg(long, value_name = "PICTURE")]
    start_icon: Option<PathBuf>,
    /// A small picture to draw at the goal
    #[arg(long, value_name = "PICTURE")]
    goal_icon: Option<PathBuf>,
    /// A TrueType or OpenType font, for letters that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl Artwork {
    /// The start's icon, the goal's, and the font.
    pub fn read(&self) -> Result<[Option<Vec<u8>>; 3]> {
        let [start, goal, font] = [&self.start_icon, &self.goal_icon, &self.font]
            .map(|path| files::read_if_given(path.as_deref()));
        Ok([start?, goal?, font?])
    }
}

#[derive(Debug, clap::Args)]
pub struct OutputFlags {
    /// The file to write, in place of standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// The format [default: by the file's extension, or text]
    #[arg(long, value_parser = Suggest(Format::names), help_heading = "Output")]
    format: Option<String>,
    #[command(flatten)]
    style: Flags<Style>,
    #[command(flatten)]
    artwork: Artwork,
}

/// The flags, checked.
#[derive(Clone, Default)]
pub struct Output {
    /// None for standard output.
    pub path: Option<PathBuf>,
    /// None if neither a flag nor a file's name says, or for a JPEG.
    pub format: Option<Format>,
    pub style: Style,
    pub is_jpeg: bool,
}

impl OutputFlags {
    /// `other_extensions` are taken too, and leave the format unsaid.
    pub fn parse(&self, other_extensions: &[&str]) -> Result<Output> {
        let path = self.output.clone().filter(|path| !files::is_standard(path));
        let extension = path
            .as_deref()
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let is_jpeg = self.format.is_none() && matches!(extension.as_deref(), Some("jpg" | "jpeg"));
        let format = match (&self.format, extension) {
            (Some(name), _) => Some(name.parse::<Format>()?),
            (None, Some(extension)) if !is_jpeg && !other_extensions.contains(&&*extension) => {
                Some(
                    Format::from_extension(&extension)
                        .ok_or_else(|| unknown_extension(&extension))?,
                )
            }
            _ => None,
        };
        if let Some(format) = format.filter(|format| {
            format.is_binary() && path.is_none() && std::io::stdout().is_terminal()
        }) {
            bail!("{format} is not text: name a file with -o, or pipe it");
        }
        let mut style = self.style.parse()?;
        [style.start_icon, style.goal_icon, style.font] = self.artwork.read()?;
        Ok(Output { path, format, style, is_jpeg })
    }

    /// The same, for a command that writes one file.
    pub fn parse_one(&self) -> Result<Output> {
        self.output.as_deref().map(files::check_writable).transpose()?;
        self.parse(&[])
    }
}

fn unknown_extension(extension: &str) -> anyhow::Error {
    let mut known: Vec<String> =
        Format::ALL.iter().map(|format| format!(".{}", format.extension())).collect();
    known.sort();
    known.dedup();
    anyhow::anyhow!(
        "no format has the extension .{extension}: use {}, or name one with --format",
        choices(known)
    )
}

impl Output {
    /// Whether a file or a format was asked for.
    pub fn is_explicit(&self) -> bool {
        self.path.is_some() || self.format.is_some()
    }

    /// Whether the maze is worth printing when nothing was asked for. A photo's pixels are not.
    pub fn suits(&self, loaded: &Loaded) -> bool {
        let is_unprintable = |picture: &Picture| match picture.kind() {
            Kind::Lattice => false,
            kind => kind != Kind::Tiles || picture.size().width > PRINTED_TILES,
        };
        self.is_explicit() || !loaded.picture.as_ref().is_some_and(is_unprintable)
    }

    /// Writes a solved maze. One that came from a picture is drawn on that, if a picture is wanted.
    pub fn write_solved(&self, loaded: &Loaded, path: &[Cell]) -> Result<()> {
        let encoding = if self.is_jpeg {
            Some(Encoding::Jpeg)
        } else {
            (self.format == Some(Format::Png)).then_some(Encoding::Png)
        };
        match loaded.picture.as_ref().zip(encoding) {
            Some((picture, encoding)) => {
                self.send(|out| Ok(picture.write_solution(out, encoding, &loaded.maze, path)?))
            }
            None => self.write(&loaded.maze, (!path.is_empty()).then_some(path)),
        }
    }

    pub fn write(&self, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
        let _progress = self.progress();
        self.write_quietly(maze, path)
    }

    pub fn write_quietly(&self, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
        if self.is_jpeg {
            bail!("a JPEG is written only of a solution on a picture: use .png");
        }
        if !self.is_explicit() && maze.layout().plan().grid != GridKind::Square {
            return files::print(|out| terminal::print_dots(out, maze, path.unwrap_or_default()));
        }
        let format = self.format.unwrap_or_default();
        let tileset = self
            .path
            .as_deref()
            .filter(|_| format == Format::Tiled)
            .map(|map| files::beside(map, "-tiles.png"));
        let Some(tileset) = tileset else {
            return files::write(self.path.as_deref(), |out| {
                Ok(write::write(out, format, maze, path, &self.style)?)
            });
        };
        let mut style = self.style.clone();
        style.tileset = tileset.file_name().map(|name| name.to_string_lossy().into_owned());
        // The tileset goes last, so that a maze that is refused leaves neither file.
        files::write(self.path.as_deref(), |out| {
            write::write(out, format, maze, path, &style)?;
            files::write(Some(&tileset), |out| Ok(write::tileset(out, &style)?))
        })
    }

    fn send(&self, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let _progress = self.progress();
        files::write(self.path.as_deref(), content)
    }

    pub fn progress(&self) -> Progress {
        if self.path.is_some() {
            Progress::new("Writing")
        } else {
            Progress::while_printing("Writing")
        }
    }
}
