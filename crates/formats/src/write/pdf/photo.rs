//! A picture on one page: for a maze that was solved on its pixels, and has no walls to draw.

use std::io::Write;

use image::RgbaImage;
use image::codecs::jpeg::JpegEncoder;
use mazewright::grid::{Bounds, Point};
use mazewright::small::leave_out;
use pdf_writer::Filter;

use super::deflater::Deflater;
use super::document::{Document, Samples};
use super::fitting::{paper_for, printable};
use crate::scene::canvas::{Align, Canvas, Label, area};
use crate::scene::colour::Colour;
use crate::scene::font::Font;
use crate::scene::icon::decode;
use crate::write::length::Paper;
use crate::write::{Style, limits};
use crate::{Result, headroom};

/// In points. A margin in cells is measured by it too, since a photo has none.
const TITLE_SIZE: f64 = 24.0;
const JPEG_QUALITY: u8 = 90;

/// Writes a PDF of one page that shows `picture`, a PNG, JPEG, GIF, BMP or WebP file, at its full
/// resolution. A JPEG is stored as one, and any other without loss.
///
/// Of the style, the paper, the margin, the title and the font count.
pub fn photo_pdf(out: &mut dyn Write, picture: &[u8], style: &Style) -> Result<()> {
    leave_out("pdf")?;
    let page = PhotoPage::new(picture, u32::MAX, style)?;
    let is_jpeg = image::guess_format(picture).is_ok_and(|it| it == image::ImageFormat::Jpeg);
    let samples = samples(&page.pixels, is_jpeg)?;
    let mut document = Document::new(page.paper, Colour::WHITE, page.font.clone());
    document.page(|canvas| {
        canvas.photo(&samples, page.place)?;
        page.draw_title(canvas)
    })?;
    Ok(out.write_all(&document.finish(style.title.as_deref(), None)?)?)
}

pub(in crate::write) struct PhotoPage<'a> {
    pub pixels: RgbaImage,
    pub paper: Paper,
    pub place: Bounds,
    pub font: Font,
    /// With its size.
    title: Option<(&'a str, f64)>,
}

impl<'a> PhotoPage<'a> {
    /// Makes the picture as large as goes under the title, keeping up to `kept_side` pixels a side.
    pub fn new(picture: &[u8], kept_side: u32, style: &'a Style) -> Result<Self> {
        let check =
            |pixels| mazewright::limits::check("pixels in a pdf", pixels, limits::PHOTO_PIXELS);
        let pixels = decode("picture", picture, kept_side, check)?;
        let (width, height) = (f64::from(pixels.width()), f64::from(pixels.height()));
        let (paper, font) = (paper_for(width, height, style), style.assets()?.font);
        let inside = printable(paper, style, TITLE_SIZE)?;
        let largest = TITLE_SIZE.min(inside.height() / 10.0);
        let title = style
            .title
            .as_deref()
            .map(|text| (text, largest.min(inside.width() / font.measure(text))));
        let heading = title.map_or(0.0, |(_, size)| 1.7 * size);
        let scale = (inside.width() / width).min((inside.height() - heading) / height);
        let corner = inside.centre() - Point::new(width * scale, height * scale - heading) * 0.5;
        let place = area(corner.x, corner.y, width * scale, height * scale);
        Ok(Self { pixels, paper, place, font, title })
    }

    pub fn draw_title(&self, canvas: &mut dyn Canvas) -> Result<()> {
        let Some((text, size)) = self.title else { return Ok(()) };
        let at = Point::new(self.place.centre().x, self.place.min.y - 0.8 * size);
        canvas.label(Label { text, at, align: Align::Centre, size, colour: Colour::BLACK })
    }
}

fn samples(pixels: &RgbaImage, is_jpeg: bool) -> Result<Samples> {
    let size = pixels.dimensions();
    if is_jpeg {
        headroom::check(pixels.len() as u64)?;
        let mut bytes = Vec::new();
        let written = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(pixels);
        written.map_err(std::io::Error::other)?;
        return Ok(Samples { bytes, filter: Filter::DctDecode, size, is_grey: false });
    }
    let mut deflater = Deflater::new();
    for piece in pixels.as_chunks().0.chunks(1 << 16) {
        let on_paper = piece.iter().flat_map(|&[red, green, blue, alpha]| {
            Colour::WHITE.mixed(Colour([red, green, blue]), f64::from(alpha) / 255.0).0
        });
        deflater.push(&on_paper.collect::<Vec<u8>>())?;
    }
    Ok(Samples { bytes: deflater.finish(&[])?, filter: Filter::FlateDecode, size, is_grey: false })
}
