//! What a format takes without a refusal, but cannot hold.

use mazewright::note::{Advice, Note, NoteKind};
use mazewright::{Address, Cell, Generator, Maze, Side, TerrainKind, analyze, mouse};

use super::{Format, Style};
use crate::text;

/// What would be missing from the file that [`write`](super::write) gives, a note each. It is empty
/// if the file has the same way through as the maze, and shows the solution if it `has_path`.
///
/// ```
/// use mazewright::{Recipe, Settings};
/// use mazewright_formats::write::{Format, Style, losses};
///
/// let maze = Recipe::from_pairs([("wrap", "both"), ("seed", "1")])?.generate()?;
/// assert_eq!(losses(Format::Csv, &maze, false, &Style::default()).len(), 1);
/// assert!(losses(Format::Text, &maze, false, &Style::default()).is_empty());
/// # Ok::<(), mazewright::Error>(())
/// ```
pub fn losses(format: Format, maze: &Maze, has_path: bool, style: &Style) -> Vec<Note> {
    let is_pixels = format == Format::Png && is_pixel_tiles(maze, style);
    let is_typed = matches!(format, Format::Text | Format::Ascii) && maze.is_tile_map()
        || matches!(format, Format::Blocks | Format::Csv);
    let is_map = format == Format::MovingAi;
    let is_walls_only = matches!(format, Format::Maz | Format::Num);
    // These know only wall and floor.
    let is_two_tone =
        is_pixels || matches!(format, Format::Tiled | Format::Stl | Format::Dxf | Format::Glb);

    let name = if is_pixels { "a png of one pixel a tile" } else { format.name() };
    let loss = |text: &str| Note::new(NoteKind::Loss, format!("{name} {text}"));
    let lost = |text| loss(text).with(keep_everything());
    let mut notes = Vec::new();
    let can_roll = matches!(format, Format::Stl | Format::Glb);
    if can_roll && style.is_cylinder(maze) {
        if wraps(maze, |side| [Side::NORTH, Side::SOUTH].contains(&side)) {
            notes.push(lost("cannot join the ends of a cylinder, so each passage between them becomes two openings"));
        }
    } else if can_roll && wraps(maze, |side| [Side::EAST, Side::WEST].contains(&side)) {
        let text = "is flat, so each passage that wraps round becomes two openings";
        notes.push(loss(text).with(Advice::to("roll it up").set("cylinder")));
    } else if (is_typed || is_map || is_two_tone) && wraps(maze, |_| true) {
        notes.push(lost(
            "cannot join opposite edges, so each passage that wraps round becomes two openings",
        ));
    }
    if (is_typed || is_two_tone || is_walls_only || format == Format::Micromouse)
        && maze.has_diagonals()
        && has_open_corner(maze)
    {
        notes.push(lost("cannot say that diagonal moves are allowed"));
    }
    if let Some(problem) = lost_terrain(format, is_pixels, maze) {
        notes.push(lost(problem));
    }
    if is_two_tone && has_water(maze) {
        notes.push(lost("cannot tell water from ground, so the two are joined"));
    }
    if is_typed && has_goal_in_water(maze) {
        notes.push(lost("cannot mark a goal in water, so it stands on ground"));
    }
    if is_pixels && let Some(problem) = unclear_ends(maze, style) {
        notes.push(lost(problem));
    }
    if format == Format::Hex && maze.goals().len() > 1 {
        notes.push(lost("holds one goal, so only the one that its path reaches is kept"));
    }
    if format == Format::Csv && is_in_pieces(maze) {
        let text = "does not say which value is a wall, and floor that is in pieces can be mistaken for the walls";
        notes.push(loss(text).with(Advice::to("read it back").set_to("wall-value", 1)));
    }
    if is_map {
        notes.push(loss("cannot mark the start and the goal").with(ends_advice(maze, style)));
        if !maze.has_diagonals() && (style.corridor() > 1 || has_open_corner(maze)) {
            let advice = Advice::to("read it back").set("no-diagonal");
            notes.push(loss("allows diagonal moves, which this maze does not").with(advice));
        }
    }
    if is_walls_only && !has_assumed_ends(maze) {
        let advice = advise_ends(maze, |cell| maze.layout().address(cell));
        notes.push(loss("cannot mark the start and the goal").with(advice));
    }
    if has_path && (is_map || is_walls_only || format == Format::Stl) {
        let other = match format {
            Format::MovingAi => Format::Blocks,
            Format::Stl => Format::Dxf,
            _ => Format::Text,
        };
        notes.push(
            loss("cannot show the solution").with(Advice::to("show it").set_to("format", other)),
        );
    }
    notes
}

#[cfg(feature = "print")]
use super::writes_pixel_tiles as is_pixel_tiles;

#[cfg(not(feature = "print"))]
fn is_pixel_tiles(_: &Maze, _: &Style) -> bool {
    false
}

/// What is lost of the terrain, if anything.
fn lost_terrain(format: Format, is_pixels: bool, maze: &Maze) -> Option<&'static str> {
    let has_own_tile = |cost| TerrainKind::of_cost(cost).is_none_or(|kind| kind.cost() == cost);
    match format {
        _ if !maze.has_terrain() => None,
        Format::Maze | Format::Graph => None,
        Format::Svg | Format::Png | Format::Pdf | Format::Gif | Format::Glb if !is_pixels => None,
        Format::Tiled if !maze.cells().all(|cell| has_own_tile(maze.cell_cost(cell))) => {
            Some("has tiles for the costs 1, 3, 5 and 9, so the others are rounded up")
        }
        Format::Tiled => (!maze.is_tile_map()).then_some(
            "has a tile between two cells, which takes the lower of their costs, so the cheapest way may differ",
        ),
        _ => Some("cannot hold terrain, which is left out"),
    }
}

fn wraps(maze: &Maze, counts: impl Fn(Side) -> bool) -> bool {
    let layout = maze.layout();
    layout.plan().wrap.is_some()
        && maze.passages().any(|(cell, side)| counts(side) && layout.wraps_at(cell, side))
}

/// Whether four squares meet with no wall between them, so that a diagonal move would fit.
fn has_open_corner(maze: &Maze) -> bool {
    let goes_round = |cell: Cell, first, second| {
        maze.is_open(cell, first) && maze.is_open(maze.follow(cell, first), second)
    };
    maze.cells().any(|cell| {
        goes_round(cell, Side::EAST, Side::SOUTH) && goes_round(cell, Side::SOUTH, Side::EAST)
    })
}

fn has_water(maze: &Maze) -> bool {
    maze.is_tile_map() && maze.cells().any(|cell| !maze.openable(cell).is_empty())
}

/// Where the water cannot be worked out, the maze cannot be written either.
fn has_goal_in_water(maze: &Maze) -> bool {
    let water = text::water(maze).ok().flatten();
    water.is_some_and(|water| maze.goals().iter().any(|&goal| water[goal] == Some(true)))
}

/// Whether some of the floor cannot be reached. A recipe leaves it in one piece.
fn is_in_pieces(maze: &Maze) -> bool {
    maze.recipe().is_none()
        && analyze::distances(maze, maze.start())
            .is_ok_and(|reached| maze.cells().any(|cell| reached.get(cell).is_none()))
}

/// Why single pixels do not tell where the ends are, if they do not.
fn unclear_ends(maze: &Maze, style: &Style) -> Option<&'static str> {
    let palette = style.palette();
    let [start, goal] = [palette.start, palette.goal].map(|colour| colour.0.map(u32::from));
    let is_green = 2 * start[1] > 3 * start[0].max(start[2]);
    let is_red = goal[0] > 3 * goal[1].max(goal[2]);
    if maze.ends().is_goal(maze.start()) {
        Some("cannot show a start that is also a goal")
    } else if !(is_green && is_red) {
        Some("marks the ends by colour alone, and only green and red are read back as ends")
    } else {
        None
    }
}

/// Whether the ends are where a reader of bare walls puts them.
fn has_assumed_ends(maze: &Maze) -> bool {
    let (layout, size) = (maze.layout(), maze.layout().plan().size);
    let assumed = if Generator::Contest.sizes().contains(&size) {
        mouse::ends(size)
    } else {
        (Address::default(), vec![Address::new(size.width - 1, size.height - 1)])
    };
    let goals = maze.goals().iter().map(|&goal| layout.address(goal)).collect();
    (layout.address(maze.start()), goals) == assumed
}

/// The ends as tiles, for whoever reads a file that does not mark them.
fn ends_advice(maze: &Maze, style: &Style) -> Advice {
    let Ok(tiles) = maze.tiles(style.corridor()) else { return keep_everything() };
    advise_ends(maze, |cell| {
        let (x, y) = tiles.tile_of(cell);
        Address::new(x, y)
    })
}

fn advise_ends(maze: &Maze, address: impl Fn(Cell) -> Address) -> Advice {
    const MOST_GOALS: usize = 4;
    if maze.goals().len() > MOST_GOALS {
        return keep_everything();
    }
    let goals = maze.goals().iter().map(|&goal| ("goal", goal));
    let ends = std::iter::once(("start", maze.start())).chain(goals);
    ends.fold(Advice::to("read it back"), |advice, (key, cell)| advice.set_to(key, address(cell)))
}

fn keep_everything() -> Advice {
    Advice::to("keep everything").set_to("format", Format::Maze)
}
