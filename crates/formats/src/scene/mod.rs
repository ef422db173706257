//! The drawing of a maze, on any grid, that every picture format shares.
//!
//! To paint a maze your own way, ask for each cell's [`walls`], [`shadows`], [`stairs`],
//! [`terrain_marks`] and [`wrap_marks`], and for the [`route`] of a solution. The page and the terminal do so too,
//! with [`wall_sides`] and [`route_part`] for what is in sight. Where [`Maze::reveals`](mazewright::Maze::reveals),
//! a path's cells are filled instead. All are in the units of the maze's
//! [`Layout`](mazewright::Layout), where a corridor is about 1 wide and y grows downward.
//!
//! ```
//! use mazewright::{Layout, Maze};
//! use mazewright_formats::scene;
//!
//! let maze = Maze::walled(Layout::squares(2, 2)?)?;
//! let doors = maze.doors();
//! assert_eq!(scene::walls(&maze, maze.start(), &doors).count(), 3);
//! # Ok::<(), mazewright::Error>(())
//! ```

#![cfg_attr(
    not(feature = "print"),
    expect(dead_code, reason = "SVG alone needs only part of this")
)]

mod blocks;
pub(crate) mod canvas;
mod cell;
pub(crate) mod colour;
mod contents;
mod corridors;
pub(crate) mod design;
mod drawing;
pub(crate) mod figure;
pub(crate) mod font;
pub(crate) mod icon;
mod lines;
mod marks;
pub(crate) mod path;
mod route;
mod segment;
pub(crate) mod terrain;
pub(crate) mod tile_kinds;
mod tints;
pub(crate) mod trails;

pub use cell::{
    Stairs, WRAP_REACH, own_sides, own_walls, radius, shadows, stairs, wall_sides, walls,
    wrap_marks,
};
pub(crate) use contents::Scene;
pub(crate) use drawing::bounds;
#[cfg(feature = "print")]
pub(crate) use drawing::clearance;
pub use figure::Figure;
pub use route::{route, route_part};
pub use segment::Segment;
pub use terrain::terrain_marks;
pub(crate) use tints::Tints;
