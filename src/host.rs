//! What the engine asks of the command line. All that it tells goes to standard error.

use std::hash::{BuildHasher, RandomState};

use mazewright::Recipe;
use mazewright::note::{Note, NoteKind};
use mazewright_engine::{Host, Task};

use crate::message;
use crate::progress::Progress;

pub struct Shell;

impl Host for Shell {
    fn draw_seed(&self) -> u64 {
        // Nine digits are few enough to type again.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        message::tell(format_args!("seed: {seed}"));
        seed
    }

    fn tell(&self, note: &Note) {
        message::tell(note);
    }

    fn picked(&self, asked: &Recipe, plain: &Recipe) {
        if let Some((level, size)) = asked.difficulty.zip(plain.size) {
            message::tell(format_args!("picked as {level}: --size {size} --seed {}", plain.seed));
        }
    }

    fn begin(&self, task: Task) -> Box<dyn Fn(f64)> {
        let progress = Progress::new(task.summary());
        Box::new(move |share| progress.set(share))
    }
}

/// For one file among several. Its notes begin with its name, and leave out how it was read, which
/// would be a line for every file.
pub struct About(pub String);

impl Host for About {
    fn tell(&self, note: &Note) {
        if note.kind != NoteKind::Guess {
            message::tell(format_args!("{}: {note}", self.0));
        }
    }
}
