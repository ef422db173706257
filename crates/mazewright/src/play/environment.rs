//! The rules of an environment for reinforcement learning.

use super::Walker;
use crate::{Cell, Error, Grid, Maze, Random, Recipe, Result, Side, Size, buffer, limits};

/// Without another limit, an episode may take this many steps for each cell.
const STEPS_PER_CELL: u64 = 4;
/// Rooms may find no place by chance, so this many seeds are tried for an episode.
const TRIES: usize = 100;
const RADIUS: u64 = 1000;

/// What a tile of an observation shows. As a number, it counts from 0 in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sight {
    /// A tile that can be walked on.
    Floor,
    /// A wall, or what lies beyond the maze.
    Wall,
    /// The agent, even where it stands on a goal.
    Agent,
    /// A goal.
    Goal,
}

/// What came of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// 1 at a goal, and otherwise 0.
    pub reward: f64,
    /// Whether the agent stands on a goal.
    pub has_arrived: bool,
    /// Whether it has no step left, even if it has just arrived.
    pub is_out_of_steps: bool,
}

/// An agent in one maze after another, which it sees as [tiles](Maze::tiles).
///
/// ```
/// use mazewright::play::Environment;
/// use mazewright::{Recipe, Side};
///
/// let mut environment = Environment::new(&Recipe::new(2, 1), None, None)?;
/// let mut seen = [0; 5 * 3];
/// environment.observe(&mut seen);
/// assert_eq!(seen[5..10], [1, 2, 0, 3, 1]);
/// assert!(environment.step(Side::EAST).has_arrived);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Environment {
    recipe: Recipe,
    /// How many seeds have been drawn from the recipe's.
    drawn: u64,
    /// How many tiles a local view reaches each way, and so how much wall is laid round `tiles`.
    reach: Option<usize>,
    max_steps: Option<u64>,
    episode: Episode,
}

#[derive(Clone, Debug)]
struct Episode {
    maze: Maze,
    walker: Walker,
    steps: u64,
    tiles: Vec<u8>,
    /// How many tiles a row has.
    width: usize,
    margin: usize,
}

impl Environment {
    /// At the start of the first maze for the recipe's seed. With a `radius`, the agent sees that many
    /// cells each way, and their walls; without one, the whole maze. Without `max_steps`, an episode
    /// has four steps for each cell.
    pub fn new(recipe: &Recipe, radius: Option<u32>, max_steps: Option<u64>) -> Result<Self> {
        recipe.validate()?;
        if recipe.terrain > 0.0 || recipe.weave > 0.0 {
            let text = "an agent sees only walls, so an environment takes no terrain or weave";
            return Err(Error::Unsupported(text.into()));
        } else if max_steps == Some(0) {
            return Err(Error::bad_value("max-steps", 0, "1 or more"));
        }
        limits::check("cells in the radius of a view", radius.unwrap_or(0).into(), RADIUS)?;
        let (reach, mut drawn) = (radius.map(|radius| 2 * radius as usize + 1), 0);
        let episode = Episode::new(next_maze(recipe, &mut drawn)?, reach.unwrap_or(0))?;
        Ok(Self { recipe: recipe.clone(), drawn, reach, max_steps, episode })
    }

    /// Begins an episode in the next maze, or in the first for `seed`. The seed of the nth maze is
    /// [`Random::derive`] of that seed and n, as in a batch.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<()> {
        if let Some(seed) = seed {
            (self.recipe.seed, self.drawn) = (seed, 0);
        }
        let maze = next_maze(&self.recipe, &mut self.drawn)?;
        self.episode = Episode::new(maze, self.episode.margin)?;
        Ok(())
    }

    /// Begins an episode in this maze, such as one of a test set. With a full view, it must be of the
    /// usual size. It takes no turn of the recipe's mazes.
    pub fn enter(&mut self, maze: Maze) -> Result<()> {
        let [size, usual] = [&maze, self.maze()].map(|it| it.layout().plan().size);
        if maze.has_terrain() || maze.is_tile_map() {
            let text = "an environment takes a maze of walls, and no terrain or map of tiles";
            return Err(Error::Unsupported(text.into()));
        } else if self.reach.is_none() && size != usual {
            return Err(Error::Unsupported(format!(
                "a full view of {usual} cells cannot show {size}"
            )));
        }
        self.episode = Episode::new(maze, self.episode.margin)?;
        Ok(())
    }

    /// Moves through `side` if it is open. A step into a wall counts too.
    pub fn step(&mut self, side: Side) -> Outcome {
        let Episode { maze, walker, steps, .. } = &mut self.episode;
        walker.go(maze, side);
        *steps += 1;
        let has_arrived = walker.has_arrived(maze);
        let most = self.max_steps.unwrap_or(STEPS_PER_CELL * maze.layout().cell_count() as u64);
        Outcome { reward: has_arrived.into(), has_arrived, is_out_of_steps: *steps >= most }
    }

    /// The maze of this episode. Its outline has no doors.
    pub fn maze(&self) -> &Maze {
        &self.episode.maze
    }

    /// Where the agent is.
    pub fn here(&self) -> Cell {
        self.episode.walker.here()
    }

    /// The tiles of an observation, across and down.
    pub fn view_size(&self) -> Size {
        let window = |reach: usize| Size::new(2 * reach as u32 + 1, 2 * reach as u32 + 1);
        self.reach.map_or_else(|| self.whole_size(), window)
    }

    /// The same for the whole maze.
    pub fn whole_size(&self) -> Size {
        let Episode { tiles, width, margin, .. } = &self.episode;
        Size::new((width - 2 * margin) as u32, (tiles.len() / width - 2 * margin) as u32)
    }

    /// Writes what the agent sees, a [`Sight`] a tile and row by row.
    ///
    /// # Panics
    ///
    /// If `out` has not the area of [`view_size`](Self::view_size).
    pub fn observe(&self, out: &mut [u8]) {
        let Some(reach) = self.reach else { return self.observe_whole(out) };
        let (column, row) = self.episode.tile_of(self.here());
        self.episode.show((column - reach, row - reach), self.view_size(), out);
    }

    /// The same for the whole maze, whatever the agent sees.
    ///
    /// # Panics
    ///
    /// If `out` has not the area of [`whole_size`](Self::whole_size).
    pub fn observe_whole(&self, out: &mut [u8]) {
        self.episode.show((self.episode.margin, self.episode.margin), self.whole_size(), out);
    }
}

fn next_maze(recipe: &Recipe, drawn: &mut u64) -> Result<Maze> {
    let mut carve = || {
        *drawn += 1;
        recipe.clone().with_seed(Random::derive(recipe.seed, *drawn)).generate()
    };
    let first = carve();
    if !matches!(first, Err(Error::Unsupported(_))) {
        return first;
    }
    (1..TRIES).find_map(|_| carve().ok()).map_or(first, Ok)
}

impl Episode {
    fn new(mut maze: Maze, margin: usize) -> Result<Self> {
        maze.set_doors(false);
        let view = maze.tiles(1)?;
        let [width, height] = [view.width(), view.height()].map(|it| it as usize + 2 * margin);
        let mut tiles = buffer::filled(width * height, Sight::Wall as u8)?;
        for (row, floors) in tiles.chunks_mut(width).skip(margin).zip(view.rows()) {
            for (tile, is_floor) in row[margin..].iter_mut().zip(floors) {
                *tile = if is_floor { Sight::Floor } else { Sight::Wall } as u8;
            }
        }
        let mut episode = Self { walker: Walker::new(&maze), steps: 0, tiles, width, margin, maze };
        for &goal in episode.maze.goals() {
            let (column, row) = episode.tile_of(goal);
            episode.tiles[row * width + column] = Sight::Goal as u8;
        }
        Ok(episode)
    }

    fn tile_of(&self, cell: Cell) -> (usize, usize) {
        let at = self.maze.layout().address(cell);
        (self.margin + 2 * at.column as usize + 1, self.margin + 2 * at.row as usize + 1)
    }

    /// Writes the tiles from this corner on, among which the agent must be.
    fn show(&self, (left, top): (usize, usize), size: Size, out: &mut [u8]) {
        assert_eq!(out.len() as u64, size.area(), "the tiles of an observation");
        let width = size.width as usize;
        if width == self.width && out.len() == self.tiles.len() {
            out.copy_from_slice(&self.tiles);
        } else {
            let rows = self.tiles[top * self.width..].chunks_exact(self.width);
            for (shown, row) in out.chunks_exact_mut(width).zip(rows) {
                shown.copy_from_slice(&row[left..left + width]);
            }
        }
        let (column, row) = self.tile_of(self.walker.here());
        out[(row - top) * width + column - left] = Sight::Agent as u8;
    }
}
