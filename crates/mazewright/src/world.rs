//! A square maze without end, of which any piece can be made alone.

use crate::maze::Room;
use crate::recipe::Chunk;
use crate::{Address, Cell, Error, Grid, Layout, Maze, Recipe, Result, Size, limits};

/// A square maze that goes on in every direction. It stores nothing but a recipe.
///
/// Each chunk is a perfect maze, unless the recipe asks for loops, and neighbours agree on the
/// [gates](Maze::gates) between them. So every rectangle of chunks is connected.
///
/// ```
/// use mazewright::recipe::Chunk;
/// use mazewright::{Recipe, Side, World};
///
/// let world = World::new(&Recipe::new(16, 16).with_seed(7))?;
/// let rows = |x, side| {
///     let maze = world.chunk(Chunk::new(x, -40))?;
///     let gates = maze.gates().iter().filter(|gate| gate.1 == side);
///     Ok::<Vec<u32>, mazewright::Error>(gates.map(|gate| maze.layout().address(gate.0).row).collect())
/// };
/// assert_eq!(rows(1_000_000, Side::EAST)?, rows(1_000_001, Side::WEST)?);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct World {
    recipe: Recipe,
    size: Size,
}

impl World {
    /// The world whose chunks have the size, the generator and the texture of `recipe`.
    pub fn new(recipe: &Recipe) -> Result<Self> {
        let recipe = Recipe { chunk: Some(Chunk::default()), ..recipe.clone() }.resolve()?;
        Ok(Self { size: recipe.size_or_default()?, recipe })
    }

    /// The columns and rows of a chunk.
    pub fn chunk_size(&self) -> Size {
        self.size
    }

    /// Makes one chunk. It is the maze of the recipe with [`Recipe::chunk`] set.
    pub fn chunk(&self, chunk: Chunk) -> Result<Maze> {
        Recipe { chunk: Some(chunk), ..self.recipe.clone() }.generate()
    }

    /// The chunk that holds a cell of the world, and the cell's address in it. Cell 0,0 is the first
    /// of chunk 0,0.
    pub fn locate(&self, column: i64, row: i64) -> (Chunk, Address) {
        let (width, height) = (i64::from(self.size.width), i64::from(self.size.height));
        let at = Address::new(column.rem_euclid(width) as u32, row.rem_euclid(height) as u32);
        (Chunk::new(column.div_euclid(width), row.div_euclid(height)), at)
    }

    /// A rectangle of `chunks` from `corner`, joined into one maze. Its gates are those round its
    /// outside, and its ends are its first cell and its last.
    pub fn region(&self, corner: Chunk, chunks: Size) -> Result<Maze> {
        let too_large = Error::TooLarge { what: "cells", limit: limits::CELLS };
        let width = self.size.width.checked_mul(chunks.width);
        let (width, height) =
            width.zip(self.size.height.checked_mul(chunks.height)).ok_or(too_large)?;
        let mut whole = Maze::walled(Layout::squares(width, height)?)?;
        let (mut gates, mut rooms) = (Vec::new(), Vec::new());
        for place in Room::new(Address::default(), chunks).addresses() {
            let part = self.chunk(corner.moved(place.column.into(), place.row.into()))?;
            let shifted = |at: Address| {
                let (left, top) = (place.column * self.size.width, place.row * self.size.height);
                Address::new(left + at.column, top + at.row)
            };
            let placed = |cell: Cell| {
                let at = shifted(part.layout().address(cell));
                Cell::from_index(at.row as usize * width as usize + at.column as usize)
            };
            for (cell, side) in part.passages() {
                let dig = if part.is_tunnel(cell, side) { Maze::tunnel } else { Maze::open };
                dig(&mut whole, placed(cell), side);
            }
            for &(cell, side) in part.gates() {
                if whole.layout().sides(placed(cell)).contains(side) {
                    whole.open(placed(cell), side);
                } else {
                    gates.push((placed(cell), side));
                }
            }
            for cell in part.cells().filter(|_| part.has_terrain()) {
                whole.set_cell_cost(placed(cell), part.cell_cost(cell))?;
            }
            rooms.extend(part.rooms().iter().map(|it| Room::new(shifted(it.corner), it.size)));
        }
        whole.set_gates(gates)?;
        whole.set_rooms(rooms)?;
        Ok(whole)
    }
}
