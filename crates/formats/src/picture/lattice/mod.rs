//! Pictures whose walls stand on a regular square lattice, recovered cell by cell.

mod axis;
mod survey;

pub(super) use axis::Axis;

use mazewright::grid::{Plan, Point};
use mazewright::{Address, Cell, GridKind, Layout, Maze, Side, Size};

use super::ends::{Choice, Clues, Spot, nearest_cell};
use super::ink::Drawing;
use super::raster::{Area, Blobs, Plane, Touch};
use super::{PictureOptions, no_maze};
use crate::Result;

/// A lattice, and the maze on it.
pub(super) struct Lattice {
    pub columns: Axis,
    pub rows: Axis,
    pub clues: Clues,
    /// Which cells, sides and posts are open, as the tiles of a maze written in blocks: cell
    /// `x, y` is tile `2x + 1, 2y + 1`. What is outside the outline is not open.
    floor: Plane<bool>,
    outside: Plane<bool>,
}

impl Lattice {
    /// The lattice of `drawing`, if every wall is on one.
    pub fn find(drawing: &Drawing) -> Result<Option<Self>> {
        let (Some(columns), Some(rows)) = (Axis::fit(drawing, false), Axis::fit(drawing, true))
        else {
            return Ok(None);
        };
        let (columns, rows) = (columns.squared(rows), rows.squared(columns));
        let Some(mut floor) = survey::tiles(drawing, columns, rows)? else { return Ok(None) };
        let outside = remove_outside(&mut floor)?;
        let pieces = Blobs::of(&floor, Touch::Sides)?;
        let cells = columns.cells * rows.cells;
        if cells < 2
            || pieces.largest() < 3
            || (pieces.all.len() > 20 && 8 * pieces.largest() < pieces.total())
        {
            return Err(no_maze("it shows boxes, with no passages between them"));
        }
        let is_gap = |x, y| floor[(x, y)] && is_door(&outside, (x, y));
        let gaps = Blobs::of(&Plane::from_fn(floor.width, floor.height, is_gap)?, Touch::Sides)?;
        let openings = openings(&floor, &gaps, &pieces, columns, rows)?;
        let locate = |point: Point| {
            let (column, row) = (columns.cell_at(point.x)?, rows.cell_at(point.y)?);
            let is_floor = floor[(2 * column + 1, 2 * row + 1)];
            is_floor.then(|| Address::new(column as u32, row as u32))
        };
        let mut clues =
            Clues::new(&openings, &drawing.marks, columns.pitch.max(rows.pitch), &locate);
        clues.gaps = gaps.all.len();
        Ok(Some(Self { columns, rows, clues, floor, outside }))
    }

    /// The maze and its ends.
    pub fn maze(&self, options: &PictureOptions) -> Result<(Maze, Choice)> {
        let width = self.columns.cells;
        let size = Size::new(width as u32, self.rows.cells as u32);
        let tile = |cell: Cell| (2 * (cell.index() % width) + 1, 2 * (cell.index() / width) + 1);
        let cells = (0..size.area() as usize).map(Cell::from_index);
        let plan = Plan::new(GridKind::Square, size);
        let layout = if cells.clone().any(|cell| self.outside[tile(cell)]) {
            Layout::masked(plan, |cell| !self.outside[tile(cell)])?
        } else {
            Layout::new(plan)?
        };
        let mut maze = Maze::walled(layout)?;
        for cell in cells.clone() {
            maze.set_solid(cell, !self.floor[tile(cell)])?;
        }
        for cell in cells {
            let (x, y) = tile(cell);
            for (side, between) in [(Side::EAST, (x + 1, y)), (Side::SOUTH, (x, y + 1))] {
                if self.floor[between] {
                    maze.open(cell, side);
                }
            }
        }
        maze.set_doors(self.clues.openings() > 0);
        let mut options = options.clone();
        if options.snap_ends {
            for end in options.start.iter_mut().chain(&mut options.goals) {
                let [column, row] = [(self.columns, end.column), (self.rows, end.row)]
                    .map(|(axis, at)| ((f64::from(at) + 0.5 - axis.origin) / axis.pitch) as u32);
                *end = nearest_cell(&maze, Address::new(column, row));
            }
        }
        let choice = self.clues.choose(&options, Some(self.default_ends(&maze, size)))?;
        Ok((maze, choice))
    }

    fn default_ends(&self, maze: &Maze, size: Size) -> Choice {
        let is_contest_size = size.width == size.height && [16, 32].contains(&size.width);
        if is_contest_size && self.clues.openings() == 0 && maze.cell_count() as u64 == size.area()
        {
            let half = size.width / 2;
            let centre = [(half - 1, half - 1), (half, half - 1), (half - 1, half), (half, half)];
            return Choice {
                start: (Address::new(0, size.height - 1), "bottom left, as in micromouse"),
                goals: (
                    centre.map(|(column, row)| Address::new(column, row)).to_vec(),
                    "the centre",
                ),
            };
        }
        Choice::corners(maze, Address::new(0, 0), Address::new(size.width - 1, size.height - 1))
    }
}

/// Takes what is outside the outline from the floor, and returns it. Round a maze that is no
/// rectangle, that is all that surrounds the posts which no wall touches.
fn remove_outside(floor: &mut Plane<bool>) -> Result<Plane<bool>> {
    let (width, height) = (floor.width, floor.height);
    let mut outside = Plane::new(width, height)?;
    let bare = Plane::from_fn(width / 2 + 1, height / 2 + 1, |x, y| floor[(2 * x, 2 * y)])?;
    // A wide door has bare posts too, but few.
    if bare.area().rim().filter(|&at| bare[at]).count() > 2 {
        let posts = Blobs::of(&bare, Touch::Corners)?;
        for blob in posts.all.iter().filter(|blob| blob.bounds.meets_edge(bare.width, bare.height))
        {
            for (x, y) in posts.pixels(blob) {
                Area::block(2 * x, 2 * y, 1)
                    .widened(1)
                    .clipped(width, height)
                    .pixels()
                    .for_each(|at| outside[at] = true);
            }
        }
    }
    floor.values.iter_mut().zip(&outside.values).for_each(|(floor, outside)| *floor &= !outside);
    // What is left of the outside is notches one cell wide: small pieces that are open to it.
    let pieces = Blobs::of(floor, Touch::Sides)?;
    if outside.values.contains(&true) {
        for piece in pieces.all.iter().filter(|piece| 10 * piece.size < pieces.largest()) {
            if pieces.pixels(piece).any(|at| is_door(&outside, at)) {
                pieces.pixels(piece).for_each(|at| (floor[at], outside[at]) = (false, true));
            }
        }
    }
    Ok(outside)
}

fn is_door(outside: &Plane<bool>, (x, y): (usize, usize)) -> bool {
    outside.neighbours((x, y)).count() < 4 || outside.around(x, y).contains(&true)
}

/// The gaps in the outline, each with the cell that it leads into.
fn openings(
    floor: &Plane<bool>,
    gaps: &Blobs,
    pieces: &Blobs,
    columns: Axis,
    rows: Axis,
) -> Result<Vec<Spot>> {
    let mut inside = Plane::new(floor.width, floor.height)?;
    // With more than two gaps, those that lead nowhere are dents in the outline.
    let least = if gaps.all.len() > 2 { pieces.largest() / 20 } else { 0 };
    pieces.paint(&mut inside, true, &|piece| piece.size >= least);
    let spot = |(x, y): (usize, usize)| {
        let (column, row) =
            inside.neighbours((x, y)).find(|&at| inside[at] && at.0 % 2 == 1 && at.1 % 2 == 1)?;
        let point = Point::new(columns.line(x as f64 / 2.0), rows.line(y as f64 / 2.0));
        Some(Spot { point, address: Address::new(column as u32 / 2, row as u32 / 2) })
    };
    Ok(gaps.all.iter().filter_map(|gap| gaps.pixels(gap).find_map(spot)).collect())
}
