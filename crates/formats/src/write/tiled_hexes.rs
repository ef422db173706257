//! A hex maze as hexagonal tiles: one for each cell, and one for each wall or passage round it.
//!
//! Two passages' tiles touch only where they leave the same cell, so the same places are joined.

use mazewright::buffer::filled;
use mazewright::{Cell, Grid, Maze, Side};

use crate::scene::{self, tile_kinds};
use crate::{Error, Result};

/// From a cell's tile to the tile of each side. Cells are on the odd rows, which are shifted right.
const STEPS: [(i32, i32); 6] = [(1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Copy, Default)]
pub(super) struct HexTile {
    /// [`WALL`](tile_kinds::WALL), [`FLOOR`](tile_kinds::FLOOR) or
    /// [`SOLUTION`](tile_kinds::SOLUTION); or none, outside the maze.
    pub kind: Option<u8>,
    pub cost: u8,
}

pub(super) struct HexTiles {
    pub width: u32,
    pub height: u32,
    tiles: Vec<HexTile>,
}

impl HexTiles {
    pub fn new(maze: &Maze, solution: &[Cell], corridor: u32) -> Result<Self> {
        let (layout, doors) = (maze.layout(), maze.doors());
        let size = layout.plan().size;
        if layout.plan().levels > 1 || corridor > 1 {
            return Err(Error::Unsupported(
                "a tiled map of hexagons has one level, and corridors that are one tile wide"
                    .into(),
            ));
        }
        let longest = 2 * u64::from(size.width.max(size.height)) + 2;
        mazewright::limits::check("tiles along a side", longest, i32::MAX as u64)?;
        let (width, height) =
            (2 * size.width + 1 + u32::from(size.height > 1), 2 * size.height + 1);
        let count = usize::try_from(u64::from(width) * u64::from(height)).unwrap_or(usize::MAX);
        let mut tiles = filled(count, HexTile::default())?;
        let index = |cell: Cell, side: Option<Side>| {
            let ((x, y), step) =
                (Self::tile_of(maze, cell), side.map_or((0, 0), |it| STEPS[it.index()]));
            y.wrapping_add_signed(step.1) as usize * width as usize
                + x.wrapping_add_signed(step.0) as usize
        };
        for cell in layout.cells() {
            let (walls, cost) = (scene::wall_sides(maze, cell, &doors), maze.cell_cost(cell));
            for side in layout.edges(cell).map(|edge| Some(edge.side)).chain([None]) {
                let is_wall = maze.is_solid(cell) || side.is_some_and(|side| walls.contains(side));
                let tile = &mut tiles[index(cell, side)];
                tile.cost = if tile.kind.is_some() { tile.cost.min(cost) } else { cost };
                tile.kind = Some(if is_wall { tile_kinds::WALL } else { tile_kinds::FLOOR });
            }
        }
        for (place, &cell) in solution.iter().enumerate() {
            let onward = solution.get(place + 1).and_then(|&next| maze.passage_to(cell, next));
            for side in [None, onward] {
                tiles[index(cell, side)].kind = Some(tile_kinds::SOLUTION);
            }
        }
        Ok(Self { width, height, tiles })
    }

    pub fn tile_of(maze: &Maze, cell: Cell) -> (u32, u32) {
        let at = maze.layout().address(cell);
        (2 * at.column + at.row % 2 + 1, 2 * at.row + 1)
    }

    pub fn get(&self, x: u32, y: u32) -> HexTile {
        self.tiles[y as usize * self.width as usize + x as usize]
    }
}
