//! Pictures, as mazes and as masks.
#![no_main]

use mazewright_formats::picture;
use mazewright_formats::read::InputFormat;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    mazewright_fuzz::open(file, Some(InputFormat::Picture));
    _ = picture::mask(file);
});
