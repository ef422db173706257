//! Reads node-link JSON whose nodes are addresses.

use mazewright::{Address, Cell, CellMap, Grid, Layout, Maze, Sides};
use serde::Deserialize;

use crate::maze_file::{At, Description, damaged};
use crate::read::input::Input;
use crate::{Error, Result};

#[derive(Deserialize)]
pub(super) struct File {
    #[serde(default)]
    graph: Attributes,
    nodes: Vec<Node>,
    /// `NetworkX` has written both names.
    edges: Option<Vec<Edge>>,
    links: Option<Vec<Edge>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attributes {
    solid: Vec<At>,
    /// Named so that a long path is skipped, not kept for `description` to look through.
    #[serde(rename = "solution")]
    _solution: serde::de::IgnoredAny,
    /// The same for these, which follow from the passages.
    #[serde(rename = "walls")]
    _walls: serde::de::IgnoredAny,
    #[serde(flatten)]
    description: Description,
}

#[derive(Deserialize)]
struct Node {
    id: At,
    cost: Option<f64>,
    weight: Option<f64>,
}

#[derive(Deserialize)]
struct Edge {
    source: At,
    target: At,
    #[serde(default)]
    tunnel: bool,
    weight: Option<f64>,
    cost: Option<f64>,
    length: Option<f64>,
    distance: Option<f64>,
}

impl Edge {
    /// Its weight, under whichever name it has.
    fn weight(&self) -> Option<f64> {
        self.weight.or(self.cost).or(self.length).or(self.distance)
    }
}

/// The edges under either name. A file that has both may have had only one of them edited.
fn edges(edges: Option<Vec<Edge>>, links: Option<Vec<Edge>>) -> Result<Vec<Edge>> {
    let key = |edge: &Edge| (edge.source.0, edge.target.0, edge.tunnel, edge.weight());
    match (edges, links) {
        (Some(edges), Some(links)) if !edges.iter().map(key).eq(links.iter().map(key)) => Err(
            damaged("its \"edges\" and its \"links\" differ: remove the list that is out of date"),
        ),
        (edges, links) => {
            edges.or(links).ok_or_else(|| damaged("it has no \"edges\" or \"links\""))
        }
    }
}

/// Gives the cells their costs, and refuses any weight that does not follow from those: a path that
/// ignored it would not be the shortest.
fn weigh(maze: &mut Maze, nodes: &[Node], edges: &[Edge]) -> Result<()> {
    let cell = |maze: &Maze, At(at): At| maze.layout().cell(at).unwrap_or_default();
    for &Node { id, cost, weight } in nodes {
        let cost = cost.or(weight).unwrap_or(1.0);
        if cost.fract() != 0.0 || maze.set_cell_cost(cell(maze, id), cost as u8).is_err() {
            return Err(Error::Unreadable(format!(
                "the node {} has the \"cost\" {cost}, and a cell costs a whole number from 1 to 9",
                id.0
            )));
        }
    }
    // As in NetworkX, an edge with no weight among others weighs 1.
    let unstated = edges.iter().find_map(Edge::weight).and(Some(1.0));
    for edge @ &Edge { source, target, .. } in edges {
        let length = maze.path_length(&[cell(maze, source), cell(maze, target)]);
        // A diagonal's √2 may be rounded.
        let tolerance = if (2.0 * length).fract() == 0.0 { 1e-9 } else { 0.007 * length };
        if let Some(weight) =
            edge.weight().or(unstated).filter(|it| (it - length).abs() > tolerance)
        {
            return Err(Error::Unreadable(format!(
                "the edge from {} to {} has the \"weight\" {weight}, where the mean \"cost\" of its \
                 nodes makes it {length}: remove every weight, and give the nodes costs from 1 to 9",
                source.0, target.0
            )));
        }
    }
    Ok(())
}

pub(super) fn read(file: File, input: &Input) -> Result<Maze> {
    let File { graph: Attributes { solid, mut description, .. }, nodes, edges: listed, links } =
        file;
    let edges = edges(listed, links)?;
    let extent =
        |part: fn(Address) -> u32| nodes.iter().map(|node| part(node.id.0).saturating_add(1)).max();
    let size = extent(|at| at.column)
        .zip(extent(|at| at.row))
        .ok_or_else(|| damaged("the graph has no node"))?;
    description.size.get_or_insert(size);
    let plan = description.plan()?;
    input.allowance.cells(plan.cell_count()?)?;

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
    weigh(&mut maze, &nodes, &edges)?;
    description.finish(&mut maze)?;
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
