//! The keys, the clock and the picture of a game on squares.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::Color;
use mazewright::Mark;
use mazewright::play::{Game, Heading, Known};

use super::boxes;
use super::canvas::Canvas;
use super::look::{self, Look};
use super::screen::{self, FOOTER, Screen};
use crate::table;

const KEYS: &str = "q quit  arrows move  shift run  u undo  h hint  f fog  r restart  <> stairs";

/// Runs until the player quits, and returns how they did.
pub fn play(mut game: Game) -> Result<String> {
    let mut screen = Screen::take()?;
    // The clock runs from the first move until the goal.
    let (mut began, mut time) = (None, Duration::ZERO);
    loop {
        screen.show(paint(&game, time))?;
        let was_won = game.is_won();
        if let Some(key) = Screen::key(Duration::from_millis(250))? {
            match key.code {
                KeyCode::Esc => return Ok(status(&game, time)),
                KeyCode::Char('f') => game.set_fog(!game.has_fog()),
                KeyCode::Char('r') => game.restart(),
                KeyCode::Char('h') => drop(game.ask_for_hint()?),
                KeyCode::Char('u') | KeyCode::Backspace => drop(game.take_back()),
                _ => walk(&mut game, key),
            }
        }
        began = (game.moves() > 0).then(|| began.unwrap_or_else(Instant::now));
        if !(was_won && game.is_won()) {
            time = began.map(|began| began.elapsed()).unwrap_or_default();
        }
    }
}

fn walk(game: &mut Game, key: KeyEvent) {
    let heading = match key.code {
        KeyCode::Up | KeyCode::Char('w' | 'W') => Heading::North,
        KeyCode::Right | KeyCode::Char('d' | 'D') => Heading::East,
        KeyCode::Down | KeyCode::Char('s' | 'S') => Heading::South,
        KeyCode::Left | KeyCode::Char('a' | 'A') => Heading::West,
        KeyCode::PageUp | KeyCode::Char('<' | ',') => Heading::Upstairs,
        KeyCode::PageDown | KeyCode::Char('>' | '.') => Heading::Downstairs,
        _ => return,
    };
    // Shift is also how < and > are typed.
    let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT)
        || key.code.as_char().is_some_and(char::is_uppercase);
    if is_shifted && heading < Heading::Upstairs {
        game.run(heading)
    } else {
        game.go(heading)
    };
}

fn status(game: &Game, time: Duration) -> String {
    let (moves, seconds) = (game.moves(), time.as_secs());
    let plural = if moves == 1 { "" } else { "s" };
    let progress = format!("{moves} move{plural}, {}:{:02}", seconds / 60, seconds % 60);
    if let Some(cost) = game.cost() {
        let progress = format!("{progress}, at a cost of {}", table::length(cost));
        return match game.least_cost().filter(|_| game.is_won()) {
            Some(least) if cost <= least => format!("At the goal in {progress}: the cheapest way!"),
            Some(least) => {
                format!("At the goal in {progress}; the least is {}.", table::length(least))
            }
            None => progress,
        };
    }
    match game.shortest().filter(|_| game.is_won()) {
        Some(shortest) if moves == shortest => {
            format!("At the goal in {progress}: the shortest way!")
        }
        Some(shortest) => format!("At the goal in {progress}; the shortest way is {shortest}."),
        None => progress,
    }
}

fn paint(game: &Game, time: Duration) -> Canvas {
    let (columns, rows) = screen::size();
    let mut canvas = Canvas::new(columns, rows.saturating_sub(FOOTER));
    // Wrong turns would blot a picture, so there only the thread is filled.
    let thread: Option<HashSet<_>> =
        game.maze().reveals().then(|| game.thread().iter().copied().collect());
    let mark = |cell| {
        let is_walked = thread
            .as_ref()
            .map_or_else(|| game.known(cell) == Known::Walked, |thread| thread.contains(&cell));
        (!game.is_hidden(cell)).then_some(if is_walked { Mark::Visited } else { Mark::Unseen })
    };
    let look = Look {
        mark: &mark,
        path: game.hint(),
        current: Some(game.here()),
        ..Look::plain(game.maze())
    };
    boxes::paint(&mut canvas, &look);
    let top = canvas.height as i64;
    canvas.extend_to(rows);
    canvas.write(1, top + 1, &status(game, time), Color::Reset);
    look::terrain_legend(&mut canvas, (1, top), game.maze());
    canvas.write(1, top + 2, KEYS, look::FAINT);
    canvas
}
