//! The fields that a `.maze` file and a graph share.

use mazewright::grid::Plan;
use mazewright::maze::Room;
use mazewright::{Address, Cell, GridKind, Layout, Maze, Side, Size};
use serde::{Deserialize, de};

use crate::{Error, Result};

/// An address as an array of two or three numbers.
#[derive(Clone, Copy)]
pub(crate) struct At(pub Address);

impl<'de> Deserialize<'de> for At {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a cell such as [3,4]")]
        struct Numbers(u32, u32, #[serde(default)] u32);

        let Numbers(column, row, level) = Numbers::deserialize(deserializer)?;
        Ok(Self(Address::new(column, row).on_level(level)))
    }
}

#[derive(Deserialize)]
struct RoomField {
    corner: At,
    size: (u32, u32),
}

/// The names of the sides of a square, in their order.
pub(super) const SIDES: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Deserialize)]
struct Gate {
    cell: At,
    side: String,
}

/// What both formats say of a maze besides its cells and passages.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Description {
    grid: Option<String>,
    pub size: Option<(u32, u32)>,
    levels: Option<u32>,
    wrap: Option<String>,
    pub tile_map: bool,
    pub diagonal: bool,
    doors: Option<bool>,
    start: Option<At>,
    goals: Vec<At>,
    gates: Vec<Gate>,
    rooms: Vec<RoomField>,
}

impl Description {
    pub(crate) fn plan(&self) -> Result<Plan> {
        let (width, height) = self.size.ok_or_else(|| damaged("it has no \"size\""))?;
        let grid = self.grid.as_deref().map_or(Ok(GridKind::Square), str::parse)?;
        let mut plan = Plan::new(grid, Size::new(width, height));
        plan.levels = self.levels.unwrap_or(1);
        plan.wrap = self.wrap.as_deref().map(str::parse).transpose()?;
        if self.tile_map && plan != Plan::new(GridKind::Square, plan.size) {
            return Err(damaged("a tile map must be plain squares"));
        }
        Ok(plan)
    }

    /// The maze with no passage yet, where `solid` is asked about each cell in order.
    pub(crate) fn walled(
        &self,
        layout: Layout,
        mut solid: impl FnMut(Cell) -> bool,
    ) -> Result<Maze> {
        let size = layout.plan().size;
        if self.tile_map {
            if layout.is_masked() {
                return Err(damaged("a tile map has no mask"));
            }
            // Two kinds of floor in a chequer join no tile to another.
            let cell =
                |x: u32, y: u32| Cell::from_index(y as usize * size.width as usize + x as usize);
            return Ok(Maze::tile_map(size, |x, y| {
                if solid(cell(x, y)) { 0 } else { 1 + ((x ^ y) & 1) as u8 }
            })?);
        }
        let mut maze = Maze::walled(layout)?;
        let layout = maze.layout().clone();
        for cell in mazewright::Grid::cells(&*layout).filter(|&cell| solid(cell)) {
            maze.set_solid(cell, true)?;
        }
        Ok(maze)
    }

    /// Gives a maze that has its passages all the rest.
    pub(crate) fn finish(&self, maze: &mut Maze) -> Result<()> {
        maze.set_diagonals(self.diagonal)?;
        maze.set_doors(self.doors.unwrap_or(!self.tile_map));
        let gate = |Gate { cell: At(at), side }: &Gate| {
            let side = SIDES.iter().position(|name| name == side).and_then(Side::from_index);
            let refusal = || damaged(format!("the gate at {at} is off the grid, or on no side"));
            maze.layout().cell(*at).zip(side).ok_or_else(refusal)
        };
        let gates = self.gates.iter().map(gate).collect::<Result<_>>()?;
        maze.set_gates(gates).map_err(damaged)?;
        let room = |room: &RoomField| Room::new(room.corner.0, Size::new(room.size.0, room.size.1));
        maze.set_rooms(self.rooms.iter().map(room).collect())?;
        let ends = maze.cells().next().zip(maze.cells().next_back());
        let (first, last) = ends.ok_or_else(|| damaged("every cell is solid"))?;
        let start = self.start.map_or(maze.layout().address(first), |at| at.0);
        let mut goals: Vec<Address> = self.goals.iter().map(|at| at.0).collect();
        if goals.is_empty() {
            goals.push(maze.layout().address(last));
        }
        Ok(maze.set_ends(Some(start), &goals)?)
    }
}

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Unreadable(format!("the maze is damaged: {cause}"))
}
