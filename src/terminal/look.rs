//! What is drawn over a maze, and in which colours.

use crossterm::style::Color;
use mazewright::{Cell, Mark, Maze};

/// A middling grey, since the outline may fall on a light or a dark terminal's own background.
pub const WALL: Color = Color::AnsiValue(249);
pub const FLOOR: Color = Color::AnsiValue(234);
pub const ROCK: Color = Color::AnsiValue(245);
pub const PATH: Color = Color::AnsiValue(220);
pub const CURRENT: Color = Color::AnsiValue(166);
pub const START: Color = Color::AnsiValue(29);
pub const GOAL: Color = Color::AnsiValue(161);
pub const LABEL: Color = Color::AnsiValue(231);
pub const COST: Color = Color::AnsiValue(153);
pub const FAINT: Color = Color::AnsiValue(246);

pub fn colour_of(mark: Mark) -> Color {
    match mark {
        Mark::Visited => Color::AnsiValue(24),
        Mark::Frontier => Color::AnsiValue(94),
        Mark::Active => Color::AnsiValue(55),
        Mark::RuledOut => Color::AnsiValue(239),
        _ => FLOOR,
    }
}

/// A maze and all that is shown on it.
pub struct Look<'a> {
    pub maze: &'a Maze,
    /// None for a cell that is hidden.
    pub mark: &'a dyn Fn(Cell) -> Option<Mark>,
    pub cost: &'a dyn Fn(Cell) -> Option<u32>,
    pub path: &'a [Cell],
    pub current: Option<Cell>,
}

impl Look<'_> {
    /// The colour of the floor of `cell`, or of its rock.
    pub fn floor(&self, cell: Cell) -> Color {
        match (self.mark)(cell) {
            None => Color::Reset,
            Some(_) if self.maze.is_solid(cell) && self.maze.is_tile_map() => ROCK,
            Some(_) if self.maze.is_solid(cell) => Color::Reset,
            Some(mark) => colour_of(mark),
        }
    }

    /// The cells that are always plain to see, each with a letter and a colour. Later ones cover
    /// earlier ones.
    pub fn landmarks(&self) -> impl Iterator<Item = (Cell, &'static str, Color)> {
        let goals = self.maze.goals().iter().map(|&goal| (goal, "G", GOAL));
        goals
            .chain([(self.maze.start(), "S", START)])
            .chain(self.current.map(|cell| (cell, "@", CURRENT)))
    }
}
