//! A game in one maze, or in a world without end.

use mazewright::grid::Point;
use mazewright::play::{Endless, Game};
use mazewright::recipe::Chunk;
use mazewright::{Address, World};
use mazewright_engine::Source;

use crate::failure::Result;
use crate::link::{ENDLESS, Link};

pub enum Walk {
    Bounded(Box<Game>),
    /// As it is, and as it began.
    Endless(Box<[Endless; 2]>),
}

impl Walk {
    pub fn new(link: &mut Link, source: &Source) -> Result<Self> {
        let (Some(at), Source::Recipe(recipe)) = (link.endless(), source) else {
            // A chunk that has been drawn on is no longer part of its world.
            link.put(ENDLESS, None);
            return Ok(Self::Bounded(Game::new(source.maze()?)?.into()));
        };
        let walk = Endless::new(World::new(recipe)?, recipe.chunk.unwrap_or_default(), at)?;
        Ok(Self::Endless(Box::new([walk.clone(), walk])))
    }

    fn endless(&self) -> Option<&Endless> {
        match self {
            Self::Bounded(_) => None,
            Self::Endless(walks) => Some(&walks[0]),
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Bounded(game) => game,
            Self::Endless(walks) => walks[0].game(),
        }
    }

    pub fn moves(&self) -> usize {
        self.endless().map_or(self.game().moves(), Endless::moves)
    }

    /// Where they are in a world.
    pub fn place(&self) -> Option<(Chunk, Address)> {
        self.endless().map(Endless::place)
    }

    /// Lets `turn` play. It also returns how far the maze's drawing has moved under the walker.
    pub fn play<T>(&mut self, turn: impl FnOnce(&mut Game) -> T) -> Result<(T, Point)> {
        let here = |game: &Game| game.maze().layout().centre(game.here());
        Ok(match self {
            Self::Bounded(game) => (turn(game), Point::default()),
            Self::Endless(walks) => {
                let (outcome, before) = walks[0].play(|game| (turn(game), here(game)))?;
                (outcome, here(walks[0].game()) - before)
            }
        })
    }

    pub fn restart(&mut self) {
        match self {
            Self::Bounded(game) => game.restart(),
            Self::Endless(walks) => walks[0] = walks[1].clone(),
        }
    }
}
