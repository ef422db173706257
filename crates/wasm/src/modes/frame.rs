//! How a moment of a timeline looks, in a show or in a race.

use mazewright::analyze::Distances;
use mazewright::solve::Solving;
use mazewright::timeline::Frame;
use mazewright::{Cell, Grid, Mark, Maze, Phase, Solver};

use super::genetics;
use crate::messages::LegendEntry;
use crate::paint::{Colour, Cue, Heat, Look, Painter, Palette, Pen};

/// With more cells than this, regions are too small to see and too slow to look up.
const MOST_REGION_CELLS: usize = 100_000;

/// Paints the maze, the algorithm's working state and the path. A lesson shows the numbers of any
/// solver, and what each step deals with; the `named` cells show their addresses.
pub fn paint(
    frame: &Frame,
    heat: Option<&Distances>,
    teaches: bool,
    named: &[Cell],
    painter: &mut Painter,
) {
    let palette = painter.palette;
    let look = FrameLook {
        frame,
        maze: frame.maze(),
        marks: frame.marks(),
        // A race is about the work, so there it stays.
        shows_marks: painter.is_shared() || shows_marks(frame),
        palette,
        carving: frame.phase() == Phase::Carving,
        heat: heat.map(|distances| Heat::new(distances, palette)),
        regions: (frame.maze().layout().slots() <= MOST_REGION_CELLS).then(|| palette.regions()),
        numbers: Numbers::of(frame, teaches),
        named,
    };
    let reveals = frame.maze().reveals();
    if reveals {
        painter.picture(&look, frame.path());
    } else {
        painter.cells(&look);
    }
    if let Some(evolution) = frame.evolution().filter(|_| frame.path().is_empty()) {
        genetics::paint(frame.maze(), evolution, painter);
    }
    let is_labelled = |cell| frame.label(cell).is_some();
    let has_labels =
        frame.current().is_some_and(is_labelled) || frame.path().iter().copied().any(is_labelled);
    let has_numbers = (look.numbers.is_some() || has_labels) && painter.shows_numbers();
    let opacity = if has_numbers { 0.35 } else { 1.0 };
    if !reveals {
        painter.route(frame.path(), Pen { opacity, ..Pen::path(palette) });
    }
    if let Some(block) = frame.block().filter(|_| teaches) {
        painter.block(block);
    }
    // A disc would hide what is printed in the cell.
    let has_print = |cell| has_numbers || named.contains(&cell);
    match (frame.wall().filter(|_| teaches), frame.current()) {
        (Some((cell, side)), _) => painter.considered(cell, side),
        (None, Some(cell)) if has_print(cell) && frame.phase() < Phase::Tracing => {
            painter.ring(cell, palette.current);
        }
        (None, Some(cell)) => painter.walker(cell),
        (None, None) => {}
    }
}

/// Once a path has painted its picture, the solver's work is cleared away from round it.
fn shows_marks(frame: &Frame) -> bool {
    !(frame.maze().reveals() && frame.phase() >= Phase::Walking && !frame.path().is_empty())
}

/// What the numbers in the cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    /// What a solver that is blind to terrain counts there.
    Moves,
    Cost,
    Estimate,
    Sum,
}

impl Numbers {
    /// Outside a lesson, only the solvers that steer by their costs show them.
    fn of(frame: &Frame, teaches: bool) -> Option<Self> {
        let (maze, solver) = (frame.maze(), frame.solving_state()?.solver());
        let has_costs =
            maze.goals().iter().chain([&maze.start()]).any(|&end| frame.cost(end).is_some());
        let numbers = match (has_costs, frame.estimate(maze.start()).is_some()) {
            (false, false) => return None,
            (false, true) => Self::Estimate,
            // Diagonal moves make fractions, which rounded would not add up.
            (true, true) if !maze.has_diagonals() => Self::Sum,
            (true, _) if ignores_terrain(frame) => Self::Moves,
            (true, _) => Self::Cost,
        };
        let is_wanted = teaches || matches!(solver, Solver::Flood | Solver::Micromouse);
        (is_wanted && shows_marks(frame)).then_some(numbers)
    }

    fn label(self) -> &'static str {
        match self {
            Self::Moves => "Moves",
            Self::Cost => "Cost",
            Self::Estimate => "Estimate",
            Self::Sum => "Cost + estimate",
        }
    }
}

/// Whether there is terrain, and the solver's costs are only moves.
pub fn ignores_terrain(frame: &Frame) -> bool {
    let solver = frame.solving_state().map(Solving::solver);
    frame.maze().has_terrain() && solver.is_some_and(|solver| !solver.is_shortest_on(frame.maze()))
}

/// All of the path, if the frame shows any of it.
pub fn whole_path(frame: &Frame) -> &[Cell] {
    frame.solution().filter(|_| !frame.path().is_empty()).map_or(&[], |solution| &solution.path)
}

/// What the frame's colours and signs stand for.
pub fn legend(frame: &Frame, teaches: bool) -> Vec<LegendEntry> {
    let has_regions = frame.region(frame.maze().start()).is_some();
    // Numbers take the place of the signs in the cells, and the current one is then ringed.
    let has_numbers = Numbers::of(frame, teaches).is_some();
    let entry = |&(mark, meaning): &(Mark, _)| match mark {
        Mark::Visited if has_regions => {
            LegendEntry::new("frontier", "tint", "A tint for each region")
        }
        _ if has_numbers => LegendEntry { sign: "tint", ..mark_entry(mark, meaning) },
        _ => mark_entry(mark, meaning),
    };
    // There is no telling beforehand which marks an algorithm of one's own will use.
    let is_used = |mark| frame.recording().is_none() || frame.count(mark) > 0;
    let marks = frame.lesson().marks.iter().filter(|it| shows_marks(frame) && is_used(it.0));
    let mut legend: Vec<_> = marks.map(entry).collect();
    legend.extend(
        Numbers::of(frame, teaches).map(|it| LegendEntry::new("floor", "number", it.label())),
    );
    if frame.evolution().is_some() && frame.path().is_empty() {
        legend.extend([
            LegendEntry::new("trail", "line", "Population"),
            LegendEntry::new("path", "line", "Best genome"),
        ]);
    }
    if !frame.path().is_empty() {
        legend.push(LegendEntry::path(frame.maze(), "Path"));
    }
    match frame.phase() {
        Phase::Walking => legend.push(LegendEntry::new("current", "disc", "Walker")),
        Phase::Tracing | Phase::Done => {}
        _ if teaches && frame.wall().is_some() => {
            legend.push(LegendEntry::new("current", "line", "Current wall"));
        }
        _ if has_numbers => legend.push(LegendEntry::new("current", "halo", "Current cell")),
        _ => legend.push(LegendEntry::new("current", "disc", "Current cell")),
    }
    legend
}

pub fn mark_entry(mark: Mark, label: &'static str) -> LegendEntry {
    match mark {
        Mark::Frontier => LegendEntry::new("frontier", "ring", label),
        Mark::Active => LegendEntry::new("active", "dot", label),
        Mark::RuledOut => LegendEntry::new("excluded", "cross", label),
        _ => LegendEntry::new("visited", "tint", label),
    }
}

struct FrameLook<'a> {
    frame: &'a Frame,
    maze: &'a Maze,
    marks: &'a [Mark],
    palette: &'a Palette,
    shows_marks: bool,
    carving: bool,
    heat: Option<Heat<'a>>,
    regions: Option<Vec<Colour>>,
    numbers: Option<Numbers>,
    named: &'a [Cell],
}

impl FrameLook<'_> {
    #[inline]
    fn mark(&self, cell: Cell) -> Mark {
        if self.shows_marks { self.marks[cell.index()] } else { Mark::Unseen }
    }
}

impl Look for FrameLook<'_> {
    #[inline]
    fn fill(&self, cell: Cell) -> Colour {
        let (palette, mark) = (self.palette, self.mark(cell));
        if self.carving && mark == Mark::Unseen && self.maze.exits(cell).is_empty() {
            return palette.uncarved;
        }
        if let Some(heat) = &self.heat {
            return heat.colour(cell).unwrap_or(palette.floor);
        }
        if let Some(tints) = &self.regions
            && let Some(region) = self.frame.region(cell)
        {
            return tints[(region.index() as u32).wrapping_mul(0x9E37_79B9).rotate_left(12)
                as usize
                % tints.len()];
        }
        // A table, since which mark comes next is not to be predicted.
        [palette.floor, palette.visited, palette.frontier, palette.active, palette.excluded]
            [(mark as usize).min(4)]
    }

    fn cue(&self, cell: Cell) -> Option<Cue> {
        match self.mark(cell) {
            _ if self.heat.is_some() || !self.shows_marks => None,
            Mark::Frontier => Some(Cue::Ring),
            Mark::Active => Some(self.frame.arrow(cell).map_or(Cue::Dot, Cue::Arrow)),
            Mark::RuledOut => Some(Cue::Cross),
            _ => self.frame.arrow(cell).map(Cue::Arrow),
        }
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        let estimate = || Some(self.frame.estimate(cell)?.round() as u32);
        match self.numbers? {
            Numbers::Moves | Numbers::Cost => self.frame.cost(cell),
            Numbers::Estimate => estimate(),
            Numbers::Sum => Some(self.frame.cost(cell)? + estimate()?),
        }
    }

    fn label(&self, cell: Cell) -> Option<&str> {
        self.frame.label(cell)
    }

    fn notes(&self, cell: Cell) -> [Option<String>; 2] {
        let address =
            self.named.contains(&cell).then(|| self.maze.layout().address(cell).to_string());
        let terms = || Some(format!("{}+{}", self.frame.cost(cell)?, self.frame.estimate(cell)?));
        [address, self.numbers.filter(|&it| it == Numbers::Sum).and_then(|_| terms())]
    }

    fn weaves(&self) -> bool {
        self.frame.recipe().is_some_and(|recipe| recipe.weave > 0.0)
    }
}
