//! Several solvers on one maze, or generators on one grid, kept level by the work that each has done.

use mazewright::recording::{Recording, VerdictKind};
use mazewright::solve::Finisher;
use mazewright::timeline::{Frame, Timeline};
use mazewright::{Cell, Grid, Mark, Maze, Phase, Recipe, Solution, Solver, Status};
use mazewright_engine::{Request, Source};

use super::activity::{Activity, EXPLORED_AT_ONCE};
use super::frame;
use crate::failure::{Failure, Result};
use crate::link::Link;
use crate::messages::{Chapter, LegendEntry, Progress, Shot, State, Table, Target};
use crate::own;
use crate::paint::Painter;
use crate::racers::{BuiltIn, Guest, Racers};
use crate::terrain::tenths;

const SOLVER_RULE: &str = "A step is one cell handled: taken from a queue, walked into or filled. \
    Each move that a genome walks and each cell that is flooded, jumped over or prepared counts too, so no work is hidden. \
    The cells visited are all that a solver has reached: those that it is done with, and those that wait.";
const GENERATOR_RULE: &str = "A step is one cell or one wall handled. \
    Each generator has the same grid and seed, and the path is the shortest through its maze. \
    Designed first plans out of sight, and that is not counted.";

pub struct Race {
    lanes: Vec<Lane>,
    /// A shortest path through the maze that solvers share. Generators have none.
    best: Option<Solution>,
    work: u64,
    stalled: bool,
}

struct Lane {
    title: &'static str,
    timeline: Timeline,
    /// The last cells of its row of the table, once it has been explored.
    outcome: Option<Vec<String>>,
}

impl Race {
    pub fn new(
        link: &mut Link,
        request: &Request,
        source: &Source,
        recording: Option<&Recording>,
    ) -> Result<Self> {
        let mut shared = None;
        let racers = if let Some(racers) = link.racers.clone() {
            racers
        } else {
            let line_up = usual_line_up(shared.insert(source.maze()?), recording);
            link.set("race", line_up.clone())?;
            Racers::parse(&line_up)?
        };
        let guest = recording.filter(|_| racers.guest.is_some());
        let guest = guest.map(|it| Timeline::replaying(it, None)).transpose()?;
        let (timelines, best) = match &racers.built_in {
            BuiltIn::Generators(generators) => {
                let grid = Source::Recipe(Box::new(recipe(link, source)?));
                (request.generator_lanes(&grid, generators)?, None)
            }
            BuiltIn::Solvers(solvers) => {
                let maze = shared.map_or_else(|| source.maze(), Ok)?;
                let timelines = request.solver_lanes(source, &maze, solvers)?;
                (timelines, Some(Solver::default_for(&maze).solve(&maze)?))
            }
        };
        let (titles, timelines) = (racers.titles(), racers.with_guest(timelines, guest));
        let lane = |(title, timeline)| Lane { title, timeline, outcome: None };
        Ok(Self {
            lanes: titles.into_iter().zip(timelines).map(lane).collect(),
            best,
            work: 0,
            stalled: false,
        })
    }

    /// Of the lanes that have more to explore, the one that has got least far.
    fn least_explored(&self) -> Option<usize> {
        let open = self
            .lanes
            .iter()
            .enumerate()
            .filter(|(_, lane)| lane.outcome.is_none() && !self.stalled);
        open.min_by_key(|(_, lane)| lane.timeline.farthest().work()).map(|(index, _)| index)
    }

    /// How far every lane is known.
    fn length(&self) -> u64 {
        let work = |lane: &Lane| lane.timeline.farthest().work();
        match self.least_explored() {
            Some(lane) => work(&self.lanes[lane]),
            None if self.stalled => self.lanes.iter().map(work).min().unwrap_or(0),
            None => self.lanes.iter().map(work).max().unwrap_or(0),
        }
    }

    fn row(&self, lane: &Lane) -> Vec<String> {
        let frame = lane.timeline.frame();
        let mut row = vec![lane.title.to_owned(), steps(frame).to_string()];
        row.extend(frame.solving_state().map(|solving| solving.visited().to_string()));
        let is_finished = if self.best.is_some() {
            frame.solution().is_some()
        } else {
            frame.phase() == Phase::Done
        };
        row.extend(lane.outcome.iter().filter(|_| is_finished).flatten().cloned());
        row.resize(self.columns().len(), "…".into());
        row
    }

    fn columns(&self) -> Vec<&'static str> {
        match (&self.best, self.maze(0).has_terrain()) {
            (None, _) => vec!["Generator", "Steps", "Dead ends", "Path length"],
            (_, false) => vec!["Solver", "Steps", "Cells visited", "Path length", "Shortest"],
            (_, true) => vec!["Solver", "Steps", "Cells visited", "Moves", "Cost", "Cheapest"],
        }
    }

    fn status(&self) -> String {
        let frames = self.lanes.iter().map(|lane| (lane.title, lane.timeline.frame()));
        if frames.clone().any(|(_, frame)| frame.phase() != Phase::Done) {
            return "Racing…".to_owned();
        }
        // On terrain, the race is for the cheapest way.
        let best = self.best.as_ref().filter(|_| self.maze(0).has_terrain());
        let is_cheapest = |frame: &Frame| {
            frame
                .solution()
                .zip(best)
                .is_some_and(|(it, best)| Finisher::judge(it.clone(), best).is_shortest)
        };
        let has_cheapest = frames.clone().any(|(_, frame)| is_cheapest(frame));
        let finishers = frames.filter(|(_, frame)| {
            frame.solution().is_none_or(|found| found.status == Status::Solved)
                && failure(frame).is_none()
                && is_cheapest(frame) == has_cheapest
        });
        let Some(fewest) = finishers.clone().map(|(_, frame)| steps(frame)).min() else {
            let has_path = self.best.as_ref().is_some_and(|best| best.status == Status::Solved);
            return if has_path { "Every solver gave up" } else { "No path" }.to_owned();
        };
        let winners: Vec<_> =
            finishers.filter(|(_, frame)| steps(frame) == fewest).map(|(title, _)| title).collect();
        // The table names those who tie, in less room than the status would take.
        match winners[..] {
            [winner] if has_cheapest => {
                format!("{winner} finds the cheapest way first, at {fewest} steps")
            }
            [winner] => format!("{winner} wins at {fewest} steps"),
            _ => format!("A tie at {fewest} steps"),
        }
    }
}

/// What the generators of a race carve. Beside one's own they get just what it gets.
pub fn recipe(link: &Link, source: &Source) -> Result<Recipe> {
    let maze = match source {
        Source::Recipe(_) if link.guest().is_some() => {
            return Ok(own::grid_request(link, source)?.recipe()?);
        }
        Source::Recipe(recipe) => return Ok((**recipe).clone()),
        Source::Read(loaded) => &loaded.maze,
    };
    if link.guest().is_some() {
        let recipe = own::grid_request(link, source)?.recipe()?;
        if recipe.walled_maze()?.layout().cell_count() == maze.layout().cell_count() {
            return Ok(recipe);
        }
    }
    Err(Failure::new("generators carve their own mazes, so they cannot race on this one"))
}

/// Four that suit `maze`, of which a recorded solver is the first.
fn usual_line_up(maze: &Maze, recording: Option<&Recording>) -> String {
    let first = if maze.has_diagonals() { Solver::Dijkstra } else { Solver::Bfs };
    let usual = if maze.has_terrain() && first == Solver::Bfs {
        [first, Solver::Dijkstra, Solver::AStar, Solver::Greedy]
    } else {
        [first, Solver::AStar, Solver::Dfs, Solver::WallFollower]
    };
    let guest = recording.and_then(Recording::solution).map(|_| Guest::Recording.name());
    guest.into_iter().chain(usual.map(Solver::name)).take(usual.len()).collect::<Vec<_>>().join(",")
}

/// What stands in place of a path's length, where a run of one's own has failed.
fn failure(frame: &Frame) -> Option<&'static str> {
    Some(match frame.recording()?.verdict().kind {
        VerdictKind::Illegal => "Illegal",
        VerdictKind::Missed => "Missed",
        VerdictKind::Disconnected => "Cut off",
        VerdictKind::TimedOut | VerdictKind::TooLong => "Stopped",
        kind if kind.is_fault() => "Failed",
        _ => return None,
    })
}

fn steps(frame: &Frame) -> u64 {
    frame.solving_state().map_or(frame.step(), mazewright::solve::Solving::steps)
}

fn outcome(last: &Frame, best: Option<&Solution>) -> Result<Vec<String>> {
    let length = |found: &Solution| match (failure(last), found.length, found.status) {
        (Some(failure), ..) => failure.to_owned(),
        (_, Some(length), _) => tenths(length).to_string(),
        (_, None, Status::NoPath) => "No path".to_owned(),
        (_, None, _) => "Gave up".to_owned(),
    };
    let maze = last.maze();
    Ok(match last.solution().zip(best) {
        Some((found, best)) => {
            let is_shortest = Finisher::judge(found.clone(), best).is_shortest;
            let moves = found.moves().map_or("–".to_owned(), |moves| moves.to_string());
            let verdict = if is_shortest { "Yes" } else { "No" }.to_owned();
            maze.has_terrain()
                .then_some(moves)
                .into_iter()
                .chain([length(found), verdict])
                .collect()
        }
        None => {
            vec![
                maze.dead_ends().count().to_string(),
                length(&Solver::default_for(maze).solve(maze)?),
            ]
        }
    })
}

impl Activity for Race {
    fn panes(&self) -> Vec<&'static str> {
        self.lanes.iter().map(|lane| lane.title).collect()
    }

    fn maze(&self, pane: usize) -> &Maze {
        self.lanes[pane].timeline.frame().maze()
    }

    fn path(&self, pane: usize) -> &[Cell] {
        frame::whole_path(self.lanes[pane].timeline.frame())
    }

    fn explore(&mut self) -> Result<bool> {
        let Some(lane) = self.least_explored().map(|lane| &mut self.lanes[lane]) else {
            return Ok(false);
        };
        // It stays set if the lane fails.
        self.stalled = true;
        if lane.timeline.explore(EXPLORED_AT_ONCE)? {
            lane.outcome = Some(outcome(lane.timeline.farthest(), self.best.as_ref())?);
        }
        self.stalled = false;
        Ok(true)
    }

    fn ready(&mut self, shot: &Shot) -> Result<()> {
        self.work = match shot.target {
            Target::Step(work) => work.min(self.length()),
            Target::Solving => 0,
            Target::End => self.length(),
        };
        Ok(self.lanes.iter_mut().try_for_each(|lane| lane.timeline.seek_work(self.work))?)
    }

    fn paint(&self, pane: usize, painter: &mut Painter) {
        painter.share_with(self.lanes.len());
        frame::paint(self.lanes[pane].timeline.frame(), None, false, &[], painter);
    }

    fn state(&mut self, _: &Shot) -> State {
        let (length, complete) = (self.length(), self.least_explored().is_none());
        let chapters = (length > 0).then_some(Chapter {
            phase: "racing",
            label: "",
            from: 0,
            to: length,
            inside: false,
        });
        let is_used = |mark| {
            self.lanes
                .iter()
                .any(|lane| lane.timeline.frame().lesson().marks.iter().any(|used| used.0 == mark))
        };
        let marks = [
            (Mark::Visited, "Done with"),
            (Mark::Frontier, "Waiting"),
            (Mark::Active, "In hand"),
            (Mark::RuledOut, "Ruled out"),
        ];
        let mut legend: Vec<_> = marks
            .into_iter()
            .filter(|it| is_used(it.0))
            .map(|(mark, label)| frame::mark_entry(mark, label))
            .collect();
        legend.extend(self.best.as_ref().map(|_| LegendEntry::path(self.maze(0), "Path")));
        let rule = if self.best.is_some() { SOLVER_RULE } else { GENERATOR_RULE };
        State {
            status: self.status(),
            legend,
            unsettled: !complete,
            progress: Some(Progress {
                step: self.work,
                length,
                complete,
                solving: Some(0),
                chapters: chapters.into_iter().collect(),
            }),
            table: Some(Table {
                columns: self.columns(),
                rows: self.lanes.iter().map(|lane| self.row(lane)).collect(),
                rule,
            }),
            ..State::default()
        }
    }
}
