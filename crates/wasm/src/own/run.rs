//! What came back from the sandbox. None of it is trusted.

#![expect(clippy::float_cmp, reason = "the bindings compare a JavaScript number with each `Deed`")]

use js_sys::Uint32Array;
use mazewright::recording::{Action, Recorder, Recording, Role, VerdictKind};
use mazewright::{Address, Mark, Maze};
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

/// By the names that a program in any language gives them.
pub(super) const MARKS: [(&str, Mark); 5] = [
    ("active", Mark::Active),
    ("visited", Mark::Visited),
    ("frontier", Mark::Frontier),
    ("ruled-out", Mark::RuledOut),
    ("unseen", Mark::Unseen),
];

/// The first of a step's three numbers. The second is a cell.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug)]
pub enum Deed {
    /// The code asked for its neighbours.
    Visit,
    /// The code was handed it for the first time.
    Queue,
    /// The third is the text that names the mark.
    Mark,
    /// The third is a text.
    Label,
    /// The third is the cell beyond the wall.
    Open,
    /// Likewise.
    Close,
}

impl Deed {
    const ALL: [Self; 6] =
        [Self::Visit, Self::Queue, Self::Mark, Self::Label, Self::Open, Self::Close];
}

#[derive(Debug, Deserialize, Tsify)]
pub struct Run {
    #[tsify(type = "\"solver\" | \"generator\"")]
    pub(super) role: String,
    /// That of its board.
    pub(super) stamp: String,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    steps: Uint32Array,
    texts: Vec<String>,
    /// A solver that has neither this nor an ending has said that there is no path.
    #[tsify(optional)]
    path: Option<Vec<u32>>,
    #[tsify(optional)]
    ending: Option<Ending>,
}

/// Why the code did not come to its own end.
#[derive(Debug, Deserialize, Tsify)]
pub struct Ending {
    #[tsify(type = "\"crashed\" | \"timed-out\"")]
    kind: String,
    text: String,
    #[tsify(optional)]
    line: Option<u32>,
}

/// What tells the maze that a run was made on from another.
pub(super) fn stamp(recorder: &Recorder) -> String {
    // With every wall standing, two grids of as many cells have one fingerprint.
    let (maze, seed) = (recorder.maze(), recorder.seed().unwrap_or_default());
    let plan = maze.layout().plan();
    format!("{:x} {seed:x} {} {} {:?}", maze.fingerprint(), plan.grid, plan.size, plan.wrap)
}

/// The address of each cell's number.
pub(super) fn addresses(maze: &Maze) -> Vec<Address> {
    maze.cells().map(|cell| maze.layout().address(cell)).collect()
}

impl Run {
    pub fn recorded_by(&self, mut recorder: Recorder) -> Result<Recording> {
        let cells = addresses(recorder.maze());
        let steps = self.steps.to_vec();
        let steps = steps.as_chunks().0;
        let actions = steps.iter().copied().chain(self.arrival(steps));
        let actions = actions.map(|step| self.action(step, &cells));
        let has_answer = self.ending.is_none() && recorder.role() == Role::Solver;
        let answer = has_answer.then(|| self.answer(&cells));
        for action in actions.chain(answer) {
            let Some(action) = action else {
                recorder
                    .fail(VerdictKind::Garbled, "it has tampered with the recording of its steps");
                break;
            };
            if !recorder.record(action) {
                break;
            }
        }
        if let Some(Ending { kind, text, line }) = &self.ending {
            let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
            recorder.fail(kind.parse()?, place + text);
        }
        Ok(recorder.finish()?)
    }

    /// A search has no need to look round from the goal, but a built-in one takes a step there.
    fn arrival(&self, steps: &[[u32; 3]]) -> Option<[u32; 3]> {
        let end = *self.path.as_ref()?.last()?;
        let [queue, visit] = [Deed::Queue, Deed::Visit].map(|deed| [deed as u32, end, 0]);
        (steps.contains(&queue) && !steps.contains(&visit)).then_some(visit)
    }

    fn action(&self, [deed, cell, detail]: [u32; 3], cells: &[Address]) -> Option<Action> {
        let (at, detail) = (*cells.get(cell as usize)?, detail as usize);
        Some(match Deed::ALL.get(deed as usize)? {
            Deed::Visit => Action::Visit(at),
            Deed::Queue => Action::Queue(at),
            Deed::Mark => {
                let name = self.texts.get(detail)?;
                Action::Mark(at, MARKS.iter().find(|mark| mark.0 == name)?.1)
            }
            Deed::Label => Action::Label(at, self.texts.get(detail)?.clone()),
            Deed::Open => Action::Open(at, *cells.get(detail)?),
            Deed::Close => Action::Close(at, *cells.get(detail)?),
        })
    }

    fn answer(&self, cells: &[Address]) -> Option<Action> {
        let Some(path) = &self.path else { return Some(Action::Path(None)) };
        let path = path.iter().map(|&cell| cells.get(cell as usize).copied());
        Some(Action::Path(Some(path.collect::<Option<_>>()?)))
    }
}
