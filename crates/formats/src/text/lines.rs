//! Square mazes drawn with lines: four characters and two lines a cell.

use std::io::Write;

use mazewright::{Address, Cell, CellMap, Grid, Maze, Side, Sides};

use super::{box_post, empty_line, marker, tiles};
use crate::{Error, Result};

/// The characters of one kind of drawing.
pub(crate) struct Pen {
    /// Every post, or none to join the walls with box drawing.
    pub post: Option<char>,
    across: &'static str,
    down: char,
    /// A wall that a passage runs under.
    dashed_across: &'static str,
    dashed_down: char,
    pub outside: char,
    pub solid: char,
    trail: char,
    /// The path on a tile map, where a star could be taken for a wall.
    tile_trail: char,
    /// Whether every slot is drawn as a cell, and the outline has no opening.
    closed: bool,
}

impl Pen {
    /// Whether `symbol` stands in the middle of a wall that a passage runs under.
    pub(crate) fn is_dashed(&self, symbol: char) -> bool {
        symbol == self.dashed_down || self.dashed_across.chars().nth(1) == Some(symbol)
    }
}

pub(crate) const BOX: Pen = Pen {
    post: None,
    across: "───",
    down: '│',
    dashed_across: "╌╌╌",
    dashed_down: '╎',
    outside: '░',
    solid: '█',
    trail: '•',
    tile_trail: '•',
    closed: false,
};
pub(crate) const ASCII: Pen = Pen {
    post: Some('+'),
    across: "---",
    down: '|',
    dashed_across: "-:-",
    dashed_down: ':',
    outside: '.',
    solid: '#',
    trail: '*',
    tile_trail: 'o',
    closed: false,
};
const MOUSE: Pen = Pen { post: Some('o'), closed: true, ..ASCII };

/// Stands in a gap that leads round to the opposite edge, or on to the next chunk.
pub(crate) const WRAP: char = '~';
pub(crate) const UP: char = 'U';
pub(crate) const DOWN: char = 'D';
/// Followed by its number, heads each level.
pub(crate) const LEVEL: &str = "Level ";
pub(crate) const WEAVE_LEGEND: &str = "A passage runs under each pair of dashed walls.";
pub(crate) const WRAP_LEGEND: &str = "Each ~ leads round to the opposite edge.";
pub(crate) const GATE_LEGEND: &str = "Each ~ leads on to the next chunk.";
pub(crate) const STAIRS_LEGEND: &str =
    "U leads up to the next level, and D down to the one before.";

pub(crate) fn text(out: &mut dyn Write, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
    lines_or_blocks(out, maze, path, &BOX)
}

pub(crate) fn ascii(out: &mut dyn Write, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
    lines_or_blocks(out, maze, path, &ASCII)
}

pub(crate) fn micromouse(out: &mut dyn Write, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
    super::contest::check("micromouse", maze)?;
    Drawing::new(maze, path, &MOUSE)?.write_level(out, 0)
}

fn lines_or_blocks(
    out: &mut dyn Write,
    maze: &Maze,
    path: Option<&[Cell]>,
    pen: &Pen,
) -> Result<()> {
    let plan = maze.layout().plan();
    if !plan.grid.is_squares() {
        return Err(Error::Unsupported(format!(
            "only a square maze can be drawn as text, not a {} one: use svg, png, pdf, maze or \
             graph",
            plan.grid
        )));
    }
    if maze.is_tile_map() {
        return tiles::draw(out, maze, path, 1, pen.solid, pen.tile_trail);
    }
    let drawing = Drawing::new(maze, path, pen)?;
    for level in 0..plan.levels {
        if plan.levels > 1 {
            writeln!(out, "{}{LEVEL}{level}", if level > 0 { "\n" } else { "" })?;
        }
        drawing.write_level(out, level)?;
    }
    let legends = [
        (plan.levels > 1, STAIRS_LEGEND),
        (plan.wrap.is_some(), WRAP_LEGEND),
        (!maze.gates().is_empty(), GATE_LEGEND),
        (maze.is_woven(), WEAVE_LEGEND),
    ];
    for (_, legend) in legends.iter().filter(|(needed, _)| *needed) {
        writeln!(out, "{legend}")?;
    }
    Ok(())
}

/// What lies at a column and row, which may be off the grid.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Floor(Cell),
    Solid,
    Outside,
    Beyond,
}

/// What lies between two places.
#[derive(Clone, Copy, PartialEq)]
enum Border {
    Wall,
    Dashed,
    /// An opening, with what stands in it.
    Gap(char),
    /// Neither place is floor.
    Filled(char),
}

struct Drawing<'a> {
    maze: &'a Maze,
    pen: &'a Pen,
    /// In order, to be searched.
    doors: Vec<(Cell, Side)>,
    /// For each cell on the path, [`ON_PATH`] and the sides by which the path leaves or enters.
    trail: Option<CellMap<u8>>,
}

const ON_PATH: u8 = 0x10;

impl<'a> Drawing<'a> {
    fn new(maze: &'a Maze, path: Option<&[Cell]>, pen: &'a Pen) -> Result<Self> {
        let mut doors = if pen.closed { Vec::new() } else { maze.doors() };
        doors.sort_unstable();
        let mut trail = None;
        if let Some(path) = path {
            let marks = trail.insert(CellMap::new(maze.layout().slots(), 0)?);
            for (&from, &to) in
                path.iter().zip(path.iter().skip(1)).flat_map(|(a, b)| [(a, b), (b, a)])
            {
                let side = maze.passage_to(from, to).map_or(Sides::NONE, Sides::from);
                marks[from] |= ON_PATH | (side & Sides::SQUARE).bits() as u8;
            }
        }
        Ok(Self { maze, pen, doors, trail })
    }

    fn write_level(&self, out: &mut dyn Write, level: u32) -> Result<()> {
        let size = self.maze.layout().plan().size;
        let place = |column: u32, row: u32| self.place(Address::new(column, row).on_level(level));
        let line = || empty_line(size.width + 1, 4 * self.pen.down.len_utf8());
        let (mut posts, mut cells) = (line()?, line()?);
        for row in 0..=size.height {
            let (mut above_left, mut left) = (Place::Beyond, Place::Beyond);
            let mut west = Border::Filled(' ');
            for column in 0..=size.width {
                let (above, here) = (place(column, row.wrapping_sub(1)), place(column, row));
                let north = self.border(above_left, above, Side::EAST, Side::WEST);
                let east = self.border(above, here, Side::SOUTH, Side::NORTH);
                let south = self.border(left, here, Side::EAST, Side::WEST);
                posts.push(self.post([north, east, south, west]));
                match east {
                    Border::Wall => posts.push_str(self.pen.across),
                    Border::Dashed => posts.push_str(self.pen.dashed_across),
                    Border::Gap(mark) => posts.extend([' ', mark, ' ']),
                    Border::Filled(fill) => posts.extend([fill; 3]),
                }
                cells.push(match south {
                    Border::Wall => self.pen.down,
                    Border::Dashed => self.pen.dashed_down,
                    Border::Gap(mark) | Border::Filled(mark) => mark,
                });
                cells.extend(self.interior(here));
                (above_left, left, west) = (above, here, east);
            }
            // No wall need meet a row of posts in a wrapped maze, and a blank line would be lost.
            writeln!(out, "{}", if posts.trim().is_empty() { "·" } else { posts.trim_end() })?;
            if row < size.height {
                writeln!(out, "{}", cells.trim_end())?;
            }
            posts.clear();
            cells.clear();
        }
        Ok(())
    }

    fn place(&self, at: Address) -> Place {
        let size = self.maze.layout().plan().size;
        if at.column >= size.width || at.row >= size.height {
            return Place::Beyond;
        }
        match self.maze.layout().cell(at) {
            Some(cell) if self.maze.is_solid(cell) => Place::Solid,
            Some(cell) => Place::Floor(cell),
            None => Place::Outside,
        }
    }

    /// The border on side `onward` of `first`, which is side `back` of `second`.
    fn border(&self, first: Place, second: Place, onward: Side, back: Side) -> Border {
        match (first, second) {
            (Place::Floor(a), Place::Floor(b)) => {
                match (self.maze.is_open(a, onward), self.maze.is_open(b, back)) {
                    (true, true) => Border::Gap(self.trail_at(a, 1 << onward.index())),
                    (false, false) => Border::Wall,
                    _ => Border::Dashed,
                }
            }
            (Place::Floor(cell), _) => self.rim(cell, onward),
            (_, Place::Floor(cell)) => self.rim(cell, back),
            (Place::Beyond, Place::Beyond) => Border::Filled(' '),
            _ if self.pen.closed => Border::Wall,
            (Place::Solid, _) | (_, Place::Solid) => Border::Filled(self.pen.solid),
            _ => Border::Filled(self.pen.outside),
        }
    }

    /// A side of `cell` that has no floor drawn beyond it.
    fn rim(&self, cell: Cell, side: Side) -> Border {
        let is_gate = !self.pen.closed && self.maze.gate_sides(cell).contains(side);
        if is_gate || self.maze.is_open(cell, side) {
            Border::Gap(WRAP)
        } else if self.doors.binary_search(&(cell, side)).is_ok() {
            Border::Gap(' ')
        } else {
            Border::Wall
        }
    }

    /// The post at which these borders meet, clockwise from north.
    fn post(&self, borders: [Border; 4]) -> char {
        if borders.iter().all(|border| matches!(border, Border::Filled(_))) {
            let solid = borders.contains(&Border::Filled(self.pen.solid));
            return if solid { self.pen.solid } else { self.pen.outside };
        }
        let arms = Sides::SQUARE
            .filter(|side| matches!(borders[side.index()], Border::Wall | Border::Dashed));
        self.pen.post.unwrap_or_else(|| box_post(arms))
    }

    fn interior(&self, place: Place) -> [char; 3] {
        match place {
            Place::Floor(cell) => {
                let stairs =
                    |side, letter| if self.maze.is_open(cell, side) { letter } else { ' ' };
                let middle =
                    marker(self.maze, cell).unwrap_or_else(|| self.trail_at(cell, ON_PATH));
                [stairs(Side::UP, UP), middle, stairs(Side::DOWN, DOWN)]
            }
            Place::Solid if !self.pen.closed => [self.pen.solid; 3],
            Place::Outside if !self.pen.closed => [self.pen.outside; 3],
            _ => [' '; 3],
        }
    }

    fn trail_at(&self, cell: Cell, mark: u8) -> char {
        if self.trail.as_ref().is_some_and(|trail| trail[cell] & mark != 0) {
            self.pen.trail
        } else {
            ' '
        }
    }
}
