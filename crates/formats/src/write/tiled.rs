//! A map for the Tiled editor, in its JSON format, and the picture of its tiles.

use std::io::{Cursor, Write};

use mazewright::buffer::filled;
use mazewright::grid::Point;
use mazewright::maze::Tiles;
use mazewright::note::Advice;
use mazewright::small::{IS_SMALL, leave_out};
use mazewright::{Cell, Maze, TerrainKind};
use serde_json::{Value, json};

use super::Style;
use super::length::{MM_PER_INCH, Unit};
use super::scanlines::{Packing, Pixels, Scanlines};
use crate::scene::terrain::motifs;
use crate::scene::tile_kinds::{FLOOR, TileKinds, WALL};
use crate::{Error, Result};

/// The name by which a map asks for its tiles, unless [`Style::tileset`] gives another.
pub const TILESET: &str = "mazewright-tiles.png";

/// The tiles from left to right. A map counts them from 1. One with terrain has a tile for each kind
/// after them.
const TILES: [&str; 3] = ["wall", "floor", "solution"];
/// In pixels.
const LARGEST_TILE: u32 = 1024;

fn tile_side(style: &Style) -> Result<u32> {
    let dpi = style.dpi.unwrap_or(96.0);
    let side =
        style.cell_size.map_or(16.0, |size| size.resolve(Unit { per_inch: dpi, dpi }, 0.0)).round();
    if !(1.0..=LARGEST_TILE.into()).contains(&side) {
        let cause = format!("the tiles of a tiled map must be from 1 to {LARGEST_TILE} pixels");
        return Err(Error::Unsupported(cause).advising(Advice::to("size them").set("cell-size")));
    }
    Ok(side as u32)
}

/// Writes the PNG of tiles that a [`Tiled`](super::Format::Tiled) map in this style needs beside it.
pub fn tileset(out: &mut dyn Write, style: &Style) -> Result<()> {
    draw_tiles(out, &[], style)
}

/// The same for the map of `maze`, which has more tiles if it has terrain.
pub fn tileset_for(out: &mut dyn Write, maze: &Maze, style: &Style) -> Result<()> {
    leave_out("Tiled maps")?;
    draw_tiles(out, kinds_of(maze), style)
}

fn kinds_of(maze: &Maze) -> &'static [TerrainKind] {
    if maze.has_terrain() { TerrainKind::ALL } else { &[] }
}

/// Whether a point of a tile, from -1 to 1 each way, is on the pattern of `kind`.
fn is_on_pattern(kind: TerrainKind, point: Point) -> bool {
    let is_near = |&[(x, y), (to_x, to_y)]: &[(f64, f64); 2]| {
        let along = |eighths| {
            Point::new(x, y) + Point::new(to_x - x, to_y - y) * (f64::from(eighths) / 8.0)
        };
        (0..=8).any(|eighths| along(eighths).distance(point) < 0.075)
    };
    motifs(kind).iter().any(|motif| motif.array_windows().any(is_near))
}

fn draw_tiles(out: &mut dyn Write, kinds: &[TerrainKind], style: &Style) -> Result<()> {
    let (side, palette) = (tile_side(style).map_err(Error::into_unsupported)?, style.palette());
    let shade = |share| palette.background.mixed(palette.wall, share);
    let pixel = |tile: u32, x: u32, y: u32| {
        let on_rim = side >= 8 && (x == side - 1 || y == side - 1);
        let from_middle = |at: u32| (f64::from(at) + 0.5) / f64::from(side) - 0.5;
        let in_dot = from_middle(x).powi(2) + from_middle(y).powi(2) < 0.08;
        let (colour, alpha) = match tile {
            0 => (shade(if on_rim { 1.0 } else { 0.86 }), 255),
            1 => (shade(if on_rim { 0.08 } else { 0.0 }), 255),
            2 => (palette.solution, if in_dot || side < 4 { 255 } else { 0 }),
            _ => match kinds[tile as usize - TILES.len()] {
                kind if is_on_pattern(kind, Point::new(from_middle(x), from_middle(y)) * 2.0) => {
                    (palette.pattern(), 255)
                }
                kind => (palette.terrain(kind.cost()), 255),
            },
        };
        [colour.0[0], colour.0[1], colour.0[2], alpha]
    };
    let width = side * (TILES.len() + kinds.len()) as u32;
    let mut file = Scanlines::begin(
        out,
        (width, side),
        style.dpi.unwrap_or(96.0),
        &Pixels::Rgba,
        Packing::Tight,
    )?;
    for y in 0..side {
        file.row(&mut (0..width).flat_map(|x| pixel(x / side, x % side, y)).collect::<Vec<u8>>())?;
    }
    file.end()
}

/// Whether `png` is a [`tileset`] as it was written, in any style, and so is nobody's own work.
pub fn is_own_tileset(png: &[u8]) -> bool {
    // No editor that saves the picture again packs it into the very same bytes.
    let rewritten = || {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
        let (size @ (width, height), per_metre) =
            (reader.info().size(), reader.info().pixel_dims?.xppu);
        let counts = [TILES.len(), TILES.len() + TerrainKind::ALL.len()];
        if height > LARGEST_TILE || counts.iter().all(|&count| width != height * count as u32) {
            return None;
        }
        let (mut bytes, dpi) = (Vec::new(), f64::from(per_metre) * MM_PER_INCH / 1000.0);
        let mut file =
            Scanlines::begin(&mut bytes, size, dpi, &Pixels::Rgba, Packing::Tight).ok()?;
        while let Some(row) = reader.next_row().ok()? {
            file.row(&mut row.data().to_vec()).ok()?;
        }
        file.end().ok().map(|()| bytes)
    };
    !IS_SMALL && rewritten().is_some_and(|bytes| bytes == png)
}

pub(super) fn write(
    out: &mut dyn Write,
    maze: &Maze,
    solution: &[Cell],
    style: &Style,
) -> Result<()> {
    let (tiles, side) = (maze.tiles(style.corridor())?, tile_side(style)?);
    let kinds = TileKinds::new(maze, &tiles, solution)?;
    let mut row = filled(tiles.width() as usize, 0)?;
    let mut line = filled(2 * row.len(), b',')?;
    let objects = objects(maze, &tiles, side, style.corridor());
    let mut classes: Vec<Value> =
        TILES.iter().enumerate().map(|(id, class)| json!({ "id": id, "type": class })).collect();
    classes.extend((TILES.len()..).zip(kinds_of(maze)).map(|(id, kind)| {
        let cost = json!({ "name": "cost", "type": "int", "value": kind.cost() });
        json!({ "id": id, "type": kind.name(), "properties": [cost] })
    }));
    let tileset = json!({
        "firstgid": 1, "name": "maze", "image": style.tileset.as_deref().unwrap_or(TILESET),
        "imagewidth": side as usize * classes.len(), "imageheight": side, "tilewidth": side, "tileheight": side,
        "columns": classes.len(), "tilecount": classes.len(), "margin": 0, "spacing": 0, "tiles": classes,
    });
    let (width, height) = (tiles.width(), tiles.height());
    let extent = format!(r#""width":{width},"height":{height}"#);
    writeln!(
        out,
        r#"{{"type":"map","version":"1.10","orientation":"orthogonal","renderorder":"right-down","infinite":false,"#
    )?;
    writeln!(
        out,
        r#"{extent},"tilewidth":{side},"tileheight":{side},"nextlayerid":4,"nextobjectid":{},"#,
        objects.len() + 1
    )?;
    writeln!(out, r#""tilesets":[{tileset}],"layers":["#)?;

    let mut layer = |id: u32, name: &str, digit: &dyn Fn(u8, u32, u32) -> u8| -> Result<()> {
        writeln!(
            out,
            r#"{{"type":"tilelayer","id":{id},"name":"{name}","x":0,"y":0,{extent},"opacity":1,"visible":true,"data":["#
        )?;
        for y in 0..height {
            kinds.fill_row(y, &mut row);
            for ((byte, &kind), x) in line.iter_mut().step_by(2).zip(&row).zip(0..) {
                *byte = digit(kind, x, y);
            }
            out.write_all(&line[..line.len() - usize::from(y + 1 == height)])?;
            writeln!(out)?;
        }
        Ok(writeln!(out, "]}},")?)
    };
    let floor = |x, y| {
        let kind = maze.has_terrain().then(|| TerrainKind::of_cost(tiles.cost(x, y))).flatten();
        kind.map_or(b'2', |kind| b'4' + kind as u8)
    };
    layer(1, "maze", &|kind, x, y| if kind == WALL { b'1' } else { floor(x, y) })?;
    if !solution.is_empty() {
        layer(2, "solution", &|kind, _, _| if matches!(kind, WALL | FLOOR) { b'0' } else { b'3' })?;
    }
    let places = json!({
        "type": "objectgroup", "id": 3, "name": "places", "x": 0, "y": 0, "opacity": 1, "visible": true,
        "draworder": "topdown", "objects": objects,
    });
    Ok(writeln!(out, "{places}]}}")?)
}

/// A rectangle, in pixels, over the start, each goal and each room.
fn objects(maze: &Maze, tiles: &Tiles, side: u32, corridor: u32) -> Vec<Value> {
    let ends = std::iter::once(("start", maze.start()))
        .chain(maze.goals().iter().map(|&goal| ("goal", goal)));
    let rooms = maze.rooms().iter().filter_map(|room| {
        Some((
            "room",
            maze.layout().cell(room.corner)?,
            maze.layout().cell(room.addresses().last()?)?,
        ))
    });
    let pixels = |tiles: u32| u64::from(tiles) * u64::from(side);
    let object = |(index, (name, first, last)): (usize, (&str, Cell, Cell))| {
        let (first, last, before_middle) =
            (tiles.tile_of(first), tiles.tile_of(last), (corridor - 1) / 2);
        json!({
            "id": index + 1, "name": name, "type": name, "rotation": 0, "visible": true,
            "x": pixels(first.0 - before_middle), "y": pixels(first.1 - before_middle),
            "width": pixels(last.0 - first.0 + corridor), "height": pixels(last.1 - first.1 + corridor),
        })
    };
    ends.map(|(name, cell)| (name, cell, cell)).chain(rooms).enumerate().map(object).collect()
}
