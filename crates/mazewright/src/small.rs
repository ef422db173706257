//! The build that is small enough for a web page to download.
//!
//! The feature `small` takes heavy parts out of this crate and of those above it. What is left gives
//! the same mazes, and what is gone is refused with [`Error::LeftOut`]. Since the feature takes away,
//! only a final program may turn it on, as with the features that silence the `log` crate.
//!
//! Every build compiles all the code. The linker drops what [`IS_SMALL`] makes unreachable.

use crate::{Error, Result};

/// Whether this is that build. It is only ever for WebAssembly, so `--all-features` loses nothing.
pub const IS_SMALL: bool = cfg!(all(feature = "small", target_family = "wasm"));

/// Refuses `what` in that build, so that all that follows the call is left out of it.
#[expect(clippy::inline_always, reason = "the caller must be seen never to go on")]
#[inline(always)]
pub const fn leave_out(what: &'static str) -> Result<()> {
    if IS_SMALL { Err(Error::LeftOut(what)) } else { Ok(()) }
}
