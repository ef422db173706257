//! Mazes in the terminal: `boxes`, `dots` and `pixels` paint a `Look` on a `Canvas`, and `screen` shows it.

mod boxes;
mod canvas;
mod dots;
mod fit;
mod game;
mod look;
mod mouse;
mod painter;
mod pixels;
mod playhead;
mod screen;
mod show;
mod viewport;

pub use dots::print as print_dots;
pub use fit::fit;
pub use game::play;
pub use mouse::show_mouse;
pub use show::show;
