//! A user's small picture for the start or the goal.

use mazewright::grid::{Bounds, Point};

use crate::{Error, Result};

/// Pixels in the picture for an icon.
pub const ICON_PIXELS: u64 = 50_000_000;

#[derive(Debug)]
pub(crate) struct Icon {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<u8>,
    pub png: Vec<u8>,
}

/// The picture in a file, upright, and shrunk to `kept_side` if it is longer. `check` may refuse its
/// number of pixels first.
#[cfg(feature = "print")]
pub(crate) fn decode(
    name: &str,
    bytes: &[u8],
    kept_side: u32,
    check: impl Fn(u64) -> mazewright::Result<()>,
) -> Result<image::RgbaImage> {
    use std::io::Cursor;

    use image::{DynamicImage, ImageDecoder, ImageReader};

    let unreadable = |error: image::ImageError| {
        Error::Unreadable(format!(
            "the {name} is not a PNG, JPEG, GIF, BMP or WebP picture that can be read: {error}"
        ))
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    check(pixels)?;
    // As it is decoded, and again at four bytes a pixel. A progressive JPEG needs as much more.
    crate::headroom::check(2 * decoder.total_bytes() + 4 * pixels)?;
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?.into_rgba8();
    let longest = width.max(height);
    if longest > kept_side {
        let shrunk = |side: u32| {
            ((u64::from(side) * u64::from(kept_side) / u64::from(longest)) as u32).max(1)
        };
        picture = image::imageops::thumbnail(&picture, shrunk(width), shrunk(height));
    }
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

impl Icon {
    #[cfg(feature = "print")]
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        /// Enough for 300 dots an inch at any size that an icon is printed.
        const KEPT_SIDE: u32 = 400;

        mazewright::small::leave_out("icons")?;
        let check = |pixels| mazewright::limits::check("pixels in an icon", pixels, ICON_PIXELS);
        let picture = decode(name, bytes, KEPT_SIDE, check)?;
        Self::of(picture.width(), picture.height(), picture.into_raw())
    }

    #[cfg(feature = "print")]
    pub fn of(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self> {
        use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};

        let mut png = Vec::new();
        let written =
            PngEncoder::new(&mut png).write_image(&pixels, width, height, ExtendedColorType::Rgba8);
        written.map_err(std::io::Error::other)?;
        Ok(Self { width, height, pixels, png })
    }

    /// The same picture without colour.
    #[cfg(feature = "print")]
    pub fn in_grey(&self) -> Result<Self> {
        use image::Pixel;

        let grey = self
            .pixels
            .as_chunks()
            .0
            .iter()
            .flat_map(|&pixel| image::Rgba::<u8>(pixel).to_luma_alpha().to_rgba().0);
        Self::of(self.width, self.height, grey.collect())
    }

    #[cfg(not(feature = "print"))]
    pub fn read(name: &str, _: &[u8]) -> Result<Self> {
        Err(Error::Unsupported(format!("a {name} needs the print feature of mazewright-formats")))
    }

    /// Where the icon goes to fit a square of this `side` round `centre`.
    pub fn fitted(&self, centre: Point, side: f64) -> Bounds {
        let scale = side / f64::from(self.width.max(self.height));
        let (width, height) = (f64::from(self.width) * scale, f64::from(self.height) * scale);
        let min = centre - Point::new(width, height) * 0.5;
        Bounds { min, max: min + Point::new(width, height) }
    }
}
