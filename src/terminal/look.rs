//! What is drawn over a maze, and in which colours, or by which symbols where there are none.

use crossterm::style::Color;
use mazewright::grid::Point;
use mazewright::{Cell, Mark, Maze, TerrainKind};
use mazewright_formats::scene;

use super::canvas::Canvas;

/// A middling grey, since the outline may fall on a light or a dark terminal's own background.
pub const WALL: Color = Color::AnsiValue(249);
pub const FLOOR: Color = Color::AnsiValue(234);
pub const ROCK: Color = Color::AnsiValue(245);
pub const PATH: Color = Color::AnsiValue(220);
pub const CURRENT: Color = Color::AnsiValue(166);
pub const START: Color = Color::AnsiValue(29);
pub const GOAL: Color = Color::AnsiValue(161);
pub const LABEL: Color = Color::AnsiValue(231);
pub const TEXT: Color = Color::AnsiValue(153);
pub const WRONG: Color = Color::AnsiValue(203);
pub const FAINT: Color = Color::AnsiValue(246);

fn colour_of(mark: Mark) -> Color {
    match mark {
        Mark::Visited => Color::AnsiValue(24),
        Mark::Frontier => Color::AnsiValue(94),
        Mark::Active => Color::AnsiValue(55),
        Mark::RuledOut => Color::AnsiValue(239),
        _ => FLOOR,
    }
}

/// A colour for text that can be read on `paper`.
pub fn ink_on(paper: Color) -> Color {
    let is_light = match paper {
        // A cube of six reds, greens and blues, and then the greys.
        Color::AnsiValue(index @ 16..232) => (index - 16) / 6 % 6 >= 3,
        Color::AnsiValue(index) => index >= 244,
        _ => false,
    };
    if is_light { Color::AnsiValue(16) } else { TEXT }
}

/// A character of a user's text as a canvas can take it: `?` for one that a terminal might obey, or
/// that might not fill exactly one column.
pub fn narrow(symbol: char) -> char {
    match symbol {
        ' '..='~' | '¡'..='¬' | '®'..='ž' | 'Α'..='ω' | 'А'..='я' | '…' | '←'..='⋿' => {
            symbol
        }
        _ => '?',
    }
}

/// What stands for a mark without colour.
fn symbol_of(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Visited => Some("·"),
        Mark::Frontier => Some("o"),
        Mark::Active => Some("*"),
        Mark::RuledOut => Some("x"),
        _ => None,
    }
}

fn look_of(kind: TerrainKind) -> (Color, &'static str) {
    match kind {
        TerrainKind::Grass => (Color::AnsiValue(22), "\""),
        TerrainKind::Mud => (Color::AnsiValue(52), "="),
        _ => (Color::AnsiValue(18), "~"),
    }
}

/// Writes what the kinds of terrain are, if the maze has any.
pub fn terrain_legend(canvas: &mut Canvas, (mut x, y): (i64, i64), maze: &Maze) {
    for &kind in TerrainKind::ALL.iter().filter(|_| maze.has_terrain()) {
        let (colour, symbol) = look_of(kind);
        canvas.fill(x, y, colour);
        x = canvas.write(x, y, symbol, FAINT) + 1;
        x = canvas.write(x, y, &format!("{kind} {}", kind.cost()), Color::Reset) + 2;
    }
}

/// Writes what the marks mean, in row `y`, and returns where that ends.
pub fn legend(canvas: &mut Canvas, y: i64, marks: &[(Mark, &str)]) -> i64 {
    let marks = marks.iter().map(|&(mark, meaning)| (colour_of(mark), symbol_of(mark), meaning));
    let mut x = 1;
    for (colour, symbol, meaning) in [(CURRENT, None, "@ Here")].into_iter().chain(marks) {
        if let Some(sample) = if canvas.has_colour { Some("██") } else { symbol } {
            x = canvas.write(x, y, sample, colour) + 1;
        }
        x = canvas.write(x, y, meaning, Color::Reset) + 2;
    }
    x
}

/// A maze and all that is shown on it.
pub struct Look<'a> {
    pub maze: &'a Maze,
    /// None for a cell that is hidden.
    pub mark: &'a dyn Fn(Cell) -> Option<Mark>,
    /// A colour of the cell's own, in place of its mark's.
    pub colour: &'a dyn Fn(Cell) -> Option<Color>,
    /// Only boxes have room for it.
    pub text: &'a dyn Fn(Cell) -> Option<String>,
    /// Whether text takes the place of the letters of the start and the goal.
    pub writes_on_ends: bool,
    pub path: &'a [Cell],
    pub current: Option<Cell>,
}

impl<'a> Look<'a> {
    /// The maze with nothing on it.
    pub fn plain(maze: &'a Maze) -> Self {
        let mark = &|_| Some(Mark::Unseen);
        Self {
            maze,
            mark,
            colour: &|_| None,
            text: &|_| None,
            writes_on_ends: false,
            path: &[],
            current: None,
        }
    }

    /// The text of `cell` in three columns.
    pub fn short_text(&self, cell: Cell) -> Option<String> {
        let mut symbols: Vec<char> =
            (self.text)(cell)?.trim().chars().take(4).map(narrow).collect();
        if symbols.len() > 3 {
            symbols.splice(2.., ['…']);
        }
        (!symbols.is_empty()).then(|| format!("{:^3}", String::from_iter(symbols)))
    }

    /// The cell to keep in view.
    pub fn focus(&self) -> Cell {
        self.current.unwrap_or(self.maze.start())
    }

    /// The colour of the floor of `cell`, or of its rock.
    pub fn floor(&self, cell: Cell) -> Color {
        match (self.mark)(cell) {
            None => Color::Reset,
            Some(_) if let Some(colour) = (self.colour)(cell) => colour,
            Some(_) if self.maze.is_solid(cell) && self.maze.is_tile_map() => ROCK,
            Some(_) if self.maze.is_solid(cell) => Color::Reset,
            Some(Mark::Unseen) => self.terrain(cell).map_or(FLOOR, |(colour, _)| colour),
            Some(mark) => colour_of(mark),
        }
    }

    /// The colour and the symbol of the terrain in `cell`, unless it is hidden.
    pub fn terrain(&self, cell: Cell) -> Option<(Color, &'static str)> {
        (self.mark)(cell).and(TerrainKind::of_cost(self.maze.cell_cost(cell))).map(look_of)
    }

    /// What stands in `cell` in place of the colour of its floor.
    pub fn floor_symbol(&self, cell: Cell) -> Option<&'static str> {
        let mark = (self.mark)(cell)?;
        if self.maze.is_solid(cell) {
            return Some("░");
        }
        symbol_of(mark).or_else(|| Some(self.terrain(cell)?.1))
    }

    /// The signs for the stairs in `cell`, each with whether it is for those that lead up.
    pub fn stairs(&self, cell: Cell) -> impl Iterator<Item = (bool, &'static str)> {
        scene::stairs(self.maze, cell).map(|sign| (sign.up, if sign.up { "▲" } else { "▽" }))
    }

    /// The chevrons of the passages that wrap round from `cell`, each moved into its opening.
    pub fn wraps(&self, cell: Cell) -> impl Iterator<Item = (Point, &'static str)> {
        scene::wrap_marks(self.maze, cell).map(move |[_, tip, _]| {
            let centre = self.maze.layout().centre(cell);
            let out = (tip - centre).unit();
            let symbol = match out {
                _ if out.x > 0.5 => ">",
                _ if out.x < -0.5 => "<",
                _ if out.y > 0.0 => "v",
                _ => "^",
            };
            (centre + out * 0.5, symbol)
        })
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
