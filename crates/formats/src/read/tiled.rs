//! Maps of the Tiled editor, as JSON (`.tmj`) or XML (`.tmx`).

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazewright::buffer::collected;
use mazewright::note::Note;
use mazewright::small::leave_out;
use mazewright::{Cell, Maze, Size, limits};
use serde::Deserialize;
use serde_json::{Value, json};

use super::decode::DOCUMENT_BYTES;
use super::fields::number_symbol;
use super::imported::Imported;
use super::input::{Input, quoted};
use super::options::InputFormat;
use super::symbols::Marker;
use super::tiles;
use super::words::{end_named, mentions, tokens};
use crate::maze_file::first_value;
use crate::text::START_AND_GOAL;
use crate::{Error, Result};

/// The fields of a map that bear on its maze, under their names in JSON.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TiledMap {
    orientation: String,
    infinite: bool,
    width: u32,
    height: u32,
    tilewidth: f64,
    tileheight: f64,
    tilesets: Vec<Tileset>,
    layers: Vec<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tileset {
    firstgid: u32,
    source: String,
    tiles: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer {
    name: String,
    data: Option<Data>,
    compression: String,
    objects: Vec<Object>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object {
    name: String,
    #[serde(rename = "type", alias = "class")]
    class: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    gid: Option<u32>,
}

/// The high bits of a tile's number flip and turn it.
const TILE_BITS: u32 = (1 << 28) - 1;

/// Reads the text, if it is a Tiled map.
pub(super) fn read(input: &Input) -> Result<Option<Imported>> {
    let text = input.text.trim_start();
    let is_xml = text.starts_with('<') && text.contains("<map ") && text.contains("tilewidth=");
    let is_json = text.starts_with('{') && text.contains("\"tilelayer\"");
    if !(input.may_be(InputFormat::Tiled) && (is_xml || is_json || input.is_forced())) {
        return Ok(None);
    }
    leave_out("Tiled maps")?;
    limits::check("bytes in a Tiled map", text.len() as u64, DOCUMENT_BYTES)?;
    let map = if text.starts_with('<') { from_xml(text)? } else { first_value(input.text)?.0 };
    if map.infinite || map.orientation != "orthogonal" {
        return Err(unreadable("only an orthogonal map of a fixed size is read"));
    }
    let area = u64::from(map.width) * u64::from(map.height);
    input.allowance.cells(area)?;
    let rows = map.rows(input)?;
    let mut input = input.extracted(&rows, "");
    if map.tilesets.iter().any(|set| !set.source.is_empty()) {
        let text =
            "a tileset in another file is not read: embed it, if its tiles have classes or costs";
        input.note(Note::guess(text));
    }
    let mut imported = tiles::extracted(InputFormat::Tiled, input)?;
    map.lay_terrain(&mut imported.maze)?;
    Ok(Some(imported))
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::Unreadable(format!("this Tiled map cannot be read as a maze: {cause}"))
}

impl TiledMap {
    /// Every layer, those in groups too.
    fn all_layers(&self) -> Vec<&Layer> {
        let mut all: Vec<&Layer> = self.layers.iter().collect();
        let mut next = 0;
        while let Some(&layer) = all.get(next) {
            all.extend(&layer.layers);
            next += 1;
        }
        all
    }

    /// The only layer of tiles, or else the only one that is named for the walls.
    fn wall_layer(&self) -> Result<&Layer> {
        let mut layers = self.all_layers();
        layers.retain(|layer| layer.data.is_some());
        let names: Vec<String> = layers.iter().take(8).map(|layer| quoted(&layer.name)).collect();
        if layers.len() > 1 {
            layers
                .retain(|it| mentions(&it.name, "wall walls maze collision collisions obstacles"));
        }
        match layers[..] {
            [only] => Ok(only),
            _ if names.is_empty() => Err(unreadable("it has no layer of tiles")),
            _ => Err(unreadable(format!(
                "name one of its layers \"walls\", and no other; they are {}",
                names.join(", ")
            ))),
        }
    }

    /// The numbers of the tiles whose class is `wall`.
    fn wall_tiles(&self) -> BTreeSet<u32> {
        let is_wall = |tile: &Value| tile["type"] == "wall" || tile["class"] == "wall";
        self.tiles().filter(|(_, tile)| is_wall(tile)).map(|(number, _)| number).collect()
    }

    /// Each tile that a tileset says something of, with its number.
    fn tiles(&self) -> impl Iterator<Item = (u32, &Value)> {
        self.tilesets.iter().flat_map(|set| {
            let tiles = set.tiles.as_array().into_iter().flatten();
            tiles.filter_map(|it| Some((set.firstgid.checked_add(it["id"].as_u64()? as u32)?, it)))
        })
    }

    /// Gives the floor the property `cost` of its tiles.
    fn lay_terrain(&self, maze: &mut Maze) -> Result<()> {
        let costs: BTreeMap<u32, &Value> = (self.tiles())
            .filter_map(|(number, tile)| {
                let cost = tile["properties"].as_array()?.iter().find(|it| it["name"] == "cost")?;
                Some((number, &cost["value"]))
            })
            .collect();
        if costs.is_empty() {
            return Ok(());
        }
        let size = Size::new(self.width, self.height);
        if maze.layout().plan().size != size {
            return Err(unreadable("its tiles have costs, but the maze does not fill it"));
        }
        for layer in self.all_layers().into_iter().filter(|layer| layer.data.is_some()) {
            for (index, number) in layer.numbers(size.area() as usize)?.into_iter().enumerate() {
                let cell = Cell::from_index(index);
                if let Some(cost) = costs.get(&(number & TILE_BITS)).filter(|_| maze.contains(cell))
                {
                    let whole = cost.as_f64().filter(|it| it.fract() == 0.0).unwrap_or_default();
                    maze.set_cell_cost(cell, whole as u8).map_err(|_| {
                        let cost = quoted(&cost.to_string());
                        unreadable(format!(
                            "a tile costs {cost}, and not a whole number from 1 to 9"
                        ))
                    })?;
                }
            }
        }
        Ok(())
    }

    /// The marker of each tile that lies under the middle of an object named for an end.
    fn markers(&self) -> BTreeMap<usize, char> {
        let mut markers = BTreeMap::new();
        for object in self.all_layers().into_iter().flat_map(|layer| &layer.objects) {
            let end = tokens(&object.name).chain(tokens(&object.class)).find_map(end_named);
            // An object that is a tile hangs from its bottom left.
            let top = if object.gid.is_some() { object.y - object.height } else { object.y };
            let middle = |from: f64, length: f64, tile: f64| {
                ((from + (length - 0.5).max(0.0) / 2.0) / tile) as u32
            };
            let (x, y) = (
                middle(object.x, object.width, self.tilewidth),
                middle(top, object.height, self.tileheight),
            );
            if let Some(end) = end.filter(|_| x < self.width && y < self.height) {
                let letter = if end == Marker::Start { 'S' } else { 'G' };
                let marker =
                    markers.entry(y as usize * self.width as usize + x as usize).or_insert(letter);
                *marker = if *marker == letter { letter } else { START_AND_GOAL };
            }
        }
        markers
    }

    /// The map with a character for each tile: its number, unless the map says what is wall.
    fn rows(&self, input: &Input) -> Result<String> {
        let (layer, width) = (self.wall_layer()?, self.width as usize);
        let numbers = layer.numbers(width * self.height as usize)?;
        let (walls, markers) = (self.wall_tiles(), self.markers());
        let may_guess = input.legend.walls.is_none();
        let is_overlay = may_guess
            && numbers.contains(&0)
            && mentions(&layer.name, "wall walls collision collisions obstacles");
        let mut rows = String::new();
        for (index, number) in numbers.iter().map(|number| number & TILE_BITS).enumerate() {
            let block = |is_wall| if is_wall { '#' } else { '.' };
            rows.push(match markers.get(&index) {
                Some(&marker) => marker,
                None if may_guess && !walls.is_empty() => block(walls.contains(&number)),
                None if is_overlay => block(number != 0),
                None => number_symbol(number.into())
                    .ok_or_else(|| unreadable("it has too many tiles"))?,
            });
            rows.extend((index % width + 1 == width).then_some('\n'));
        }
        Ok(rows)
    }
}

impl Layer {
    /// The number of each of its `count` tiles.
    fn numbers(&self, count: usize) -> Result<Vec<u32>> {
        let damaged =
            || unreadable(format!("the layer {} is cut short or damaged", quoted(&self.name)));
        let numbers = match self.data.as_ref().ok_or_else(damaged)? {
            Data::Numbers(numbers) => collected(numbers.iter().copied())?,
            Data::Base64(text) => {
                let packed = STANDARD.decode(text.trim()).map_err(|_| damaged())?;
                let bytes = match &*self.compression {
                    "" => packed,
                    "zlib" => miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
                        &packed,
                        count.saturating_mul(4),
                    )
                    .map_err(|_| damaged())?,
                    _ => {
                        return Err(unreadable(
                            "set its tile layer format to CSV, and save it again",
                        ));
                    }
                };
                collected(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)))?
            }
        };
        if numbers.len() == count && count > 0 { Ok(numbers) } else { Err(damaged()) }
    }
}

fn from_xml(text: &str) -> Result<TiledMap> {
    use roxmltree::Node;

    fn value<T: std::str::FromStr + Default>(node: Node, name: &str) -> T {
        node.attribute(name).and_then(|it| it.parse().ok()).unwrap_or_default()
    }
    // Early maps name a DTD, which says nothing of use.
    let from_map = &text[text.find("<map ").unwrap_or(0)..];
    let document = roxmltree::Document::parse(from_map)
        .map_err(|error| unreadable(error.to_string().escape_debug()))?;
    let map = document.root_element();
    let all = |name: &'static str| map.descendants().filter(move |node| node.has_tag_name(name));
    let class = |node: Node| {
        node.attribute("type").or(node.attribute("class")).unwrap_or_default().to_owned()
    };

    let tilesets = all("tileset").map(|set| {
        let tiles = set.children().filter(|it| it.has_tag_name("tile"));
        let tiles = tiles.map(|tile| {
            let property =
                |it| json!({ "name": value::<String>(it, "name"), "value": value::<f64>(it, "value") });
            let properties: Vec<Value> = tile.descendants().map(property).collect();
            json!({ "id": value::<u32>(tile, "id"), "type": class(tile), "properties": properties })
        });
        Tileset { firstgid: value(set, "firstgid"), source: value(set, "source"), tiles: tiles.collect() }
    });
    let layers = all("data").map(|data| {
        let text = data.text().unwrap_or_default();
        let numbers = match data.attribute("encoding") {
            Some("base64") => Data::Base64(text.into()),
            Some(_) => {
                Data::Numbers(text.split(',').map_while(|it| it.trim().parse().ok()).collect())
            }
            None => Data::Numbers(
                data.children().filter(Node::is_element).map(|it| value(it, "gid")).collect(),
            ),
        };
        let name = data.parent().map(|layer| value(layer, "name")).unwrap_or_default();
        Layer {
            name,
            data: Some(numbers),
            compression: value(data, "compression"),
            ..Layer::default()
        }
    });
    let objects = all("object").map(|node| Object {
        name: value(node, "name"),
        class: class(node),
        x: value(node, "x"),
        y: value(node, "y"),
        width: value(node, "width"),
        height: value(node, "height"),
        gid: node.attribute("gid").map(|_| value(node, "gid")),
    });
    Ok(TiledMap {
        orientation: value(map, "orientation"),
        infinite: value::<u8>(map, "infinite") == 1,
        width: value(map, "width"),
        height: value(map, "height"),
        tilewidth: value(map, "tilewidth"),
        tileheight: value(map, "tileheight"),
        tilesets: tilesets.collect(),
        layers: layers.chain([Layer { objects: objects.collect(), ..Layer::default() }]).collect(),
    })
}
