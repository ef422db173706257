//! Bytes to plain text, however an editor, a terminal or a web page left them.

use std::borrow::Cow;

use mazewright::buffer::reserved;

use crate::Result;

/// What DOS drew for the bytes from 0xB0 to 0xDF.
const CODE_PAGE_437: &str = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";

/// UTF-8, UTF-16 or an old code page as text, with no byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let zeros = |first: usize| {
        bytes.iter().take(256).skip(first).step_by(2).filter(|&&byte| byte == 0).count()
    };
    let has = |pair: [u8; 2]| bytes.as_chunks().0.contains(&pair);
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > zeros(0) && (has([b'\n', 0]) || has([b',', 0])) => {
            utf16(bytes, u16::from_le_bytes)
        }
        _ if zeros(0) > zeros(1) && (has([0, b'\n']) || has([0, b','])) => {
            utf16(bytes, u16::from_be_bytes)
        }
        _ => {
            let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => Ok(Cow::Borrowed(text)),
                // UTF-8 with a stray byte, or cut off inside a character.
                Err(_)
                    if bytes
                        .utf8_chunks()
                        .any(|chunk| chunk.valid().contains(|c| ('←'..='⬜').contains(&c))) =>
                {
                    Ok(String::from_utf8_lossy(bytes))
                }
                Err(_) => collect(bytes.iter().map(|&byte| old_character(byte))),
            }
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>> {
    let units = bytes.as_chunks().0.iter().map(move |&pair| unit(pair));
    collect(char::decode_utf16(units).map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)))
}

/// Only walls and blanks matter, so any other byte may as well be Latin-1.
fn old_character(byte: u8) -> char {
    let drawn =
        usize::from(byte).checked_sub(0xB0).and_then(|index| CODE_PAGE_437.chars().nth(index));
    drawn.unwrap_or(if (0x80..0xA0).contains(&byte) {
        char::REPLACEMENT_CHARACTER
    } else {
        byte.into()
    })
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
