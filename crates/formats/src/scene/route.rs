//! The line that a pencil takes through cells.

use mazewright::grid::{Edge, Point};
use mazewright::{Cell, Grid, GridKind, Maze, Side};

use super::Segment;
use super::cell::RAIL_INSET;
use super::segment::{TOUCHING, cross};

/// The line along `path`, as runs in which each segment begins where the last ended. It crosses no
/// wall, and breaks off at stairs, at a wrapped edge and under a bridge.
///
/// Every cell must be one of the maze's. Where no passage joins two, the line breaks off too.
pub fn route(maze: &Maze, path: &[Cell]) -> Vec<Vec<Segment>> {
    let mut runs = Runs::default();
    runs.follow(maze, path, 0..path.len(), RAIL_INSET);
    runs.0
}

/// Segments, gathered into unbroken runs and joined where they go straight on.
#[derive(Default)]
pub(super) struct Runs(pub Vec<Vec<Segment>>);

impl Runs {
    pub(super) fn push(&mut self, next: Segment) {
        if next.chord() < TOUCHING {
            return;
        }
        let run = self.0.last_mut();
        match run
            .filter(|run| run.last().is_some_and(|last| last.to.distance(next.from) < TOUCHING))
        {
            None => self.0.push(vec![next]),
            Some(run) => {
                let last = run.len() - 1;
                match run[last].extended(next) {
                    Some(whole) => run[last] = whole,
                    None => run.push(next),
                }
            }
        }
    }

    /// Adds the line through the cells of `path` at `places`. It goes `reach` into a bridge's cell
    /// from either side.
    pub(super) fn follow(
        &mut self,
        maze: &Maze,
        path: &[Cell],
        places: std::ops::Range<usize>,
        reach: f64,
    ) {
        for place in places {
            let cell = path[place];
            let way_to = |other: Option<&Cell>| {
                Some(Way::out(maze, cell, maze.passage_to(cell, *other?)?, reach))
            };
            let way_in =
                way_to(path.get(place.wrapping_sub(1))).unwrap_or_else(|| Way::none(maze, cell));
            let way_out = way_to(path.get(place + 1)).unwrap_or_else(|| Way::none(maze, cell));
            self.push(Segment::line(way_in.end, way_in.foot));
            self.push(way_in.to(&way_out));
            self.push(Segment::line(way_out.foot, way_out.end));
        }
    }
}

/// The way out of a cell: along the middle of the cell to `foot`, and from there straight to `end`.
/// The middle is a point, except in a ring, where it is an arc.
pub(super) struct Way {
    pub foot: Point,
    pub end: Point,
    hub: Option<Point>,
}

impl Way {
    /// Staying in the cell.
    pub(super) fn none(maze: &Maze, cell: Cell) -> Self {
        let layout = maze.layout();
        let centre = layout.centre(cell);
        let is_polar = layout.plan().grid == GridKind::Polar;
        let hub = is_polar.then(|| layout.edges(cell).find_map(|edge| edge.around)).flatten();
        Self { foot: centre, end: centre, hub: hub.filter(|hub| hub.distance(centre) > TOUCHING) }
    }

    /// Leaving by `side`, and going `reach` beyond it if that is under a bridge.
    pub(super) fn out(maze: &Maze, cell: Cell, side: Side, reach: f64) -> Self {
        let (layout, stay) = (maze.layout(), Self::none(maze, cell));
        let centre = stay.foot;
        if maze.is_diagonal(side) {
            return Self { end: (centre + layout.centre(maze.follow(cell, side))) * 0.5, ..stay };
        }
        let Some(edge) = layout.edge(cell, side) else { return stay };
        let inner = layout.sides(cell).contains(side);
        let end = if inner && layout.plan().grid == GridKind::Cairo {
            gate(edge, centre, layout.centre(layout.neighbour(cell, side)))
        } else if inner && maze.is_tunnel(cell, side) {
            edge.middle() + edge.outward() * reach
        } else {
            edge.middle()
        };
        let foot = stay.hub.map_or(centre, |hub| hub + (end - hub).unit() * hub.distance(centre));
        Self { foot, end, hub: stay.hub }
    }

    /// Along the middle of the cell, from this way's foot to the other's.
    pub(super) fn to(&self, other: &Self) -> Segment {
        Segment { from: self.foot, to: other.foot, around: self.hub }
    }
}

/// Where the line between two centres crosses their edge. Between pentagons that is not its middle.
fn gate(edge: Edge, from: Point, to: Point) -> Point {
    let along = edge.to - edge.from;
    edge.from + along * (cross(from - edge.from, to - from) / cross(along, to - from))
}
