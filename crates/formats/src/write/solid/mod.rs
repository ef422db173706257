//! A maze as a thing to be made: outlines for a cutter, and a solid for a printer, a model for a game.

mod cylinder;
pub(super) mod dxf;
pub(super) mod glb;
mod meshes;
mod outlines;
pub(super) mod side_view;
pub(super) mod stl;
pub(super) mod top_view;
