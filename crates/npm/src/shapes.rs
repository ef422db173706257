//! A maze's cells, walls and passages as lists of numbers, the same on every grid.

use mazewright::grid::Point;
use mazewright::play::Heading;
use mazewright::{Address, Cell, Grid, buffer, settings};
use mazewright_formats::scene::{self, Segment};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::maze::Held;

/// How far, in cells, the straight lines that stand for an arc may stray from it.
const TOLERANCE: f64 = 0.005;

#[wasm_bindgen(getter_with_clone)]
pub struct TileMap {
    pub width: u32,
    pub height: u32,
    /// The column and row of the start, and then of each goal.
    pub ends: Vec<u32>,
    walls: Vec<u8>,
}

#[wasm_bindgen]
impl TileMap {
    pub fn into_walls(self) -> Vec<u8> {
        self.walls
    }
}

#[wasm_bindgen]
impl Held {
    pub fn walls(&self) -> Result<Vec<f32>> {
        let (maze, doors, mut lines) = (self.maze(), self.maze().doors(), Vec::new());
        for cell in maze.cells() {
            for wall in scene::own_walls(maze, cell, &doors, |other| maze.contains(other)) {
                add_lines(&mut lines, wall)?;
            }
        }
        Ok(lines)
    }

    pub fn route(&self, cells: &[f64]) -> Result<Vec<f32>> {
        let (mut path, mut lines) = (buffer::reserved(cells.len())?, Vec::new());
        for &number in cells {
            path.push(self.cell(number)?);
        }
        for &segment in scene::route(self.maze(), &path).iter().flatten() {
            add_lines(&mut lines, segment)?;
        }
        Ok(lines)
    }

    pub fn outline(&self, cell: f64) -> Result<Vec<f32>> {
        let mut corners = Vec::new();
        for edge in self.maze().layout().edges(self.cell(cell)?) {
            for corner in Segment::from(edge).flattened(TOLERANCE) {
                corners.extend_from_slice(&pair(corner));
            }
        }
        Ok(corners)
    }

    /// A slot that a mask leaves out has none.
    pub fn centres(&self) -> Result<Vec<f32>> {
        let layout = self.maze().layout();
        let mut centres = buffer::filled(layout.slots(), [f32::NAN; 2])?;
        for cell in layout.cells() {
            centres[cell.index()] = pair(layout.centre(cell));
        }
        Ok(centres.into_flattened())
    }

    pub fn costs(&self) -> Result<Vec<u8>> {
        let mut costs = buffer::filled(self.maze().layout().slots(), 0)?;
        for cell in self.maze().cells() {
            costs[cell.index()] = self.maze().cell_cost(cell);
        }
        Ok(costs)
    }

    pub fn passages(&self) -> Result<Vec<u32>> {
        let mut ends = Vec::new();
        for (cell, side) in self.maze().passages() {
            buffer::extend(&mut ends, &[cell, self.maze().follow(cell, side)].map(number))?;
        }
        Ok(ends)
    }

    pub fn neighbours(&self, cell: f64) -> Result<Vec<u32>> {
        let (maze, cell) = (self.maze(), self.cell(cell)?);
        Ok(maze.exits(cell).into_iter().map(|side| number(maze.follow(cell, side))).collect())
    }

    pub fn next(&self, cell: f64, heading: &str) -> Result<Option<u32>> {
        let (maze, cell) = (self.maze(), self.cell(cell)?);
        let side = heading.parse::<Heading>()?.side(maze, cell, maze.exits(cell));
        Ok(side.map(|side| number(maze.follow(cell, side))))
    }

    pub fn address(&self, cell: f64) -> Result<Vec<u32>> {
        let at = self.maze().layout().address(self.cell(cell)?);
        Ok(vec![at.column, at.row, at.level])
    }

    pub fn cell_of(&self, column: u32, row: u32, level: u32) -> Option<u32> {
        self.maze().layout().cell(Address::new(column, row).on_level(level)).map(number)
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Option<u32> {
        self.maze().layout().cell_at(Point::new(x, y)).map(number)
    }

    pub fn tiles(&self, corridor: &str) -> Result<TileMap> {
        let maze = self.maze();
        let most = mazewright::limits::CORRIDOR_TILES as u32;
        let tiles = maze.tiles(settings::number("corridor", corridor, 1..=most)?)?;
        let mut ends = Vec::new();
        for &end in [maze.start()].iter().chain(maze.goals()) {
            ends.extend_from_slice(&<[u32; 2]>::from(tiles.tile_of(end)));
        }
        Ok(TileMap { width: tiles.width(), height: tiles.height(), ends, walls: tiles.walls()? })
    }
}

fn number(cell: Cell) -> u32 {
    cell.index() as u32
}

fn pair(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

/// Adds the two ends of each straight line in `segment`.
fn add_lines(lines: &mut Vec<f32>, segment: Segment) -> Result<()> {
    let mut from = pair(segment.from);
    for to in segment.flattened(TOLERANCE).map(pair) {
        buffer::extend(lines, [from, to].as_flattened())?;
        from = to;
    }
    Ok(())
}
