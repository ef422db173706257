//! Someone walking a maze: a [`Walker`] alone, a whole [`Game`] with fog and hints, or an agent in an
//! [`Environment`].

mod environment;
mod game;
mod heading;
mod walker;

pub use environment::{Environment, Outcome, Sight};
pub use game::{Game, Known};
pub use heading::Heading;
pub use walker::Walker;
