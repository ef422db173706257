//! Plays a timeline in the terminal.

use anyhow::Result;
use crossterm::event::KeyCode;
use crossterm::style::Color;
use mazewright::timeline::Timeline;
use mazewright::{Phase, Random, Recipe, SolveOptions, Solver};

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

    /// What another maze would be made from. A recording has no other, nor has a file with no recipe.
    fn recipe(&self) -> Option<&Recipe> {
        let frame = self.timeline.frame();
        frame.recipe().filter(|_| frame.recording().is_none())
    }

    fn start_another(&mut self, options: &SolveOptions) -> Result<()> {
        if let Some(recipe) = self.recipe() {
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
            text: &|cell| {
                let cost = || frame.cost(cell).filter(|&cost| cost < 1000).map(|it| it.to_string());
                frame.label(cell).map(String::from).or_else(cost)
            },
            path: frame.path(),
            current: frame.current(),
            ..Look::plain(frame.maze())
        };
        painter::paint(&mut canvas, &look);

        let top = canvas.height as i64;
        canvas.extend_to(rows);
        let ink = match frame.verdict() {
            Some(verdict) if verdict.kind.is_fault() => look::WRONG,
            _ => Color::Reset,
        };
        // A long verdict takes the legend's row too.
        let status: String = self.status().chars().map(look::narrow).collect();
        let room = columns.saturating_sub(2);
        let (first, rest) =
            if frame.verdict().is_some() { cut(&status, room) } else { (&*status, "") };
        canvas.write(1, top, first, ink);
        if rest.is_empty() {
            let end = look::legend(&mut canvas, top + 1, frame.lesson().marks);
            look::terrain_legend(&mut canvas, (end, top + 1), frame.maze());
        } else {
            let (second, rest) = cut(rest, room);
            let end = canvas.write(1, top + 1, second, ink);
            canvas.write(end, top + 1, if rest.is_empty() { "" } else { "…" }, ink);
        }
        let end = canvas.write(1, top + 2, KEYS, look::FAINT);
        if self.recipe().is_some() {
            canvas.write(end, top + 2, "  n new", look::FAINT);
        }
        canvas
    }

    fn status(&self) -> String {
        let frame = self.timeline.frame();
        let doing = match (frame.solution(), frame.evolution()) {
            (Some(solution), _) if solution.solver != Solver::Own => {
                match solution.length.filter(|_| frame.maze().has_terrain()) {
                    Some(cost) => format!("{solution}, at a cost of {}", table::length(cost)),
                    None => solution.to_string(),
                }
            }
            (None, Some(evolution)) => format!("Generation {}", evolution.generation()),
            _ => frame.phase().summary().into(),
        };
        if let Some(verdict) = frame.verdict() {
            let solved = frame.solution().filter(|it| it.solver != Solver::Own);
            let doing = solved.map(|_| doing + " · ").unwrap_or_default();
            return format!("{} · {doing}{verdict}", frame.lesson().title);
        }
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

/// As many words as fit in `room` columns, and the rest.
fn cut(text: &str, room: usize) -> (&str, &str) {
    let Some((end, _)) = text.char_indices().nth(room) else { return (text, "") };
    let (first, rest) = text.split_at(text[..end].rfind(' ').unwrap_or(end));
    (first, rest.trim_start())
}
