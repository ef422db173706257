//! Chooses the start and the goals: flags, then markers, then openings, then custom.

use mazewright::{Address, Cell, Maze, Size};

use super::Reading;
use super::symbols::Marker;
use crate::{Result, usual_ends};

/// What a file shows of its ends.
#[derive(Default)]
pub(super) struct Signs<'a> {
    /// The first few, each with its place in the file.
    starts: Vec<(Address, &'a str)>,
    /// Each `^`, which is a start unless it is one of the arrows of a drawn path.
    carets: Vec<(Address, &'a str)>,
    goals: Vec<Address>,
    /// Cells at which an arrow meets the outline.
    pub arrows: Vec<Address>,
    has_arrows: bool,
    /// A cell at each gap in the outline.
    pub openings: Vec<Address>,
}

/// How many starts an error lists.
const STARTS_LISTED: usize = 5;

impl<'a> Signs<'a> {
    /// Records a marker. `place` finds it in the file.
    pub(super) fn mark(
        &mut self,
        symbol: char,
        marker: Marker,
        at: Address,
        place: impl FnOnce() -> &'a str,
    ) {
        let starts = if symbol == '^' { &mut self.carets } else { &mut self.starts };
        let is_new = starts.len() < STARTS_LISTED && starts.iter().all(|start| start.0 != at);
        if matches!(marker, Marker::Start | Marker::Both) && is_new {
            starts.push((at, place()));
        }
        if matches!(marker, Marker::Goal | Marker::Both)
            && self.goals.len() as u64 <= 4 * mazewright::limits::GOALS
        {
            self.goals.push(at);
        }
        self.has_arrows |= marker == Marker::Arrow;
    }

    fn starts(&self) -> Vec<(Address, &'a str)> {
        let are_at_doors = self.carets.len() == 2
            && self.goals.is_empty()
            && self.carets.iter().all(|caret| self.arrows.contains(&caret.0));
        let carets_are_arrows =
            are_at_doors || (self.has_arrows && (!self.starts.is_empty() || self.carets.len() > 1));
        self.starts
            .iter()
            .chain(self.carets.iter().filter(|_| !carets_are_arrows))
            .copied()
            .collect()
    }

    /// Whether the markers or the flags give both ends.
    pub(super) fn are_certain(&self, reading: &Reading) -> bool {
        (reading.options.start.is_some() || !self.starts().is_empty())
            && !(reading.options.goals.is_empty() && self.goals.is_empty())
    }

    fn marked_start(&self, reading: &Reading) -> Result<Option<Address>> {
        let starts = self.starts();
        let Some(&(_, second)) = starts.get(1).filter(|_| reading.options.start.is_none()) else {
            return Ok(starts.first().map(|start| start.0));
        };
        let places = starts.iter().map(|&(at, place)| {
            let (line, column) = reading.place(place);
            format!("{at} (line {line}, column {column})")
        });
        let places = places.collect::<Vec<_>>().join(" and ");
        Err(reading.error(
            second,
            format!("there is more than one start, at {places}: choose one with --start"),
        ))
    }
}

/// Ends, and how they were come by.
type Choice = (Vec<Address>, &'static str);

/// Sets the ends of `maze`, and returns a note that says which they are.
pub(super) fn choose(maze: &mut Maze, signs: &Signs, reading: &Reading) -> Result<String> {
    let marked_start: Vec<Address> = signs.marked_start(reading)?.into_iter().collect();
    let flagged_start: Vec<Address> = reading.options.start.into_iter().collect();
    let (opening_start, opening_goals) = by_openings(maze, signs, &marked_start, reading);
    let (usual_start, usual_goals) = by_custom(maze, signs);
    let first = |choices: [Choice; 3], last: Choice| {
        choices.into_iter().find(|ends| !ends.0.is_empty()).unwrap_or(last)
    };
    let (start, start_reason) =
        first([(flagged_start, "as given"), (marked_start, "marked"), opening_start], usual_start);
    let (goals, goal_reason) = first(
        [
            (reading.options.goals.clone(), "as given"),
            (signs.goals.clone(), "marked"),
            opening_goals,
        ],
        usual_goals,
    );
    maze.set_ends(start.first().copied(), &goals)?;

    let address = |cell: &Cell| maze.layout().address(*cell).to_string();
    let goals = match maze.goals() {
        [goal] => format!("goal {}", address(goal)),
        few @ [_, _, ..] if few.len() <= 4 => {
            format!("goals {}", few.iter().map(address).collect::<Vec<_>>().join(" "))
        }
        many => format!("{} goals", many.len()),
    };
    let start = address(&maze.start());
    Ok(format!(
        "start {start} ({start_reason}), {goals} ({goal_reason}); --start and --goal overrule them"
    ))
}

/// The ends that arrows or openings give, leaving out an opening that is a known end's own.
fn by_openings(
    maze: &Maze,
    signs: &Signs,
    marked_start: &[Address],
    reading: &Reading,
) -> (Choice, Choice) {
    let (mut ways, reason) = match signs.arrows.len() {
        2 => (signs.arrows.clone(), "at an arrow"),
        _ => (signs.openings.clone(), "at an opening"),
    };
    ways.retain(|&at| maze.layout().cell(at).is_some_and(|cell| maze.contains(cell)));
    ways.sort_by_key(|at| (at.level, at.row, at.column));
    let start = reading.options.start.or(marked_start.first().copied());
    let goal = reading.options.goals.first().or(signs.goals.first()).copied();
    let apart = |a: Address, b: Address| {
        u64::from(a.column.abs_diff(b.column)) + u64::from(a.row.abs_diff(b.row))
    };
    let other_than = |known: Option<Address>, usual: usize| match (known, &ways[..]) {
        (Some(known), &[only]) if apart(only, known) > 1 => vec![only],
        (Some(known), &[a, b]) if apart(a, known).min(apart(b, known)) <= 2 => {
            vec![if apart(a, known) > apart(b, known) { a } else { b }]
        }
        (_, [_, _]) => vec![ways[usual]],
        _ => Vec::new(),
    };
    ((other_than(goal, 0), reason), (other_than(start, 1), reason))
}

/// A contest maze's ends, or else the corners.
fn by_custom(maze: &Maze, signs: &Signs) -> (Choice, Choice) {
    if let Some((start, goals)) = contest_ends(maze, signs) {
        return ((vec![start], "a micromouse's corner"), (goals, "the centre"));
    }
    let Size { width, height } = maze.layout().plan().size;
    let [first, last] =
        usual_ends::at_corners(maze, Address::default(), Address::new(width - 1, height - 1));
    ((vec![first], "nearest the top left"), (vec![last], "nearest the bottom right"))
}

/// The start and the goals of a micromouse, if this is a closed contest maze.
pub(super) fn contest_ends(maze: &Maze, signs: &Signs) -> Option<(Address, Vec<Address>)> {
    usual_ends::of_contest(maze).filter(|_| signs.openings.is_empty())
}
