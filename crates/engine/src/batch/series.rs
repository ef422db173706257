//! Which size and which seeds each maze of a batch has. All of that is promised.

use std::ops::RangeInclusive;

use mazewright::{Cell, Generator, Maze, Random, Recipe, Size, Solver, settings};

use crate::error::{Error, Result};
use crate::request::Request;
use crate::source::Loaded;

/// A maze whose seed will not do gets others, until this many cells are spent on it.
const RETRIED_CELLS: u64 = 10_000_000;
const RETRIES: RangeInclusive<u64> = 2..=1000;

/// One maze of a batch.
#[derive(Debug)]
#[non_exhaustive]
pub struct Made {
    /// Its place in the whole batch, counted from 1.
    pub number: u64,
    /// The maze.
    pub loaded: Loaded,
    /// A shortest path, if that was asked for.
    pub path: Option<Vec<Cell>>,
    /// With this seed and the maze's size, the batch's recipe gives it again.
    pub seed: u64,
    /// Whether the recipe did not work with the seed before.
    pub(super) is_retried: bool,
}

/// The mazes that a batch's recipe can give.
#[derive(Debug)]
pub(super) struct Series {
    /// At the largest size.
    pub recipe: Recipe,
    /// The first size and the last.
    pub sizes: (Size, Size),
    pub has_solution: bool,
}

impl Series {
    pub(super) fn new(request: &Request) -> Result<Self> {
        let given = request.get("size").map(settings::sizes).transpose()?;
        let mut recipe = request.given_recipe()?;
        recipe.size = given.map(|sizes| sizes.1);
        let recipe = request.settle(recipe)?;
        recipe.validate()?;
        let largest = recipe.plan()?.size;
        let sizes = given.unwrap_or((largest, largest));
        let series = Self { recipe, sizes, has_solution: request.is_on("solution")? };
        series.recipe_of(1).validate()?;
        Ok(series)
    }

    /// How many sizes it takes in turn.
    pub(super) fn size_count(&self) -> u64 {
        let (first, last) = self.sizes;
        u64::from((last.width - first.width).max(last.height - first.height)) + 1
    }

    /// The side that grows more grows by one from maze to maze, and the other keeps in step.
    pub(super) fn size_of(&self, number: u64) -> Size {
        let ((first, last), steps) = (self.sizes, self.size_count() - 1);
        let step = (number - 1) % (steps + 1);
        let between = |from: u32, to: u32| {
            from + (u64::from(to - from) * step + steps / 2).checked_div(steps).unwrap_or(0) as u32
        };
        Size::new(between(first.width, last.width), between(first.height, last.height))
    }

    /// The recipe of maze `number`, but for its seed.
    pub(super) fn recipe_of(&self, number: u64) -> Recipe {
        let mut recipe = self.recipe.clone();
        recipe.size = recipe.size.map(|_| self.size_of(number));
        recipe
    }

    /// Roughly how long a maze of `size` takes, in cells of an ordinary generator.
    pub(super) fn effort(&self, size: Size) -> Result<u64> {
        const SETTING_UP: u64 = 50;
        let Recipe { generator, difficulty, .. } = self.recipe;
        let picking = if difficulty.is_some() || generator == Generator::Designed { 50 } else { 1 };
        let walking = if generator.is_slow() { 10 } else { 1 };
        let mut plan = self.recipe.plan()?;
        plan.size = size;
        Ok((plan.cell_count()? + SETTING_UP) * picking * walking)
    }

    /// A maze for the place `number`: at `attempt` 0 its own, and after that its stand-ins.
    pub(super) fn make(&self, number: u64, attempt: u64) -> Result<Made> {
        let own = Random::derive(self.recipe.seed, number);
        let first = match attempt {
            0 => own,
            _ => Random::derive(Random::new(own, "stand-ins").word(), attempt),
        };
        let made = carve(self.recipe_of(number), first).and_then(|(seed, maze)| {
            let path = self.has_solution.then(|| solution(&maze)).transpose()?;
            Ok(Made { number, loaded: maze.into(), path, seed, is_retried: seed != first })
        });
        made.map_err(|error| Error::from(error).within(format_args!("maze {number}")))
    }
}

pub(super) fn solution(maze: &Maze) -> mazewright::Result<Vec<Cell>> {
    Ok(Solver::default_for(maze).solve(maze)?.path)
}

/// Rooms may find no place by chance, so a seed that is refused is followed by others.
fn carve(mut recipe: Recipe, seed: u64) -> mazewright::Result<(u64, Maze)> {
    let carve = |recipe: &mut Recipe, seed| {
        recipe.seed = seed;
        recipe.generate().map(|maze| (seed, maze))
    };
    let first = carve(&mut recipe, seed);
    if !matches!(first, Err(mazewright::Error::Unsupported(_))) {
        return first;
    }
    let cells = recipe.plan()?.cell_count()?;
    let retries = (RETRIED_CELLS / cells).clamp(*RETRIES.start(), *RETRIES.end());
    (1..=retries)
        .find_map(|retry| carve(&mut recipe, Random::derive(seed, retry)).ok())
        .map_or(first, Ok)
}
