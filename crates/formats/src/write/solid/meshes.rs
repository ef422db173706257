//! The whole model of a maze in metres, in the sizes and colours of a style.

use mazewright::grid::Point;
use mazewright::{Cell, Grid, Maze, TerrainKind};

use super::cylinder;
use crate::model::{Mesh, Model, Proportions, Space, Spot, Surface};
use crate::scene::colour::Colour;
use crate::write::framing::check_walls;
use crate::write::length::{Length, MM_PER_INCH, Unit};
use crate::write::style::Background;
use crate::write::{Style, limits};
use crate::{Result, headroom};

/// In metres.
const CELL: f64 = 3.0;
/// About twice the memory of a cell on the hungriest grid, and what stairs or a crossing add.
const BYTES_A_CELL: u64 = 16_000;
const BYTES_A_FLIGHT: u64 = 50_000;

/// A mesh of one material.
pub(in crate::write) struct Piece {
    pub name: &'static str,
    pub mesh: Mesh,
    pub colour: Colour,
}

pub(in crate::write) struct Meshes<'a> {
    pub model: Model<'a>,
    pub space: Space,
    pub levels: Vec<Vec<Piece>>,
    /// What marks the start and a goal, lying at the origin.
    pub pads: [Piece; 2],
    /// The solution, and its corners from each wrapped edge to the next.
    pub line: Option<Piece>,
    pub stretches: Vec<Vec<Spot>>,
}

impl<'a> Meshes<'a> {
    pub fn new(maze: &'a Maze, solution: &[Cell], style: &Style) -> Result<Self> {
        let layout = maze.layout();
        let cells = layout.cell_count() as u64;
        mazewright::limits::check("cells in a glb", cells, limits::MODEL_CELLS)?;
        let has_steps = |&cell: &Cell| {
            maze.is_open(cell, mazewright::Side::UP) || !maze.underpass(cell).is_empty()
        };
        let flights = maze.cells().filter(has_steps).count() as u64;
        mazewright::limits::check("stairs and crossings in a glb", flights, limits::MODEL_FLIGHTS)?;
        headroom::check(cells * BYTES_A_CELL + flights * BYTES_A_FLIGHT)?;

        let (proportions, space) = measures(maze, style)?;
        let mut model = Model::in_space(maze, proportions, space);
        let mut cells = layout.cells().peekable();
        let mut levels = Vec::new();
        for level in 0..layout.plan().levels {
            while let Some(cell) = cells.next_if(|&cell| layout.address(cell).level == level) {
                model.add_cell(cell, |_| true);
            }
            let pieces = Surface::ALL.iter().map(|&surface| Piece {
                name: surface.name(),
                mesh: model.take(surface),
                colour: colour(surface, style),
            });
            levels.push(pieces.filter(|piece| !piece.mesh.indices.is_empty()).collect());
        }

        let stretches = model.walk(solution);
        for corners in &stretches {
            model.add_line(corners, 0.1);
        }
        let palette = style.palette();
        let line =
            Piece { name: "solution", mesh: model.take(Surface::Line), colour: palette.solution };

        let pad = |name, is_goal, colour| {
            let mut alone = Model::in_space(maze, proportions, Space::flat(space.scale));
            alone.add_pad(Spot::default(), is_goal);
            Piece { name, mesh: alone.take(Surface::Line), colour }
        };
        let pads = [pad("start", false, palette.start), pad("goal", true, palette.goal)];
        let line = Some(line).filter(|line| !line.mesh.indices.is_empty());
        Ok(Self { model, space, levels, pads, line, stretches })
    }
}

fn measures(maze: &Maze, style: &Style) -> Result<(Proportions, Space)> {
    let metres = Unit { per_inch: MM_PER_INCH / 1000.0, dpi: style.dpi.unwrap_or(96.0) };
    let cell = style.cell_size.map_or(CELL, |size| size.resolve(metres, 0.0));
    let in_cells =
        |length: Option<Length>, usual| length.map_or(usual, |it| it.resolve(metres, cell) / cell);
    let usual = Proportions::default();
    let proportions = Proportions {
        wall_width: in_cells(style.wall_width, usual.wall_width),
        wall_height: in_cells(style.wall_height, usual.wall_height),
        floor_height: in_cells(style.floor_height, usual.floor_height),
    };
    check_walls(proportions.wall_width)?;
    let mut space = Space::flat(cell);
    if style.is_cylinder(maze) {
        let size = maze.layout().plan().size;
        let tunnels = if maze.is_woven() { proportions.wall_height / 2.0 } else { 0.0 };
        cylinder::check_bore(size.width, proportions.floor_height + tunnels)?;
        space.round = Some(size.width.into());
        space.origin = Point::new(0.0, size.height.into());
    }
    Ok((proportions, space))
}

/// Black walls would show no light and shade, so a theme's are paler here.
fn colour(surface: Surface, style: &Style) -> Colour {
    let palette = style.palette();
    let shade = |share| palette.background.mixed(palette.wall, share);
    match surface {
        Surface::Floor if let Background::Solid(colour) = style.background => colour,
        Surface::Floor => palette.floor(),
        Surface::Grass => palette.terrain(TerrainKind::Grass.cost()),
        Surface::Mud => palette.terrain(TerrainKind::Mud.cost()),
        Surface::Water => palette.terrain(TerrainKind::Water.cost()),
        Surface::Walls => style.wall_colour.unwrap_or(shade(0.5)),
        Surface::Stairs => shade(0.3),
        Surface::Line => palette.solution,
    }
}
