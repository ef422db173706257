//! Plays back a micromouse's run, with its own colours, text and walls.

use anyhow::Result;
use crossterm::event::KeyCode;
use crossterm::style::Color;
use mazewright::Mark;
use mazewright::mouse::{Ending, Mouse, Replay};

use super::boxes;
use super::canvas::Canvas;
use super::look::{self, CURRENT, FAINT, LABEL, Look, WRONG};
use super::playhead::{FRAME, KEYS, Playhead};
use super::screen::{self, FOOTER, Screen};
use super::viewport::Viewport;

const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
const NOT_FOUND: Color = Color::AnsiValue(241);

/// Runs until the viewer quits. The last step says how the run ended.
pub fn show_mouse(mut replay: Replay, ending: Ending) -> Result<()> {
    let (mut screen, mut playhead) = (Screen::take()?, Playhead::new());
    let (steps, draws_walls) = (replay.steps(), replay.draws_walls());
    loop {
        let mouse = replay.seek(playhead.advance(steps, true));
        let pace = if mouse.steps() < steps {
            playhead.status()
        } else {
            format!(" · {}", ending.summary())
        };
        let status = format!("{} · step {} of {steps}{pace}", standing(mouse), mouse.steps());
        screen.show(paint(mouse, draws_walls, &status))?;
        match Screen::key(FRAME)?.map(|key| key.code) {
            Some(KeyCode::Esc) => return Ok(()),
            Some(key) => playhead.press(key, mouse.steps()),
            None => {}
        }
    }
}

fn standing(mouse: &Mouse) -> String {
    let score = match mouse.stats().best_run() {
        Some(_) => format!("Score {:.2}", mouse.stats().score()),
        None => "Centre not reached".into(),
    };
    match mouse.crashes() {
        0 => score,
        1 => format!("{score} · 1 crash"),
        crashes => format!("{score} · {crashes} crashes"),
    }
}

/// The nearest that a terminal has to each colour of mms.
fn colour_of(letter: char) -> Color {
    Color::AnsiValue(match letter {
        'b' => 19,
        'a' => 249,
        'c' => 30,
        'g' => 34,
        'o' => 130,
        'r' => 160,
        'w' => 231,
        'y' => 142,
        'B' => 17,
        'C' => 23,
        'A' => 237,
        'G' => 22,
        'O' => 94,
        'R' => 52,
        'V' => 53,
        'Y' => 58,
        _ => 16,
    })
}

/// Text needs boxes, so a maze that is too large for them scrolls.
fn paint(mouse: &Mouse, draws_walls: bool, status: &str) -> Canvas {
    let ((columns, rows), sketch) = (screen::size(), mouse.sketch());
    let mut canvas = Canvas::new(columns, rows.saturating_sub(FOOTER));
    let look = Look {
        // Without colour, a dot stands for any.
        mark: &|cell| Some(sketch.colour(cell).map_or(Mark::Unseen, |_| Mark::Visited)),
        colour: &|cell| sketch.colour(cell).map(colour_of),
        text: &|cell| sketch.text(cell).map(String::from),
        writes_on_ends: true,
        ..Look::plain(mouse.maze())
    };
    let view = boxes::paint_round(&mut canvas, &look, mouse.cell());
    if draws_walls {
        paint_walls(&mut canvas, &view, &look, mouse);
    }
    let (x, y) = view.position(mouse.position());
    let is_in_upright_gap = mouse.position().x.fract() == 0.0;
    for x in if is_in_upright_gap { x..=x } else { x - 1..=x + 1 } {
        canvas.write(x, y, " ", LABEL);
        canvas.fill(x, y, CURRENT);
    }
    canvas.write(x, y, ARROWS[usize::from(mouse.heading())], LABEL);

    let top = canvas.height as i64;
    canvas.extend_to(rows);
    canvas.write(1, top, status, Color::Reset);
    let mut x = 1;
    for (sample, ink, meaning) in
        [("╌╌╌", NOT_FOUND, "Wall not set"), ("×", WRONG, "Set, but not there")]
    {
        if draws_walls {
            x = canvas.write(x, top + 1, sample, ink) + 1;
            x = canvas.write(x, top + 1, meaning, Color::Reset) + 2;
        }
    }
    if let Some(text) = sketch.text(mouse.cell()) {
        canvas.write(x, top + 1, &format!("Text here: {text}"), look::TEXT);
    }
    canvas.write(1, top + 2, KEYS, FAINT);
    canvas
}

/// Shows where the mouse's map differs from the maze.
fn paint_walls(canvas: &mut Canvas, view: &Viewport, look: &Look, mouse: &Mouse) {
    for cell in view.shown(look) {
        for edge in look.maze.layout().edges(cell) {
            let stands = !look.maze.is_open(cell, edge.side);
            match (stands, mouse.sketch().has_wall(cell, edge.side)) {
                (true, false) => boxes::dashes(canvas, view, edge, NOT_FOUND),
                (false, true) => {
                    let (x, y) = view.position(edge.middle());
                    canvas.write(x, y, "×", WRONG);
                }
                _ => {}
            }
        }
    }
}
