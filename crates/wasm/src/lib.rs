//! The boundary between Mazewright and its page, which runs it in workers.
//!
//! | To | See |
//! |---|---|
//! | fill the menus | `catalogue` |
//! | read a link, mend one, or name a changed maze in one | `link`, `salvage`, `saved` |
//! | show a maze and take the user's actions | `session`, and the `modes` behind it |
//! | turn what is in sight into a display list | `paint` |
//! | build what is near, for the view from inside | `inside` |
//! | give code a maze, and record what it did | `own` |
//! | measure, export, check code, make a book | `jobs` |
//!
//! The types in `messages` are all that cross; their TypeScript is generated.

#![expect(
    clippy::needless_pass_by_value,
    reason = "the bindings cannot lend a file that is optional"
)]

mod about;
mod backdrop;
mod catalogue;
#[cfg(not(feature = "files"))]
mod decompress;
mod failure;
mod host;
mod inside;
#[cfg(feature = "files")]
mod jobs;
mod keys;
mod link;
mod messages;
mod modes;
mod own;
mod paint;
mod painted_mask;
mod racers;
mod salvage;
mod saved;
mod session;
mod terrain;
