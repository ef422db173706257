//! A maze: a layout, the passages through it, and its ends.

mod doors;
mod edit;
mod ends;
mod gates;
mod move_ends;
mod passages;
mod terrain;
mod tile_map;
mod tiles;

use std::sync::Arc;

pub use ends::Ends;
pub(crate) use passages::Passages;
use terrain::Terrain;
pub use terrain::TerrainKind;
pub use tiles::Tiles;

use crate::buffer::CellSet;
use crate::{Address, Cell, Error, Grid, Layout, Recipe, Result, Side, Sides, Size};

/// A layout with passages between its cells, a start, and one goal or more.
///
/// Make one with [`Recipe::generate`], or build one from [`Maze::walled`] or [`Maze::tile_map`].
/// Two mazes are equal if they have the same cells, passages, terrain, ends and gates.
#[derive(Clone, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a separate fact, and `follow` tests one"
)]
pub struct Maze {
    layout: Arc<Layout>,
    pub(crate) passages: Passages,
    /// Cells that are rock: the walls of a tile map, or what `sparse` filled in.
    solid: CellSet,
    terrain: Terrain,
    ends: Ends,
    gates: Vec<(Cell, Side)>,
    rooms: Vec<Room>,
    recipe: Option<Arc<Recipe>>,
    woven: bool,
    tiled: bool,
    diagonal: bool,
    /// False if no diagonal move has found room, as among corridors that are one tile wide.
    pub(crate) slants: bool,
    has_doors: bool,
}

/// A block of cells with no walls between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its first column and row, and its level.
    pub corner: Address,
    /// Its columns and rows.
    pub size: Size,
}

impl Room {
    /// The room that has `size` cells from `corner`.
    pub const fn new(corner: Address, size: Size) -> Self {
        Self { corner, size }
    }

    /// The address of each of its cells, in reading order.
    pub fn addresses(self) -> impl Iterator<Item = Address> + Clone {
        let Self { corner, size } = self;
        (corner.row..corner.row.saturating_add(size.height)).flat_map(move |row| {
            let columns = corner.column..corner.column.saturating_add(size.width);
            columns.map(move |column| Address::new(column, row).on_level(corner.level))
        })
    }
}

impl Maze {
    /// A maze with every wall standing, from the layout's first cell to its last.
    pub fn walled(layout: impl Into<Arc<Layout>>) -> Result<Self> {
        let layout = layout.into();
        let last = layout.cells().next_back().unwrap_or_default();
        Ok(Self {
            passages: Passages::new(&layout)?,
            solid: CellSet::default(),
            terrain: Terrain::default(),
            ends: Ends::new(layout.first_cell(), [last]),
            layout,
            gates: Vec::new(),
            rooms: Vec::new(),
            recipe: None,
            woven: false,
            tiled: false,
            diagonal: false,
            slants: false,
            has_doors: true,
        })
    }

    /// The same grid and ends, with every wall standing.
    pub(crate) fn walled_again(&self) -> Result<Self> {
        let (ends, gates) = (self.ends.clone(), self.gates.clone());
        Ok(Self { ends, gates, ..Self::walled(self.layout.clone())? })
    }

    /// The grid, with its addresses and geometry.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// The recipe that gives this very maze. There is none once it has been edited.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_deref()
    }

    /// Whether the solution paints a picture, as [`Recipe::reveal`] asks. A path through such a maze,
    /// whole or being walked, is drawn as filled cells. An edit ends that, as it does the recipe.
    pub fn reveals(&self) -> bool {
        self.recipe().is_some_and(|recipe| recipe.reveal.is_some())
    }

    /// Where the path begins.
    pub fn start(&self) -> Cell {
        self.ends.start()
    }

    /// Where it may end: the nearest counts.
    pub fn goals(&self) -> &[Cell] {
        self.ends.goals()
    }

    /// The start and the goals.
    pub fn ends(&self) -> &Ends {
        &self.ends
    }

    /// Refuses ends that cannot be stood in.
    pub(crate) fn check_ends(&self, ends: &Ends) -> Result<()> {
        if self.contains(ends.start()) && ends.goals().iter().all(|&goal| self.contains(goal)) {
            return Ok(());
        }
        Err(Error::Unsupported("the start or a goal is inside a wall, or off the grid".into()))
    }

    /// The rooms of a dungeon.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// Whether `cell` can be stood in: it is on the layout, and not solid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.layout.contains(cell) && !self.is_solid(cell)
    }

    /// Whether `cell` is rock: a wall tile, or a dead end that was filled in.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.solid.contains(cell)
    }

    /// The cells that can be stood in, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.layout.cells().filter(|&cell| !self.is_solid(cell))
    }

    /// How many cells can be stood in.
    pub fn cell_count(&self) -> usize {
        self.layout.cell_count() - self.solid.len()
    }

    /// The sides of `cell` that have a passage. [`follow`](Self::follow) says where each leads.
    #[inline]
    pub fn exits(&self, cell: Cell) -> Sides {
        self.passages.get(cell)
    }

    /// Whether there is a passage on this side of `cell`.
    #[inline]
    pub fn is_open(&self, cell: Cell, side: Side) -> bool {
        self.exits(cell).contains(side)
    }

    /// Where the passage on this side of `cell` comes out: at the neighbour or, if it goes under
    /// the neighbour, at the cell beyond.
    #[inline]
    pub fn follow(&self, cell: Cell, side: Side) -> Cell {
        let neighbour = self.layout.neighbour(cell, side);
        if self.is_tunnel(cell, side) { self.layout.neighbour(neighbour, side) } else { neighbour }
    }

    /// Whether a passage leaves this side of `cell` to go under the neighbour. Such a passage is
    /// open on this side of their border alone.
    #[inline]
    pub fn is_tunnel(&self, cell: Cell, side: Side) -> bool {
        self.woven
            && self.is_open(cell, side)
            && !self.is_open(self.layout.neighbour(cell, side), self.layout.back(cell, side))
    }

    /// The sides of `cell` that a tunnel passes under: none, or two that are opposite.
    pub fn underpass(&self, cell: Cell) -> Sides {
        if !self.woven {
            return Sides::NONE;
        }
        let walls = self.layout.sides(cell) - self.exits(cell);
        walls.filter(|side| {
            self.is_open(self.layout.neighbour(cell, side), self.layout.back(cell, side))
        })
    }

    /// Every passage once, as a side of its earlier cell.
    pub fn passages(&self) -> impl Iterator<Item = (Cell, Side)> + Clone {
        self.cells().flat_map(move |cell| {
            let onward = self.exits(cell).filter(|side| self.follow(cell, side) > cell);
            onward.into_iter().map(move |side| (cell, side))
        })
    }

    /// The side of `from` whose passage leads to `to`.
    pub fn passage_to(&self, from: Cell, to: Cell) -> Option<Side> {
        self.exits(from).filter(|side| self.follow(from, side) == to).first()
    }

    /// Whether any passage may go under another.
    pub fn is_woven(&self) -> bool {
        self.woven
    }

    /// A hash of the cells, passages, terrain, ends and gates, the same on every platform and in every
    /// release.
    pub fn fingerprint(&self) -> u64 {
        let ends = std::iter::once(self.start()).chain(self.goals().iter().copied());
        let cells = self.cells().map(|cell| {
            let extra = u64::from(self.cell_cost(cell) - 1);
            (cell.index() as u64) << 16 | extra << 12 | u64::from(self.exits(cell).bits())
        });
        let gates =
            self.gates.iter().map(|gate| (gate.0.index() as u64) << 4 | gate.1.index() as u64);
        cells
            .chain(ends.map(|cell| cell.index() as u64))
            .chain(gates)
            .fold(0, crate::Random::derive)
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.layout.plan() == other.layout.plan()
            && self.passages == other.passages
            && self.terrain == other.terrain
            && self.ends == other.ends
            && self.gates == other.gates
            && self.cells().eq(other.cells())
    }
}

impl Eq for Maze {}
