//! Events that were kept, cut into steps.

use crate::{Cell, Event};

/// What an algorithm reported. Nothing here is checked: that is the recorder's work.
#[derive(Debug, Default)]
pub(crate) struct Tape {
    pub events: Vec<Event>,
    pub steps: Vec<StepEnd>,
    /// By cell, and then in the order that they were written.
    pub labels: Vec<Label>,
}

/// How things stand after a step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StepEnd {
    pub events: u32,
    /// How many distinct cells have been marked.
    pub reached: u32,
}

#[derive(Debug)]
pub(crate) struct Label {
    pub cell: Cell,
    /// The index of the step that wrote it.
    pub step: usize,
    pub text: Box<str>,
}

impl Tape {
    /// The events of the step with this index. Past the last there are none.
    pub(crate) fn step(&self, index: usize) -> &[Event] {
        let [from, to] = [index, index + 1].map(|taken| self.after(taken).events as usize);
        &self.events[from..to]
    }

    /// How things stand once this many steps are taken.
    pub(crate) fn after(&self, taken: usize) -> StepEnd {
        self.steps[..taken.min(self.steps.len())].last().copied().unwrap_or_default()
    }

    /// What is written on `cell` by then.
    pub(crate) fn label(&self, cell: Cell, taken: usize) -> Option<&str> {
        let later = self.labels.partition_point(|label| (label.cell, label.step) < (cell, taken));
        let label = self.labels[..later].last().filter(|label| label.cell == cell)?;
        Some(&*label.text).filter(|text| !text.is_empty())
    }
}
