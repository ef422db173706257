//! A recipe names one maze, the same on every platform and in every release.

mod chunk;
mod difficulty;
mod ends;
mod ends_rule;
mod keys;
mod pick;
mod validate;

pub use chunk::Chunk;
pub use difficulty::Difficulty;
pub use ends_rule::EndsRule;

use std::sync::Arc;

use crate::generate::{Bias, Mix, Painting};
use crate::grid::{Plan, Wrap};
use crate::mask::Mask;
use crate::{Address, Generator, GridKind, Layout, Maze, Random, Result, Size};

/// Everything that decides a maze. Start from [`Recipe::new`] and set the fields, or set them by
/// their flags' names through [`Settings`](crate::Settings).
///
/// ```
/// use mazewright::{Generator, GridKind, Recipe, Settings};
///
/// let mut recipe = Recipe::new(12, 9).with_grid(GridKind::Hex).with_generator(Generator::Prim).with_seed(7);
/// recipe.braid = 0.25;
/// assert_eq!(Recipe::from_pairs(recipe.pairs())?.generate()?, recipe.generate()?);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Columns and rows. Without one, it suits the generator, the grid, the mask and the difficulty.
    pub size: Option<Size>,
    /// The shape of the cells.
    pub grid: GridKind,
    /// The algorithm that carves.
    pub generator: Generator,
    /// Decides every random choice.
    pub seed: u64,
    /// The outline that the maze is cut to.
    pub mask: Option<Mask>,
    /// How many levels are stacked, joined by stairs.
    pub levels: u32,
    /// Which edges of a square grid are joined.
    pub wrap: Option<Wrap>,
    /// The share of dead ends to open, from 0 to 1.
    pub braid: f64,
    /// The share of straight corridors to try a tunnel under, from 0 to 1.
    pub weave: f64,
    /// How many rooms to clear.
    pub rooms: u32,
    /// The share of cells to fill in from the dead ends, from 0 to 1.
    pub sparse: f64,
    /// The share of cells that cost more to cross, from 0 to 1. It changes no wall.
    pub terrain: f64,
    /// Which way passages should mostly run.
    pub bias: Option<Bias>,
    /// How often to go straight on where that is possible, from 0 to 1.
    pub straight: f64,
    /// How the growing tree picks its next cell.
    pub mix: Option<Mix>,
    /// One path through every cell, with no junction.
    pub unicursal: bool,
    /// How the ends are picked. Without a rule: the corners, or on a polar grid the centre.
    pub ends: Option<EndsRule>,
    /// Overrules the start that `ends` picks.
    pub start: Option<Address>,
    /// If there are any, they overrule the goal that `ends` picks.
    pub goals: Vec<Address>,
    /// Picks among candidates, whose seeds come from `seed`, by their effort. It steers
    /// [`Generator::Designed`] instead, which without one makes a medium maze.
    pub difficulty: Option<Difficulty>,
    /// The picture that the solution paints. It takes [`Generator::Designed`] and plain squares.
    pub reveal: Option<Mask>,
    /// Closes the way halfway to the nearest goal, so that there is no path.
    pub blocked: bool,
    /// Makes this piece of the [`World`](crate::World) that the rest of the recipe names.
    pub chunk: Option<Chunk>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: None,
            grid: GridKind::default(),
            generator: Generator::default(),
            seed: 0,
            mask: None,
            levels: 1,
            wrap: None,
            braid: 0.0,
            weave: 0.0,
            rooms: 0,
            sparse: 0.0,
            terrain: 0.0,
            bias: None,
            straight: 0.0,
            mix: None,
            unicursal: false,
            ends: None,
            start: None,
            goals: Vec::new(),
            difficulty: None,
            reveal: None,
            blocked: false,
            chunk: None,
        }
    }
}

impl Recipe {
    /// A square maze by the backtracker, with seed 0.
    pub fn new(width: u32, height: u32) -> Self {
        Self { size: Some(Size::new(width, height)), ..Self::default() }
    }

    /// The same recipe with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same recipe on another grid.
    #[must_use]
    pub fn with_grid(self, grid: GridKind) -> Self {
        Self { grid, ..self }
    }

    /// The same recipe with another generator.
    #[must_use]
    pub fn with_generator(self, generator: Generator) -> Self {
        Self { generator, ..self }
    }

    /// Checks the recipe, and gives the plain one for the same maze: with a size, and with the seed
    /// of the chosen candidate in place of a difficulty. [`Generator::Designed`] picks nothing, and
    /// keeps its difficulty.
    pub fn resolve(&self) -> Result<Self> {
        self.validate()?;
        let sized = Self { size: Some(self.size_or_default()?), ..self.clone() };
        match self.difficulty_to_pick() {
            Some(difficulty) => Self { difficulty: None, ..sized }.picked(difficulty),
            None => Ok(sized),
        }
    }

    /// Whether the passages are made for the ends, so that other ends give other passages.
    pub(crate) fn is_designed(&self) -> bool {
        self.generator == Generator::Designed
    }

    fn difficulty_to_pick(&self) -> Option<Difficulty> {
        self.difficulty.filter(|_| !self.is_designed())
    }

    /// The grid before any mask.
    pub fn plan(&self) -> Result<Plan> {
        Ok(Plan {
            levels: self.levels,
            wrap: self.wrap,
            ..Plan::new(self.grid, self.size_or_default()?)
        })
    }

    /// The grid, cut to the mask, with its ends placed and every wall standing.
    pub fn walled_maze(&self) -> Result<Maze> {
        self.validate()?;
        let layout = match &self.mask {
            Some(mask) => mask.cut(self.plan()?)?,
            None => Layout::new(self.plan()?)?,
        };
        self.walled_on(layout.into())
    }

    /// The same, on a layout that has been cut already.
    pub(crate) fn walled_on(&self, layout: Arc<Layout>) -> Result<Maze> {
        let mut maze = Maze::walled(layout)?;
        self.place_ends(&mut maze)?;
        if let Some(chunk) = self.chunk {
            maze.set_gates(chunk.gates(self.seed, maze.layout()))?;
        }
        Ok(maze)
    }

    pub(crate) fn size_or_default(&self) -> Result<Size> {
        const PLAIN_CELLS: u32 = 400;
        if let Some(size) = self.size.or(self.generator.sizes().first().copied()) {
            return Ok(size);
        }
        let cells = self.difficulty.map_or(PLAIN_CELLS, Difficulty::cells);
        let (cells, aspect) = match self.reveal.as_ref().or(self.mask.as_ref()) {
            None => (cells, 1.0),
            // An easy maze may be a little coarser than the mask would like; a hard one is finer.
            Some(mask) => {
                let (natural, aspect) = mask.natural_grid(self.grid)?;
                let scale = (f64::from(cells) / f64::from(PLAIN_CELLS)).sqrt();
                ((f64::from(natural) * scale) as u32, aspect.clamp(1e-3, 1e3))
            }
        };
        if let Some(picture) = &self.reveal {
            return Painting::size_for(picture, cells);
        }
        // A round grid must be wide enough to hold the whole of a mask that is not.
        let round = if self.grid.is_rings() { aspect.max(aspect.recip()) } else { 1.0 };
        Ok(self.grid.size_for((f64::from(cells) * round) as u32, aspect))
    }

    /// The stream that the generator draws from. Each generator has its own, or the two that find
    /// the lightest spanning tree would give the same maze.
    pub(crate) fn carving_random(&self) -> Random {
        self.random(self.generator.name())
    }

    /// The stream of one stage in the making of this maze.
    pub(crate) fn random(&self, stage: &str) -> Random {
        Random::new(self.own_seed(), stage)
    }

    /// The seed of this very maze, where `seed` may be that of its world.
    pub(crate) fn own_seed(&self) -> u64 {
        self.chunk.map_or(self.seed, |chunk| chunk.seed(self.seed))
    }
}
