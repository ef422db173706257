//! Binary glTF 2.0: named meshes in metres, and a node for each place that a game looks for.

use std::f64::consts::FRAC_1_SQRT_2;
use std::io::Write;

use mazewright::{Cell, Maze};
use serde_json::{Value, json};

use super::meshes::{Meshes, Piece};
use crate::Result;
use crate::model::{Mesh, Space, Spot};
use crate::write::Style;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;
/// How much of its usual width the mark of an end has, where the stairs leave it little floor.
const BESIDE_STAIRS: f64 = 0.25;

#[derive(Default)]
struct Document<'a> {
    nodes: Vec<Value>,
    meshes: Vec<Value>,
    materials: Vec<Value>,
    accessors: Vec<Value>,
    views: Vec<Value>,
    /// In the order of their bytes.
    stored: Vec<&'a Mesh>,
    bytes: usize,
}

pub(in crate::write) fn write(
    out: &mut dyn Write,
    maze: &Maze,
    solution: &[Cell],
    style: &Style,
) -> Result<()> {
    let meshes = Meshes::new(maze, solution, style)?;
    let mut document = Document::default();
    let mut parts = Vec::new();
    for (level, pieces) in meshes.levels.iter().enumerate() {
        let children: Vec<usize> = pieces.iter().map(|piece| document.shown(piece)).collect();
        if meshes.levels.len() == 1 {
            parts = children;
        } else {
            // Loaders rename a node whose name is taken.
            for (&node, piece) in children.iter().zip(pieces) {
                document.nodes[node]["name"] = json!(format!("{}-{level}", piece.name));
            }
            parts.push(
                document.node(json!({ "name": format!("level-{level}"), "children": children })),
            );
        }
    }
    parts.extend(places(&mut document, maze, &meshes));
    if let Some(line) = &meshes.line {
        let node = document.shown(line);
        let (mut points, mut jumps) = (Vec::new(), Vec::new());
        for corners in &meshes.stretches {
            let mut places =
                corners.iter().map(|&spot| rounded(meshes.space.place(spot))).peekable();
            // Round a cylinder, it goes on from where it left off.
            let is_at = |a: &[f64; 3], b: &[f64; 3]| (0..3).all(|it| (a[it] - b[it]).abs() < 1e-5);
            if points.last().is_some_and(|last| places.next_if(|it| is_at(it, last)).is_none()) {
                jumps.push(points.len());
            }
            points.extend(places);
        }
        document.nodes[node]["extras"] = json!({ "points": points, "jumps": jumps });
        parts.push(node);
    }
    let root = document.node(json!({ "name": "maze", "children": parts }));
    document.write(out, root)
}

/// The nodes of the start, the goals and the rooms.
fn places<'a>(document: &mut Document<'a>, maze: &Maze, meshes: &'a Meshes) -> Vec<usize> {
    let (layout, space) = (maze.layout(), meshes.space);
    let address = |cell: Cell| {
        let at = layout.address(cell);
        [at.column, at.row, at.level][..if layout.plan().levels > 1 { 3 } else { 2 }].to_vec()
    };
    let [start, goal] = meshes.pads.each_ref().map(|pad| document.mesh(pad));
    let goals = maze.goals().iter().zip(1..).map(|(&cell, number)| {
        (if number == 1 { "goal".into() } else { format!("goal-{number}") }, cell, goal)
    });
    let mut nodes = Vec::new();
    for (name, cell, mesh) in std::iter::once(("start".into(), maze.start(), start)).chain(goals) {
        let mut node = placed(&name, space, meshes.model.footing(cell));
        if meshes.model.has_well(cell) {
            node["scale"] = json!([BESIDE_STAIRS, 1.0, BESIDE_STAIRS]);
        }
        (node["mesh"], node["extras"]) = (json!(mesh), json!({ "cell": address(cell) }));
        nodes.push(document.node(node));
    }
    for (room, number) in maze.rooms().iter().zip(1..) {
        let corners = [Some(room.corner), room.addresses().last()].map(|at| layout.cell(at?));
        let [Some(first), Some(last)] = corners else { continue };
        let middle = meshes.model.standing(first).toward(meshes.model.standing(last), 0.5);
        let mut node = placed(&format!("room-{number}"), space, middle);
        node["extras"] =
            json!({ "corner": address(first), "size": [room.size.width, room.size.height] });
        nodes.push(document.node(node));
    }
    nodes
}

/// A node that stands upright on the floor at `spot`.
fn placed(name: &str, space: Space, spot: Spot) -> Value {
    let mut node = json!({ "name": name, "translation": rounded(space.place(spot)) });
    if let Some(angle) = space.angle(spot) {
        // A quarter turn about x, and then the way round the cylinder.
        let (sin, cos) = libm::sincos(angle / 2.0);
        node["rotation"] = json!([cos, sin, -sin, cos].map(|part| part * FRAC_1_SQRT_2));
    }
    node
}

fn rounded(place: [f64; 3]) -> [f64; 3] {
    place.map(|metres| (metres * 1e6).round() / 1e6)
}

impl<'a> Document<'a> {
    fn node(&mut self, node: Value) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn shown(&mut self, piece: &'a Piece) -> usize {
        let mesh = self.mesh(piece);
        self.node(json!({ "name": piece.name, "mesh": mesh }))
    }

    fn mesh(&mut self, piece: &'a Piece) -> usize {
        let (mesh, count) = (&piece.mesh, piece.mesh.positions.len());
        let attributes = [("VEC3", 12), ("VEC3", 12), ("VEC2", 8)];
        let [position, normal, texture] =
            attributes.map(|(kind, size)| self.accessor(kind, FLOAT, count, size, VERTICES));
        let indices = self.accessor("SCALAR", UNSIGNED_INT, mesh.indices.len(), 4, INDICES);
        let extreme = |pick: fn(f32, f32) -> f32| {
            let positions = mesh.positions.iter().copied();
            json!(positions.reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis]))))
        };
        self.accessors[position]["min"] = extreme(f32::min);
        self.accessors[position]["max"] = extreme(f32::max);
        self.stored.push(mesh);
        let primitive = json!({
            "attributes": { "POSITION": position, "NORMAL": normal, "TEXCOORD_0": texture },
            "indices": indices, "material": self.material(piece),
        });
        self.meshes.push(json!({ "name": piece.name, "primitives": [primitive] }));
        self.meshes.len() - 1
    }

    fn accessor(&mut self, kind: &str, of: u32, count: usize, size: usize, target: u32) -> usize {
        let (view, length) = (self.views.len(), count * size);
        self.views.push(
            json!({ "buffer": 0, "byteOffset": self.bytes, "byteLength": length, "target": target }),
        );
        self.accessors
            .push(json!({ "bufferView": view, "componentType": of, "count": count, "type": kind }));
        self.bytes += length;
        view
    }

    fn material(&mut self, piece: &Piece) -> usize {
        self.materials.iter().position(|it| it["name"] == piece.name).unwrap_or_else(|| {
            let [red, green, blue] = piece.colour.0;
            let linear = csscolorparser::Color::from_rgba8(red, green, blue, 255).to_linear_rgba();
            let linear = linear.map(|part| (f64::from(part) * 1e4).round() / 1e4);
            let surface =
                json!({ "baseColorFactor": linear, "metallicFactor": 0, "roughnessFactor": 0.9 });
            self.materials.push(json!({ "name": piece.name, "pbrMetallicRoughness": surface }));
            self.materials.len() - 1
        })
    }

    fn write(self, out: &mut dyn Write, root: usize) -> Result<()> {
        let mut text = json!({
            "asset": { "version": "2.0", "generator": "Mazewright" },
            "scene": 0, "scenes": [{ "nodes": [root] }],
            "nodes": self.nodes, "meshes": self.meshes, "materials": self.materials,
            "accessors": self.accessors, "bufferViews": self.views,
            "buffers": [{ "byteLength": self.bytes }],
        })
        .to_string()
        .into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let whole = word(28 + text.len() + self.bytes);
        out.write_all([*b"glTF", word(2), whole, word(text.len()), *b"JSON"].as_flattened())?;
        out.write_all(&text)?;
        out.write_all([word(self.bytes), *b"BIN\0"].as_flattened())?;
        for Mesh { positions, normals, textures, indices, .. } in self.stored {
            let floats =
                [positions.as_flattened(), normals.as_flattened(), textures.as_flattened()];
            let floats = floats.into_iter().flatten().map(|number| number.to_le_bytes());
            let mut words = floats.chain(indices.iter().map(|index| index.to_le_bytes()));
            words.try_for_each(|word| out.write_all(&word))?;
        }
        Ok(())
    }
}
