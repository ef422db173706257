//! Plays a timeline in the terminal.

use anyhow::Result;
use crossterm::event::KeyCode;
use crossterm::style::Color;
use mazewright::timeline::Timeline;
use mazewright::{Phase, Random, SolveOptions};

use super::canvas::Canvas;
use super::look::{self, Look};
use super::painter;
use super::playhead::{FRAME, KEYS, Playhead};
use super::screen::{self, FOOTER, Screen};
use crate::table;

/// The work done on the timeline in one frame, at most, so that keys are heard.
const FRAME_WORK: u64 = 300_000;

struct Show {
    timeline: Timeline,
    playhead: Playhead,
}

/// Runs until the viewer quits, and returns the timeline as they left it.
pub fn show(timeline: Timeline, options: &SolveOptions) -> Result<Timeline> {
    let mut screen = Screen::take()?;
    let mut show = Show { timeline, playhead: Playhead::new() };
    loop {
        show.advance()?;
        screen.show(show.paint())?;
        match Screen::key(FRAME)?.map(|key| key.code) {
            Some(KeyCode::Esc) => return Ok(show.timeline),
            Some(KeyCode::Char('n')) => show.start_another(options)?,
            Some(key) => show.playhead.press(key, show.timeline.frame().step()),
            None => {}
        }
    }
}

impl Show {
    fn advance(&mut self) -> Result<()> {
        let is_explored = self.timeline.explore(FRAME_WORK)?;
        let due = self.playhead.advance(self.timeline.farthest().step(), is_explored);
        self.timeline.seek_within(due, FRAME_WORK)?;
        Ok(())
    }

    /// A maze that came from a file and has no recipe stays as it is.
    fn start_another(&mut self, options: &SolveOptions) -> Result<()> {
        if let Some(recipe) = self.timeline.frame().recipe() {
            let next = recipe.clone().with_seed(Random::derive(recipe.seed, 0) % 1_000_000_000);
            self.timeline = Timeline::carving(&next, Some(options))?;
            self.playhead.restart();
        }
        Ok(())
    }

    fn paint(&self) -> Canvas {
        let ((columns, rows), frame) = (screen::size(), self.timeline.frame());
        let mut canvas = Canvas::new(columns, rows.saturating_sub(FOOTER));
        let look = Look {
            mark: &|cell| Some(frame.mark(cell)),
            text: &|cell| frame.cost(cell).filter(|&cost| cost < 1000).map(|it| it.to_string()),
            path: frame.path(),
            current: frame.current(),
            ..Look::plain(frame.maze())
        };
        painter::paint(&mut canvas, &look);

        let top = canvas.height as i64;
        canvas.extend_to(rows);
        canvas.write(1, top, &self.status(), Color::Reset);
        let end = look::legend(&mut canvas, top + 1, frame.lesson().marks);
        look::terrain_legend(&mut canvas, (end, top + 1), frame.maze());
        canvas.write(1, top + 2, &format!("{KEYS}  n new"), look::FAINT);
        canvas
    }

    fn status(&self) -> String {
        let frame = self.timeline.frame();
        let doing = match (frame.solution(), frame.evolution()) {
            (Some(solution), _) => match solution.length.filter(|_| frame.maze().has_terrain()) {
                Some(cost) => format!("{solution}, at a cost of {}", table::length(cost)),
                None => solution.to_string(),
            },
            (None, Some(evolution)) => format!("Generation {}", evolution.generation()),
            _ => frame.phase().summary().into(),
        };
        let more = if self.timeline.is_explored() { "" } else { "+" };
        let pace = match frame.phase() {
            Phase::Done => String::new(),
            _ => self.playhead.status(),
        };
        format!(
            "{} · {doing} · step {} of {}{more}{pace}",
            frame.lesson().title,
            frame.step(),
            self.timeline.farthest().step()
        )
    }
}
