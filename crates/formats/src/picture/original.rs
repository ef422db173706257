//! The picture that a maze was read from, and where the maze lies in it.

use std::io::Write;
use std::sync::Arc;

use mazewright::buffer::filled;
use mazewright::grid::Point;
use mazewright::small::leave_out;
use mazewright::{Address, Cell, Grid, Layout, Maze, Size};

use super::draw::{Encoding, Overlay, SolutionColours};
use super::lattice::Axis;
use super::limits::MAX_STUDIED_PIXELS;
use super::options::{Kind, PictureOptions};
use super::raster::{Decoded, Image};
use super::tiles::TileColours;
use super::{centre, file};
use crate::{Error, Result};

/// Where the cells are.
#[derive(Clone, Debug)]
pub(super) enum Geometry {
    /// As Mazewright drew them, from `origin`, at `scale` pixels to a cell.
    Drawn {
        layout: Arc<Layout>,
        origin: Point,
        scale: f64,
    },
    Tiles {
        columns: Axis,
        rows: Axis,
    },
    Lattice {
        columns: Axis,
        rows: Axis,
    },
    Pixels {
        corridor: f64,
    },
}

/// A picture, upright and with no transparency. Points in it are in pixels from its top left
/// corner, so the middle of the first pixel is 0.5, 0.5.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) raster: Image,
    pub(super) geometry: Geometry,
    /// How many times it was scaled down.
    pub(super) reduction: usize,
}

impl Picture {
    /// The picture as [`read`](super::read) sees it with these options, without looking for a
    /// maze. Its addresses are its pixels.
    pub fn open(bytes: &[u8], options: &PictureOptions) -> Result<Self> {
        leave_out("pictures")?;
        Ok(Self::of(file::decode(bytes, options.page, options.max_cells)?, options)?.0)
    }

    /// The picture, and its two colours if each pixel is a tile.
    pub(super) fn of(
        decoded: Decoded,
        options: &PictureOptions,
    ) -> Result<(Self, Option<TileColours>)> {
        let mut raster = decoded.image;
        raster.flatten();
        let colours = TileColours::of(&raster, options);
        let most = options.max_cells.clamp(1, MAX_STUDIED_PIXELS) as usize;
        let fits = |&factor: &usize| {
            raster.width.div_ceil(factor) * raster.height.div_ceil(factor) <= most
        };
        let reduction = (1..=raster.width.max(raster.height))
            .find(fits)
            .filter(|_| colours.is_none())
            .unwrap_or(1);
        if reduction > 1 {
            raster = raster.reduced(reduction)?;
        }
        let [columns, rows] = [raster.width, raster.height].map(Axis::of_pixels);
        Ok((Self { raster, geometry: Geometry::Tiles { columns, rows }, reduction }, colours))
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.raster.width as u32, self.raster.height as u32)
    }

    /// How its maze was read. Its cells are the picture's pixels only if their sizes are the same.
    pub fn kind(&self) -> Kind {
        match self.geometry {
            Geometry::Tiles { .. } => Kind::Tiles,
            Geometry::Lattice { .. } | Geometry::Drawn { .. } => Kind::Lattice,
            Geometry::Pixels { .. } => Kind::Pixels,
        }
    }

    /// Its pixels in reading order, four bytes each, as a canvas takes them.
    pub fn rgba(&self) -> Result<Vec<u8>> {
        let mut bytes = filled(4 * self.raster.len(), u8::MAX)?;
        for (pixel, rgba) in bytes.chunks_exact_mut(4).enumerate() {
            rgba[..3].copy_from_slice(&self.raster.colour(pixel));
        }
        Ok(bytes)
    }

    /// The usual width of a corridor, in pixels.
    pub fn corridor(&self) -> f64 {
        match self.geometry {
            Geometry::Drawn { scale, .. } => 0.8 * scale,
            Geometry::Lattice { columns, rows } | Geometry::Tiles { columns, rows } => {
                columns.corridor().min(rows.corridor())
            }
            Geometry::Pixels { corridor } => corridor,
        }
    }

    /// The middle of the cell with this address.
    pub fn point_of(&self, address: Address) -> Point {
        let (x, y) = (f64::from(address.column) + 0.5, f64::from(address.row) + 0.5);
        match self.geometry {
            Geometry::Lattice { columns, rows } | Geometry::Tiles { columns, rows } => {
                Point::new(columns.line(x), rows.line(y))
            }
            Geometry::Drawn { ref layout, origin, scale } => {
                origin
                    + layout.cell(address).map(|cell| layout.centre(cell)).unwrap_or_default()
                        * scale
            }
            Geometry::Pixels { .. } => Point::new(x, y),
        }
    }

    /// `options`, with each end that is a click moved to the nearest cell of `maze`.
    pub(super) fn snapped(&self, options: &PictureOptions, maze: &Maze) -> PictureOptions {
        let (mut snapped, are_clicks) = (options.clone(), options.snap_ends);
        for end in snapped.start.iter_mut().chain(&mut snapped.goals).filter(|_| are_clicks) {
            let click = Point::new(f64::from(end.column) + 0.5, f64::from(end.row) + 0.5);
            *end = self
                .nearest(maze.cells().map(|it| maze.layout().address(it)), click)
                .unwrap_or(*end);
        }
        snapped
    }

    /// The first of `places` that is nearest to `point`.
    pub(super) fn nearest(
        &self,
        places: impl Iterator<Item = Address>,
        point: Point,
    ) -> Option<Address> {
        let measured = places.map(|at| (self.point_of(at).distance(point), at));
        measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// The address under `point`, if it is on the maze's grid. It may be a wall's.
    pub fn address_at(&self, point: Point) -> Option<Address> {
        let pixel = |at: f64, side: usize| (0.0..side as f64).contains(&at).then_some(at as usize);
        let (column, row) = match self.geometry {
            Geometry::Drawn { ref layout, origin, scale } => {
                return layout
                    .cell_at((point - origin) * scale.recip())
                    .map(|cell| layout.address(cell));
            }
            Geometry::Lattice { columns, rows } | Geometry::Tiles { columns, rows } => {
                (columns.cell_at(point.x)?, rows.cell_at(point.y)?)
            }
            Geometry::Pixels { .. } => {
                (pixel(point.x, self.raster.width)?, pixel(point.y, self.raster.height)?)
            }
        };
        Some(Address::new(column as u32, row as u32))
    }

    /// A line that takes the route of `path` along the middle of the corridors. `maze` is the one
    /// that was read from this picture.
    pub fn centre_line(&self, maze: &Maze, path: &[Cell]) -> Result<Vec<Point>> {
        let size = match self.geometry {
            Geometry::Lattice { columns, rows } | Geometry::Tiles { columns, rows } => {
                Size::new(columns.cells as u32, rows.cells as u32)
            }
            Geometry::Drawn { ref layout, .. } => layout.plan().size,
            Geometry::Pixels { .. } => self.size(),
        };
        if maze.layout().plan().size != size
            || path.iter().any(|&cell| !maze.layout().contains(cell))
        {
            return Err(Error::Unsupported("the maze or the path is not this picture's".into()));
        }
        match self.geometry {
            Geometry::Pixels { corridor } if !path.is_empty() => centre::line(maze, path, corridor),
            _ => Ok(path.iter().map(|&cell| self.point_of(maze.layout().address(cell))).collect()),
        }
    }

    /// Writes the picture with the [`centre_line`](Self::centre_line) of `path` in blue, the start
    /// in green and the goals in red. With an empty path, only the ends are drawn.
    pub fn write_solution(
        &self,
        out: &mut dyn Write,
        encoding: Encoding,
        maze: &Maze,
        path: &[Cell],
    ) -> Result<()> {
        self.write_solution_in(out, encoding, maze, path, SolutionColours::default())
    }

    /// The same as [`write_solution`](Self::write_solution), in these colours.
    pub fn write_solution_in(
        &self,
        out: &mut dyn Write,
        encoding: Encoding,
        maze: &Maze,
        path: &[Cell],
        colours: SolutionColours,
    ) -> Result<()> {
        leave_out("pictures")?;
        let line = self.centre_line(maze, path)?;
        let point = |&cell: &Cell| self.point_of(maze.layout().address(cell));
        let goals: Vec<Point> = maze.goals().iter().map(point).collect();
        let mut overlay = Overlay::new(&self.raster, colours)?;
        let longest_step = match self.geometry {
            Geometry::Lattice { columns, rows } if maze.layout().plan().wrap.is_some() => {
                columns.pitch.max(rows.pitch) * if maze.is_woven() { 2.5 } else { 1.5 }
            }
            // Stairs and wrapped edges are the only longer steps.
            Geometry::Drawn { scale, .. } => scale * if maze.is_woven() { 2.5 } else { 1.5 },
            _ => f64::INFINITY,
        };
        overlay.solution(&line, point(&maze.start()), &goals, self.corridor(), longest_step)?;
        overlay.write(out, encoding)
    }
}
