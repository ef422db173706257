//! Builds only what is near the eye, so that its time does not grow with the maze.

use mazewright::grid::{Point, Wrap};
use mazewright::{Cell, Maze};
use mazewright_formats::model::{Model, Spot, Surface};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Standpoint, model};
use crate::paint::View;

/// How far from the eye there are walls, and a floor below that shows through the stairs.
const REACH: f64 = 12.0;
const REACH_BELOW: f64 = 4.5;

/// What a corner is made of, after the [`Surface`]s. The shader has the same numbers.
const TRAIL: u8 = Surface::Line as u8;
const GUIDE: u8 = TRAIL + 1;
const START: u8 = TRAIL + 2;
const GOAL: u8 = TRAIL + 3;

/// Triangles, measured across and along from the eye for which they were built.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Scenery {
    /// For each corner: its position, its normal, its place on a texture, and its material.
    pub corners: Vec<f32>,
    /// Three corners a triangle.
    pub indices: Vec<u32>,
}

impl Scenery {
    fn take(&mut self, model: &mut Model, surface: Surface, material: u8) {
        let (mesh, first) = (model.take(surface), (self.corners.len() / 9) as u32);
        self.indices.extend(mesh.indices.iter().map(|index| first + index));
        for ((&[x, y, z], &[a, b, c]), &[u, v]) in
            mesh.positions.iter().zip(&mesh.normals).zip(&mesh.textures)
        {
            self.corners.extend([x, y, z, a, b, c, u, v, material.into()]);
        }
    }
}

/// After how far a wrapped maze repeats, each way. It is 0 where it does not.
pub fn period(maze: &Maze) -> Point {
    let (plan, bounds) = (maze.layout().plan(), maze.layout().level_bounds(0));
    let along = |other: Wrap, length| {
        if plan.wrap.is_some_and(|wrap| wrap != other) { length } else { 0.0 }
    };
    Point::new(along(Wrap::Y, bounds.width()), along(Wrap::X, bounds.height()))
}

/// Where `eye` is to each copy of the maze that comes within reach.
fn copies(maze: &Maze, eye: Point) -> impl Iterator<Item = Point> {
    let along = |at: f64, period: f64| {
        let copy = |at: f64| if period > 0.0 { (at / period).floor() as i32 } else { 0 };
        (copy(at - REACH)..=copy(at + REACH)).map(move |copy| at - f64::from(copy) * period)
    };
    let period = period(maze);
    along(eye.x, period.x).flat_map(move |x| along(eye.y, period.y).map(move |y| Point::new(x, y)))
}

fn near(maze: &Maze, level: u32, point: Point, reach: f64) -> impl Iterator<Item = Cell> {
    let layout = maze.layout();
    let (point, side) = (point + layout.level_bounds(level).min, (2.0 * reach) as u32);
    let (left, top) = (reach - point.x, reach - point.y);
    let view = View { width: side, height: side, left, top, scale: 1.0, density: 1.0 };
    view.cells(layout, usize::MAX).into_iter().flatten().filter(move |&cell| {
        layout.address(cell).level == level && layout.centre(cell).distance(point) <= reach
    })
}

pub fn ground(maze: &Maze, standpoint: &Standpoint, eye: Spot) -> Scenery {
    let (mut scenery, mut model) = (Scenery::default(), model(maze));
    model.set_repeating();
    let level = (eye.height / model.storey()).round() as u32;
    // The floor above is the ceiling.
    let levels = [(level.wrapping_sub(1), REACH_BELOW), (level, REACH), (level + 1, REACH)];
    for origin in copies(maze, eye.point) {
        model.set_origin(origin);
        for (level, reach) in levels.into_iter().filter(|it| it.0 < maze.layout().plan().levels) {
            for cell in near(maze, level, origin, reach) {
                model.add_cell(cell, |_| true);
                if standpoint.has_ends && maze.ends().contains(cell) {
                    let is_goal = maze.ends().is_goal(cell);
                    model.add_pad(model.standing(cell), is_goal);
                    scenery.take(&mut model, Surface::Line, if is_goal { GOAL } else { START });
                }
            }
        }
    }
    for &surface in Surface::ALL {
        scenery.take(&mut model, surface, surface as u8);
    }
    scenery
}

pub fn lines(maze: &Maze, standpoint: &Standpoint, eye: Spot) -> Scenery {
    let (mut scenery, mut model) = (Scenery::default(), model(maze));
    for (cells, material, width) in
        [(standpoint.trail, TRAIL, 0.03), (standpoint.guide, GUIDE, 0.04)]
    {
        for origin in copies(maze, eye.point) {
            model.set_origin(origin);
            for &[from, to] in cells.array_windows() {
                let spot = model.standing(from);
                let is_near = spot.point.distance(origin) <= REACH
                    && (spot.height - eye.height).abs() < 1.6 * model.storey();
                if let Some(side) = is_near.then(|| maze.passage_to(from, to)).flatten() {
                    // A line up the stairs would go through the eye.
                    let track = if side.is_stairs() { Vec::new() } else { model.track(from, side) };
                    model.add_line(&track, width);
                }
            }
        }
        scenery.take(&mut model, Surface::Line, material);
    }
    scenery
}
