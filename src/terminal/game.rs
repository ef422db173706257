//! Lets someone walk a square maze.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Color;
use mazewright::play::Walker;
use mazewright::{Address, Cell, Mark, Maze, Side};

use super::canvas::Canvas;
use super::look::{self, Look};
use super::screen::{self, Screen};
use super::{FOOTER, boxes};

/// How many cells away one can see in fog, and how many moves a hint shows.
const SIGHT: u32 = 2;
const HINT_MOVES: usize = 6;
const KEYS: &str = "arrows/wasd move  shift run  <> stairs  h hint  f fog  r restart  q quit";

struct Game<'a> {
    maze: &'a Maze,
    shortest: usize,
    walker: Walker,
    walked: HashSet<Cell>,
    seen: HashSet<Cell>,
    has_fog: bool,
    hint: Vec<Cell>,
    /// The clock runs from the first move until the goal.
    began: Option<Instant>,
    took: Option<Duration>,
}

/// Runs until the player quits, and returns how they did.
pub fn play(maze: &Maze, shortest: usize, has_fog: bool) -> Result<String> {
    let mut screen = Screen::take()?;
    let mut game = Game::new(maze, shortest, has_fog);
    loop {
        screen.show(game.paint())?;
        let Some(key) = Screen::key(Duration::from_millis(250))? else { continue };
        match key.code {
            KeyCode::Esc => return Ok(game.status()),
            KeyCode::Char('f') => game.has_fog = !game.has_fog,
            KeyCode::Char('r') => game = Game::new(maze, shortest, game.has_fog),
            KeyCode::Char('h') => {
                game.hint = game.walker.hint(maze)?.into_iter().take(HINT_MOVES + 1).collect();
            }
            _ => game.press(key),
        }
    }
}

impl<'a> Game<'a> {
    fn new(maze: &'a Maze, shortest: usize, has_fog: bool) -> Self {
        let (walked, seen) = Default::default();
        let mut game = Self {
            maze,
            shortest,
            walker: Walker::new(maze),
            walked,
            seen,
            has_fog,
            hint: Vec::new(),
            began: None,
            took: None,
        };
        game.arrive(0);
        game
    }

    fn press(&mut self, key: KeyEvent) {
        let runs = key.modifiers.contains(KeyModifiers::SHIFT)
            || key.code.as_char().is_some_and(char::is_uppercase);
        let side = match key.code {
            KeyCode::Up | KeyCode::Char('w' | 'W') => Side::NORTH,
            KeyCode::Right | KeyCode::Char('d' | 'D') => Side::EAST,
            KeyCode::Down | KeyCode::Char('s' | 'S') => Side::SOUTH,
            KeyCode::Left | KeyCode::Char('a' | 'A') => Side::WEST,
            KeyCode::PageUp | KeyCode::Char('<' | ',') => Side::UP,
            KeyCode::PageDown | KeyCode::Char('>' | '.') => Side::DOWN,
            _ => return,
        };
        let (before, walk) =
            (self.walker.moves(), if runs && !side.is_stairs() { Walker::run } else { Walker::go });
        if self.took.is_none() && walk(&mut self.walker, self.maze, side) {
            self.began.get_or_insert_with(Instant::now);
            self.hint.clear();
            self.arrive(before + 1);
        }
    }

    /// Takes in the cells of the trail from this move on.
    fn arrive(&mut self, from: usize) {
        let layout = self.maze.layout();
        for &cell in &self.walker.trail()[from..] {
            let at = layout.address(cell);
            let near = |middle: u32| middle.saturating_sub(SIGHT)..=middle + SIGHT;
            let round = near(at.row).flat_map(|row| {
                near(at.column).map(move |column| Address::new(column, row).on_level(at.level))
            });
            self.seen.extend(round.filter_map(|at| layout.cell(at)));
            self.walked.insert(cell);
        }
        if self.walker.has_arrived(self.maze) {
            self.took = Some(self.time());
        }
    }

    fn time(&self) -> Duration {
        self.took.or(self.began.map(|began| began.elapsed())).unwrap_or_default()
    }

    fn status(&self) -> String {
        let (moves, seconds) = (self.walker.moves(), self.time().as_secs());
        let progress = format!(
            "{moves} move{}, {}:{:02}",
            if moves == 1 { "" } else { "s" },
            seconds / 60,
            seconds % 60
        );
        match self.took {
            Some(_) if moves == self.shortest => {
                format!("At the goal in {progress}: the shortest way!")
            }
            Some(_) => format!("At the goal in {progress}; the shortest way is {}.", self.shortest),
            None => progress,
        }
    }

    fn paint(&self) -> Canvas {
        let (columns, rows) = screen::size();
        let mut canvas = Canvas::new(columns, rows.saturating_sub(FOOTER));
        let mark = |cell| {
            let is_visible = !self.has_fog || self.took.is_some() || self.seen.contains(&cell);
            is_visible
                .then(|| if self.walked.contains(&cell) { Mark::Visited } else { Mark::Unseen })
        };
        boxes::paint(
            &mut canvas,
            &Look {
                maze: self.maze,
                mark: &mark,
                cost: &|_| None,
                path: &self.hint,
                current: Some(self.walker.here()),
            },
        );
        let top = canvas.height as i64;
        canvas.extend_to(rows);
        canvas.write(1, top + 1, &self.status(), Color::Reset);
        canvas.write(1, top + 2, KEYS, look::FAINT);
        canvas
    }
}
