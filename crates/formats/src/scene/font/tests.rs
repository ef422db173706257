//! Other scripts and variable fonts, tried on the built-in font with a table or two exchanged.

use super::*;

/// `font` with `table` in place of the one of that `tag`, or beside the others.
fn with_table(font: &Font, tag: [u8; 4], table: &[u8]) -> Font {
    let old = font.bytes().to_vec();
    let count = usize::from(u16::from_be_bytes([old[4], old[5]]));
    let mut records: Vec<[u32; 4]> = (old[12..].as_chunks::<16>().0[..count].iter())
        .map(|record| [0, 1, 2, 3].map(|field| u32::from_be_bytes(record.as_chunks().0[field])))
        .filter(|record| record[0] != u32::from_be_bytes(tag))
        .chain([[u32::from_be_bytes(tag), 0, old.len() as u32, table.len() as u32]])
        .collect();
    records.sort_unstable();
    // The old file follows the new directory whole.
    let shift = 12 + 16 * records.len() as u32;
    let header = [0x1_0000, (records.len() as u32) << 16, 0];
    let records = records.iter().flat_map(|&[tag, _, at, length]| [tag, 0, at + shift, length]);
    let directory: Vec<u8> = header.into_iter().chain(records).flat_map(u32::to_be_bytes).collect();
    Font::read(&[&directory, &old, table].concat()).unwrap()
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// A font of only Hebrew, from glyph 10, and Devanagari, from glyph 100.
fn foreign() -> Font {
    let groups = [0x5d0, 0x5ea, 10, 0x900, 0x97f, 100];
    // A shaper reorders no vowel in a font whose substitutions are all for Latin.
    let plain = with_table(&Font::default(), *b"GSUB", &words(&[1 << 16, 0xa_000a, 10 << 16]));
    with_table(
        &plain,
        *b"cmap",
        &words(&[&[1, 0x3_000a, 12, 12 << 16, 40, 0, 2], &groups[..]].concat()),
    )
}

fn from_the_left(font: &Font, text: &str) -> String {
    font.set(text).unwrap().iter().map(|cluster| &text[cluster.bytes.clone()]).collect()
}

#[test]
fn hebrew_runs_from_the_right_round_borrowed_digits_that_do_not() {
    let (font, text) = (foreign(), "אב 12 (ג)");
    assert_eq!(from_the_left(&font, text), ")ג( 12 בא");
    let clusters = font.set(text).unwrap();
    let borrowed: Vec<_> = clusters.iter().map(|cluster| u8::from(cluster.is_borrowed)).collect();
    assert_eq!(borrowed, [1, 0, 1, 1, 1, 1, 1, 0, 0]);
    assert_eq!(clusters[0].glyphs, Font::default().set("(").unwrap()[0].glyphs);
}

#[test]
fn a_hindi_vowel_goes_before_its_consonant_and_stays_one_with_it() {
    let clusters = foreign().set("कि").unwrap();
    let glyphs: Vec<_> = clusters[0].glyphs.iter().map(|glyph| glyph.id).collect();
    assert_eq!((clusters.len(), glyphs), (1, vec![100 + 0x3f, 100 + 0x15]));
}

#[test]
fn a_line_keeps_the_direction_of_its_paragraph() {
    let font = foreign();
    let lines = font.wrapped("אבגדהוזחטי Go אב", font.measure("אבגדהוזחטי") + 0.1);
    assert_eq!(from_the_left(&font, &lines[1]).replace('\u{200f}', ""), "בא Go");
}

#[test]
fn pairs_are_kerned() {
    let font = Font::default();
    assert!(font.measure("AV") < font.measure("A") + font.measure("V") - 0.02);
}

#[test]
fn a_variable_font_that_is_thin_by_default_is_set_regular_and_on_a_cover_bold() {
    let axis = [u32::from_be_bytes(*b"wght"), 100 << 16, 100 << 16, 900 << 16, 256];
    let font = with_table(
        &Font::default(),
        *b"fvar",
        &words(&[&[1 << 16, 0x10_0002, 0x1_0014, 8], &axis[..]].concat()),
    );
    let weight = |font: &Font| 100.0 + 800.0 * font.face(false).normalized_coords()[0].to_f32();
    assert_eq!([weight(&font), weight(&font.bold())].map(|it| it.round() as u32), [400, 700]);
}

#[test]
fn a_font_that_is_cut_short_is_refused() {
    let whole = Font::default().bytes().to_vec();
    for length in [0, 100, 2000, whole.len() / 2] {
        assert!(Font::read(&whole[..length]).is_err(), "{length}");
    }
}
