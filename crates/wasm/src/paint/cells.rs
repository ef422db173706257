//! Floors, cues, and the scene's walls and signs, as outlines.

use std::collections::BTreeMap;

use mazewright::grid::Point;
use mazewright::{Cell, Grid, Side, Sides};
use mazewright_formats::scene::{self, Segment, Stairs};

use super::list::{List, Op};
use super::palette::mix;
use super::{Colour, Cue, Look, Painter, rasterise};

/// CSS pixels across a corridor from which signs, then numbers, and then notes can be read.
const SIGNS_FROM: f64 = 9.0;
const NUMBERS_FROM: f64 = 17.0;
const NOTES_FROM: f64 = 30.0;
/// CSS pixels that are free round a maze that fills the canvas.
const MARGIN: f64 = 8.0;

/// Shapes, gathered by their ink.
#[derive(Default)]
pub(super) struct Layers {
    /// Between the corridors of a weave.
    pub ground: List,
    pub floors: BTreeMap<Colour, List>,
    /// By whether they are firm, not the faint lines of the grid, and whether they run down.
    /// Keeping those that run across apart lets them merge.
    walls: [[List; 2]; 2],
}

impl Painter<'_> {
    pub(super) fn outlines(&mut self, cells: &[Cell], look: &impl Look) {
        let (maze, palette) = (self.maze, self.palette);
        let doors = maze.doors();
        let mut layers = Layers::default();
        for &cell in cells {
            if (look.weaves() || maze.is_woven()) && !maze.is_solid(cell) && !look.is_hidden(cell) {
                self.woven_cell(cell, look, &doors, &mut layers);
            } else {
                self.plain_cell(cell, look, &doors, &mut layers);
            }
        }
        self.list.fill(&layers.ground, palette.rock);
        if self.bare {
            layers.floors.retain(|colour, _| ![palette.floor, palette.wall].contains(colour));
        }
        for (&colour, shapes) in &layers.floors {
            self.list.fill(shapes, colour);
        }
        let faint = mix(palette.uncarved, palette.wall, if look.shows_grid() { 0.0 } else { 0.12 });
        for (firm, colour) in [(false, faint), (true, palette.wall)] {
            for walls in &layers.walls[usize::from(firm)] {
                self.list.stroke(walls, colour, 1.0, self.wall_width(firm));
            }
        }
        if maze.has_terrain() && self.view.detail() >= SIGNS_FROM {
            self.terrain(cells, look);
        }
        self.signs(cells, look);
        if self.shows_notes() {
            self.notes(cells, look);
        }
    }

    fn plain_cell(
        &self,
        cell: Cell,
        look: &impl Look,
        doors: &[(Cell, Side)],
        layers: &mut Layers,
    ) {
        let (maze, layout) = (self.maze, self.maze.layout());
        let floor = layers
            .floors
            .entry(rasterise::floor(maze, self.palette, &self.painted, look, cell))
            .or_default();
        if self.is_squares {
            let (centre, half) = (layout.centre(cell), Point::new(0.5, 0.5));
            floor.upright(self.view.pixel(centre - half), self.view.pixel(centre + half));
        } else {
            floor.line(layout.edges(cell).flat_map(|edge| self.view.pixels_after(edge.into())));
        }
        let shows_walls =
            |cell| !maze.is_tile_map() && !maze.is_solid(cell) && !look.is_hidden(cell);
        if !shows_walls(cell) {
            return;
        }
        let walls = scene::wall_sides(maze, cell, doors);
        let shows_grid = look.shows_grid() && self.view.detail() >= SIGNS_FROM;
        let lined = if shows_grid { walls | maze.exits(cell) } else { walls };
        let uncarved = |cell| look.fill(cell) == self.palette.uncarved && shows_walls(cell);
        // Between two cells that are still to be carved, a wall is only hinted at.
        let mut firm = walls;
        if uncarved(cell) {
            let hinted = layout.sides_where(cell, uncarved);
            firm = walls - hinted.filter(|side| !layout.wraps_at(cell, side));
        }
        for side in scene::own_sides(maze, cell, lined, shows_walls) {
            if let Some(edge) = layout.edge(cell, side) {
                self.wall(edge.into(), firm.contains(side), layers);
            }
        }
    }

    fn wall(&self, edge: Segment, firm: bool, layers: &mut Layers) {
        if self.is_squares {
            self.upright_wall(edge.from, edge.to, firm, layers);
        } else {
            layers.walls[usize::from(firm)][0].line(self.view.pixels_along(&[edge]));
        }
    }

    /// A wall on whole pixels, which keeps it crisp and every wall as thick as the next.
    pub(super) fn upright_wall(&self, from: Point, to: Point, firm: bool, layers: &mut Layers) {
        let width = self.wall_width(firm);
        let (from, to) = (self.view.pixel(from), self.view.pixel(to));
        let corner = |x: f64, y: f64, by: f64| Point::new(x + by, y + by);
        let before = (width / 2.0).floor();
        layers.walls[usize::from(firm)][usize::from((from.y - to.y).abs() > 0.5)].upright(
            corner(from.x.min(to.x), from.y.min(to.y), -before),
            corner(from.x.max(to.x), from.y.max(to.y), width - before),
        );
    }

    fn wall_width(&self, firm: bool) -> f64 {
        (self.view.scale * if firm { 0.085 } else { 0.04 }).round().max(1.0)
    }

    /// The pixels of a chevron. A large one is drawn back into its opening, or the edge of the
    /// canvas would cut it off.
    fn within_margin(&self, chevron @ [left, tip, right]: [Point; 3]) -> [Point; 3] {
        let outward = tip - (left + right) * 0.5;
        let excess = (scene::WRAP_REACH - MARGIN / self.view.detail()).max(0.0);
        chevron.map(|point| self.view.pixel(point - outward.unit() * excess))
    }

    pub fn shows_numbers(&self) -> bool {
        self.view.detail() >= NUMBERS_FROM
    }

    pub fn shows_notes(&self) -> bool {
        self.view.detail() >= NOTES_FROM
    }

    fn notes(&mut self, cells: &[Cell], look: &impl Look) {
        let (mut figures, size) = (List::default(), self.length(0.19, 8.0));
        // The tokens of the ends would hide half of a note.
        for &cell in cells.iter().filter(|&&cell| !self.maze.ends().contains(cell)) {
            for (note, down) in look.notes(cell).into_iter().zip([-0.31, 0.31]) {
                if let Some(note) = note {
                    figures.figures(
                        self.centre(cell) + Point::new(0.0, down * self.view.scale),
                        size,
                        &note,
                    );
                }
            }
        }
        self.list.fill(&figures, mix(self.palette.floor, self.palette.wall, 0.85));
    }

    fn signs(&mut self, cells: &[Cell], look: &impl Look) {
        let [mut lines, mut dots, mut numbers, mut wraps]: [List; 4] = Default::default();
        let view = self.view;
        let pixel = |point| view.pixel(point);
        let (scale, detail) = (self.view.scale, self.view.detail());
        let most = if self.shows_notes() { 0.36 } else { 0.42 };
        for &cell in cells.iter().filter(|&&cell| !look.is_hidden(cell)) {
            if self.maze.layout().plan().wrap.is_some() {
                scene::wrap_marks(self.maze, cell)
                    .for_each(|mark| wraps.line(self.within_margin(mark)));
            }
            if !(self.maze.exits(cell) & Sides::STAIRS).is_empty() {
                for Stairs { up, corners: [a, b, c], .. } in scene::stairs(self.maze, cell) {
                    self.stairs[usize::from(up)].line([a, b, c, a].map(pixel));
                }
                continue;
            }
            let is_plain = detail < SIGNS_FROM || rasterise::is_painted(&self.painted, cell);
            let cue = look.cue(cell).filter(|_| !is_plain);
            let number = look.number(cell).filter(|_| self.shows_numbers());
            if let Some(label) = look.label(cell).filter(|_| self.shows_numbers()) {
                let size = scale * (1.3 / label.chars().count() as f64).clamp(0.24, most);
                numbers.label(self.centre(cell), size, 0.8 * scale, label);
                continue;
            }
            if cue.is_none() && number.is_none() {
                continue;
            }
            let centre = self.centre(cell);
            let at = |x: f64, y: f64| centre + Point::new(x, y) * scale;
            if let Some(number) = number {
                let size = scale * (1.15 / f64::from(number.max(1).ilog10() + 1)).min(most);
                numbers.push(Op::Number, [centre.x, centre.y, size, number.into()]);
            }
            match cue.filter(|_| number.is_none()) {
                Some(Cue::Ring) => lines.circle(centre, 0.15 * scale),
                Some(Cue::Dot) => dots.circle(centre, 0.08 * scale),
                Some(Cue::Cross) => {
                    lines.line([at(-0.11, -0.11), at(0.11, 0.11)]);
                    lines.line([at(-0.11, 0.11), at(0.11, -0.11)]);
                }
                Some(Cue::Arrow(side)) => {
                    if let Some(Point { x, y }) =
                        self.maze.layout().edge(cell, side).map(|edge| edge.outward() * 0.11)
                    {
                        lines.line([at(-y, x), at(x * 1.6, y * 1.6), at(y, -x)]);
                        lines.line([at(-x * 1.6, -y * 1.6), at(x * 1.6, y * 1.6)]);
                    }
                }
                None => {}
            }
        }
        let soft = mix(self.palette.floor, self.palette.wall, 0.8);
        self.list.stroke(&lines, soft, 1.0, self.length(0.05, 1.0));
        self.list.stroke(&wraps, self.palette.wall, 1.0, self.length(0.07, 1.0));
        self.list.fill(&dots, soft);
        self.list.fill(&numbers, self.palette.wall);
    }

    pub(super) fn captions(&mut self) {
        let layout = self.maze.layout();
        if layout.plan().levels == 1 || self.view.detail() < 4.0 {
            return;
        }
        let size = self.length(0.55, 10.0);
        self.list.ink(self.palette.wall, 1.0);
        for level in 0..layout.plan().levels {
            let bounds = layout.level_bounds(level);
            let at = self.view.pixel(Point::new(bounds.centre().x, bounds.min.y));
            self.list.push(Op::Level, [at.x, at.y - size * 0.8, size, level.into()]);
        }
    }
}
