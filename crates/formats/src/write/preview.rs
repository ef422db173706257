//! Shows as SVG the files that a browser cannot, by the code that writes them.

use mazewright::{Cell, Grid, Maze};

use super::length::{MM_PER_INCH, POINTS_PER_INCH, Paper};
use super::pdf::photo::PhotoPage;
use super::pdf::{MM, Printout};
use super::solid::side_view::SideView;
use super::solid::top_view::TopView;
use super::solution::checked;
use super::svg::Svg;
use super::{Format, Style, limits};
use crate::scene::Scene;
use crate::scene::canvas::{Canvas, area};
use crate::scene::colour::Colour;
use crate::scene::font::Font;
use crate::scene::icon::Icon;
use crate::{Result, headroom};

/// The most memory that a cell takes, as paths and then as text.
const BYTES_A_CELL: u64 = 2000;
/// The pixels along a photo that are enough for a screen.
const PHOTO_SIDE: u32 = 1200;

/// What a file will look like, and how large the thing that it describes is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// One page, or a solid from above, in real units. It needs no font.
    pub svg: String,
    /// How many pages the file has. A solid has 1.
    pub pages: usize,
    /// The width and the length of a page, or of a solid's floor, in millimetres.
    pub size_mm: [f64; 2],
    /// The height of an STL or a glb, in millimetres.
    pub height_mm: Option<f64>,
}

/// A picture of the PDF, STL, DXF or glb that [`write`](super::write) gives, or its refusal. `page`
/// counts from 0, and past the last it is the last.
///
/// There is none of other formats, nor of more than [`PREVIEW_CELLS`](limits::PREVIEW_CELLS)
/// outside a poster.
pub fn preview(
    format: Format,
    maze: &Maze,
    path: Option<&[Cell]>,
    style: &Style,
    page: usize,
) -> Result<Option<Preview>> {
    let (solution, cells) = (checked(maze, path)?, maze.layout().slots() as u64);
    let is_small = cells <= limits::PREVIEW_CELLS;
    let check_headroom = || headroom::check(cells.min(limits::PREVIEW_CELLS) * BYTES_A_CELL);
    match format {
        Format::Pdf => {
            let printout = Printout::new(maze, style)?;
            if !is_small && !style.poster {
                return Ok(None);
            }
            check_headroom()?;
            let (scene, pages) = (Scene::new(maze, solution, &printout.design)?, printout.pages());
            let draw = |svg: &mut Svg| printout.draw(svg, &scene, page.min(pages - 1));
            Ok(Some(Preview {
                pages,
                ..on_paper(printout.paper, &printout.design.assets.font, draw)?
            }))
        }
        Format::Glb if is_small => from_the_side(&SideView::of_model(maze, solution, style)?),
        Format::Stl if is_small && style.is_cylinder(maze) => {
            from_the_side(&SideView::of_tube(maze, style)?)
        }
        Format::Stl | Format::Dxf if is_small => {
            let view = TopView::new(maze, style, format)?;
            check_headroom()?;
            let draw = |svg: &mut Svg| view.draw(svg, maze, solution);
            let svg = drawn(view.size(), MM_PER_INCH, None, draw)?;
            Ok(Some(Preview { svg, pages: 1, size_mm: view.size(), height_mm: view.height }))
        }
        _ => Ok(None),
    }
}

fn from_the_side(view: &SideView) -> Result<Option<Preview>> {
    const MARGIN: f64 = 40.0;
    let SideView { picture, millimetres: [width, length, height] } = view;
    let [across, down] = [picture.width, picture.height].map(f64::from);
    let draw = |svg: &mut Svg| svg.icon(picture, area(MARGIN, MARGIN, across, down));
    let svg = drawn([across, down].map(|side| side + 2.0 * MARGIN), 96.0, None, draw)?;
    Ok(Some(Preview { svg, pages: 1, size_mm: [*width, *length], height_mm: Some(*height) }))
}

/// A picture of what [`photo_pdf`](super::photo_pdf) writes.
pub fn photo_preview(picture: &[u8], style: &Style) -> Result<Preview> {
    let page = PhotoPage::new(picture, PHOTO_SIDE, style)?;
    let photo = Icon::of(page.pixels.width(), page.pixels.height(), page.pixels.to_vec())?;
    on_paper(page.paper, &page.font, |svg| {
        svg.icon(&photo, page.place)?;
        page.draw_title(svg)
    })
}

fn on_paper(
    paper: Paper,
    font: &Font,
    draw: impl FnOnce(&mut Svg) -> Result<()>,
) -> Result<Preview> {
    let size = [paper.width, paper.height];
    let svg = drawn(size, POINTS_PER_INCH, Some(font), draw)?;
    Ok(Preview { svg, pages: 1, size_mm: size.map(|points| points / MM), height_mm: None })
}

fn drawn(
    [width, height]: [f64; 2],
    units_per_inch: f64,
    font: Option<&Font>,
    draw: impl FnOnce(&mut Svg) -> Result<()>,
) -> Result<String> {
    let (mut bytes, whole) = (Vec::new(), area(0.0, 0.0, width, height));
    let mut svg =
        Svg::begin(&mut bytes, whole, units_per_inch, "Preview", Some(Colour::WHITE), font)?;
    draw(&mut svg)?;
    svg.end()?;
    Ok(String::from_utf8(bytes).map_err(std::io::Error::other)?)
}
