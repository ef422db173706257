//! A picture as the shape of a maze.

use mazewright::Size;
use mazewright::mask::Bitmap;
use mazewright::small::leave_out;

use super::file;
use super::raster::{Area, Histogram, Image, Plane, luma};
use crate::{Error, Result};

/// The longer side of a mask at most, so that a link can carry it.
const SIDE: usize = 256;

/// The shape in a picture: what is opaque if it has a transparent ground, and else what is dark.
/// It is cropped to the shape and scaled down to at most 256 pixels a side.
pub fn mask(bytes: &[u8]) -> Result<Bitmap> {
    leave_out("pictures")?;
    let empty = || {
        Error::Unreadable(
            "the mask is empty: nothing in the picture is dark, or opaque on clear".into(),
        )
    };
    let inside = shape(file::decode(bytes, None, (8 * SIDE as u64).pow(2))?.image)?;
    let bounds = Area::around(inside.area().pixels().filter(|&at| inside[at])).ok_or_else(empty)?;
    let scale = (bounds.extent() / SIDE as f64).max(1.0);
    let [width, height] =
        [bounds.width(), bounds.height()].map(|side| ((side as f64 / scale).round() as u32).max(1));
    let cut =
        |at: u32, of: u32, side: usize| (u64::from(at) * side as u64 / u64::from(of)) as usize;
    let mut any = false;
    let bitmap = Bitmap::new(Size::new(width, height), |column, row| {
        let [left, right] =
            [column, column + 1].map(|at| bounds.left + cut(at, width, bounds.width()));
        let [top, bottom] = [row, row + 1].map(|at| bounds.top + cut(at, height, bounds.height()));
        let block = Area { left, top, right, bottom };
        let covered = 2 * block.pixels().filter(|&at| inside[at]).count() >= block.len();
        any |= covered;
        covered
    })?;
    if !any {
        return Err(Error::Unreadable(
            "the mask is empty: the picture has only thin lines; use a filled shape".into(),
        ));
    }
    Ok(bitmap)
}

fn shape(mut picture: Image) -> Result<Plane<bool>> {
    let (width, height) = (picture.width, picture.height);
    let alphas: Histogram = picture.sample().map(|pixel| picture.alpha(pixel).into()).collect();
    // A few clear pixels, such as a screenshot's rounded corners, are no ground.
    if alphas.quantile(0.02) < 128.0 {
        let half = (0..picture.len()).map(|pixel| picture.alpha(pixel)).max().unwrap_or(0) / 2;
        return Plane::from_fn(width, height, |x, y| picture.alpha(y * width + x) > half);
    }
    picture.flatten();
    let shades = Plane::from_fn(width, height, |x, y| luma(picture.at(x, y)))?;
    let (darkest, lightest) = shades
        .values
        .iter()
        .fold((255, 0), |(low, high), &shade| (shade.min(low), shade.max(high)));
    let threshold = if lightest - darkest < 24 {
        128
    } else {
        split(&shades.values.iter().map(|&s| s.into()).collect())
    };
    shades.map(|shade| shade < threshold)
}

/// The lowest light shade by Otsu's rule: the split that sets dark and light furthest apart.
fn split(shades: &Histogram) -> u8 {
    let spread = |threshold: u8| {
        let edge = f64::from(threshold) - 0.5;
        let ((darks, dark), (lights, light)) =
            (shades.near(edge - 128.0, 128.0), shades.near(edge + 128.0, 128.0));
        darks * lights * (light - dark).powi(2)
    };
    (1..=255).max_by(|&a, &b| spread(a).total_cmp(&spread(b))).unwrap_or(128)
}
