//! The boundary between Mazewright and its page, which runs it in workers.
//!
//! | To | See |
//! |---|---|
//! | fill the menus | `catalogue` |
//! | read a link, and the maze that it names | `link`, `source` |
//! | show a maze and take the user's actions | `session`, and the `modes` behind it |
//! | turn what is in sight into a display list | `paint` |
//! | measure, export, make a book | `jobs` |
//!
//! The types in `messages` are all that cross; their TypeScript is generated.

mod about;
mod catalogue;
mod compass;
mod failure;
mod jobs;
mod link;
mod messages;
mod modes;
mod paint;
mod session;
mod source;
