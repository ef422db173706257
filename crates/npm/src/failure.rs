//! Errors and notes as JavaScript takes them, with their settings worded as options.

use mazewright::note::{Note, Suggestion};
use mazewright_engine::{Error, ErrorKind};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::call::option_name;
use crate::json;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Serialize)]
pub struct Told {
    kind: &'static str,
    message: String,
}

impl Told {
    pub fn new(kind: &'static str, note: &Note) -> Self {
        let worded = |Suggestion { key, value, .. }: &Suggestion| match value {
            Some(value) => format!("{}: {}", option_name(key), json(value)),
            None => option_name(key),
        };
        Self { kind, message: note.worded(worded) }
    }
}

#[derive(Debug)]
pub struct Failure(Error);

impl<Cause: Into<Error>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

/// It is thrown as a string of JSON, which nothing else is.
impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        let mut told = Told::new(error.kind().name(), error.note());
        if error.kind() == ErrorKind::LeftOut {
            told.message += ": import from \"mazewright/full\" instead";
        }
        json(&told).into()
    }
}
