//! What a program wrote to its standard error, for a message.

use std::fmt::Display;

/// The last lines of it.
#[derive(Debug, Default)]
pub struct Errors(pub(super) String);

impl Errors {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `message`, with the lines, if any, set in below it.
    pub fn below(&self, message: impl Display) -> String {
        if self.is_empty() {
            return message.to_string();
        }
        format!("{message}\nIts standard error ends:\n  {}", self.0.replace('\n', "\n  "))
    }
}
