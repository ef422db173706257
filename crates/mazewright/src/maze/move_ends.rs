//! Puts the ends at addresses, or says why they cannot go there.

use super::{Ends, Maze};
use crate::{Address, Cell, Error, Result, limits};

impl Maze {
    /// Moves the start if one is given, and replaces the goals if any are. If one of them is off
    /// the grid or in a wall, nothing changes.
    pub fn set_ends(&mut self, start: Option<Address>, goals: &[Address]) -> Result<()> {
        self.place_ends(start, goals)?;
        if start.is_some() || !goals.is_empty() {
            let moved = self.recipe.take().and_then(|recipe| recipe.with_moved_ends(start, goals));
            self.recipe = moved.map(Into::into);
        }
        Ok(())
    }

    pub(crate) fn place_ends(&mut self, start: Option<Address>, goals: &[Address]) -> Result<()> {
        self.ends = self.ends_at(start, goals)?;
        Ok(())
    }

    /// The ends that [`set_ends`](Self::set_ends) would give it, for a search between other ends
    /// than its own.
    pub fn ends_at(&self, start: Option<Address>, goals: &[Address]) -> Result<Ends> {
        limits::check("goals", goals.len() as u64, limits::GOALS)?;
        let start = start.map_or(Ok(self.start()), |at| self.end_at("start", at))?;
        let goals = match goals {
            [] => self.goals().to_vec(),
            _ => goals.iter().map(|&at| self.end_at("goal", at)).collect::<Result<_>>()?,
        };
        Ok(Ends::new(start, goals))
    }

    fn end_at(&self, end: &str, at: Address) -> Result<Cell> {
        let problem = match self.layout.slot(at) {
            Some(cell) if self.contains(cell) => return Ok(cell),
            Some(cell) => {
                let place = if self.is_solid(cell) { "inside a wall" } else { "outside the mask" };
                let distance = |other: &Cell| self.layout.crow_distance(cell, *other);
                let nearest = self.cells().min_by(|a, b| distance(a).total_cmp(&distance(b)));
                let hint = nearest.map(|cell| {
                    format!(": the nearest open cell is {}", self.layout.address(cell))
                });
                format!("{place}{}", hint.unwrap_or_default())
            }
            None => format!("off the grid: {}", self.address_ranges(at)),
        };
        Err(Error::Unsupported(format!("the {end} {at} is {problem}")))
    }

    fn address_ranges(&self, at: Address) -> String {
        let plan = self.layout.plan();
        let last_row = plan.size.height - 1;
        let row = at.row.min(last_row);
        let last_column = self.layout.columns(row) - 1;
        let flat = if plan.grid.is_rings() {
            format!(
                "rings run from 0 to {last_row}, and the columns of ring {row} from 0 to {last_column}"
            )
        } else {
            format!("columns run from 0 to {last_column}, and rows from 0 to {last_row}")
        };
        match plan.levels {
            1 if at.level == 0 => flat,
            1 => format!("{flat}; there is only level 0"),
            levels => format!("{flat}, on levels 0 to {}", levels - 1),
        }
    }
}
