//! Sets words in the stroke alphabet, as thick lines.

use unicode_normalization::UnicodeNormalization;

use super::glyphs::{self, Accent};
use super::silhouette::{Silhouette, is_near};
use crate::grid::{Bounds, Point};
use crate::small::{IS_SMALL, leave_out};
use crate::{Error, Result, limits};

/// How many cells to a unit of the alphabet make strokes wide enough to hold a maze.
pub(super) const CELLS_PER_UNIT: f64 = 2.1;
/// Wider cells, in units of the alphabet, close the gaps in and between letters.
pub(super) const WIDEST_CELL: f64 = 0.75;
const HALF_STROKE: f64 = 1.15;
/// From a letter's last stroke to the next one's first.
const LETTER_GAP: f64 = 3.2;
const LINE_HEIGHT: f64 = 11.5;
/// How far above the top of a letter its accent starts.
const ACCENT_RISE: f64 = 4.0;
const BASELINE: f64 = 8.0;
/// The lowest that a line reaches without pushing the next one down.
const DESCENT: f64 = 9.0;

type PenStroke = (Point, Point);

pub(super) struct Lettering {
    segments: Vec<PenStroke>,
    bounds: Bounds,
}

impl Lettering {
    pub(super) fn new(words: &str) -> Result<Self> {
        limits::check(
            "characters in the mask's text",
            words.chars().count() as u64,
            limits::MASK_TEXT,
        )?;
        let mut segments = Vec::new();
        let mut top = 0.0;
        for line in words.replace('|', "\n").trim().lines() {
            let line = set_line(&line.trim().to_uppercase())?;
            // Lines are centred, and one with accents is set lower.
            let bounds = bounds(&line);
            let shift = Point::new(-bounds.centre().x, top - bounds.min.y);
            segments.extend(line.iter().map(|&(from, to)| (from + shift, to + shift)));
            top += LINE_HEIGHT - bounds.min.y + (bounds.max.y - DESCENT).max(0.0);
        }
        if segments.is_empty() {
            return Err(Error::bad_value("mask-text", words, "at least one letter or digit"));
        }
        let (Bounds { min, max }, margin) =
            (bounds(&segments), Point::new(HALF_STROKE, HALF_STROKE));
        Ok(Self { segments, bounds: Bounds { min: min - margin, max: max + margin } })
    }
}

fn set_line(line: &str) -> Result<Vec<PenStroke>> {
    let mut segments = Vec::new();
    // Of the last letter; `rise` is the height of its topmost accent.
    let (mut left, mut width, mut rise) = (0.0, 0.0, 0.0);
    let mut next = 0.0;
    // The variation selector follows a heart that was typed as an emoji.
    let letters: Vec<char> = if IS_SMALL { line.chars().collect() } else { line.nfc().collect() };
    for letter in letters.into_iter().filter(|&letter| letter != '\u{FE0F}') {
        let parts: Vec<char> = if letter.is_ascii() || glyphs::strokes(letter).is_some() {
            vec![letter]
        } else {
            leave_out("letters with accents in a maze")?;
            letter.nfd().collect()
        };
        for part in parts {
            let (strokes, origin) = match glyphs::accent(part).filter(|_| width > 0.0) {
                Some(Accent::Above(strokes)) => {
                    rise += ACCENT_RISE;
                    (strokes, Point::new(left + width / 2.0 - 3.0, -rise))
                }
                Some(Accent::Below(strokes)) => {
                    (strokes, Point::new(left + width / 2.0 - 3.0, BASELINE))
                }
                Some(Accent::Horn(strokes)) => {
                    next += 1.0;
                    (strokes, Point::new(left + width - 4.0, -2.0))
                }
                None => {
                    let strokes = glyphs::strokes(part).ok_or_else(|| no_letter(letter))?;
                    (left, width, rise) =
                        (next, bounds(&parse(strokes, Point::default())).max.x, 0.0);
                    next += width + LETTER_GAP;
                    (strokes, Point::new(left, 0.0))
                }
            };
            segments.extend(parse(strokes, origin));
        }
    }
    Ok(segments)
}

fn no_letter(letter: char) -> Error {
    Error::Unsupported(format!(
        "the built-in alphabet has no letter for {letter:?}: it takes Latin letters, digits, ! ? . , : ' - + & ♥, and | for a new line; \
         for anything else, use a picture"
    ))
}

fn parse(strokes: &str, origin: Point) -> Vec<PenStroke> {
    let point =
        |digits: &[u8]| origin + Point::new((digits[0] - b'0').into(), (digits[1] - b'0').into());
    let pairs = strokes.split(' ').flat_map(|stroke| stroke.as_bytes().windows(4).step_by(2));
    pairs.map(|digits| (point(digits), point(&digits[2..]))).collect()
}

fn bounds(segments: &[PenStroke]) -> Bounds {
    Bounds::around(segments.iter().flat_map(|&(from, to)| [from, to]))
}

impl Silhouette for Lettering {
    fn extent(&self) -> Point {
        self.bounds.max - self.bounds.min
    }

    fn covers(&self, point: Point) -> bool {
        let point = point + self.bounds.min;
        self.segments.iter().any(|&stroke| is_near(stroke, HALF_STROKE, point))
    }
}
