//! The settings of one job, as they were given, and the notes that it has led to.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use mazewright::Settings;
use mazewright::mask::Bitmap;
use mazewright::note::{Note, NoteKind};
use mazewright::settings::{Kind, Setting, choices, switch};
use mazewright_formats::picture;

use crate::applies::Context;
use crate::error::{Error, Result};
use crate::host::{Host, Task};
use crate::job::{ARTWORK, BOOK_FILES, Job, Topic};

/// The settings whose picture becomes a [`Bitmap`] in the recipe, and may be given as one.
const BITMAPS: [&str; 2] = ["mask", "reveal"];

/// A [`Job`] with its settings, by the names that flags and links have for them. Their values are
/// checked when the work that needs them begins.
pub struct Request {
    job: Job,
    pub(crate) host: Box<dyn Host>,
    given: Vec<Given>,
    notes: Mutex<Vec<Note>>,
}

#[derive(Debug)]
struct Given {
    topic: Topic,
    setting: &'static Setting,
    /// For a file, its name.
    value: String,
    file: Option<Vec<u8>>,
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request").field("job", &self.job).finish_non_exhaustive()
    }
}

impl Request {
    /// A job with no settings yet.
    pub fn new(job: Job, host: impl Host + 'static) -> Self {
        Self { job, host: Box::new(host), given: Vec::new(), notes: Mutex::default() }
    }

    /// What it is for.
    pub fn job(&self) -> Job {
        self.job
    }

    /// Gives a setting its value as text.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        self.give(key, value.to_owned(), None)
    }

    /// Whether `value`, as that of the setting `key`, can only be the name of a file. The front end
    /// then reads it, and calls [`attach`](Self::attach) in place of [`set`](Self::set).
    pub fn names_a_file(&self, key: &str, value: &str) -> bool {
        let kind = self.job.setting(key).map(|(_, setting)| setting.kind);
        matches!(kind, Some(Kind::Picture | Kind::Font | Kind::Words | Kind::Mazes))
            && !(BITMAPS.contains(&key) && value.parse::<Bitmap>().is_ok())
    }

    /// Gives a setting the file `name`, which holds `bytes`.
    pub fn attach(&mut self, key: &str, name: &str, bytes: Vec<u8>) -> Result<()> {
        if BITMAPS.contains(&key) {
            let mask = picture::mask(&bytes).map_err(|error| Error::from(error).within(name))?;
            return self.set(key, &mask.to_string());
        }
        self.give(key, name.to_owned(), Some(bytes))
    }

    /// The last value given for `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.last(key).map(|given| &*given.value)
    }

    /// Whether the switch `key` is on.
    pub fn is_on(&self, key: &'static str) -> Result<bool> {
        Ok(self.get(key).map_or(Ok(false), |value| switch(key, value))?)
    }

    /// Tells the host of a note, unless it has heard it before.
    pub fn tell(&self, note: Note) {
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        if !notes.contains(&note) {
            self.host.tell(&note);
            notes.push(note);
        }
    }

    /// Tells that only the last of the values of `key` counts.
    pub fn tell_repeated(&self, key: &'static str) {
        self.tell(Self::repeated(key));
    }

    pub(crate) fn repeated(key: &'static str) -> Note {
        Note::new(NoteKind::Unused, "was given more than once, and only the last counts").about(key)
    }

    /// Every note so far, in order.
    pub fn notes(&self) -> Vec<Note> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The keys and values that were given under `topic`, in order. Files are left out.
    pub(crate) fn pairs(&self, topic: Topic) -> impl Iterator<Item = (&'static str, &str)> {
        let given = self.given.iter().filter(move |it| it.topic == topic && it.file.is_none());
        given.map(|given| (given.setting.key, &*given.value))
    }

    pub(crate) fn parse<T: Settings>(&self, topic: Topic) -> Result<T> {
        Ok(T::from_pairs(self.pairs(topic))?)
    }

    /// The start's icon, the goal's, and the font.
    pub(crate) fn artwork(&self) -> [Option<Vec<u8>>; 3] {
        ARTWORK.map(|setting| self.last(setting.key)?.file.clone())
    }

    /// Whether `key` was given more than one value.
    pub(crate) fn is_repeated(&self, key: &str) -> bool {
        self.given.iter().any(|it| it.setting.key == key && Some(&*it.value) != self.get(key))
    }

    /// Each file that was given for `key`, in order.
    pub(crate) fn files(&self, key: &str) -> impl Iterator<Item = Vec<u8>> {
        self.attached(key).map(|(_, bytes)| bytes.to_vec())
    }

    /// The name and the bytes of each of them.
    pub(crate) fn attached(&self, key: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let given = self.given.iter().filter(move |it| it.setting.key == key);
        given.filter_map(|it| Some((&*it.value, it.file.as_deref()?)))
    }

    /// Tells of each setting that was given and has no effect in `context`.
    pub(crate) fn review(&self, context: &Context) {
        for Given { topic, setting, .. } in &self.given {
            if let Some(reason) = context.obstacle(*topic, setting.key) {
                let text = format!("has no effect {reason}");
                self.tell(Note::new(NoteKind::Unused, text).about(setting.key));
            }
        }
    }

    pub(crate) fn tell_all(&self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            self.tell(note);
        }
    }

    /// Does work whose progress cannot be told.
    pub(crate) fn during<T>(&self, task: Task, work: impl FnOnce() -> T) -> T {
        let _progress = self.host.begin(task);
        work()
    }

    fn last(&self, key: &str) -> Option<&Given> {
        self.given.iter().rfind(|given| given.setting.key == key)
    }

    fn give(&mut self, key: &str, value: String, file: Option<Vec<u8>>) -> Result<()> {
        let Some((topic, setting)) = self.job.setting(key) else {
            let keys = choices(self.job.settings().map(|(_, setting)| setting.key));
            return Err(mazewright::Error::bad_value("a setting's name", key, keys).into());
        };
        let takes_file = setting.kind == Kind::Mazes || BOOK_FILES.iter().any(|it| it.key == key);
        if file.is_some() != takes_file {
            let text = if file.is_some() { "takes no file" } else { "takes a file" };
            return Err(Error::unsupported(text).about(setting.key));
        }
        if !setting.repeats && self.get(key).is_some_and(|old| old != value) {
            self.tell_repeated(setting.key);
        }
        self.given.push(Given { topic, setting, value, file });
        Ok(())
    }
}
