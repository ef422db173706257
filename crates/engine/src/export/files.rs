//! The files themselves.

use std::borrow::Cow;
use std::io::Write;
use std::path::{Path, PathBuf};

use mazewright::generate::Rows;
use mazewright::note::{Note, NoteKind};
use mazewright::{Cell, Recipe};
use mazewright_formats::picture::Encoding;
use mazewright_formats::recording;
use mazewright_formats::write::{self, Format, RowsPng, Style};

use super::on_picture::OnPicture;
use super::plan::{Export, no_recording};
use super::tileset;
use crate::applies::{Context, Drawing, Medium, Part};
use crate::error::Result;
use crate::file::{self, File};
use crate::host::Task;
use crate::source::Loaded;

impl Export<'_> {
    /// The file for `recipe`, if its rows can be written as they are carved, so that its maze is
    /// never in memory.
    pub fn streamed<'b>(&'b self, recipe: &'b Recipe) -> Result<Option<File<'b>>> {
        let is_one_bit =
            |size| self.format == Some(Format::Png) && write::streams_as_rows(size, &self.style);
        if !(recipe.size.is_some_and(is_one_bit) && Rows::suits(recipe))
            || self.request.is_on("solution")?
        {
            return Ok(None);
        }
        let drawing = Drawing { medium: Medium::PixelTiles, missing: vec![Part::Path] };
        self.request.review(&Context::Drawing(drawing));
        Ok(Some(File::new(self.name.clone(), Format::Png.media_type(), |out| {
            self.stream(out, recipe)
        })))
    }

    /// The maze's file, with `path` as its solution, and then any that goes with it. An empty path is
    /// that of a search that failed.
    pub fn files<'b>(
        &'b self,
        loaded: &'b Loaded,
        path: Option<&'b [Cell]>,
    ) -> Result<Vec<File<'b>>> {
        self.review_settings(loaded, path.is_some_and(|path| !path.is_empty()))?;
        self.files_named(self.name.clone(), loaded, path)
    }

    pub(crate) fn files_named<'b>(
        &'b self,
        name: Option<PathBuf>,
        loaded: &'b Loaded,
        path: Option<&'b [Cell]>,
    ) -> Result<Vec<File<'b>>> {
        if self.is_recording {
            let recording = self.request.recorded(loaded).ok_or_else(no_recording)?;
            let content = |out: &mut dyn Write| Ok(recording::write(out, recording)?);
            return Ok(vec![File::new(name, "application/jsonl", content)]);
        }
        let (format, path) =
            (self.format.unwrap_or_default(), path.filter(|path| !path.is_empty()));
        let media_type = match self.on_picture {
            Some(Encoding::Jpeg) => "image/jpeg",
            Some(_) => Format::Png.media_type(),
            None => format.media_type(),
        };
        let file = match (
            self.medium(loaded)?,
            OnPicture::new(loaded, path, &self.style),
            self.on_picture,
        ) {
            (Medium::Original, Some(drawn), Some(encoding)) => {
                File::new(name, media_type, move |out| drawn.write(out, encoding))
            }
            (Medium::Photo, Some(drawn), _) => File::new(name, media_type, move |out| {
                Ok(write::photo_pdf(out, &drawn.bytes()?, &self.style)?)
            }),
            _ => {
                let tileset = name
                    .as_deref()
                    .filter(|_| format == Format::Tiled)
                    .map(|map| file::beside(map, "-tiles.png"));
                let style = self.style_for(loaded, tileset.as_deref())?;
                let main = File::new(name, media_type, move |out| {
                    match self.request.recorded(loaded).filter(|_| format == Format::Gif) {
                        Some(recording) => write::recording_gif(out, recording, &style)?,
                        None => write::write_or_advise(out, format, &loaded.maze, path, &style)?,
                    }
                    self.tell_losses(loaded, path.is_some())
                });
                return Ok([main]
                    .into_iter()
                    .chain(tileset.map(|name| tileset::file(name, &loaded.maze, &self.style)))
                    .collect());
            }
        };
        Ok(vec![file])
    }

    /// The style, with what only the maze or the file's name can say.
    fn style_for(&self, loaded: &Loaded, tileset: Option<&Path>) -> Result<Cow<'_, Style>> {
        let mut style = Cow::Borrowed(&self.style);
        match (self.format, tileset.and_then(Path::file_name)) {
            (_, Some(name)) => style.to_mut().tileset = Some(name.to_string_lossy().into_owned()),
            (Some(Format::Tiled), None) => {
                let text = format!(
                    "the map asks for {}, which is written only beside a named file",
                    write::TILESET
                );
                self.request.tell(Note::new(NoteKind::Loss, text));
            }
            (Some(Format::Gif), _) => {
                style.to_mut().solve = self.request.checked_options(loaded)?;
            }
            _ => {}
        }
        Ok(style)
    }

    fn stream(&self, out: &mut dyn Write, recipe: &Recipe) -> Result<()> {
        let (mut rows, progress) = (Rows::new(recipe)?, self.request.host.begin(Task::Carving));
        let size = rows.size();
        let (mut png, mut written) = (RowsPng::new(out, size, &self.style)?, 0);
        while let Some(row) = rows.next_row() {
            png.push(row)?;
            written += 1;
            progress(f64::from(written) / f64::from(size.height));
        }
        Ok(png.finish()?)
    }
}
