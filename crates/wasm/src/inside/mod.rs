//! The view from inside: where the walker has gone, and the triangles that are near.
//!
//! Places are in the walker's own space, where a step is always a step. The maze shifts under it when
//! they go round a wrapped edge, or into the next chunk of a world.

mod scenery;

use mazewright::grid::Point;
use mazewright::play::Facing;
use mazewright::{Cell, Maze};
use mazewright_formats::model::{Model, Proportions, Spot};
pub use scenery::Scenery;
use serde::Serialize;
use tsify::Tsify;

/// More moves than this between two frames are a jump.
const MOST_GLIDED_MOVES: usize = 400;
const MOST_BEACONS: usize = 8;

/// What a mode has to show from inside.
pub struct Standpoint<'a> {
    /// The latest cells of the walk, ending with the one where they are, and all its moves.
    pub walk: &'a [Cell],
    pub moves: usize,
    pub facing: Facing,
    /// The lines on the floor: where they have been, and where to go.
    pub trail: &'a [Cell],
    pub guide: &'a [Cell],
    /// It changes when the walls do.
    pub walls: u64,
    pub has_ends: bool,
}

impl Standpoint<'_> {
    pub fn here(&self) -> Cell {
        self.walk[self.walk.len() - 1]
    }
}

/// Across, up and along, in corridors.
type Place = [f64; 3];

/// Where the walker is, for a frame.
#[derive(Debug, Serialize, Tsify)]
pub struct Stance {
    at: [f64; 3],
    /// The corners of the way there from the last frame's place. After a jump there is none.
    track: Option<Vec<[f64; 3]>>,
    /// In radians, clockwise from north.
    facing: f64,
    /// The nearest goals.
    goals: Vec<[f64; 3]>,
    storey: f64,
    is_woven: bool,
    /// These change when the walls, or the lines on the floor, have to be built again.
    walls: u64,
    lines: (usize, usize, usize),
}

/// Follows a walker from frame to frame.
#[derive(Default)]
pub struct Follower {
    moves: Option<usize>,
    at: Spot,
    /// From the maze's space to the walker's.
    drift: Point,
    track: Option<Vec<Place>>,
}

fn model(maze: &Maze) -> Model<'_> {
    let mut proportions = Proportions::default();
    // Low enough for the sky to show, and the light over a goal.
    proportions.wall_height = 0.72;
    Model::new(maze, proportions)
}

fn place(spot: Spot) -> Place {
    [spot.point.x, spot.height, spot.point.y]
}

impl Follower {
    pub fn stance(&mut self, maze: &Maze, standpoint: &Standpoint) -> Stance {
        let model = model(maze);
        self.catch_up(maze, &model, standpoint);
        let goals = maze.goals().iter().filter(|_| standpoint.has_ends);
        let mut goals: Vec<Spot> =
            goals.map(|&goal| self.nearest(maze, model.standing(goal))).collect();
        goals.sort_by(|a, b| a.distance(self.at).total_cmp(&b.distance(self.at)));
        Stance {
            at: place(self.at),
            track: self.track.replace(Vec::new()),
            facing: standpoint.facing.angle(),
            goals: goals.into_iter().take(MOST_BEACONS).map(place).collect(),
            storey: model.storey(),
            is_woven: maze.is_woven(),
            walls: standpoint.walls,
            lines: (standpoint.moves, standpoint.trail.len(), standpoint.guide.len()),
        }
    }

    /// What is near `eye`: the lines on the floor, or all the rest.
    pub fn scenery(
        &mut self,
        maze: &Maze,
        standpoint: &Standpoint,
        eye: Spot,
        lines: bool,
    ) -> Scenery {
        self.catch_up(maze, &model(maze), standpoint);
        let eye = eye.moved(self.drift * -1.0, 0.0);
        if lines {
            scenery::lines(maze, standpoint, eye)
        } else {
            scenery::ground(maze, standpoint, eye)
        }
    }

    fn catch_up(&mut self, maze: &Maze, model: &Model, standpoint: &Standpoint) {
        let Standpoint { walk, moves, .. } = *standpoint;
        let here = model.standing(standpoint.here());
        let gained = self.moves.replace(moves).and_then(|before| moves.checked_sub(before));
        match gained.filter(|&gained| gained < walk.len().min(MOST_GLIDED_MOVES)) {
            None => (self.at, self.track) = (here, None),
            Some(gained) => {
                for &[from, to] in walk[walk.len() - 1 - gained..].array_windows() {
                    let side = maze.passage_to(from, to);
                    let track = side.map(|side| model.track(from, side)).unwrap_or_default();
                    let by = self.at.point - model.standing(from).point;
                    for spot in track.into_iter().skip(1) {
                        self.at = spot.moved(by, 0.0);
                        self.track.iter_mut().for_each(|track| track.push(place(self.at)));
                    }
                }
            }
        }
        self.drift = self.at.point - here.point;
    }

    /// A wrapped maze repeats, so this is the nearest of the copies of `spot`.
    fn nearest(&self, maze: &Maze, spot: Spot) -> Spot {
        let spot = spot.moved(self.drift, 0.0);
        let (apart, period) = (self.at.point - spot.point, scenery::period(maze));
        let whole = |apart: f64, period: f64| {
            if period > 0.0 { (apart / period).round() * period } else { 0.0 }
        };
        spot.moved(Point::new(whole(apart.x, period.x), whole(apart.y, period.y)), 0.0)
    }
}
