//! The `graph` format: the node-link JSON that `NetworkX` reads, with an edge for each passage.

use std::io::Write;

use mazewright::grid::Point;
use mazewright::{Cell, Grid, Maze};

use crate::Result;
use crate::maze_file::Json;
use crate::scene::own_walls;

pub(crate) fn graph(out: &mut dyn Write, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
    write(out, maze, path, false)
}

/// The same with each cell's centre, and the walls.
pub(crate) fn placed_graph(out: &mut dyn Write, maze: &Maze, path: Option<&[Cell]>) -> Result<()> {
    write(out, maze, path, true)
}

/// Each level is measured from its own top left.
fn corner(maze: &Maze, cell: Cell) -> Point {
    maze.layout().level_bounds(maze.layout().address(cell).level).min
}

fn write_walls(json: &mut Json, maze: &Maze) -> Result<()> {
    let (layout, doors) = (maze.layout(), maze.doors());
    let walls = maze.cells().flat_map(|cell| {
        own_walls(maze, cell, &doors, |other| maze.contains(other)).map(move |wall| (cell, wall))
    });
    json.raw(",\"walls\":").list(walls, |json, (cell, wall)| {
        let corner = corner(maze, cell);
        json.raw("{\"from\":").point(wall.from - corner).raw(",\"to\":").point(wall.to - corner);
        if let Some(hub) = wall.around {
            json.raw(",\"around\":").point(hub - corner);
        }
        if layout.plan().levels > 1 {
            json.raw(",\"level\":").number(layout.address(cell).level);
        }
        json.raw("}")
    })
}

fn write(out: &mut dyn Write, maze: &Maze, path: Option<&[Cell]>, is_placed: bool) -> Result<()> {
    let layout = maze.layout();
    let mut json = Json::new(out, maze);
    json.raw("{\"directed\":false,\"multigraph\":false,\"graph\":{").description()?;
    let pairs = maze.recipe().map(mazewright::Recipe::pairs).unwrap_or_default();
    if let Some((_, seed)) = pairs.iter().find(|(key, _)| *key == "seed") {
        json.raw(",\"seed\":").string(seed)?;
    }
    // Whatever has no node is rock on a tile map, and elsewhere outside the mask unless listed.
    if !maze.is_tile_map() && maze.cell_count() < layout.cell_count() {
        json.raw(",\"solid\":").cells(layout.cells().filter(|&cell| maze.is_solid(cell)))?;
    }
    json.solution(path)?;
    if is_placed {
        write_walls(&mut json, maze)?;
    }
    json.raw("},\"nodes\":").list(maze.cells(), |json, cell| {
        json.raw("{\"id\":").cell(cell);
        if is_placed {
            json.raw(",\"centre\":").point(layout.centre(cell) - corner(maze, cell));
        }
        if maze.has_terrain() {
            json.raw(",\"cost\":").number(maze.cell_cost(cell).into());
        }
        json.raw("}")
    })?;
    // `NetworkX` looks for `links` before its version 3.6, and for `edges` from then on.
    for field in [",\"edges\":", ",\"links\":"] {
        json.raw(field).list(maze.passages(), |json, (cell, side)| {
            let next = maze.follow(cell, side);
            json.raw("{\"source\":").cell(cell).raw(",\"target\":").cell(next);
            if maze.is_tunnel(cell, side) {
                json.raw(",\"tunnel\":true");
            }
            if maze.has_terrain() || maze.is_diagonal(side) {
                json.raw(",\"weight\":").length(maze.path_length(&[cell, next]));
            }
            json.raw("}")
        })?;
    }
    json.finish()
}
