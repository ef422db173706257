//! Events as JavaScript takes them. They name the cell beyond a side, and not the side, so that
//! a program need not know the grid.

use mazewright::{Cell, Event, Grid, Layout, Mark};
use serde::Serialize;

use crate::json;

#[derive(Default, Serialize)]
struct Told {
    #[serde(rename = "type")]
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    phase: Option<&'static str>,
}

pub fn told(events: &[Event], layout: &Layout) -> String {
    json(&events.iter().filter_map(|&event| tell(event, layout)).collect::<Vec<_>>())
}

fn tell(event: Event, layout: &Layout) -> Option<Told> {
    let at = |kind, cell: Cell| Told { kind, cell: Some(cell.index()), ..Told::default() };
    let between = |kind, cell, to: Cell| Told { to: Some(to.index()), ..at(kind, cell) };
    let beyond = |cell, side| layout.neighbour(cell, side);
    // A walker may turn to a wall of the outline, which has nothing beyond it.
    let toward = |kind, cell, side: Option<_>| {
        let inner = side.filter(|&side| !layout.outer_sides(cell).contains(side));
        inner.map_or(at(kind, cell), |side| between(kind, cell, beyond(cell, side)))
    };
    Some(match event {
        Event::Began(phase) => Told { kind: "began", phase: Some(phase.name()), ..Told::default() },
        Event::Moved(cell) => at("moved", cell),
        Event::Opened(cell, side) => between("opened", cell, beyond(cell, side)),
        Event::Closed(cell, side) => between("closed", cell, beyond(cell, side)),
        Event::Tunnelled(cell, side) => {
            between("tunnelled", cell, beyond(beyond(cell, side), side))
        }
        Event::Filled(cell) => at("filled", cell),
        Event::Marked(cell, mark) => Told { mark: Some(name_of(mark)), ..at("marked", cell) },
        Event::Costed(cell, cost) => Told { cost: Some(cost), ..at("costed", cell) },
        Event::Offered(cell, cost) => Told { cost: Some(cost), ..at("offered", cell) },
        Event::Uncosted(cell) => at("uncosted", cell),
        Event::Pointed(cell, side) => toward("pointed", cell, side),
        Event::Considered(cell, side) => toward("considered", cell, Some(side)),
        Event::Joined(cell, to) => between("joined", cell, to),
        Event::Outlined(cell, to) => between("outlined", cell, to),
        // Lines of pseudo-code, which the package does not hold.
        _ => return None,
    })
}

fn name_of(mark: Mark) -> &'static str {
    match mark {
        Mark::Visited => "visited",
        Mark::Frontier => "frontier",
        Mark::Active => "active",
        Mark::RuledOut => "ruled-out",
        _ => "unseen",
    }
}
