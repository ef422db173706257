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
    let names_flag = |at: usize| {
        message[..at].ends_with([' ', '(']) && message[at + 2..].starts_with(char::is_lowercase)
    };
    let (mut text, mut from) = (String::new(), 0);
    for (at, _) in message.match_indices("--").filter(|&(at, _)| names_flag(at)) {
        text += &message[std::mem::replace(&mut from, at + 2)..at];
    }
    text + &message[from..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn flags_lose_their_dashes_and_walls_keep_theirs() {
        let text =
            super::without_dashes("+--+ and --- (--from overrules it); use --no-diagonal --");
        assert_eq!(text, "+--+ and --- (from overrules it); use no-diagonal --");
    }
}
