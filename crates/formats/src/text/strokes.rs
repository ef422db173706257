//! Box-drawing characters, by the arms that leave their middle.

use mazewright::Sides;

/// Indexed by arms: north is 1, east 2, south 4 and west 8.
const LIGHT: [char; 16] =
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// The arms of every character from U+2500 to U+257F, of any weight, as hexadecimal digits.
const ARMS: &[u8; 128] =
    b"aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffffffffffffffff\
                           aa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

/// The box-drawing character for a post from which walls run toward these sides of a square.
///
/// ```
/// use mazewright::{Side, Sides};
///
/// assert_eq!(mazewright_formats::box_post(Sides::from(Side::EAST) | Side::SOUTH), '┌');
/// ```
pub fn box_post(arms: Sides) -> char {
    LIGHT[usize::from((arms & Sides::SQUARE).bits())]
}

/// The arms of a box-drawing character. Any other has none.
pub(crate) fn arms(symbol: char) -> Sides {
    let digit = (symbol as usize).checked_sub(0x2500).and_then(|index| ARMS.get(index));
    Sides::from_bits(digit.and_then(|&digit| char::from(digit).to_digit(16)).unwrap_or(0) as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_has_the_arms_of_the_light_stroke() {
        for strokes in
            [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╵╶╚╷║╔╠╴╝═╩╗╣╦╬", " ╵╶╰╷╎╭├╴╯╌┴╮┤┬┼"]
        {
            assert_eq!(
                strokes.chars().map(|stroke| box_post(arms(stroke))).collect::<Vec<_>>(),
                LIGHT
            );
        }
    }
}
