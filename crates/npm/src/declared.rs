//! The options of each function as data, from which the build writes their TypeScript.

use mazewright::play::Heading;
use mazewright::{Phase, Status, note::NoteKind};
use mazewright_engine::ErrorKind;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::call::{Purpose, option_name};

/// The options by the name of their type, and the values of each named type that results have.
#[wasm_bindgen]
pub fn declared() -> String {
    let options = Purpose::ALL.iter().map(|purpose| {
        let settings = purpose.settings().map(|setting| {
            json!({
                "name": option_name(setting.key),
                "kind": setting.kind.name(),
                "value": setting.value,
                "help": setting.help,
                "choices": (setting.choices)(),
                "fallback": setting.default,
                "alone": setting.alone.is_some(),
                "repeats": setting.repeats,
            })
        });
        (purpose.summary().to_owned(), settings.collect::<Value>())
    });
    let names = json!({
        "ErrorKind": ErrorKind::names(),
        "Heading": Heading::names(),
        "NoteKind": NoteKind::names(),
        "Phase": Phase::names(),
        "Status": Status::names(),
    });
    json!({ "options": options.collect::<Map<_, _>>(), "names": names }).to_string()
}
