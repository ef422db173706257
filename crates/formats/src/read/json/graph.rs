//! Reads node-link JSON whose nodes are addresses.

use mazewright::{Address, Cell, CellMap, Grid, Layout, Maze, Sides};
use serde::Deserialize;

use super::{At, Description, damaged};
use crate::Result;
use crate::read::Reading;

#[derive(Deserialize)]
pub(super) struct File {
    #[serde(default)]
    graph: Attributes,
    nodes: Vec<Node>,
    /// `NetworkX` has written both names.
    #[serde(alias = "links")]
    edges: Vec<Edge>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attributes {
    solid: Vec<At>,
    /// Named so that a long path is skipped, not kept for `description` to look through.
    #[serde(rename = "solution")]
    _solution: serde::de::IgnoredAny,
    #[serde(flatten)]
    description: Description,
}

#[derive(Deserialize)]
struct Node {
    id: At,
}

#[derive(Deserialize)]
struct Edge {
    source: At,
    target: At,
    #[serde(default)]
    tunnel: bool,
}

pub(super) fn read(file: File, reading: &mut Reading) -> Result<Maze> {
    let File { graph: Attributes { solid, mut description, .. }, nodes, edges } = file;
    let extent =
        |part: fn(Address) -> u32| nodes.iter().map(|node| part(node.id.0).saturating_add(1)).max();
    let size = extent(|at| at.column)
        .zip(extent(|at| at.row))
        .ok_or_else(|| damaged("the graph has no node"))?;
    description.size.get_or_insert(size);
    let plan = description.plan()?;
    reading.allow_cells(plan.cell_count()?)?;

    let whole = Layout::new(plan)?;
    let slot = |At(at): At| {
        whole.cell(at).ok_or_else(|| damaged(format!("the cell {at} is off the grid")))
    };
    let (mut floor, mut inside) =
        (CellMap::new(whole.slots(), false)?, CellMap::new(whole.slots(), false)?);
    for node in &nodes {
        floor[slot(node.id)?] = true;
    }
    for at in nodes.iter().map(|node| node.id).chain(solid) {
        slot(at)?;
        inside[slot(At(at.0.on_level(0)))?] = true;
    }
    let layout = Layout::masked(plan, |cell| description.tile_map || inside[cell])?;
    let mut maze = description.walled(layout, |cell| !floor[cell])?;

    let mut missed = Vec::new();
    for edge in &edges {
        let ends = (slot(edge.source)?, slot(edge.target)?);
        if !join(&mut maze, ends, edge.tunnel) {
            missed.push((edge, ends));
        }
    }
    // Diagonals follow from the tiles, so their edges can only be checked, and only now.
    maze.set_diagonals(description.diagonal)?;
    if let Some((edge, _)) =
        missed.iter().find(|(_, (from, to))| maze.passage_to(*from, *to).is_none())
    {
        return Err(damaged(format!("no passage can join {} to {}", edge.source.0, edge.target.0)));
    }
    description.finish(&mut maze, reading)?;
    Ok(maze)
}

/// Returns whether a passage was made.
fn join(maze: &mut Maze, (from, to): (Cell, Cell), tunnel: bool) -> bool {
    let layout = maze.layout();
    if !tunnel && let Some(side) = layout.side_to(from, to) {
        return maze.open(from, side);
    }
    let under = (layout.sides(from) & Sides::SQUARE).filter(|side| {
        let bridge = layout.neighbour(from, side);
        layout.sides(bridge).contains(side) && layout.neighbour(bridge, side) == to
    });
    under.into_iter().any(|side| maze.tunnel(from, side))
}
