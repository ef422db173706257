//! What is done with a maze: one [`Activity`] for each mode.

mod activity;
mod editor;
mod explored;
mod frame;
mod game;
mod genetics;
pub mod race;
mod show;
mod teaching;
mod waiting;
mod walk;

pub use activity::Activity;
use mazewright::recording::Recording;
use mazewright::timeline::Timeline;
use mazewright_engine::{Request, Source};
use waiting::Waiting;

use crate::failure::Result;
use crate::link::{Link, Mode};
use crate::racers::Racers;

/// Starts the link's mode. A race that names no racers is given some.
pub fn begin(
    link: &mut Link,
    request: &Request,
    source: &Source,
    recording: Option<&Recording>,
) -> Result<Box<dyn Activity>> {
    Ok(match (link.mode, recording) {
        (Mode::Watch | Mode::Learn, _) => {
            // A generator's verdict would be gone from the status once its maze is solved.
            recording.filter(|it| it.solution().is_none()).inspect(|it| request.tell_verdict(it));
            Box::new(show::Show::new(request.timeline(source)?, link.mode == Mode::Learn))
        }
        (Mode::Code, Some(recording)) => {
            Box::new(show::Show::new(Timeline::replaying(recording, None)?, false))
        }
        (Mode::Code, None) => Box::new(Waiting { maze: source.maze()?, panes: vec![""] }),
        (Mode::Race, None) if link.takes_code() => {
            let panes = link.race().map(Racers::titles).unwrap_or_default();
            Box::new(Waiting { maze: source.maze()?, panes })
        }
        (Mode::Race, _) => Box::new(race::Race::new(link, request, source, recording)?),
        (Mode::Edit, _) => Box::new(editor::Editing::new(source.maze()?)),
        (Mode::Play, _) => Box::new(game::Playing::new(walk::Walk::new(link, source)?)),
    })
}
