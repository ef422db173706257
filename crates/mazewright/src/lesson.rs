//! The words that teach an algorithm. Each algorithm's file holds its own.

use crate::Mark;

/// An algorithm in plain words and pseudo-code.
#[derive(Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// The name in a heading, such as `Breadth-first search`.
    pub title: &'static str,
    /// A few plain sentences.
    pub words: &'static str,
    /// The pseudo-code. [`Event::Ran`](crate::Event::Ran) holds an index into it. A solver's last
    /// line says how it reads off the path.
    pub code: &'static [&'static str],
    /// The marks that the algorithm uses, and what each means to it.
    pub marks: &'static [(Mark, &'static str)],
}

/// Defines `LESSON`, and an enum `Line` with a value for each labelled line of the pseudo-code, so
/// that the code cannot light a line that is not there.
macro_rules! lesson {
    (
        title: $title:literal,
        words: $words:literal,
        marks: { $($mark:ident: $meaning:literal),* $(,)? },
        code: { $($label:ident: $text:literal),+ $(,)? } $(,)?
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        enum Line {
            $($label),+
        }

        // Some lines, such as a loop's head, are never lit.
        const _: &[Line] = &[$(Line::$label),+];

        impl From<Line> for u8 {
            fn from(line: Line) -> u8 {
                line as u8
            }
        }

        pub(crate) const LESSON: $crate::Lesson = $crate::Lesson {
            title: $title,
            words: $words,
            code: &[$($text),+],
            marks: &[$(($crate::Mark::$mark, $meaning)),*],
        };
    };
}
