//! A walk through a [`World`], of which only the chunks round the walker are held.

use super::Game;
use crate::recipe::Chunk;
use crate::{Address, Cell, Error, Maze, Result, Size, World, limits};

/// How many cells there are at least between the walker's chunk and the edge of what is held.
const MARGIN: u32 = 40;
/// How many moves are remembered, at least and at most.
const KEPT_MOVES: usize = 2000;
const MOST_MOVES: usize = 2 * KEPT_MOVES;

/// A [`Game`] with no goal, in memory that does not grow. Its maze is the chunks round the walker,
/// and is exchanged as they go; so its ends mean nothing, and its cells last only until the next move.
///
/// ```
/// use mazewright::play::Endless;
/// use mazewright::recipe::Chunk;
/// use mazewright::{Address, Recipe, World};
///
/// let world = World::new(&Recipe::new(16, 16))?;
/// let mut walk = Endless::new(world, Chunk::new(5, -9), Address::new(8, 8))?;
/// let way = walk.game().ways()[0].0;
/// walk.play(|game| game.go(way))?;
/// assert_eq!((walk.moves(), walk.place().0), (1, Chunk::new(5, -9)));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Endless {
    world: World,
    /// The chunk in the middle of the game's maze.
    middle: Chunk,
    game: Game,
    /// The moves that the game has forgotten.
    earlier_moves: usize,
}

impl Endless {
    /// Stands in the cell `at` of `chunk`.
    pub fn new(world: World, chunk: Chunk, at: Address) -> Result<Self> {
        let size = world.chunk_size();
        limits::check("cells in a chunk that is walked", size.area(), limits::WALKED_CHUNK_CELLS)?;
        if at.column >= size.width || at.row >= size.height || at.level > 0 {
            return Err(Error::Unsupported(format!("the place {at} is not in a chunk of {size}")));
        }
        let (mut maze, margin) = (Self::round(&world, chunk)?, margin(size));
        let (left, top) = (margin.width * size.width, margin.height * size.height);
        maze.set_ends(Some(Address::new(left + at.column, top + at.row)), &[])?;
        Ok(Self { world, middle: chunk, game: Game::new(maze)?, earlier_moves: 0 })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// All the moves of the walk.
    pub fn moves(&self) -> usize {
        self.earlier_moves + self.game.moves()
    }

    /// The walker's chunk, and their cell in it.
    pub fn place(&self) -> (Chunk, Address) {
        let (at, margin) = (self.address(self.game.here()), margin(self.world.chunk_size()));
        let (chunk, at) = self.world.locate(at.column.into(), at.row.into());
        let (right, down) = (chunk.x - i64::from(margin.width), chunk.y - i64::from(margin.height));
        (self.middle.moved(right, down), at)
    }

    /// Lets `turn` play on the game, and then fetches the chunks round wherever that has led.
    pub fn play<T>(&mut self, turn: impl FnOnce(&mut Game) -> T) -> Result<T> {
        let outcome = turn(&mut self.game);
        let chunk = self.place().0;
        if chunk != self.middle || self.game.moves() > MOST_MOVES {
            self.move_to(chunk)?;
        }
        Ok(outcome)
    }

    fn round(world: &World, middle: Chunk) -> Result<Maze> {
        let Size { width, height } = margin(world.chunk_size());
        let corner = middle.moved(-i64::from(width), -i64::from(height));
        world.region(corner, Size::new(2 * width + 1, 2 * height + 1))
    }

    fn move_to(&mut self, middle: Chunk) -> Result<()> {
        let (maze, size) = (Self::round(&self.world, middle)?, self.world.chunk_size());
        let right = self.middle.x.wrapping_sub(middle.x) * i64::from(size.width);
        let down = self.middle.y.wrapping_sub(middle.y) * i64::from(size.height);
        let layout = maze.layout().clone();
        let moved = |cell: Cell| {
            let at = self.address(cell);
            let [column, row] = [(at.column, right), (at.row, down)]
                .map(|(place, by)| u32::try_from(i64::from(place) + by).ok());
            layout.cell(Address::new(column?, row?))
        };
        let game = self.game.carried_over(maze, KEPT_MOVES, moved)?;
        self.earlier_moves += self.game.moves() - game.moves();
        (self.game, self.middle) = (game, middle);
        Ok(())
    }

    fn address(&self, cell: Cell) -> Address {
        self.game.maze().layout().address(cell)
    }
}

/// How many chunks lie on each side of the middle one.
fn margin(chunk: Size) -> Size {
    Size::new(MARGIN.div_ceil(chunk.width), MARGIN.div_ceil(chunk.height))
}
