//! Links: their keys and values, and their limits.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mazewright_formats::link;
use mazewright_formats::read::ReadOptions;
use proptest::prelude::*;

use crate::{carve, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_survives_a_link(pairs in prop::collection::vec(("[a-z-]{1,9}", "(.|%2C|[#&=+,\n])*"), 0..5)) {
        let fragment = link::build(pairs.clone()).unwrap();
        prop_assert_eq!(&link::parse(&fragment).unwrap(), &pairs);
        prop_assert_eq!(link::parse(&format!("file:///a/index.html?x=1#{fragment}")).unwrap(), pairs);
    }
}

#[test]
fn a_link_is_easy_to_read_and_to_type() {
    assert_eq!(
        link::build([("goal", "3,4"), ("mask-text", "A B")]).unwrap(),
        "goal=3,4&mask-text=A+B"
    );
    let pairs = |text| {
        link::parse(text)
            .unwrap()
            .iter()
            .map(|(key, value)| format!("{key}:{value}"))
            .collect::<Vec<_>>()
    };
    assert_eq!(pairs("#unicursal&braid=0.5&"), ["unicursal:", "braid:0.5"]);
    assert_eq!(pairs("wall-colour=#123"), ["wall-colour:#123"]);
    assert!(pairs("https://example.org/index.html").is_empty());
}

#[test]
fn links_past_a_limit_are_refused() {
    let long = "x".repeat(link::CHARACTERS as usize + 1);
    let unpack = |packed: &str, max_cells| {
        let mut options = ReadOptions::default();
        options.max_cells = max_cells;
        link::unpack(packed, &options).unwrap_err().to_string()
    };
    assert!(link::parse(&long).unwrap_err().to_string().contains("2,000,000"));
    assert!(link::build([("a", &long)]).unwrap_err().to_string().contains("2,000,000"));
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(
        &vec![b' '; link::UNPACKED_BYTES as usize + 1],
        1,
    );
    assert!(unpack(&URL_SAFE_NO_PAD.encode(bomb), u64::MAX).contains("32,000,000"));

    let packed = link::pack(&carve("size=10")).unwrap();
    assert_eq!(unpack(&packed, 99), "too many cells: the limit is 99");
    for length in 0..packed.len() {
        assert!(unpack(&packed[..length], u64::MAX).contains("damaged"));
    }
}
