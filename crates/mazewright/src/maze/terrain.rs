//! Cells that cost more to cross.

use super::Maze;
use crate::solve::{Cost, Graph};
use crate::{Cell, Error, Grid, Result, buffer, limits};

named! {
    /// What costly ground is drawn as.
    TerrainKind for "kind of terrain" {
        Grass = "grass", "Grass";
        Mud = "mud", "Mud";
        Water = "water", "Water";
    }
}

impl TerrainKind {
    /// What a recipe and a brush make it cost. All are odd, so that every move costs a whole number.
    pub const fn cost(self) -> u8 {
        match self {
            Self::Grass => 3,
            Self::Mud => 5,
            Self::Water => 9,
        }
    }

    /// The kind that stands for `cost`: grass from 2, mud from 4 and water from 6.
    pub fn of_cost(cost: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| cost > 1 && cost <= kind.cost())
    }
}

/// What each cell costs beyond 1. It takes no memory while none costs more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Terrain {
    extras: Vec<u8>,
    costly_cells: usize,
}

impl Terrain {
    /// From the cost of each cell, or 0 for one that is solid.
    pub(super) fn of(costs: &[u8]) -> Result<Self> {
        let highest = costs.iter().fold(1, |highest, &cost| cost.max(highest));
        check(highest)?;
        if highest == 1 {
            return Ok(Self::default());
        }
        let mut extras = buffer::reserved(costs.len())?;
        extras.extend(costs.iter().map(|cost| cost.saturating_sub(1)));
        // A byte can count a short stretch, and many bytes are added at once.
        let count = |stretch: &[u8]| stretch.iter().map(|&cost| u8::from(cost > 1)).sum::<u8>();
        let costly_cells = costs.chunks(128).map(count).map(usize::from).sum();
        Ok(Self { extras, costly_cells })
    }
}

fn check(cost: u8) -> Result<()> {
    if !(1..=limits::CELL_COST).contains(&cost.into()) {
        return Err(Error::bad_value("a cell's cost", cost, "a whole number from 1 to 9"));
    }
    Ok(())
}

impl Maze {
    /// Whether any cell costs more than 1.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.terrain.costly_cells > 0
    }

    /// What `cell` costs, from 1 to 9. A move costs the mean of its two cells, and so the same both
    /// ways; a diagonal one costs √2 times that.
    #[inline]
    pub fn cell_cost(&self, cell: Cell) -> u8 {
        1 + self.terrain.extras.get(cell.index()).copied().unwrap_or(0)
    }

    /// Gives a cell that can be stood in a cost from 1 to 9, and returns whether that is a change.
    pub fn set_cell_cost(&mut self, cell: Cell, cost: u8) -> Result<bool> {
        check(cost)?;
        let old = self.cell_cost(cell);
        if old == cost || !self.contains(cell) {
            return Ok(false);
        }
        if !self.has_terrain() {
            self.terrain.extras = buffer::filled(self.layout.slots(), 0)?;
        }
        self.terrain.extras[cell.index()] = cost - 1;
        self.terrain.costly_cells += usize::from(old == 1);
        self.terrain.costly_cells -= usize::from(cost == 1);
        if !self.has_terrain() {
            self.terrain = Terrain::default();
        }
        self.recipe = None;
        Ok(true)
    }

    /// What the moves of `path` cost in all. Cells with no passage between them count for nothing.
    pub fn path_length(&self, path: &[Cell]) -> f64 {
        let cost =
            |pair: &[Cell]| Some(self.move_cost(pair[0], self.passage_to(pair[0], pair[1])?));
        path.windows(2).filter_map(cost).fold(Cost::default(), |sum, cost| sum + cost).length()
    }
}
