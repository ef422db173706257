//! Someone walking a maze: a [`Walker`] alone, a whole [`Game`] with fog and hints, or an agent in an
//! [`Environment`].

mod endless;
mod environment;
mod facing;
mod game;
mod heading;
mod walker;

pub use endless::Endless;
pub use environment::{Environment, Outcome, Sight};
pub use facing::Facing;
pub use game::{Game, Known};
pub use heading::Heading;
pub use walker::Walker;
