//! A table's tiles under one alphabet, and the maze that they make.

use mazewright::buffer::{collected, filled};
use mazewright::note::Note;
use mazewright::{Address, Maze, Size};

use super::alphabet::{Alphabet, GROUND, WALL};
use super::rim::Rim;
use super::signs::Signs;
use crate::Result;
use crate::ends::Clues;
use crate::read::char_table::CharTable;
use crate::read::input::Input;
use crate::read::markings::Markings;
use crate::read::symbols::Marker;

pub(super) struct TileReading<'a, 'b> {
    table: &'b CharTable<'a>,
    pub alphabet: Alphabet,
    /// Row by row.
    kinds: Vec<u8>,
    markings: Markings<'a>,
    /// The corner and the size of the maze proper, inside any margin.
    corner: Address,
    size: Size,
}

/// The pieces of floor: each tile's piece from 1, or 0 for a wall, and how many there are.
pub(super) struct Pieces {
    pub of_tile: Vec<u32>,
    pub count: u32,
    /// The tiles in the largest.
    largest: usize,
}

impl<'a, 'b> TileReading<'a, 'b> {
    pub(super) fn new(table: &'b CharTable<'a>, alphabet: Alphabet, signs: &Signs) -> Result<Self> {
        let kinds = collected(
            (0..table.height()).flat_map(|y| table.row(y)).map(|&symbol| alphabet.kind(symbol)),
        )?;
        let mut markings = Markings::default();
        (markings.arrows, markings.labels) = (signs.arrows.clone(), signs.labels.clone());
        for (x, y, symbol) in table.symbols() {
            if let Some(marker) = alphabet.marker(symbol) {
                markings
                    .mark(symbol, marker, Address::new(x as u32, y as u32), || table.place(x, y));
            }
        }
        // Exercises that mark only the goal, with a 9, start from the top left.
        if alphabet.lone == ['9']
            && !markings.has_start()
            && !markings.has_goal()
            && kinds[0] != WALL
        {
            markings.mark('S', Marker::Start, Address::default(), || table.place(0, 0));
        }
        Ok(Self {
            table,
            alphabet,
            kinds,
            markings,
            corner: Address::default(),
            size: table.size(),
        })
    }

    fn is_wall(&self, x: usize, y: usize) -> bool {
        self.kinds[y * self.table.width + x] == WALL
    }

    fn rim(&self, corner: Address, size: Size) -> Rim {
        Rim::of(size, |x, y| self.is_wall((corner.column + x) as usize, (corner.row + y) as usize))
    }

    /// Whether no four walls make a square.
    pub(super) fn has_thin_walls(&self) -> bool {
        let is_square = |x: usize, y: usize| {
            [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)]
                .iter()
                .all(|&(x, y)| self.is_wall(x, y))
        };
        !self.table.symbols().any(|(x, y, _)| x > 0 && y > 0 && is_square(x, y))
    }

    /// Whether most of the rim of the maze proper is wall. A maze with no outer wall, read the
    /// wrong way round, has such a rim too, but with many gaps and its floor in as many pieces.
    fn has_outer_wall(&self, pieces: &Pieces) -> bool {
        let rim = self.rim(self.corner, self.size);
        let is_cut = rim.open_bottom().is_some();
        let most_gaps = if self.is_zero_wall() { 2 } else { 4 };
        self.size.width.min(self.size.height) >= 5
            && (rim.floor_share() <= 0.25 || is_cut)
            && (pieces.count == 1
                || rim.gap_count() <= most_gaps
                || (is_cut && !self.is_zero_wall()))
    }

    /// Most people type floor as 0, so it takes more to believe that 0 is the wall.
    fn is_zero_wall(&self) -> bool {
        self.alphabet.walls.contains(&'0')
    }

    /// Whether an outer wall goes round posts and cells that take turns, as generators make them.
    pub(super) fn has_lattice(&self, pieces: &Pieces) -> bool {
        let (left, top) = (self.corner.column as usize, self.corner.row as usize);
        let rows = (0..self.size.height as usize)
            .flat_map(|y| (y % 2..self.size.width as usize).step_by(2).map(move |x| (x, y)));
        let strays = rows.filter(|&(x, y)| self.is_wall(left + x, top + y) != (y % 2 == 0)).count();
        let is_sure =
            !self.is_zero_wall() || pieces.count == 1 || (strays == 0 && self.markings.has_start());
        self.has_outer_wall(pieces) && is_sure && strays as u64 * 40 <= self.size.area()
    }

    /// Whether an outer wall goes round a piece of floor too large to be an obstacle in open country.
    pub(super) fn is_walled_round(&self, pieces: &Pieces) -> bool {
        let least = if self.is_zero_wall() { 0.3 } else { 0.2 };
        // Obstacles would be on the rim too, so within a closed one the small pieces count.
        let is_closed = !self.is_zero_wall() && self.rim(self.corner, self.size).gap_count() == 0;
        let floor = if is_closed {
            pieces.of_tile.iter().filter(|&&it| it > 0).count()
        } else {
            pieces.largest
        };
        // An outer wall of a value of its own speaks for neither of the others.
        self.alphabet.walls.len() == 1
            && self.has_outer_wall(pieces)
            && floor as f64 >= least * self.size.area() as f64
            && !(self.is_zero_wall() && self.is_one_block(false))
    }

    /// The left, top, right and bottom of the walls, or else of the floor.
    fn bounds(&self, of_walls: bool) -> Option<(usize, usize, usize, usize)> {
        let tiles = self.table.symbols().filter(|&(x, y, _)| self.is_wall(x, y) == of_walls);
        tiles.map(|(x, y, _)| (x, y, x, y)).reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))
    }

    /// Whether the walls, or else the floor, fill a rectangle. That is an obstacle, and no maze.
    fn is_one_block(&self, of_walls: bool) -> bool {
        self.bounds(of_walls).is_some_and(|(left, top, right, bottom)| {
            (top..=bottom).all(|y| (left..=right).all(|x| self.is_wall(x, y) == of_walls))
        })
    }

    /// Whether the rim is too small or too open for its gaps to be sure openings.
    pub(super) fn is_ragged(&self) -> bool {
        self.size.width.min(self.size.height) < 5
            || self.rim(self.corner, self.size).floor_share() > 0.25
    }

    pub(super) fn has_touching_ends(&self) -> bool {
        self.markings.has_touching_ends()
    }

    /// Whether the corners can be the ends: they must be floor, unless the outer wall is closed.
    pub(super) fn suits_corners(&self) -> bool {
        let (first, last) = (self.kinds[0], self.kinds[self.kinds.len() - 1]);
        (first != WALL && last != WALL)
            || self.rim(Address::default(), self.table.size()).floor_share() == 0.0
    }

    pub(super) fn pieces(&self) -> Result<Pieces> {
        let (width, tiles) = (self.table.width, self.kinds.len());
        let (mut of_tile, mut count, mut stack) = (filled(tiles, 0)?, 0, Vec::new());
        let mut largest = 0;
        for first in 0..tiles {
            let mut size = 0;
            if self.kinds[first] != WALL && of_tile[first] == 0 {
                count += 1;
                of_tile[first] = count;
                stack.push(first as u32);
            }
            while let Some(tile) = stack.pop().map(|tile| tile as usize) {
                size += 1;
                let across = [
                    (tile % width > 0, tile.wrapping_sub(1)),
                    (tile % width + 1 < width, tile + 1),
                ];
                let down = [
                    (tile >= width, tile.wrapping_sub(width)),
                    (tile + width < tiles, tile + width),
                ];
                for (_, next) in across.into_iter().chain(down).filter(|step| step.0) {
                    if self.kinds[next] == self.kinds[tile] && of_tile[next] == 0 {
                        of_tile[next] = count;
                        stack.push(next as u32);
                    }
                }
            }
            largest = largest.max(size);
        }
        Ok(Pieces { of_tile, count, largest })
    }

    /// Refuses a maze that is walled on three sides and breaks off on the fourth, or returns a
    /// note of the doubt if its ends are there all the same.
    pub(super) fn check_whole(&self, input: &Input) -> Result<Option<Note>> {
        let (size, last) = (self.table.size(), self.table.height() - 1);
        let walls = self.table.symbols().filter(|&(x, y, _)| self.is_wall(x, y)).count() as f64
            / self.kinds.len() as f64;
        let bottom = self.rim(Address::default(), size).open_bottom();
        let Some((floor, gaps)) = bottom.filter(|_| size.width >= 5 && (0.3..0.9).contains(&walls))
        else {
            return Ok(None);
        };
        let stops_short = self.table.stops_short(2, input);
        // Ways out of a maze whose start is marked do not all lie along the bottom.
        let most_gaps =
            if self.markings.has_start() && !self.markings.are_certain(input) { 1 } else { 2 };
        if !(stops_short || gaps > most_gaps || floor > 0.4) {
            return Ok(None);
        }
        let is_flagged = input.has_both_ends();
        if is_flagged || (self.markings.are_certain(input) && !stops_short) {
            return Ok(Some(Note::doubt(
                "the outer wall is missing at the bottom: the file may be cut short",
            )));
        }
        Err(input
            .open_bottom(self.table.place(if stops_short { self.table.width } else { 0 }, last)))
    }

    /// Fills in the floor round an outer wall, so that no path slips round the outside. A margin
    /// that is typed out as floor stays if the ends are marked.
    pub(super) fn fill_margin(&mut self, input: &Input) -> Result<()> {
        let Some((left, top, right, bottom)) = self.bounds(true) else { return Ok(()) };
        let (corner, size) = (
            Address::new(left as u32, top as u32),
            Size::new((right - left + 1) as u32, (bottom - top + 1) as u32),
        );
        let is_certain = self.markings.are_certain(input);
        if !self.rim(corner, size).is_frame() || self.is_one_block(true) {
            return if is_certain { Ok(()) } else { self.fill_round_shape() };
        }
        let is_margin =
            |x: usize, y: usize| !((left..=right).contains(&x) && (top..=bottom).contains(&y));
        let is_marker = |symbol: char| self.alphabet.marker(symbol).is_some();
        let margin = self.table.symbols().filter(|&(x, y, _)| is_margin(x, y));
        let is_typed = margin.clone().any(|(_, _, symbol)| symbol != ' ' && !is_marker(symbol));
        if is_typed && (is_certain || margin.clone().any(|(_, _, symbol)| is_marker(symbol))) {
            return Ok(());
        }
        let width = self.table.width;
        margin.clone().for_each(|(x, y, _)| self.kinds[y * width + x] = WALL);
        // A marker outside keeps the straight way to the maze.
        for (x, y, _) in margin.filter(|&(_, _, symbol)| is_marker(symbol)).take(16) {
            let (near_x, near_y) = (x.clamp(left, right), y.clamp(top, bottom));
            let across = (x.min(near_x)..=x.max(near_x)).map(|x| (x, y));
            for (x, y) in across
                .chain((y.min(near_y)..=y.max(near_y)).map(|y| (x, y)))
                .filter(|&(x, y)| is_margin(x, y))
            {
                self.kinds[y * width + x] = GROUND;
            }
        }
        (self.corner, self.size) = (corner, size);
        Ok(())
    }

    /// Fills in the blanks round a closed maze that is not a rectangle.
    fn fill_round_shape(&mut self) -> Result<()> {
        let Pieces { of_tile, count, .. } = self.pieces()?;
        let (width, height) = (self.table.width, self.table.height());
        let mut is_outer = filled(count as usize + 1, false)?;
        for (x, y, _) in self
            .table
            .symbols()
            .filter(|&(x, y, _)| x == 0 || y == 0 || x + 1 == width || y + 1 == height)
        {
            is_outer[of_tile[y * width + x] as usize] = true;
        }
        let floor = self.table.symbols().zip(&of_tile).filter(|(_, piece)| **piece > 0);
        let outer = floor.clone().filter(|(_, piece)| is_outer[**piece as usize]);
        if outer.clone().all(|((_, _, symbol), _)| symbol == ' ')
            && outer.clone().count() * 3 <= floor.count() * 2
        {
            outer.for_each(|((x, y, _), _)| self.kinds[y * width + x] = WALL);
        }
        Ok(())
    }

    /// The maze, and what it shows of its ends.
    pub(super) fn maze(&mut self, input: &Input) -> Result<(Maze, Clues)> {
        let moved =
            |at: Address| Address::new(at.column + self.corner.column, at.row + self.corner.row);
        self.markings.openings =
            self.rim(self.corner, self.size).openings().into_iter().map(moved).collect();
        let width = self.table.width;
        if self.kinds.iter().all(|&kind| kind == WALL) {
            return Err(
                input.error(self.table.place(0, 0), "this is no maze: every tile is a wall")
            );
        }
        let maze =
            Maze::tile_map(self.table.size(), |x, y| self.kinds[y as usize * width + x as usize])?;
        Ok((maze, self.markings.clues(input)?))
    }
}
