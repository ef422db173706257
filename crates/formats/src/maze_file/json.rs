//! Streams JSON by hand. Batches write millions of addresses, which `serde` and `fmt` do several
//! times slower.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazewright::grid::Point;
use mazewright::{Address, Cell, Maze, Size};

use super::description::SIDES;
use crate::Result;

/// How much is gathered before it is handed to the writer.
const CHUNK: usize = 1 << 16;

pub(crate) struct Json<'a> {
    out: &'a mut dyn Write,
    maze: &'a Maze,
    buffer: Vec<u8>,
}

impl<'a> Json<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, maze: &'a Maze) -> Self {
        Self { out, maze, buffer: Vec::with_capacity(4096) }
    }

    /// Adds text that is JSON already.
    #[inline]
    pub(crate) fn raw(&mut self, json: &str) -> &mut Self {
        self.buffer.extend_from_slice(json.as_bytes());
        self
    }

    pub(crate) fn string(&mut self, text: &str) -> Result<()> {
        Ok(serde_json::to_writer(&mut self.buffer, text).map_err(std::io::Error::from)?)
    }

    #[inline]
    pub(crate) fn number(&mut self, number: u32) -> &mut Self {
        self.raw(itoa::Buffer::new().format(number))
    }

    pub(crate) fn length(&mut self, length: f64) -> &mut Self {
        self.raw(&length.to_string())
    }

    /// Adds a point of a drawing, to a millionth of a cell.
    pub(crate) fn point(&mut self, point: Point) -> &mut Self {
        let [x, y] = [point.x, point.y].map(|length| (length * 1e6).round() / 1e6 + 0.0);
        self.raw("[").length(x).raw(",").length(y).raw("]")
    }

    #[inline]
    pub(crate) fn cell(&mut self, cell: Cell) -> &mut Self {
        self.address(self.maze.layout().address(cell))
    }

    #[inline]
    fn address(&mut self, at: Address) -> &mut Self {
        self.raw("[").number(at.column).raw(",").number(at.row);
        if self.maze.layout().plan().levels > 1 {
            self.raw(",").number(at.level);
        }
        self.raw("]")
    }

    fn size(&mut self, size: Size) -> &mut Self {
        self.raw("[").number(size.width).raw(",").number(size.height).raw("]")
    }

    pub(crate) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> Result<()> {
        self.raw("[");
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",");
            }
            write(self, item).spill()?;
        }
        self.raw("]");
        Ok(())
    }

    pub(crate) fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) -> Result<()> {
        self.list(cells, Self::cell)
    }

    /// Adds bits as a string of Base64, the first in the lowest bit of the first byte. Each item
    /// is up to 16 bits, with how many they are.
    pub(crate) fn bits(&mut self, groups: impl Iterator<Item = (u16, u32)>) -> Result<()> {
        // Whole groups of three bytes encode without padding, so pieces can be joined.
        const PIECE: usize = 6 * 128;
        self.raw("\"");
        let (mut bytes, mut word, mut filled) = (Vec::with_capacity(PIECE + 8), 0u64, 0);
        for (bits, count) in groups {
            word |= u64::from(bits) << filled;
            filled += count;
            if filled >= 48 {
                bytes.extend_from_slice(&word.to_le_bytes()[..6]);
                (word, filled) = (word >> 48, filled - 48);
                if bytes.len() == PIECE {
                    self.raw(&STANDARD.encode(&bytes)).spill()?;
                    bytes.clear();
                }
            }
        }
        bytes.extend_from_slice(&word.to_le_bytes()[..filled.div_ceil(8) as usize]);
        self.raw(&STANDARD.encode(&bytes)).raw("\"");
        Ok(())
    }

    /// The fields that `maze` and `graph` share: the plan, the ends, and what is not the default.
    pub(crate) fn description(&mut self) -> Result<()> {
        let (maze, plan) = (self.maze, self.maze.layout().plan());
        self.raw("\"grid\":\"").raw(plan.grid.name()).raw("\",\"size\":").size(plan.size);
        if plan.levels > 1 {
            self.raw(",\"levels\":").number(plan.levels);
        }
        if let Some(wrap) = plan.wrap {
            self.raw(",\"wrap\":\"").raw(wrap.name()).raw("\"");
        }
        if maze.is_tile_map() {
            self.raw(",\"tile_map\":true");
        }
        if maze.has_diagonals() {
            self.raw(",\"diagonal\":true");
        }
        if maze.has_doors() == maze.is_tile_map() {
            self.raw(if maze.has_doors() { ",\"doors\":true" } else { ",\"doors\":false" });
        }
        self.raw(",\"start\":")
            .cell(maze.start())
            .raw(",\"goals\":")
            .cells(maze.goals().iter().copied())?;
        if !maze.gates().is_empty() {
            self.raw(",\"gates\":").list(maze.gates(), |json, &(cell, side)| {
                json.raw("{\"cell\":").cell(cell);
                json.raw(",\"side\":\"").raw(SIDES[side.index()]).raw("\"}")
            })?;
        }
        if !maze.rooms().is_empty() {
            self.raw(",\"rooms\":").list(maze.rooms(), |json, room| {
                json.raw("{\"corner\":")
                    .address(room.corner)
                    .raw(",\"size\":")
                    .size(room.size)
                    .raw("}")
            })?;
        }
        Ok(())
    }

    pub(crate) fn solution(&mut self, path: Option<&[Cell]>) -> Result<()> {
        path.map_or(Ok(()), |path| self.raw(",\"solution\":").cells(path.iter().copied()))
    }

    #[inline]
    fn spill(&mut self) -> Result<()> {
        if self.buffer.len() >= CHUNK {
            self.out.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    /// Closes the outer object, and ends its line.
    pub(crate) fn finish(mut self) -> Result<()> {
        self.raw("}\n");
        Ok(self.out.write_all(&self.buffer)?)
    }
}
