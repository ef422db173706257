//! What a mouse draws on the maze.

use std::collections::{BTreeMap, BTreeSet};

use super::arena::cell_at;
use super::command::Stroke;
use crate::{Cell, Grid, Maze, Side};

/// The colours, the text and the walls that a mouse has set. None of it changes the maze.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    colours: BTreeMap<Cell, char>,
    texts: BTreeMap<Cell, Box<str>>,
    walls: BTreeSet<(Cell, Side)>,
}

impl Sketch {
    /// The letter that mms has for the colour of `cell`: one of `kbacgorwy`, or of the dark `BCAGORVY`.
    pub fn colour(&self, cell: Cell) -> Option<char> {
        self.colours.get(&cell).copied()
    }

    /// Up to ten printable ASCII characters.
    pub fn text(&self, cell: Cell) -> Option<&str> {
        self.texts.get(&cell).map(|text| &**text)
    }

    /// Whether the mouse says that there is a wall here, rightly or not.
    pub fn has_wall(&self, cell: Cell, side: Side) -> bool {
        self.walls.contains(&(cell, side))
    }

    /// Returns whether anything changed. A cell outside the maze is ignored.
    pub(super) fn draw(&mut self, arena: &Maze, stroke: &Stroke) -> bool {
        let cell = |&(x, y): &(i32, i32)| cell_at(arena, x, y);
        match stroke {
            Stroke::Wall(at, side, stands) => {
                cell(at).is_some_and(|cell| self.set_wall(arena, cell, *side, *stands))
            }
            Stroke::Colour(at, new) => cell(at).is_some_and(|it| put(&mut self.colours, it, *new)),
            Stroke::Text(at, new) => {
                cell(at).is_some_and(|it| put(&mut self.texts, it, new.clone()))
            }
            Stroke::ClearColours => !std::mem::take(&mut self.colours).is_empty(),
            Stroke::ClearTexts => !std::mem::take(&mut self.texts).is_empty(),
        }
    }

    fn set_wall(&mut self, arena: &Maze, cell: Cell, side: Side, stands: bool) -> bool {
        let (layout, changes) = (arena.layout(), self.has_wall(cell, side) != stands);
        let far_face = (layout.sides(cell).contains(side))
            .then(|| (layout.neighbour(cell, side), layout.back(cell, side)));
        for face in far_face.into_iter().chain([(cell, side)]) {
            if stands {
                self.walls.insert(face);
            } else {
                self.walls.remove(&face);
            }
        }
        changes
    }
}

fn put<T: PartialEq>(values: &mut BTreeMap<Cell, T>, cell: Cell, new: Option<T>) -> bool {
    let changes = values.get(&cell) != new.as_ref();
    match new {
        Some(new) => values.insert(cell, new),
        None => values.remove(&cell),
    };
    changes
}
