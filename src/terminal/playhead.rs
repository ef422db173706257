//! Which step of a show is due, as the clock runs and keys are pressed.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

pub const FRAME: Duration = Duration::from_millis(25);
pub const KEYS: &str = "q quit  space pause  ←→ step  +- speed  e end  r restart";
/// At first a show is paced to take this long, but goes no slower than `LEAST_PACE` steps a second.
const SECONDS: f64 = 15.0;
const LEAST_PACE: f64 = 8.0;

pub struct Playhead {
    /// The step that should be on screen, and a fraction.
    position: f64,
    /// How many steps the show is known to have.
    steps: u64,
    /// Steps a second, once a key has set it.
    pace: Option<f64>,
    is_paused: bool,
    clock: Instant,
}

impl Playhead {
    pub fn new() -> Self {
        Self { position: 0.0, steps: 0, pace: None, is_paused: false, clock: Instant::now() }
    }

    /// The step that is due now, in a show of `steps`, or of more unless they `are_all`.
    pub fn advance(&mut self, steps: u64, are_all: bool) -> u64 {
        let time = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        self.steps = steps;
        if !self.is_paused {
            self.position += self.pace() * time.as_secs_f64();
        }
        if are_all {
            self.position = self.position.min(steps as f64);
        }
        self.position as u64
    }

    /// Obeys a key that was pressed while the step `shown` was on screen.
    pub fn press(&mut self, key: KeyCode, shown: u64) {
        let step = shown as f64;
        match key {
            KeyCode::Char(' ' | 'p') => (self.position, self.is_paused) = (step, !self.is_paused),
            KeyCode::Right | KeyCode::Char('.') => {
                (self.position, self.is_paused) = (step + 1.0, true);
            }
            KeyCode::Left | KeyCode::Char(',') => {
                (self.position, self.is_paused) = ((step - 1.0).max(0.0), true);
            }
            KeyCode::Up | KeyCode::Char('+' | '=') => {
                self.pace = Some((self.pace() * 2.0).min(1e9));
            }
            KeyCode::Down | KeyCode::Char('-' | '_') => {
                self.pace = Some((self.pace() / 2.0).max(1.0));
            }
            KeyCode::End | KeyCode::Char('e') => self.position = f64::INFINITY,
            KeyCode::Home | KeyCode::Char('r') => self.restart(),
            _ => {}
        }
    }

    pub fn restart(&mut self) {
        (self.position, self.is_paused) = (0.0, false);
    }

    /// The end of a line of status.
    pub fn status(&self) -> String {
        if self.is_paused {
            " · paused".into()
        } else {
            format!(" · {:.0} a second", self.pace())
        }
    }

    fn pace(&self) -> f64 {
        self.pace.unwrap_or((self.steps as f64 / SECONDS).max(LEAST_PACE))
    }
}
