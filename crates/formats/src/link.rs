//! The fragment of a link to the page: settings under their flags' names, and perhaps a whole maze.
//!
//! ```
//! use mazewright::{Recipe, Settings};
//! use mazewright_formats::link;
//!
//! let pairs = link::parse("index.html#size=20x10&seed=7")?;
//! let maze = Recipe::from_pairs(pairs)?.generate()?;
//!
//! let fragment = link::build([(link::MAZE, link::pack(&maze)?)])?;
//! let (_, packed) = &link::parse(&fragment)?[0];
//! assert_eq!(link::unpack(packed, &Default::default())?, maze);
//! # Ok::<(), mazewright_formats::Error>(())
//! ```

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mazewright::small::leave_out;
use mazewright::{Maze, limits};
use miniz_oxide::inflate::TINFLStatus;

use crate::read::{self, InputFormat, ReadOptions};
use crate::{Error, Result, write};

/// The key whose value is a whole maze, as [`pack`] makes it.
pub const MAZE: &str = "maze";
/// The most characters in a fragment. Chromium drops an address of over 2 MiB.
pub const CHARACTERS: u64 = 2_000_000;
/// The most bytes that a packed maze may unpack to.
pub const UNPACKED_BYTES: u64 = 32_000_000;

const TOO_LONG: &str = "characters in a link";
const TOO_LARGE: &str = "bytes in a link's maze, once unpacked";

/// The keys and values of a link, in order. It takes a whole address, or the fragment with or
/// without its `#`. A key with no `=` has an empty value.
pub fn parse(link: &str) -> Result<Vec<(String, String)>> {
    let fragment = match link.split_once('#') {
        // A colour's `#` may stand bare in a fragment that is given alone.
        Some((address, fragment)) if !address.ends_with('=') => fragment,
        None if link.split('=').next().is_some_and(|head| head.contains(['/', '.'])) => "",
        _ => link,
    };
    limits::check(TOO_LONG, fragment.len() as u64, CHARACTERS)?;
    Ok(form_urlencoded::parse(fragment.trim().as_bytes()).into_owned().collect())
}

/// The fragment that holds these keys and values, without its `#`.
pub fn build(
    pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) -> Result<String> {
    let mut fragment = form_urlencoded::Serializer::new(String::new());
    for (key, value) in pairs {
        fragment.append_pair(key.as_ref(), value.as_ref());
    }
    // A fragment may hold commas, and cells are easier to read with them.
    let fragment = fragment.finish().replace("%2C", ",");
    limits::check(TOO_LONG, fragment.len() as u64, CHARACTERS)?;
    Ok(fragment)
}

/// A maze as the value of [`MAZE`]: its `.maze` file, deflated, in Base64 for URLs. A maze too
/// large for a link is refused.
pub fn pack(maze: &Maze) -> Result<String> {
    let file = write::maze_file(maze)?;
    limits::check(TOO_LARGE, file.len() as u64, UNPACKED_BYTES)?;
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&file, 6));
    limits::check(TOO_LONG, packed.len() as u64, CHARACTERS)?;
    Ok(packed)
}

/// The maze that [`pack`] packed, with the ends and within the cell limit of `options`.
pub fn unpack(packed: &str, options: &ReadOptions) -> Result<Maze> {
    leave_out("packed mazes")?;
    limits::check(TOO_LONG, packed.len() as u64, CHARACTERS)?;
    let damaged = || {
        Error::Unreadable(
            "the link's maze is damaged: was the link cut short when it was copied?".into(),
        )
    };
    let deflated =
        URL_SAFE_NO_PAD.decode(packed.trim().trim_end_matches('=')).map_err(|_| damaged())?;
    let file = match miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
        &deflated,
        UNPACKED_BYTES as usize,
    ) {
        Ok(file) => file,
        Err(error) => {
            if error.status == TINFLStatus::HasMoreOutput {
                limits::check(TOO_LARGE, u64::MAX, UNPACKED_BYTES)?;
            }
            return Err(damaged());
        }
    };
    let mut options = options.clone();
    options.from = Some(InputFormat::Maze);
    Ok(read::read_maze_file(&file, &options)?.maze)
}
