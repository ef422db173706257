//! One mouse's time in one maze: its lines in, replies out, within limits.

use super::command::{Command, Step};
use super::{Mouse, Replay, arena};
use crate::{Maze, Result, limits};

/// Some mice, once they are done, ask `wasReset` for ever.
const QUESTIONS_AT_REST: u32 = 10_000;
const QUOTED_CHARACTERS: usize = 60;

named! {
    /// Why a mouse's time in a maze came to an end. Its score stands whichever it is.
    Ending for "ending" {
        Finished = "finished", "Its program ended";
        StepLimit = "step-limit", "It had taken all the steps allowed";
        AtRest = "at-rest", "It kept asking, and no longer moved";
        TimedOut = "timed-out", "Its program ran out of time";
        Failed = "failed", "Its program crashed, or printed too much";
    }
}

/// Answers a mouse's commands as mms does.
#[derive(Clone, Debug)]
pub struct Simulator {
    mouse: Mouse,
    max_steps: u64,
    /// The step after which the reset button is pressed, until the mouse has answered it.
    reset_after: Option<u64>,
    questions_since_step: u32,
    ending: Option<Ending>,
    ignored: Option<(String, u64)>,
    replay: Option<Replay>,
}

impl Simulator {
    /// Puts a mouse at the bottom left of `maze`, facing north, with the centre as its goal
    /// whatever the maze's own ends are. It may move, turn or reset `max_steps` times.
    pub fn new(maze: &Maze, max_steps: u64) -> Result<Self> {
        limits::check("steps for a mouse", max_steps, limits::MOUSE_STEPS)?;
        let mouse = Mouse::new(arena::of(maze)?.into());
        Ok(Self {
            mouse,
            max_steps,
            reset_after: None,
            questions_since_step: 0,
            ending: None,
            ignored: None,
            replay: None,
        })
    }

    /// The same, for a run that is to be [played back](Self::into_replay). Call it before the first command.
    #[must_use]
    pub fn recording(self) -> Self {
        Self { replay: Some(Replay::new(&self.mouse)), ..self }
    }

    /// The same, with the reset button pressed once the mouse has taken so many steps: `wasReset`
    /// is true from then until its next `ackReset`.
    #[must_use]
    pub fn with_reset_after(self, steps: u64) -> Self {
        Self { reset_after: Some(steps), ..self }
    }

    /// Carries out a line, and gives the reply if it has one. A line that is no command is ignored,
    /// and so is every line once the run has an [`ending`](Self::ending).
    pub fn obey(&mut self, line: &str) -> Option<String> {
        if self.ending.is_some() || line.trim().is_empty() {
            return None;
        }
        let Some(command) = Command::parse(line) else {
            let first = || (line.chars().take(QUOTED_CHARACTERS).collect(), 0);
            self.ignored.get_or_insert_with(first).1 += 1;
            return None;
        };
        let is_pressed = self.reset_after.is_some_and(|steps| self.mouse.steps() >= steps);
        let (reply, changes) = match &command {
            Command::Ask(_) if self.questions_since_step == QUESTIONS_AT_REST => {
                self.ending = Some(Ending::AtRest);
                (None, false)
            }
            Command::Ask(question) => {
                self.questions_since_step += 1;
                (Some(self.mouse.answer(*question, is_pressed)), false)
            }
            Command::Step(_) if self.mouse.steps() == self.max_steps => {
                self.ending = Some(Ending::StepLimit);
                (None, false)
            }
            Command::Step(step) => {
                self.questions_since_step = 0;
                if is_pressed && matches!(step, Step::Reset) {
                    self.reset_after = None;
                }
                (Some(self.mouse.take(*step).to_owned()), true)
            }
            Command::Draw(stroke) => (None, self.mouse.draw(stroke)),
        };
        if let Some(replay) = self.replay.as_mut().filter(|_| changes) {
            replay.push(command);
        }
        reply
    }

    /// The mouse as it is now.
    pub fn mouse(&self) -> &Mouse {
        &self.mouse
    }

    /// Why the simulator has stopped listening, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The start of the first line that was no command, and how many such lines there were.
    pub fn ignored(&self) -> Option<(&str, u64)> {
        self.ignored.as_ref().map(|(first, count)| (&**first, *count))
    }

    /// The run from its start, if it was [recorded](Self::recording).
    pub fn into_replay(self) -> Option<Replay> {
        self.replay
    }
}
