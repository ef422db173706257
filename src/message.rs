//! Messages on standard error.

use std::fmt::Display;
use std::io::Write;

/// Writes a line to standard error. If that is closed, the work goes on unannounced.
pub fn tell(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", harmless(&message.to_string()));
}

/// Spells out the characters that a terminal would obey, since names and files can hold them.
pub fn harmless(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let turns_text_round =
            matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if (character.is_control() && character != '\n') || turns_text_round {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}
