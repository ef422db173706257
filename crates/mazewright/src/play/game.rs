//! The rules of playing, for every front end.

use super::{Heading, Walker};
use crate::grid::Point;
use crate::{Cell, CellMap, Grid, Maze, Result, Side, Solver};

/// How many moves ahead fog lifts, a hint shows, and [`Game::approach`] may lead.
const SIGHT: usize = 3;
const HINT_MOVES: usize = 6;
const APPROACH_MOVES: usize = 6;

/// What a player knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Known {
    /// Nothing: fog hides it.
    Not,
    /// It has been in sight.
    Seen,
    /// They have stood in it.
    Walked,
}

/// One player's way through one maze. It ends at a goal, after which no move is taken.
///
/// ```
/// use mazewright::Recipe;
/// use mazewright::play::Game;
///
/// let mut game = Game::new(Recipe::new(8, 8).generate()?)?;
/// while let Some(heading) = game.ask_for_hint()? {
///     game.go(heading);
/// }
/// assert_eq!(Some(game.moves()), game.shortest());
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    maze: Maze,
    walker: Walker,
    /// How many moves had been made before each go, run or approach.
    turns: Vec<usize>,
    thread: Vec<Cell>,
    known: CellMap<Known>,
    hint: Vec<Cell>,
    /// The moves and the length of a shortest path.
    shortest: Option<(usize, f64)>,
    has_fog: bool,
}

impl Game {
    /// At the start, without fog.
    pub fn new(maze: Maze) -> Result<Self> {
        let best = Solver::default_for(&maze).solve(&maze)?;
        let mut game = Self {
            walker: Walker::new(&maze),
            turns: Vec::new(),
            thread: Vec::new(),
            known: CellMap::new(maze.layout().slots(), Known::Not)?,
            hint: Vec::new(),
            shortest: best.moves().zip(best.length),
            maze,
            has_fog: false,
        };
        game.take_in(0);
        Ok(game)
    }

    /// The maze that is played.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the player is.
    pub fn here(&self) -> Cell {
        self.walker.here()
    }

    /// How many moves they have made.
    pub fn moves(&self) -> usize {
        self.walker.moves()
    }

    /// The moves of a shortest path from the start, if there is one.
    pub fn shortest(&self) -> Option<usize> {
        self.shortest.map(|(moves, _)| moves)
    }

    /// On terrain, what their moves have cost. That is then what counts, and not their number.
    pub fn cost(&self) -> Option<f64> {
        self.maze.has_terrain().then(|| self.maze.path_length(self.walker.trail()))
    }

    /// On terrain, the least that a way from the start can cost, if there is one.
    pub fn least_cost(&self) -> Option<f64> {
        self.shortest.filter(|_| self.maze.has_terrain()).map(|(_, length)| length)
    }

    /// Whether they stand on a goal.
    pub fn is_won(&self) -> bool {
        self.walker.has_arrived(&self.maze)
    }

    /// Every cell so far, from the start, with its repeats.
    pub fn trail(&self) -> &[Cell] {
        self.walker.trail()
    }

    /// Their trail, without the stretches that they walked back along.
    pub fn thread(&self) -> &[Cell] {
        &self.thread
    }

    /// What is left to walk of the last hint, from here.
    pub fn hint(&self) -> &[Cell] {
        &self.hint
    }

    /// The ways that are open from here.
    pub fn ways(&self) -> Vec<(Heading, Side)> {
        Heading::of_each(&self.maze, self.here(), self.maze.exits(self.here()))
    }

    /// What they know of `cell`.
    #[inline]
    pub fn known(&self, cell: Cell) -> Known {
        self.known[cell]
    }

    /// Whether there is fog.
    pub fn has_fog(&self) -> bool {
        self.has_fog
    }

    /// Hides, until the game is won, what has not been within a few moves of the player.
    pub fn set_fog(&mut self, has_fog: bool) {
        self.has_fog = has_fog;
    }

    /// Whether fog hides `cell`.
    #[inline]
    pub fn is_hidden(&self, cell: Cell) -> bool {
        self.has_fog && self.known[cell] == Known::Not && !self.is_won()
    }

    /// Makes one move, and returns whether that way was open.
    pub fn go(&mut self, heading: Heading) -> bool {
        let side = self.side(heading);
        self.turn(|walker, maze| side.map(|side| walker.go(maze, side)))
    }

    /// Follows a corridor to the next junction or dead end, and returns whether that way was open.
    pub fn run(&mut self, heading: Heading) -> bool {
        let side = self.side(heading);
        self.turn(|walker, maze| side.map(|side| walker.run(maze, side)))
    }

    /// [`run`](Self::run), for a direction in the drawing such as a swipe's.
    pub fn run_toward(&mut self, direction: Point) -> bool {
        self.turn(|walker, maze| Some(walker.run(maze, walker.side_toward(maze, direction)?)))
    }

    /// Walks to `target` if it is only a few moves away, and returns whether they moved.
    pub fn approach(&mut self, target: Cell) -> bool {
        let near = self.within(APPROACH_MOVES, self.here());
        let last = near.iter().position(|&(cell, _)| cell == target);
        let back: Vec<usize> = std::iter::successors(last, |&index| Some(near[index].1))
            .take_while(|&index| index > 0)
            .collect();
        self.turn(|walker, maze| {
            back.iter().rev().try_for_each(|&index| {
                let side = maze.passage_to(walker.here(), near[index].0)?;
                (!walker.has_arrived(maze) && walker.go(maze, side)).then_some(())
            })
        })
    }

    /// Takes back the last go, run or approach, and returns whether there was one. What was seen on
    /// the way stays known.
    pub fn take_back(&mut self) -> bool {
        let Some(moves) = self.turns.pop() else { return false };
        for &cell in self.walker.trail() {
            self.known[cell] = Known::Seen;
        }
        self.walker.rewind(moves);
        self.thread.clear();
        self.hint.clear();
        (0..=moves).for_each(|index| self.tread(self.walker.trail()[index]));
        true
    }

    /// Goes back to the start, and forgets all that was seen.
    pub fn restart(&mut self) {
        self.walker.rewind(0);
        self.known.fill(Known::Not);
        (self.turns, self.thread, self.hint) = Default::default();
        self.take_in(0);
    }

    /// Shows the next few moves of a shortest path as the [`hint`](Self::hint), and returns the
    /// first. There is none at a goal, or where no goal can be reached.
    pub fn ask_for_hint(&mut self) -> Result<Option<Heading>> {
        self.hint = self.walker.hint(&self.maze)?;
        self.hint.truncate(HINT_MOVES + 1);
        let side = self.hint.get(1).and_then(|&next| self.maze.passage_to(self.here(), next));
        Ok(self.ways().into_iter().find(|way| Some(way.1) == side).map(|way| way.0))
    }

    /// The same game on another maze, in which its cells are `moved`. It keeps what is known, and up
    /// to `most` of the latest moves.
    pub(super) fn carried_over(
        &self,
        mut maze: Maze,
        most: usize,
        moved: impl Fn(Cell) -> Option<Cell>,
    ) -> Result<Self> {
        let latest = self.trail().iter().rev().take(most + 1);
        let onward = |&cell: &Cell| moved(cell).filter(|&cell| !maze.ends().is_goal(cell));
        let trail: Vec<Cell> = latest.map_while(onward).collect();
        maze.set_ends(trail.last().map(|&first| maze.layout().address(first)), &[])?;
        let mut game = Self { has_fog: self.has_fog, ..Self::new(maze)? };
        for &next in trail.iter().rev().skip(1) {
            game.turn(|walker, maze| {
                maze.passage_to(walker.here(), next).map(|it| walker.go(maze, it))
            });
        }
        for cell in self.maze.cells().filter(|&cell| self.known[cell] != Known::Not) {
            if let Some(new) = moved(cell) {
                game.known[new] = self.known[cell];
            }
        }
        Ok(game)
    }

    fn side(&self, heading: Heading) -> Option<Side> {
        heading.side(&self.maze, self.here(), self.maze.exits(self.here()))
    }

    /// Lets the walker move unless the game is over, and returns whether they did.
    fn turn<T>(&mut self, walk: impl FnOnce(&mut Walker, &Maze) -> T) -> bool {
        let before = self.moves();
        if !self.is_won() {
            walk(&mut self.walker, &self.maze);
        }
        let has_moved = self.moves() > before;
        if has_moved {
            self.turns.push(before);
            self.take_in(before + 1);
        }
        has_moved
    }

    /// Takes in the cells of the trail from `first` on.
    fn take_in(&mut self, first: usize) {
        for index in first..self.walker.trail().len() {
            self.look_round(self.walker.trail()[index]);
            self.tread(self.walker.trail()[index]);
        }
        let passed = self.hint.iter().position(|&cell| cell == self.here());
        self.hint.drain(..passed.unwrap_or(self.hint.len()));
    }

    fn tread(&mut self, cell: Cell) {
        self.known[cell] = Known::Walked;
        match self.thread[..] {
            [.., before, _] if before == cell => drop(self.thread.pop()),
            _ => self.thread.push(cell),
        }
    }

    /// Sight follows the passages, and takes in the rock and the bridges that line them.
    fn look_round(&mut self, from: Cell) {
        let (maze, layout) = (&self.maze, self.maze.layout());
        for (seen, _) in self.within(SIGHT, from) {
            let lining = layout.sides(seen).filter(|side| {
                maze.is_solid(layout.neighbour(seen, side)) || maze.is_tunnel(seen, side)
            });
            for cell in lining.into_iter().map(|side| layout.neighbour(seen, side)).chain([seen]) {
                self.known[cell] = self.known[cell].max(Known::Seen);
            }
        }
    }

    /// Each cell within `moves` of `from`, with the place in the list of the one before it.
    fn within(&self, moves: usize, from: Cell) -> Vec<(Cell, usize)> {
        let (mut found, mut first) = (vec![(from, 0)], 0);
        for _ in 0..moves {
            for index in std::mem::replace(&mut first, found.len())..found.len() {
                let cell = found[index].0;
                for side in self.maze.exits(cell) {
                    let next = self.maze.follow(cell, side);
                    if found.iter().all(|known| known.0 != next) {
                        found.push((next, index));
                    }
                }
            }
        }
        found
    }
}
