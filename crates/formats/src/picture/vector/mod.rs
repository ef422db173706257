//! SVG and PDF files, which are drawn and then read like any other picture.

#[cfg(any(feature = "svg", feature = "pdf"))]
mod effort;
#[cfg(feature = "svg")]
mod labels;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "svg")]
mod svg;

use mazewright::small::IS_SMALL;

use super::raster::Decoded;
use crate::read::decode::decode;
use crate::{Error, Result};

/// How far into a file its first tag is looked for.
const PROLOGUE_BYTES: usize = 1 << 16;

/// Whether `bytes` begin as a PDF file does.
pub(super) fn is_pdf(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"%PDF-")
}

/// Whether `bytes` are XML whose root is `svg`.
pub(super) fn is_svg(bytes: &[u8]) -> bool {
    let text = text_of(&bytes[..bytes.len().min(PROLOGUE_BYTES)]);
    let mut rest = text.trim_start();
    // Declarations and comments come first. A document type may hold more of both, within `[]`.
    while let Some(tag) = rest.strip_prefix('<') {
        let ends: &[char] = &['>', '['];
        let after = match tag.strip_prefix("!--") {
            Some(comment) => comment.split_once("-->").map(|it| it.1),
            None if tag.starts_with(['?', '!']) => tag.split_once(ends).map(|it| it.1),
            None => {
                let name = tag.split(|it: char| it.is_whitespace() || "/>".contains(it)).next();
                return name.and_then(|name| name.rsplit(':').next()) == Some("svg");
            }
        };
        rest = after
            .unwrap_or_default()
            .trim_start_matches(|it: char| it.is_whitespace() || "]>".contains(it));
    }
    false
}

fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    if IS_SMALL { decode(bytes) } else { encoding_rs::UTF_8.decode(bytes).0 }
}

/// The drawing, on at most `max_pixels`.
#[cfg(feature = "svg")]
pub(super) fn draw_svg(bytes: &[u8], max_pixels: u64) -> Result<Decoded> {
    mazewright::limits::check("bytes in an SVG file", bytes.len() as u64, svg::BYTES)?;
    svg::draw(&text_of(bytes), max_pixels)
}

#[cfg(not(feature = "svg"))]
pub(super) fn draw_svg(_: &[u8], _: u64) -> Result<Decoded> {
    Err(not_read("an SVG drawing", "of it"))
}

#[cfg(feature = "pdf")]
pub(super) use pdf::draw as draw_pdf;

#[cfg(not(feature = "pdf"))]
pub(super) fn draw_pdf(_: &[u8], _: Option<u32>, _: u64) -> Result<Decoded> {
    Err(not_read("a PDF", "of the maze's page"))
}

#[cfg_attr(all(feature = "svg", feature = "pdf"), expect(dead_code, reason = "both are read"))]
fn not_read(what: &str, of: &str) -> Error {
    Error::Unsupported(format!(
        "this is {what}, which cannot be read here: take a screenshot {of}, or save that as a PNG picture"
    ))
}
