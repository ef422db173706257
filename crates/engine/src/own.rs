//! Algorithms of one's own. The front end runs the code, and the engine takes its recording.

use mazewright::note::{Note, NoteKind};
use mazewright::recording::{Recorder, Recording, Role, VerdictKind};
use mazewright::small::IS_SMALL;

use crate::error::{Error, Result};
use crate::job::Topic;
use crate::request::Request;
use crate::source::Loaded;

/// The settings that choose or steer a built-in generator.
const CARVING: [&str; 9] = [
    "generator",
    "difficulty",
    "bias",
    "straight",
    "mix",
    "unicursal",
    "reveal",
    "reveal-text",
    "reveal-shape",
];

impl Request {
    /// Whether the setting `key` is for the built-in generators alone, and so cannot be given with
    /// [`generator_recorder`](Self::generator_recorder).
    pub fn refuses_with_own_generator(key: &str) -> bool {
        CARVING.contains(&key)
    }

    /// A recorder for a generator on the recipe's grid. Ask for it once.
    pub fn generator_recorder(&self) -> Result<Recorder> {
        let mut given = self.pairs(Topic::Recipe).map(|(key, _)| key);
        if let Some(key) = given.find(|key| Self::refuses_with_own_generator(key)) {
            let text = "is for the built-in generators, so it does not go with one's own";
            return Err(Error::unsupported(text).about(key));
        }
        Ok(Recorder::carving(&self.recipe()?)?)
    }

    /// A recorder for a solver of the maze that was `loaded`.
    pub fn solver_recorder(&self, loaded: &Loaded) -> Result<Recorder> {
        self.solve_options(Some(loaded))?;
        Ok(match loaded.recording.as_ref().filter(|_| loaded.format.is_none()) {
            Some(recording) => Recorder::solving_after(recording)?,
            None => Recorder::solving(loaded.maze.clone())?,
        })
    }

    /// Tells the verdict of a run that has no fault.
    pub fn tell_verdict(&self, recording: &Recording) {
        let verdict = recording.verdict();
        match verdict.kind {
            kind if kind.is_fault() => {}
            VerdictKind::Disconnected => self.tell(Note::doubt(&verdict.text)),
            _ => self.tell(Note::new(NoteKind::Fact, &verdict.text)),
        }
    }

    /// What there is to play of the recording that was `loaded`. A solver that is asked for by name
    /// takes the place of the recorded one.
    pub fn recorded<'a>(&self, loaded: &'a Loaded) -> Option<&'a Recording> {
        if IS_SMALL {
            return None;
        }
        let recording = loaded.recording.as_ref().filter(|it| *it.maze() == loaded.maze)?;
        let is_replaced =
            recording.role() == Role::Solver && self.get("solver").is_some() && !self.is_race();
        if is_replaced { recording.carving() } else { Some(recording) }
    }
}

impl From<Recording> for Loaded {
    fn from(recording: Recording) -> Self {
        Self::from(recording.maze().clone()).with_recording(recording)
    }
}

impl Loaded {
    /// The same, with a run on its maze, which timelines, races and GIFs then show.
    #[must_use]
    pub fn with_recording(self, recording: Recording) -> Self {
        Self { recording: Some(recording), ..self }
    }
}
