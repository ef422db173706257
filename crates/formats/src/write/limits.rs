//! The most that the writers take of each thing. Each is checked before anything is written.

pub use crate::scene::font::FONT_BYTES;
pub use crate::scene::icon::ICON_PIXELS;

/// Pixels in a PNG that is drawn. One at a pixel a tile is limited only by the maze.
pub const PICTURE_PIXELS: u64 = 4_000_000_000;
/// Pixels along a side of a PNG that is drawn.
pub const PICTURE_SIDE: u64 = 1_000_000;
/// Pixels along a side of a GIF.
pub const GIF_SIDE: u64 = 4096;
/// Cells in a GIF.
pub const GIF_CELLS: u64 = 40_000;
/// Cells in an STL or DXF file.
pub const SOLID_CELLS: u64 = 250_000;
/// Millimetres along a side of an STL or DXF file.
pub const SOLID_SIDE: u64 = 8000;
/// Cells in a glb.
pub const MODEL_CELLS: u64 = 100_000;
/// Flights of stairs and crossings in a glb.
pub const MODEL_FLIGHTS: u64 = 10_000;
/// Cells in a PDF of one maze.
pub const PDF_CELLS: u64 = 4_000_000;
/// Pixels in a picture that is put on a page.
pub const PHOTO_PIXELS: u64 = 100_000_000;
/// Cells in a maze that is given a preview, unless it is a poster.
pub const PREVIEW_CELLS: u64 = 90_000;
/// Pages in a poster.
pub const POSTER_PAGES: u64 = 2500;
/// Characters in a title or an author's name.
pub const TITLE: u64 = 200;
