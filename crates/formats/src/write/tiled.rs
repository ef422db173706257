//! A map for the Tiled editor, in its JSON format, and the picture of its tiles.

use std::io::{Cursor, Write};

use mazewright::buffer::filled;
use mazewright::grid::Point;
use mazewright::note::Advice;
use mazewright::small::{IS_SMALL, leave_out};
use mazewright::{Cell, GridKind, Maze, TerrainKind};
use serde_json::{Value, json};

use super::Style;
use super::length::{MM_PER_INCH, Unit};
use super::scanlines::{Packing, Pixels, Scanlines};
use super::tiled_hexes::HexTiles;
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
    draw_tiles(out, &[], false, style)
}

/// The same for the map of `maze`, which has more tiles if it has terrain, and may be of hexagons.
pub fn tileset_for(out: &mut dyn Write, maze: &Maze, style: &Style) -> Result<()> {
    leave_out("Tiled maps")?;
    draw_tiles(out, kinds_of(maze), is_hex(maze), style)
}

fn is_hex(maze: &Maze) -> bool {
    maze.layout().plan().grid == GridKind::Hex
}

/// The height of a tile that is `side` wide. A hexagon's has whole quarters, by one of which rows overlap.
fn tile_height(side: u32, is_hex: bool) -> u32 {
    if is_hex { 4 * ((f64::from(side) / 12f64.sqrt()).round() as u32).max(1) } else { side }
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

fn draw_tiles(
    out: &mut dyn Write,
    kinds: &[TerrainKind],
    is_hex: bool,
    style: &Style,
) -> Result<()> {
    let (side, palette) = (tile_side(style).map_err(Error::into_unsupported)?, style.palette());
    let shade = |share| palette.background.mixed(palette.wall, share);
    let height = tile_height(side, is_hex);
    let from_middle = |x: u32, y: u32| {
        let middle = Point::new(side.into(), height.into()) * 0.5;
        let offset = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - middle;
        Point::new(offset.x / f64::from(side), offset.y / f64::from(side))
    };
    let covers = |x, y| {
        let Point { x: right, y: down } = from_middle(x, y);
        let is_past_corner =
            down.abs() * f64::from(side) / f64::from(height) > (1.0 - right.abs()) / 2.0;
        x < side && y < height && !(is_hex && is_past_corner)
    };
    let pixel = |tile: u32, x: u32, y: u32| {
        let on_rim = side >= 8 && !(covers(x + 1, y) && covers(x, y + 1));
        let point = from_middle(x, y);
        let in_dot = point.dot(point) < 0.08;
        let (colour, alpha) = match tile {
            0 => (shade(if on_rim { 1.0 } else { 0.86 }), 255),
            1 => (shade(if on_rim { 0.08 } else { 0.0 }), 255),
            2 => (palette.solution, if in_dot || side < 4 { 255 } else { 0 }),
            _ => match kinds[tile as usize - TILES.len()] {
                kind if is_on_pattern(kind, point * 2.0) => (palette.pattern(), 255),
                kind => (palette.terrain(kind.cost()), 255),
            },
        };
        [colour.0[0], colour.0[1], colour.0[2], if covers(x, y) { alpha } else { 0 }]
    };
    let width = side * (TILES.len() + kinds.len()) as u32;
    let mut file = Scanlines::begin(
        out,
        (width, height),
        style.dpi.unwrap_or(96.0),
        &Pixels::Rgba,
        Packing::Tight,
    )?;
    for y in 0..height {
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
        let fits = |count: u32| {
            let side = width / count;
            let heights = [false, true].map(|is_hex| tile_height(side, is_hex));
            side <= LARGEST_TILE && side * count == width && heights.contains(&height)
        };
        if !counts.iter().any(|&count| fits(count as u32)) {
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

/// A maze as tiles of either shape.
struct Map<'a> {
    size: (u32, u32),
    /// Puts the kind of each tile of a row in a list. Outside the maze it is [`NO_TILE`].
    fill_row: &'a dyn Fn(u32, &mut [u8]),
    cost: &'a dyn Fn(u32, u32) -> u8,
    /// The top left of a cell's tiles and their bottom right, in pixels.
    area: &'a dyn Fn(Cell) -> [[u64; 2]; 2],
}

const NO_TILE: u8 = u8::MAX;

pub(super) fn write(
    out: &mut dyn Write,
    maze: &Maze,
    solution: &[Cell],
    style: &Style,
) -> Result<()> {
    let corridor = style.corridor();
    if is_hex(maze) {
        let (hexes, side) = (HexTiles::new(maze, solution, corridor)?, tile_side(style)?);
        if side % 2 == 1 {
            let advice = Advice::to("size them").set_to("cell-size", side + 1);
            let cause = "hexagonal tiles must be an even number of pixels wide".into();
            return Err(Error::Unsupported(cause).advising(advice));
        }
        let [width, height] = [side, tile_height(side, true)].map(u64::from);
        let map = Map {
            size: (hexes.width, hexes.height),
            fill_row: &|y, row| {
                (0..).zip(row).for_each(|(x, it)| *it = hexes.get(x, y).kind.unwrap_or(NO_TILE));
            },
            cost: &|x, y| hexes.get(x, y).cost,
            area: &|cell| {
                let (x, y) = HexTiles::tile_of(maze, cell);
                let (left, top) = (u64::from(x) * width + width / 2, u64::from(y) * height / 4 * 3);
                [[left, top], [left + width, top + height]]
            },
        };
        return write_map(out, maze, &map, !solution.is_empty(), style);
    }
    if !maze.layout().plan().grid.is_squares() {
        return Err(Error::Unsupported("a tiled map takes a square or a hex maze".into()));
    }
    let (tiles, side) = (maze.tiles(corridor)?, tile_side(style)?);
    let kinds = TileKinds::new(maze, &tiles, solution)?;
    let map = Map {
        size: (tiles.width(), tiles.height()),
        fill_row: &|y, row| kinds.fill_row(y, row),
        cost: &|x, y| tiles.cost(x, y),
        area: &|cell| {
            let first = <[u32; 2]>::from(tiles.tile_of(cell)).map(|it| it - (corridor - 1) / 2);
            [0, corridor].map(|more| first.map(|it| u64::from(it + more) * u64::from(side)))
        },
    };
    write_map(out, maze, &map, !solution.is_empty(), style)
}

fn write_map(
    out: &mut dyn Write,
    maze: &Maze,
    map: &Map,
    is_solved: bool,
    style: &Style,
) -> Result<()> {
    let ((width, height), side) = (map.size, tile_side(style)?);
    let tall = tile_height(side, is_hex(maze));
    let mut row = filled(width as usize, 0)?;
    let mut line = filled(2 * row.len(), b',')?;
    let objects = objects(maze, map);
    let mut classes: Vec<Value> =
        TILES.iter().enumerate().map(|(id, class)| json!({ "id": id, "type": class })).collect();
    classes.extend((TILES.len()..).zip(kinds_of(maze)).map(|(id, kind)| {
        let cost = json!({ "name": "cost", "type": "int", "value": kind.cost() });
        json!({ "id": id, "type": kind.name(), "properties": [cost] })
    }));
    let tileset = json!({
        "firstgid": 1, "name": "maze", "image": style.tileset.as_deref().unwrap_or(TILESET),
        "imagewidth": side as usize * classes.len(), "imageheight": tall, "tilewidth": side, "tileheight": tall,
        "columns": classes.len(), "tilecount": classes.len(), "margin": 0, "spacing": 0, "tiles": classes,
    });
    let orientation = if is_hex(maze) {
        format!(
            r#""hexagonal","staggeraxis":"y","staggerindex":"odd","hexsidelength":{}"#,
            tall / 2
        )
    } else {
        r#""orthogonal""#.into()
    };
    let extent = format!(r#""width":{width},"height":{height}"#);
    writeln!(
        out,
        r#"{{"type":"map","version":"1.10","orientation":{orientation},"renderorder":"right-down","infinite":false,"#
    )?;
    writeln!(
        out,
        r#"{extent},"tilewidth":{side},"tileheight":{tall},"nextlayerid":4,"nextobjectid":{},"#,
        objects.len() + 1
    )?;
    writeln!(out, r#""tilesets":[{tileset}],"layers":["#)?;

    let mut layer = |id: u32, name: &str, digit: &dyn Fn(u8, u32, u32) -> u8| -> Result<()> {
        writeln!(
            out,
            r#"{{"type":"tilelayer","id":{id},"name":"{name}","x":0,"y":0,{extent},"opacity":1,"visible":true,"data":["#
        )?;
        for y in 0..height {
            (map.fill_row)(y, &mut row);
            for ((byte, &kind), x) in line.iter_mut().step_by(2).zip(&row).zip(0..) {
                *byte = if kind == NO_TILE { b'0' } else { digit(kind, x, y) };
            }
            out.write_all(&line[..line.len() - usize::from(y + 1 == height)])?;
            writeln!(out)?;
        }
        Ok(writeln!(out, "]}},")?)
    };
    let floor = |x, y| {
        let kind = maze.has_terrain().then(|| TerrainKind::of_cost((map.cost)(x, y))).flatten();
        kind.map_or(b'2', |kind| b'4' + kind as u8)
    };
    layer(1, "maze", &|kind, x, y| if kind == WALL { b'1' } else { floor(x, y) })?;
    if is_solved {
        layer(2, "solution", &|kind, _, _| if matches!(kind, WALL | FLOOR) { b'0' } else { b'3' })?;
    }
    let places = json!({
        "type": "objectgroup", "id": 3, "name": "places", "x": 0, "y": 0, "opacity": 1, "visible": true,
        "draworder": "topdown", "objects": objects,
    });
    Ok(writeln!(out, "{places}]}}")?)
}

/// A rectangle, in pixels, over the start, each goal and each room.
fn objects(maze: &Maze, map: &Map) -> Vec<Value> {
    let ends = std::iter::once(("start", maze.start()))
        .chain(maze.goals().iter().map(|&goal| ("goal", goal)));
    let rooms = maze.rooms().iter().filter_map(|room| {
        Some((
            "room",
            maze.layout().cell(room.corner)?,
            maze.layout().cell(room.addresses().last()?)?,
        ))
    });
    let object = |(index, (name, first, last)): (usize, (&str, Cell, Cell))| {
        let ([[left, top], _], [_, [right, bottom]]) = ((map.area)(first), (map.area)(last));
        json!({
            "id": index + 1, "name": name, "type": name, "rotation": 0, "visible": true,
            "x": left, "y": top, "width": right - left, "height": bottom - top,
        })
    };
    ends.map(|(name, cell)| (name, cell, cell)).chain(rooms).enumerate().map(object).collect()
}
