//! Where a recipe puts the start and the goal.

use super::{EndsRule, Recipe};
use crate::generate::Painting;
use crate::grid::Point;
use crate::{Address, Cell, Generator, Grid, Layout, Maze, Random, Result, analyze, mouse};

impl Recipe {
    /// Places the ends in a maze that is not carved yet. `longest` has the corners until it is.
    pub(super) fn place_ends(&self, maze: &mut Maze) -> Result<()> {
        if self.generator == Generator::Contest {
            return mouse::set_up(maze);
        }
        let layout = maze.layout();
        let is_round = self.grid.is_rings();
        // A silhouette has places of its own in place of corners.
        let own_end = |level: u32, end: usize| {
            let spot = self.mask.as_ref()?.ends_in(layout.level_bounds(level))?[end];
            Some(least(layout, level, |point| point.distance(spot)))
        };
        let own_start = own_end(0, 0);
        let is_centred = is_round && own_start.is_none();
        let rule =
            self.ends.unwrap_or(if is_centred { EndsRule::Centre } else { EndsRule::Corners });
        let top = layout.plan().levels - 1;
        let middle = layout.level_bounds(top).centre();
        let from_start = |point: Point| if is_round { point.y } else { point.x + point.y };
        let is_rectangle = !is_round && !layout.is_masked();
        let corner = || if is_rectangle { maze.start() } else { least(layout, 0, from_start) };
        let first = || own_start.unwrap_or_else(corner);
        let (start, goal) = match rule {
            _ if self.unicursal => {
                (maze.start(), layout.cell(Address::new(0, 1)).unwrap_or_default())
            }
            _ if let Some(picture) = &self.reveal => {
                Painting::new(picture, layout.plan().size)?.ends().into()
            }
            EndsRule::Random => random_ends(layout, self.random("ends")),
            EndsRule::Centre if is_round && !layout.is_masked() => {
                (first(), layout.cell(Address::default().on_level(top)).unwrap_or_default())
            }
            EndsRule::Centre => {
                // In a tiny maze, the start is as central as any cell.
                let start = first();
                let taken = layout.centre(start);
                let away =
                    |point: Point| if point == taken { f64::MAX } else { point.distance(middle) };
                (start, least(layout, top, away))
            }
            _ if let Some(goal) = own_end(top, 1) => (first(), goal),
            _ if is_rectangle => (first(), maze.goals()[0]),
            // Of cells equally far along, as on a diamond, the lowest is opposite the start.
            _ => (first(), least(layout, top, |point| -from_start(point) - point.y * 1e-6)),
        };
        self.overrule_ends(maze, start, goal)
    }

    /// Places the ends in a carved maze, if the rule is `longest`. An end that is given stays, and
    /// the other goes as far from it as it can.
    pub(crate) fn place_longest_ends(&self, maze: &mut Maze) -> Result<()> {
        if self.ends != Some(EndsRule::Longest) {
            return Ok(());
        }
        let (start, goal) = if self.start.is_some() {
            (maze.start(), analyze::farthest(maze, &[maze.start()])?.0)
        } else if !self.goals.is_empty() {
            (analyze::farthest(maze, maze.goals())?.0, maze.goals()[0])
        } else {
            let [a, b] = analyze::longest(maze)?.ends;
            (a.min(b), a.max(b))
        };
        self.overrule_ends(maze, start, goal)
    }

    fn overrule_ends(&self, maze: &mut Maze, start: Cell, goal: Cell) -> Result<()> {
        let (start, goal) = (maze.layout().address(start), [maze.layout().address(goal)]);
        maze.place_ends(
            self.start.or(Some(start)),
            if self.goals.is_empty() { &goal } else { &self.goals },
        )
    }

    /// The recipe for the same passages between other ends, if there is one.
    pub(crate) fn with_moved_ends(
        &self,
        start: Option<Address>,
        goals: &[Address],
    ) -> Option<Self> {
        let mut moved = self.clone();
        moved.start = start.or(moved.start);
        if !goals.is_empty() {
            moved.goals = goals.to_vec();
        }
        let other_end_follows = self.ends == Some(EndsRule::Longest)
            && (moved.start.is_none() || moved.goals.is_empty());
        let passages_follow =
            self.sparse > 0.0 || self.blocked || self.unicursal || self.is_designed();
        let are_fixed = self.generator == Generator::Contest;
        (!passages_follow && !other_end_follows && !are_fixed).then_some(moved)
    }
}

/// The cell of `level` whose centre scores least. Scores are rounded, so that equal ones tie, and
/// the first in reading order wins.
fn least(layout: &Layout, level: u32, score: impl Fn(Point) -> f64) -> Cell {
    let area = layout.slots() / layout.plan().levels as usize;
    let slots = (level as usize * area..).take(area).map(Cell::from_index);
    // On whole rings, only the rim can be nearest to the top or the bottom.
    let is_whole_disc = layout.plan().grid.is_rings() && !layout.is_masked();
    let inner = if is_whole_disc {
        area - layout.columns(layout.plan().size.height - 1) as usize
    } else {
        0
    };
    let cells = slots.skip(inner).filter(|&cell| layout.contains(cell));
    cells.min_by_key(|&cell| (score(layout.centre(cell)) * 1e9).round() as i64).unwrap_or_default()
}

fn random_ends(layout: &Layout, mut random: Random) -> (Cell, Cell) {
    let start = layout.random_cell(&mut random);
    loop {
        let goal = layout.random_cell(&mut random);
        if goal != start || layout.cell_count() == 1 {
            return (start, goal);
        }
    }
}
