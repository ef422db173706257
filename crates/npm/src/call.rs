//! One call of a function: the options that it takes, by their names in JavaScript, and its notes.

use mazewright::named;
use mazewright::settings::{Kind, Setting, choices};
use mazewright_engine::{Error, ErrorKind, Host, Job, Request, Topic};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Result, Told};
use crate::json;

named! {
    /// What a call is for. Its summary is the name of its options' type.
    Purpose for "purpose" {
        Generate = "generate", "GenerateOptions";
        Carve = "carve", "GenerateOptions";
        Read = "read", "ReadOptions";
        Solve = "solve", "SolveOptions";
        Write = "write", "WriteOptions";
        Book = "book", "BookOptions";
    }
}

impl Purpose {
    fn job(self) -> Job {
        match self {
            Self::Generate => Job::Generate,
            Self::Carve | Self::Solve => Job::Watch,
            Self::Read => Job::Convert,
            Self::Write => Job::Export,
            Self::Book => Job::Book,
        }
    }

    /// A job goes from a recipe or a file to the end, and a call does one part of that.
    pub fn settings(self) -> impl Iterator<Item = &'static Setting> {
        let takes = move |topic, key| match (self, topic) {
            (Self::Book, _) | (Self::Generate | Self::Carve, Topic::Recipe) => true,
            (Self::Generate | Self::Carve, _) => false,
            (Self::Read, Topic::Recipe) => matches!(key, "start" | "goal"),
            (Self::Read, topic) => topic == Topic::Reading,
            (_, Topic::Recipe) => matches!(key, "start" | "goal" | "seed"),
            (_, topic) => topic != Topic::Reading,
        };
        self.job().settings().filter(move |(topic, it)| takes(*topic, it.key)).map(|it| it.1)
    }
}

/// `mask-text` as `maskText`.
pub fn option_name(key: &str) -> String {
    let (mut name, mut is_after_dash) = (String::new(), false);
    for letter in key.chars() {
        if letter != '-' {
            name.push(if is_after_dash { letter.to_ascii_uppercase() } else { letter });
        }
        is_after_dash = letter == '-';
    }
    name
}

/// The other way, with `wallColor` as `wall-colour`.
fn key_of(name: &str) -> String {
    let mut key = String::new();
    for letter in name.chars() {
        key.extend(letter.is_ascii_uppercase().then_some('-'));
        key.push(letter.to_ascii_lowercase());
    }
    if key.ends_with("-color") {
        key.insert(key.len() - 1, 'u');
    }
    key
}

struct Seeded(u32);

impl Host for Seeded {
    fn draw_seed(&self) -> u64 {
        self.0.into()
    }
}

#[wasm_bindgen]
pub struct Call {
    purpose: Purpose,
    pub(crate) request: Request,
}

#[wasm_bindgen]
impl Call {
    /// `spare_seed` is for a recipe that is given none.
    #[wasm_bindgen(constructor)]
    pub fn new(purpose: &str, spare_seed: u32) -> Result<Self> {
        let purpose: Purpose = purpose.parse()?;
        Ok(Self { purpose, request: Request::new(purpose.job(), Seeded(spare_seed)) })
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Ok(self.request.set(self.setting(name)?.key, value)?)
    }

    /// Gives an option `true` or `false`, which some that are no switches take too.
    pub fn turn(&mut self, name: &str, is_on: bool) -> Result<()> {
        let setting = self.setting(name)?;
        let value = match setting.alone {
            _ if setting.kind == Kind::Switch => is_on.to_string(),
            Some(value) if is_on => value.into(),
            Some(_) => return Ok(()),
            None => {
                let text = format!("{name} takes a value, and cannot be {is_on}");
                return Err(Error::new(ErrorKind::BadValue, text).into());
            }
        };
        Ok(self.request.set(setting.key, &value)?)
    }

    pub fn attach(&mut self, name: &str, file: Vec<u8>) -> Result<()> {
        Ok(self.request.attach(self.setting(name)?.key, name, file)?)
    }

    pub fn notes(&self) -> Option<String> {
        let notes = self.request.notes();
        let told: Vec<_> = notes.iter().map(|note| Told::new(note.kind.name(), note)).collect();
        (!told.is_empty()).then(|| json(&told))
    }
}

impl Call {
    fn setting(&self, name: &str) -> Result<&'static Setting> {
        let key = key_of(name);
        self.purpose.settings().find(|setting| setting.key == key).ok_or_else(|| {
            let names = choices(self.purpose.settings().map(|setting| option_name(setting.key)));
            mazewright::Error::bad_value("an option's name", name, names).into()
        })
    }
}
