//! The project's own formats: `maze`, `graph`, recordings, and links with their recipes and packed mazes.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mazewright::{Recipe, Settings};
use mazewright_formats::link;
use mazewright_formats::read::InputFormat;

libfuzzer_sys::fuzz_target!(|text: &str| {
    mazewright_fuzz::open(text.as_bytes(), Some(InputFormat::Maze));
    mazewright_fuzz::open(text.as_bytes(), Some(InputFormat::Graph));
    mazewright_fuzz::open(text.as_bytes(), Some(InputFormat::Recording));

    let Ok(pairs) = link::parse(text) else { return };
    if let Ok(fragment) = link::build(pairs.clone()) {
        assert_eq!(link::parse(&format!("#{fragment}")).expect("it was built"), pairs);
    }
    for (_, value) in pairs.iter().filter(|(key, _)| key == link::MAZE) {
        // Mutation seldom passes a checksum, so each value is also tried as the file inside.
        let deflated = miniz_oxide::deflate::compress_to_vec_zlib(value.as_bytes(), 0);
        for packed in [value, &URL_SAFE_NO_PAD.encode(deflated)] {
            if let Ok(maze) = link::unpack(packed, &mazewright_fuzz::options(None)) {
                mazewright_fuzz::check(&maze);
            }
        }
    }
    let Ok(recipe) = Recipe::from_pairs(pairs.into_iter().filter(|(key, _)| Recipe::has(key)))
    else {
        return;
    };
    let is_small = recipe.plan().and_then(|plan| plan.cell_count()).is_ok_and(|cells| cells <= 400);
    if is_small && let Ok(maze) = recipe.generate() {
        mazewright_fuzz::check(&maze);
    }
});
