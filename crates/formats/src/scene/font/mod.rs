//! Sets text in the built-in font, or in the user's. Only the writers reach this, so a program
//! that paints a maze its own way links neither the font nor the shaper.

mod breaking;
mod outline;
mod shaping;
#[cfg(test)]
mod tests;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, LazyLock};

use harfrust::font::{Blob, Kind};
use harfrust::{Font as Face, Tag};
use mazewright::small::{IS_SMALL, leave_out};
pub(crate) use shaping::{Cluster, is_right_to_left, length};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, headroom};

/// Bytes in a font.
pub const FONT_BYTES: u64 = 64_000_000;

const WEIGHT: Tag = Tag::new(b"wght");
const REGULAR: f32 = 400.0;
const BOLD: f32 = 700.0;

static BUILT_IN: LazyLock<Parsed> = LazyLock::new(|| {
    let bytes = Blob::Static(include_bytes!("../../../fonts/Nunito-Bold.ttf"));
    Parsed::of(bytes).expect("the built-in font is sound")
});

/// A TrueType or OpenType font. The default is the built-in one, from which any other borrows the
/// characters that it lacks.
#[derive(Clone, Default)]
pub(crate) struct Font(Option<Arc<Parsed>>);

struct Parsed {
    // Neither is ever changed, and a public type that holds a font is promised to be unwind safe.
    bytes: AssertUnwindSafe<Blob>,
    face: AssertUnwindSafe<Face>,
}

impl fmt::Debug for Font {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Font({} bytes)", self.bytes().len())
    }
}

impl Parsed {
    fn of(bytes: Blob) -> Result<Self> {
        let face = Face::new(bytes.clone(), 0).filter(|face| matches!(face.kind(), Kind::Sfnt(..)));
        let face = face.ok_or_else(|| {
            Error::Unreadable("the font is not a TrueType or OpenType file (.ttf or .otf)".into())
        })?;
        if face.outline_glyphs().is_empty() || !face.charmap().has_unicode() {
            return Err(Error::Unsupported(
                "the font has no letters that can be printed: it is cut short, or holds only bitmaps"
                    .into(),
            ));
        }
        Ok(Self { bytes: AssertUnwindSafe(bytes), face: AssertUnwindSafe(face) })
    }
}

impl Font {
    /// A variable font is taken at its own weight if that suits text, and else at the nearest that does.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        leave_out("fonts")?;
        mazewright::limits::check("bytes in a font", bytes.len() as u64, FONT_BYTES)?;
        headroom::check(bytes.len() as u64)?;
        let font = Self(Some(Arc::new(Parsed::of(bytes.to_vec().into())?)));
        let weights = font.face(false).axes().get_by_tag(WEIGHT);
        let own = weights.map_or(REGULAR, |axis| axis.default_value());
        Ok(font.at_weight(own.clamp(REGULAR, BOLD)))
    }

    /// The same in bold, if it is a variable font that has weights.
    pub fn bold(&self) -> Self {
        self.at_weight(BOLD)
    }

    fn at_weight(&self, weight: f32) -> Self {
        Self(self.0.as_ref().map(|own| {
            let face = own.face.instance_builder().variations([(WEIGHT, weight)]).build();
            let bytes = AssertUnwindSafe(own.bytes.0.clone());
            Arc::new(Parsed { bytes, face: AssertUnwindSafe(face) })
        }))
    }

    pub fn is_built_in(&self) -> bool {
        IS_SMALL || self.0.is_none()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.parsed().bytes
    }

    /// The font's own face, or the one that it borrows from.
    pub fn face(&self, is_borrowed: bool) -> &Face {
        if is_borrowed { &BUILT_IN.face } else { &self.parsed().face }
    }

    fn parsed(&self) -> &Parsed {
        self.0.as_deref().unwrap_or_else(|| &BUILT_IN)
    }

    /// How many ems long `text` is. If it cannot be set, a generous guess.
    pub fn measure(&self, text: &str) -> f64 {
        let guess =
            || text.chars().map(|character| if character.is_ascii() { 0.62 } else { 1.0 }).sum();
        if IS_SMALL {
            return guess();
        }
        self.set(text).map_or_else(|_| guess(), |clusters| length(&clusters))
    }
}

/// `text` on one line, the same whether its accents were typed with their letters or apart.
pub(crate) fn tidied(text: &str) -> String {
    // A no-break space is there to keep two words together.
    let is_gap = |character: char| {
        character.is_whitespace() && !matches!(character, '\u{a0}' | '\u{2007}' | '\u{202f}')
    };
    let words: Vec<_> = text.trim().split(is_gap).filter(|word| !word.is_empty()).collect();
    if IS_SMALL { words.join(" ") } else { words.join(" ").nfc().collect() }
}
