//! The floor and the walls of a flat maze as polygons, in whole micrometres with y upward.

use i_triangle::i_overlay::core::fill_rule::FillRule;
use i_triangle::i_overlay::core::overlay::Overlay;
use i_triangle::i_overlay::core::overlay_rule::OverlayRule;
use i_triangle::i_overlay::i_float::int::point::IntPoint;
use i_triangle::i_overlay::mesh::int::arc::ArcOptions;
use i_triangle::i_overlay::mesh::int::stroke::offset::IntStrokeOffset;
use i_triangle::i_overlay::mesh::int::style::{IntLineCap, IntLineJoin, IntStrokeStyle};
use mazewright::buffer::grow;
use mazewright::grid::Point;
use mazewright::note::Advice;
use mazewright::{Cell, Grid, Maze};

use crate::model::polygon;
use crate::scene::design::Joins;
use crate::scene::trails::trails;
use crate::scene::{self, Segment, own_walls};
use crate::write::framing::check_walls;
use crate::write::length::{MM_PER_INCH, Unit};
use crate::write::{Format, Style, limits};
use crate::{Error, Result, headroom};

pub(super) type Contour = Vec<IntPoint<i32>>;
/// Each is an outline that runs anticlockwise, and then its holes, which run clockwise.
pub(super) type Shapes = Vec<Vec<Contour>>;

/// How far a polygon may stray from the arc that it stands for, in millimetres.
pub(super) const TOLERANCE: f64 = 0.02;
/// The memory that it takes to join a segment to others, and to widen the lines at one corner. Each
/// is about twice what was measured on the hungriest grid, since lists double as they grow.
const BYTES_A_SEGMENT: u64 = 500;
const BYTES_A_CORNER: u64 = 2000;

pub(super) struct Outlines {
    /// The walls and the marks are strictly inside it, and no two outlines touch.
    pub floor: Shapes,
    pub walls: Shapes,
    /// A disc for the start and a diamond for a goal, where these have no door.
    pub marks: Shapes,
    pub scale: Scale,
}

/// From a layout's coordinates to the outlines'.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// In millimetres.
    pub cell: f64,
    bottom_left: Point,
}

pub(super) fn millimetres(style: &Style) -> Unit {
    Unit { per_inch: MM_PER_INCH, dpi: style.dpi.unwrap_or(96.0) }
}

pub(super) fn micrometres(millimetres: f64) -> i32 {
    // The odd offset keeps round lengths away from where rounding could go either way.
    (millimetres * 1000.0 + 0.482_31).floor() as i32
}

impl Scale {
    fn point(self, point: Point) -> IntPoint<i32> {
        let offset = (point - self.bottom_left) * self.cell;
        IntPoint::new(micrometres(offset.x), micrometres(-offset.y))
    }

    /// The corners along a run of segments.
    pub fn contour(self, run: &[Segment]) -> Contour {
        let pieces = run.iter().flat_map(|segment| segment.flattened(TOLERANCE / self.cell));
        run.first()
            .map(|first| first.from)
            .into_iter()
            .chain(pieces)
            .map(|point| self.point(point))
            .collect()
    }

    fn lines(self, mut segments: impl Iterator<Item = Segment>) -> Result<Vec<Contour>> {
        let mut all = Vec::new();
        segments.try_for_each(|segment| grow(&mut all, segment))?;
        headroom::check(all.len() as u64 * BYTES_A_SEGMENT)?;
        Ok(trails(&all).iter().map(|trail| self.contour(trail)).collect())
    }
}

/// The width of a cell and of a wall, in millimetres, if `format` can hold the maze.
pub(super) fn widths(maze: &Maze, style: &Style, format: Format) -> Result<(f64, f64)> {
    let layout = maze.layout();
    if layout.plan().levels > 1 || maze.cells().any(|cell| !maze.underpass(cell).is_empty()) {
        return Err(Error::Unsupported(format!(
            "only a flat maze, with one level and no weave, can be written as {format}"
        )));
    }
    mazewright::limits::check(
        "cells in an stl or dxf",
        layout.slots() as u64,
        limits::SOLID_CELLS,
    )?;
    let unit = millimetres(style);
    let cell = style.cell_size.map_or(8.0, |size| size.resolve(unit, 0.0));
    let wall = style.wall_width.map_or(0.15 * cell, |width| width.resolve(unit, cell));
    check_walls(wall / cell)?;
    if wall < 0.05 {
        let cause = format!("walls in {format} must be at least 0.05 mm wide");
        return Err(Error::Unsupported(cause).advising(Advice::to("widen them").set("wall-width")));
    }
    Ok((cell, wall))
}

impl Outlines {
    pub fn new(maze: &Maze, style: &Style, format: Format) -> Result<Self> {
        let (layout, (cell, wall)) = (maze.layout(), widths(maze, style, format)?);
        // Tiles are walls already. They grow by a hair, so that two never meet in a mere point.
        let wall = if maze.is_tile_map() { (cell / 50.0).max(0.05) } else { wall };
        let rim = wall + 0.04 * cell;
        let bounds = layout.bounds();
        let longest = bounds.width().max(bounds.height()) * cell + 2.0 * rim;
        mazewright::limits::check(
            "millimetres along a side",
            longest.ceil() as u64,
            limits::SOLID_SIDE,
        )?;

        let scale = Scale {
            cell,
            bottom_left: Point::new(bounds.min.x - rim / cell, bounds.max.y + rim / cell),
        };
        let square =
            style.joins.map_or(layout.plan().grid.is_squares(), |joins| joins == Joins::Square);
        let doors = maze.doors();
        let lines = maze
            .cells()
            .flat_map(|cell| own_walls(maze, cell, &doors, |other| maze.contains(other)));
        let rock = scale.lines(border(maze, |cell| maze.is_solid(cell)))?;
        let mut walls = rock.clone();
        if !maze.is_tile_map() {
            walls.extend(scale.lines(lines)?);
        }
        let outline = scale.lines(border(maze, |_| true))?;
        let is_plain = square && layout.plan().grid.is_squares();
        Ok(Self {
            floor: grown(&outline, &outline, 2.0 * rim, is_plain)?,
            walls: grown(&rock, &walls, wall, square)?,
            marks: marks(maze, scale, wall / cell),
            scale,
        })
    }
}

/// The edges that have a cell that is `inside` on one side only.
fn border(maze: &Maze, inside: impl Fn(Cell) -> bool + Copy) -> impl Iterator<Item = Segment> {
    let layout = maze.layout();
    layout.cells().filter(move |&cell| inside(cell)).flat_map(move |cell| {
        let shared = layout.sides_where(cell, inside).filter(|side| !layout.wraps_at(cell, side));
        layout.edges(cell).filter(move |edge| !shared.contains(edge.side)).map(Segment::from)
    })
}

pub(super) fn corners<'a>(contours: impl IntoIterator<Item = &'a Contour>) -> u64 {
    contours.into_iter().map(|contour| contour.len() as u64).sum()
}

/// What is inside `loops`, together with `lines` drawn `width` millimetres wide.
fn grown(loops: &[Contour], lines: &[Contour], width: f64, square: bool) -> Result<Shapes> {
    headroom::check(corners(lines) * BYTES_A_CORNER)?;
    let round = ArcOptions { max_step: ArcOptions::MAX_STEP, ..ArcOptions::default() };
    let cap = if square { IntLineCap::Square } else { IntLineCap::Round(round) };
    let join =
        if square { IntLineJoin::Miter(ArcOptions::MAX_STEP) } else { IntLineJoin::Round(round) };
    let pen = IntStrokeStyle {
        start_cap: cap.clone(),
        end_cap: cap,
        join,
        ..IntStrokeStyle::new(micrometres(width))
    };
    let drawn = lines
        .stroke(&pen, false)
        .map_err(|error| Error::Unsupported(format!("the walls cannot be outlined: {error:?}")))?;
    Ok(combined(&drawn.concat(), loops, OverlayRule::Union))
}

pub(super) fn combined(subject: &[Contour], other: &[Contour], rule: OverlayRule) -> Shapes {
    Overlay::from_subj_and_clip(subject, other).overlay(rule, FillRule::EvenOdd)
}

fn marks(maze: &Maze, scale: Scale, wall: f64) -> Shapes {
    let doors = maze.doors();
    let goals = maze.goals().iter().filter(|&&goal| goal != maze.start()).map(|&goal| (goal, 4));
    let ends = goals
        .chain([(maze.start(), 24)])
        .filter(|&(cell, _)| doors.iter().all(|door| door.0 != cell));
    let mark = |(cell, corners): (Cell, u32)| {
        let radius = 0.6 * (scene::radius(maze.layout(), cell) - wall / 2.0);
        let corner = |it: Point| scale.point(maze.layout().centre(cell) + Point::new(it.x, -it.y));
        polygon(corners, radius, 0.0).into_iter().map(corner).collect()
    };
    combined(&ends.map(mark).collect::<Vec<Contour>>(), &[], OverlayRule::Subject)
}
