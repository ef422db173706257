//! What will be saved, in a form that a screen can show.

use mazewright::Cell;
use mazewright_formats::write::{self, Format};

use super::on_picture::OnPicture;
use super::plan::Export;
use crate::applies::Medium;
use crate::error::{Error, Result};
use crate::source::Loaded;

/// A page of an export's first file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Preview {
    /// The file itself or, for a PDF or a solid, an SVG of it.
    pub bytes: Vec<u8>,
    /// Their media type.
    pub media_type: &'static str,
    /// How many pages the file has.
    pub pages: usize,
    /// For a page or a solid, its width, its length and any height, in millimetres.
    pub millimetres: Vec<f64>,
}

impl Export<'_> {
    /// Page `page`, counted from 0, of what [`files`](Self::files) gives, with the same refusals.
    pub fn preview(&self, loaded: &Loaded, path: Option<&[Cell]>, page: usize) -> Result<Preview> {
        let files = self.files(loaded, path)?;
        let shown = match (self.medium(loaded)?, OnPicture::new(loaded, path, &self.style)) {
            (Medium::Photo, Some(drawn)) => write::photo_preview(&drawn.bytes()?, &self.style)?,
            (
                Medium::Format(format @ (Format::Pdf | Format::Stl | Format::Dxf | Format::Glb)),
                _,
            ) => {
                self.tell_losses(loaded, path.is_some())?;
                write::preview(format, &loaded.maze, path, &self.style, page)?
                    .ok_or_else(|| Error::unsupported("this maze is too large to preview"))?
            }
            _ => {
                let (bytes, media_type) = (files[0].bytes()?, files[0].media_type);
                return Ok(Preview { bytes, media_type, pages: 1, millimetres: Vec::new() });
            }
        };
        Ok(Preview {
            bytes: shown.svg.into_bytes(),
            media_type: Format::Svg.media_type(),
            pages: shown.pages,
            millimetres: shown.size_mm.into_iter().chain(shown.height_mm).collect(),
        })
    }
}
