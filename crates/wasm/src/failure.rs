//! Errors, on their way to being thrown in JavaScript.

use mazewright_formats::Error;
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub struct Failure(Error);

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self(Error::Unsupported(message.into()))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<mazewright::Error> for Failure {
    fn from(error: mazewright::Error) -> Self {
        Self(error.into())
    }
}

impl From<tsify::Error> for Failure {
    fn from(error: tsify::Error) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        let thrown = js_sys::Error::new(&without_dashes(&error.to_string()));
        if matches!(error, Error::NeedsEnds(_)) {
            thrown.set_name("NeedsEnds");
        }
        thrown.into()
    }
}

/// A message that names flags, with them named as the page's settings are.
pub fn without_dashes(message: &str) -> String {
    let mut pieces = message.split(" --");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let is_flag = piece.starts_with(|letter: char| letter.is_ascii_lowercase());
        text + if is_flag { " " } else { " --" } + piece
    })
}
