//! What is drawn in and round one cell.

use mazewright::grid::{Edge, Point};
use mazewright::{Cell, Grid, Layout, Maze, Side, Sides};

use super::Segment;
use super::segment::rightward;

/// How far inside its cell a bridge's rail is.
pub(super) const RAIL_INSET: f64 = 0.22;
/// How far outside the grid the tip of each of the [`wrap_marks`] is.
pub const WRAP_REACH: f64 = CHEVRON_GAP + CHEVRON_LENGTH;
const CHEVRON_GAP: f64 = 0.25;
const CHEVRON_LENGTH: f64 = 0.2;

/// The sides of `cell` that have a wall: each edge that has no passage, no gate and none of the
/// `doors`, which come from [`Maze::doors`].
#[inline]
pub fn wall_sides(maze: &Maze, cell: Cell, doors: &[(Cell, Side)]) -> Sides {
    let layout = maze.layout();
    let edges = (layout.sides(cell) - Sides::STAIRS) | layout.outer_sides(cell);
    edges - maze.exits(cell) - door_sides(maze, cell, doors)
}

/// Those of the `sides` of `cell` whose edge it shares with no earlier cell that `is_drawn`. Over
/// all such cells, that is each edge once.
#[inline]
pub fn own_sides(maze: &Maze, cell: Cell, sides: Sides, is_drawn: impl Fn(Cell) -> bool) -> Sides {
    let layout = maze.layout();
    let is_shared = |side| {
        let other = layout.neighbour(cell, side);
        other < cell && is_drawn(other) && !layout.wraps_at(cell, side)
    };
    sides - (sides & layout.sides(cell)).filter(is_shared)
}

/// The lines along the [`wall_sides`] of `cell`.
///
/// Where a tunnel passes under the cell, the wall is a rail set back from the edge, with the
/// tunnel's own walls running up to it.
pub fn walls(maze: &Maze, cell: Cell, doors: &[(Cell, Side)]) -> impl Iterator<Item = Segment> {
    walls_along(maze, cell, wall_sides(maze, cell, doors))
}

/// The [`walls`] along a cell's [`own_sides`], and its rails. Over all cells that are drawn, that is
/// each wall once.
pub fn own_walls(
    maze: &Maze,
    cell: Cell,
    doors: &[(Cell, Side)],
    is_drawn: impl Fn(Cell) -> bool,
) -> impl Iterator<Item = Segment> {
    let own = own_sides(maze, cell, wall_sides(maze, cell, doors), is_drawn);
    walls_along(maze, cell, own | maze.underpass(cell))
}

fn walls_along(maze: &Maze, cell: Cell, sides: Sides) -> impl Iterator<Item = Segment> {
    let under = maze.underpass(cell);
    let edges = maze.layout().edges(cell).filter(move |edge| sides.contains(edge.side));
    edges.flat_map(move |edge| {
        let parts = if under.contains(edge.side) {
            let [a, b, c, d] = strip(edge, RAIL_INSET);
            [(a, b), (b, c), (c, d)].map(|(from, to)| Some(Segment::line(from, to)))
        } else {
            [Some(edge.into()), None, None]
        };
        parts.into_iter().flatten()
    })
}

#[inline]
pub(super) fn door_sides(maze: &Maze, cell: Cell, doors: &[(Cell, Side)]) -> Sides {
    let gates = maze.gate_sides(cell);
    if !maze.ends().contains(cell) {
        return gates;
    }
    doors.iter().filter(|door| door.0 == cell).fold(gates, |sides, door| sides | door.1)
}

/// The corners of the strip inside `edge`: from the edge's beginning inward, along, and back out.
pub(super) fn strip(edge: Edge, depth: f64) -> [Point; 4] {
    let inward = edge.outward() * -depth;
    [edge.from, edge.from + inward, edge.to + inward, edge.to]
}

/// Where a tunnel dips under `cell`: a four-cornered patch beside each rail, to be shaded.
pub fn shadows(maze: &Maze, cell: Cell) -> impl Iterator<Item = [Point; 4]> {
    let edges =
        maze.underpass(cell).into_iter().filter_map(move |side| maze.layout().edge(cell, side));
    edges.map(|edge| strip(edge, RAIL_INSET))
}

/// The radius of the largest disc round the centre of `cell` that stays inside it, up to 0.5.
pub fn radius(layout: &Layout, cell: Cell) -> f64 {
    let centre = layout.centre(cell);
    layout.edges(cell).map(|edge| centre.distance(edge.middle())).fold(0.5, f64::min)
}

/// The sign for stairs: a triangle that points up and is filled, or points down and is hollow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stairs {
    /// Whether they lead to the next level, not the one before.
    pub up: bool,
    /// The triangle's corners, its tip first.
    pub corners: [Point; 3],
}

impl Stairs {
    pub(super) fn new(up: bool, middle: Point, half_width: f64) -> Self {
        let rise = if up { -half_width } else { half_width };
        let corners = [(0.0, rise), (half_width, -0.75 * rise), (-half_width, -0.75 * rise)];
        Self { up, corners: corners.map(|(x, y)| middle + Point::new(x, y)) }
    }
}

/// The signs for the stairs that leave `cell`.
pub fn stairs(maze: &Maze, cell: Cell) -> impl Iterator<Item = Stairs> {
    let flights = maze.exits(cell) & Sides::STAIRS;
    flights.into_iter().map(move |side| {
        let (up, room) = (side == Side::UP, radius(maze.layout(), cell));
        let (size, lift) = match flights.len() {
            1 if maze.ends().contains(cell) => (0.36, 0.0),
            1 => (0.54, 0.0),
            _ => (0.36, if up { -0.38 } else { 0.38 }),
        };
        Stairs::new(up, maze.layout().centre(cell) + Point::new(0.0, lift * room), size * room)
    })
}

/// For each passage that leaves `cell` by the edge of a wrapped grid, the three points of a
/// chevron just outside it.
pub fn wrap_marks(maze: &Maze, cell: Cell) -> impl Iterator<Item = [Point; 3]> {
    let sides = maze.exits(cell).filter(|side| maze.layout().wraps_at(cell, side));
    sides.into_iter().filter_map(move |side| maze.layout().edge(cell, side)).map(|edge| {
        let (base, out) =
            (edge.middle() + edge.outward() * CHEVRON_GAP, edge.outward() * CHEVRON_LENGTH);
        [base + rightward(out), base + out, base - rightward(out)]
    })
}
