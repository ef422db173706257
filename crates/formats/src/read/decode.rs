//! Bytes to plain text, however an editor, a terminal or a web page left them.

use std::borrow::Cow;

use encoding_rs::{Encoding, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use mazewright::buffer::reserved;
use mazewright::limits;
use mazewright::small::{IS_SMALL, leave_out};

use crate::Result;

/// The most bytes in a file that is read.
pub const FILE_BYTES: u64 = 1_000_000_000;
/// The most lines in a typed maze, a contest file or a map.
pub const FILE_LINES: u64 = 10_000_000;
/// The most bytes in another program's JSON or XML, which takes many times that to hold.
pub(super) const DOCUMENT_BYTES: u64 = 32_000_000;

pub(crate) fn check_size(bytes: &[u8]) -> Result<()> {
    Ok(limits::check("bytes in a file", bytes.len() as u64, FILE_BYTES)?)
}

/// UTF-8, UTF-16 or an old code page as text, with no byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if IS_SMALL {
        return String::from_utf8_lossy(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
    }
    unmarked_encoding(bytes).decode(bytes).0
}

/// Refuses what [`decode`] cannot read in this build.
pub(super) fn check_encoding(bytes: &[u8]) -> Result<()> {
    if IS_SMALL && (str::from_utf8(bytes).is_err() || bytes.contains(&0)) {
        leave_out("files that are not text in UTF-8")?;
    }
    Ok(())
}

/// The encoding of a file that has no byte-order mark to say it.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros = |first: usize| {
        bytes.iter().take(256).skip(first).step_by(2).filter(|&&byte| byte == 0).count()
    };
    let has = |pair: [u8; 2]| bytes.as_chunks().0.contains(&pair);
    // UTF-8 may have a stray byte, or be cut off inside a character.
    let is_drawn_in_utf8 =
        || bytes.utf8_chunks().any(|chunk| chunk.valid().contains(|c| ('←'..='⬜').contains(&c)));
    if zeros(1) > zeros(0) && (has([b'\n', 0]) || has([b',', 0])) {
        UTF_16LE
    } else if zeros(0) > zeros(1) && (has([0, b'\n']) || has([0, b','])) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() || is_drawn_in_utf8() {
        UTF_8
    } else if bytes.iter().any(|byte| (0xB0..=0xDF).contains(byte)) {
        // It has the walls of DOS's code page 437 at the same bytes.
        IBM866
    } else {
        WINDOWS_1252
    }
}

/// What stands in a Markdown fence that holds much of the text, on the lines where it stood.
pub(super) fn unfenced(text: &str) -> Cow<'_, str> {
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    match blocks.map(|block| block.1).find(|block| block.len() * 4 > text.len()) {
        Some(block) => {
            let before = &text[..block.as_ptr().addr() - text.as_ptr().addr()];
            Cow::Owned("\n".repeat(before.matches('\n').count()) + block)
        }
        None => Cow::Borrowed(text),
    }
}

fn collect(symbols: impl Iterator<Item = char> + Clone) -> Result<Cow<'static, str>> {
    let room = reserved(symbols.clone().map(char::len_utf8).sum())?;
    let mut text = String::from_utf8(room).unwrap_or_default();
    text.extend(symbols);
    Ok(Cow::Owned(text))
}

/// The text with one kind of line end, blank and quote, and without colour codes or characters
/// that take no room.
pub(super) fn plain(text: &str) -> Result<Cow<'_, str>> {
    if text
        .chars()
        .all(|symbol| symbol != '\r' && symbol != '\x1b' && plain_character(symbol) == Some(symbol))
    {
        return Ok(Cow::Borrowed(text));
    }
    let mut rest = text.chars();
    collect(std::iter::from_fn(move || {
        loop {
            match rest.next()? {
                '\r' if rest.as_str().starts_with('\n') || rest.as_str().starts_with("\r\n") => {}
                '\r' => return Some('\n'),
                '\x1b' if rest.as_str().starts_with('[') => {
                    _ = rest.find(char::is_ascii_alphabetic);
                }
                symbol => {
                    if let Some(plain) = plain_character(symbol) {
                        return Some(plain);
                    }
                }
            }
        }
    }))
}

/// Where the first character is that no text has.
pub(super) fn first_control(text: &str) -> Option<usize> {
    text.find(|symbol: char| symbol.is_control() && !symbol.is_whitespace())
}

fn plain_character(symbol: char) -> Option<char> {
    match symbol {
        '\t' | '\n' | ' '..='~' => Some(symbol),
        '\x1a' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => {
            None
        }
        '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '！'..='～' => char::from_u32(symbol as u32 - ('！' as u32 - '!' as u32)),
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    }
}
