//! Mazes as the arrays that numerical libraries take. The row comes before the column.

use mazewright::grid::Plan;
use mazewright::{Cell, Grid, Maze, Side, buffer};

use crate::{Error, Result};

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
