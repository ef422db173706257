//! Mazes as the arrays that numerical libraries take. The row comes before the column.

use mazewright::grid::Plan;
use mazewright::maze::Tiles;
use mazewright::{Cell, Grid, Layout, Maze, Side, Size, buffer, limits};

use crate::{Error, Result};

/// The most tiles in an array, as in [`Tiles::walls`].
const TILES: u64 = i32::MAX as u64;

/// A named array of any number of dimensions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Array {
    /// What an `npz` file calls it.
    pub name: &'static str,
    /// The length of each axis.
    pub shape: Vec<usize>,
    /// Its elements, with the last index changing fastest.
    pub elements: Elements,
}

/// The elements of an [`Array`], by their type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Elements {
    /// `bool`.
    Bool(Vec<bool>),
    /// `uint8`.
    U8(Vec<u8>),
    /// `int32`.
    I32(Vec<i32>),
    /// `int64`.
    I64(Vec<i64>),
    /// `uint64`.
    U64(Vec<u64>),
}

impl Array {
    /// The passages of a flat square maze, shaped `[2, rows, columns]`: first whether each cell is
    /// open downward, then whether it is open to the right. Ends and terrain are not in it.
    ///
    /// ```
    /// use mazewright::Recipe;
    /// use mazewright_formats::arrays::{Array, Elements};
    ///
    /// let corridor = Array::connections(&Recipe::new(2, 1).generate()?)?;
    /// assert_eq!(corridor.shape, [2, 1, 2]);
    /// assert_eq!(corridor.elements, Elements::Bool(vec![false, false, true, false]));
    /// # Ok::<(), mazewright_formats::Error>(())
    /// ```
    pub fn connections(maze: &Maze) -> Result<Self> {
        if let Some(what) = beyond_connections(maze) {
            return Err(Error::Unsupported(format!("an array of connections cannot hold {what}")));
        }
        let size = maze.layout().plan().size;
        Ok(Self {
            name: "connections",
            shape: vec![2, size.height as usize, size.width as usize],
            elements: Elements::Bool(connections(maze)?),
        })
    }

    /// Its [tiles](Maze::tiles), with 1 for a wall and 0 for a floor.
    pub fn tiles(maze: &Maze, corridor: u32) -> Result<Self> {
        let tiles = maze.tiles(corridor)?;
        let shape = vec![tiles.height() as usize, tiles.width() as usize];
        Ok(Self { name: "tiles", shape, elements: Elements::U8(tiles.walls()?) })
    }

    /// What each of those tiles costs, with 0 for a wall.
    pub fn costs(maze: &Maze, corridor: u32) -> Result<Self> {
        let tiles = maze.tiles(corridor)?;
        let cost = |x, y| if tiles.is_floor(x, y) { tiles.cost(x, y) } else { 0 };
        let (shape, costs) = each_tile(&tiles, cost)?;
        Ok(Self { name: "costs", shape, elements: Elements::U8(costs) })
    }

    /// Whether each of those tiles lies on `path`.
    pub fn path_tiles(maze: &Maze, corridor: u32, path: &[Cell]) -> Result<Self> {
        let tiles = maze.tiles(corridor)?;
        let (shape, mut on_path) = each_tile(&tiles, |_, _| false)?;
        let moves = path.array_windows().flat_map(|&[from, to]| tiles.along(from, to));
        for (x, y) in moves.chain(path.first().map(|&cell| tiles.tile_of(cell))) {
            on_path[y as usize * shape[1] + x as usize] = true;
        }
        Ok(Self { name: "path", shape, elements: Elements::Bool(on_path) })
    }
}

fn each_tile<T>(tiles: &Tiles, value: impl Fn(u32, u32) -> T) -> Result<(Vec<usize>, Vec<T>)> {
    let size = Size::new(tiles.width(), tiles.height());
    limits::check("tiles in an array", size.area(), TILES)?;
    let mut values = buffer::reserved(size.area() as usize)?;
    for y in 0..size.height {
        values.extend((0..size.width).map(|x| value(x, y)));
    }
    Ok((vec![size.height as usize, size.width as usize], values))
}

/// The maze whose [connections](Array::connections) are `open`, with its ends in the corners.
pub fn from_connections(size: Size, open: &[bool]) -> Result<Maze> {
    if open.len() as u64 != 2 * size.area() {
        return Err(Error::Unreadable(format!("{size} cells cannot have {} sides", open.len())));
    }
    let mut maze = Maze::walled(Layout::squares(size.width, size.height)?)?;
    let planes = open.chunks(size.area() as usize).zip([Side::SOUTH, Side::EAST]);
    for (plane, side) in planes {
        for cell in (0..plane.len()).filter(|&index| plane[index]).map(Cell::from_index) {
            if !maze.layout().sides(cell).contains(side) {
                let at = maze.layout().address(cell);
                return Err(Error::Unreadable(format!(
                    "row {}, column {}: a connection leads off the grid; plane 0 must be open downward, and plane 1 to the right",
                    at.row, at.column
                )));
            }
            maze.open(cell, side);
        }
    }
    Ok(maze)
}

/// What a maze has that "down" and "right" cannot say, if anything.
pub(crate) fn beyond_connections(maze: &Maze) -> Option<String> {
    beyond_flat_squares(maze.layout().plan())
        .or_else(|| maze.is_woven().then(|| "weave".into()))
        .or_else(|| maze.has_diagonals().then(|| "diagonal moves".into()))
}

pub(crate) fn beyond_flat_squares(plan: &Plan) -> Option<String> {
    if !plan.grid.is_squares() {
        Some(format!("the {} grid", plan.grid))
    } else if plan.levels > 1 {
        Some("levels".into())
    } else {
        plan.wrap.map(|_| "wrap".into())
    }
}

pub(crate) fn connections(maze: &Maze) -> Result<Vec<bool>> {
    let slots = maze.layout().slots();
    let mut open = buffer::filled(2 * slots, false)?;
    let (down, right) = open.split_at_mut(slots);
    for (index, (down, right)) in down.iter_mut().zip(right).enumerate() {
        let exits = maze.exits(Cell::from_index(index));
        (*down, *right) = (exits.contains(Side::SOUTH), exits.contains(Side::EAST));
    }
    Ok(open)
}
