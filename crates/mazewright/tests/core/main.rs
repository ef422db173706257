//! Properties of the whole catalogue, through the public API alone.

mod analysis;
mod character;
mod contest;
mod designed;
mod editing;
mod editor;
mod game;
mod generators;
mod genetic;
mod grids;
mod lessons;
mod mouse;
mod options;
mod prepared;
mod promises;
mod recipes;
mod recording;
mod reveal;
mod shapes;
mod solvers;
mod support;
mod terrain;
mod tiles;
mod timeline;
mod world;
