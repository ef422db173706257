//! Square mazes as tiles, a character each: `blocks`, `csv` and `movingai`.

use std::io::Write;

use mazewright::maze::Tiles;
use mazewright::{Address, Cell, CellMap, Grid, Maze, Sides};

use super::{WATER, marker};
use crate::{Error, Result};

pub(crate) fn blocks(
    out: &mut dyn Write,
    maze: &Maze,
    path: Option<&[Cell]>,
    corridor: u32,
) -> Result<()> {
    draw(out, maze, path, corridor, '#', 'o')
}

pub(super) fn draw(
    out: &mut dyn Write,
    maze: &Maze,
    path: Option<&[Cell]>,
    corridor: u32,
    wall: char,
    trail: char,
) -> Result<()> {
    let map = Map::new(maze, corridor)?;
    let floor = if map.is_framed() { ' ' } else { '.' };
    map.write(out, &map.marks(path, trail), [wall, floor, WATER], "")
}

pub(crate) fn csv(
    out: &mut dyn Write,
    maze: &Maze,
    path: Option<&[Cell]>,
    corridor: u32,
) -> Result<()> {
    let map = Map::new(maze, corridor)?;
    map.write(out, &map.marks(path, '.'), ['1', '0', WATER], ",")
}

/// The format has no way to mark the ends or a path.
pub(crate) fn movingai(
    out: &mut dyn Write,
    maze: &Maze,
    _: Option<&[Cell]>,
    corridor: u32,
) -> Result<()> {
    let map = Map::new(maze, corridor)?;
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", map.tiles.height(), map.tiles.width())?;
    map.write(out, &[], ['@', '.', 'W'], "")
}

/// A row, a column, and the character that stands there.
type Mark = (u32, u32, char);

struct Map<'a> {
    maze: &'a Maze,
    tiles: Tiles<'a>,
    corridor: u32,
    water: Option<CellMap<Option<bool>>>,
}

impl<'a> Map<'a> {
    fn new(maze: &'a Maze, corridor: u32) -> Result<Self> {
        let tiles = maze.tiles(corridor).map_err(|error| match error {
            mazewright::Error::Unsupported(cause) => {
                Error::Unsupported(format!("{cause}: use svg, png, pdf, maze or graph"))
            }
            other => other.into(),
        })?;
        Ok(Self { maze, tiles, corridor, water: water(maze)? })
    }

    /// Whether blank floor can be told from the page: walls must stand at both ends of nearly
    /// every row, and along most of the top and the bottom.
    fn is_framed(&self) -> bool {
        let (right, bottom) = (self.tiles.width() - 1, self.tiles.height() - 1);
        let mostly_wall = |length: u32, floor: &dyn Fn(u32) -> bool| {
            !floor(0)
                && !floor(length)
                && (0..=length).filter(|&at| floor(at)).count() <= length as usize / 2
        };
        let walled_row = |y| !self.tiles.is_floor(0, y) || !self.tiles.is_floor(right, y);
        [0, bottom].iter().all(|&y| mostly_wall(right, &|x| self.tiles.is_floor(x, y)))
            && [0, right].iter().all(|&x| mostly_wall(bottom, &|y| self.tiles.is_floor(x, y)))
            && (0..=bottom).all(walled_row)
    }

    /// The ends and the path, in reading order, one mark a tile.
    fn marks(&self, path: Option<&[Cell]>, trail: char) -> Vec<Mark> {
        let ends = std::iter::once(self.maze.start()).chain(self.maze.goals().iter().copied());
        let mut marks: Vec<Mark> = ends
            .filter_map(|cell| {
                let (x, y) = self.tiles.tile_of(cell);
                Some((y, x, marker(self.maze, cell)?))
            })
            .collect();
        for step in path.unwrap_or_default().windows(2) {
            self.walk(step[0], step[1], |x, y| marks.push((y, x, trail)));
        }
        marks.sort_by_key(|&(y, x, _)| (y, x));
        marks.dedup_by_key(|&mut (y, x, _)| (y, x));
        marks
    }

    /// Visits the tiles after the middle of `from`, up to the middle of `to`.
    fn walk(&self, from: Cell, to: Cell, mut visit: impl FnMut(u32, u32)) {
        let layout = self.maze.layout();
        let wraps = self.maze.passage_to(from, to).is_some_and(|side| layout.wraps_at(from, side));
        let toward = |at: u32, end: u32, length: u32| match (at.cmp(&end), wraps) {
            (std::cmp::Ordering::Equal, _) => at,
            (std::cmp::Ordering::Less, false) | (std::cmp::Ordering::Greater, true) => {
                (at + 1) % length
            }
            _ => (at + length - 1) % length,
        };
        let (mut at, end) = (self.tiles.tile_of(from), self.tiles.tile_of(to));
        while at != end {
            at =
                (toward(at.0, end.0, self.tiles.width()), toward(at.1, end.1, self.tiles.height()));
            visit(at.0, at.1);
        }
    }

    fn write(
        &self,
        out: &mut dyn Write,
        marks: &[Mark],
        [wall, floor, water]: [char; 3],
        between: &str,
    ) -> Result<()> {
        let mut marks = marks.iter().peekable();
        let mut line = String::new();
        for y in 0..self.tiles.height() {
            for x in 0..self.tiles.width() {
                line.push_str(if x > 0 { between } else { "" });
                line.push(match marks.next_if(|mark| (mark.0, mark.1) == (y, x)) {
                    Some(mark) => mark.2,
                    None if !self.tiles.is_floor(x, y) => wall,
                    None if self.is_water(x, y) => water,
                    None => floor,
                });
            }
            writeln!(out, "{line}")?;
            line.clear();
        }
        Ok(())
    }

    fn is_water(&self, x: u32, y: u32) -> bool {
        self.water.as_ref().is_some_and(|water| {
            let cell = self.maze.layout().cell(Address::new(x / self.corridor, y / self.corridor));
            cell.is_some_and(|cell| water[cell] == Some(true))
        })
    }
}

/// Which tiles are water, on a tile map where some floor is not joined to the floor beside it. A
/// maze keeps only the shores, so the side that has the start, or else comes first, is ground.
fn water(maze: &Maze) -> Result<Option<CellMap<Option<bool>>>> {
    if !maze.is_tile_map() || maze.cells().all(|cell| maze.openable(cell).is_empty()) {
        return Ok(None);
    }
    let layout = maze.layout();
    let mut wet = CellMap::new(layout.slots(), None)?;
    let mut stack = Vec::new();
    for first in std::iter::once(maze.start()).chain(maze.cells()) {
        if wet[first].is_none() {
            wet[first] = Some(false);
            stack.push((first, false));
        }
        while let Some((cell, here)) = stack.pop() {
            for side in Sides::SQUARE & layout.sides_where(cell, |other| !maze.is_solid(other)) {
                let (other, there) =
                    (layout.neighbour(cell, side), here == maze.is_open(cell, side));
                match wet[other].replace(there) {
                    None => stack.push((other, there)),
                    Some(known) if known == there => {}
                    Some(_) => {
                        return Err(Error::Unsupported(
                            "this map has a shore that tiles cannot show: use maze or graph".into(),
                        ));
                    }
                }
            }
        }
    }
    Ok(Some(wet))
}
