//! What the events so far add up to: the things that are drawn over a maze.

use crate::regions::Regions;
use crate::{Cell, CellMap, Event, Mark, Observer, Phase, Result, Side};

const NO_COST: u32 = u32::MAX;

/// Costs, arrows and regions take memory only once an algorithm reports one.
#[derive(Clone, Debug)]
pub(super) struct Overlay {
    pub phase: Phase,
    pub line: Option<u8>,
    pub current: Option<Cell>,
    pub marks: CellMap<Mark>,
    /// How many slots have each mark.
    pub counts: [usize; 8],
    pub max_cost: u32,
    pub regions: Option<Regions>,
    costs: Vec<u32>,
    arrows: Vec<Option<Side>>,
}

impl Overlay {
    pub(super) fn new(slots: usize, phase: Phase) -> Result<Self> {
        let mut overlay = Self {
            phase,
            line: Some(0),
            current: None,
            marks: CellMap::new(slots, Mark::Unseen)?,
            counts: [0; 8],
            max_cost: 0,
            regions: None,
            costs: Vec::new(),
            arrows: Vec::new(),
        };
        overlay.counts[Mark::Unseen as usize] = slots;
        Ok(overlay)
    }

    pub(super) fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs.get(cell.index()).copied().filter(|&cost| cost != NO_COST)
    }

    pub(super) fn arrow(&self, cell: Cell) -> Option<Side> {
        self.arrows.get(cell.index()).copied().flatten()
    }

    fn slots(&self) -> usize {
        self.marks.as_slice().len()
    }

    fn begin(&mut self, phase: Phase) {
        // What the generator left is wiped. What the solver left stays, under the path.
        if self.phase == Phase::Carving {
            self.marks.fill(Mark::Unseen);
            self.counts = [0; 8];
            self.counts[Mark::Unseen as usize] = self.slots();
            (self.regions, self.arrows) = (None, Vec::new());
        }
        (self.phase, self.current, self.line) =
            (phase, None, (phase == Phase::Searching).then_some(0));
    }
}

impl Observer for Overlay {
    #[inline]
    fn observe(&mut self, event: Event) {
        match event {
            Event::Began(phase) => self.begin(phase),
            Event::Ran(line) => self.line = Some(line),
            Event::Moved(cell) => self.current = Some(cell),
            Event::Marked(cell, mark) => {
                self.counts[std::mem::replace(&mut self.marks[cell], mark) as usize] -= 1;
                self.counts[mark as usize] += 1;
            }
            Event::Costed(cell, cost) => {
                self.costs.resize(self.slots(), NO_COST);
                self.costs[cell.index()] = cost;
                self.max_cost = self.max_cost.max(cost);
            }
            Event::Pointed(cell, side) => {
                self.arrows.resize(self.slots(), None);
                self.arrows[cell.index()] = side;
            }
            Event::Joined(a, b) => {
                // Regions only colour the picture, so without the memory for them the run goes on.
                if self.regions.is_none() {
                    self.regions = Regions::new(self.slots()).ok();
                }
                if let Some(regions) = &mut self.regions {
                    regions.join(a, b);
                }
            }
            Event::Opened(..) | Event::Closed(..) | Event::Tunnelled(..) | Event::Filled(_) => {}
        }
    }
}
