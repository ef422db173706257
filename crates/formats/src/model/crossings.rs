//! Where one passage goes under another. It all fits in the one cell: the bridge climbs half of the
//! headroom, and the tunnel goes down the other half.

use mazewright::Cell;
use mazewright::grid::Point;

use super::floors::ROCK;
use super::{Model, Proportions, Surface};

/// Half the width of the bridge, and of the tunnel.
pub(super) const LANE: f64 = 0.22;
const STEPS: u32 = 5;
/// The depth of a step.
pub(super) const TREAD: f64 = (0.5 - LANE) / STEPS as f64;
/// The thickness of the bridge and of its parapets.
const DECK: f64 = 0.035;

impl Model<'_> {
    /// How far a bridge is above the floor, and a tunnel below it.
    pub(super) fn rise(&self) -> f64 {
        0.45 * self.proportions.wall_height
    }

    pub(super) fn add_crossing(&mut self, cell: Cell) {
        let side = self.maze.underpass(cell).first();
        let Some(edge) = side.and_then(|side| self.maze.layout().edge(cell, side)) else { return };
        let Proportions { wall_height, floor_height, .. } = self.proportions;
        let (middle, rise, under) = (self.middle(cell), self.rise(), edge.outward());
        let (over, base) = (Point::new(-under.y, under.x), -rise - floor_height);
        // A block that spans this much along the bridge, along the tunnel, and upward.
        let mut block = |surface, [a, b]: [f64; 2], [c, d]: [f64; 2], [bottom, top]: [f64; 2]| {
            let outline = [(a, c), (b, c), (b, d), (a, d)].map(|it| over * it.0 + under * it.1);
            self.block(surface, middle.raised(bottom), &outline, top - bottom);
        };
        let lane = [-LANE, LANE];
        block(Surface::Floor, lane, lane, [base, -rise]);
        block(Surface::Floor, lane, lane, [rise - DECK, rise]);
        for way in [1.0, -1.0] {
            let outer = [way * LANE, way * 0.5];
            for other in [[LANE, 0.5], [-LANE, -0.5]] {
                block(Surface::Walls, outer, other, [base, wall_height * ROCK]);
            }
            let parapet = [way * LANE, way * (LANE - DECK)];
            block(Surface::Walls, lane, parapet, [rise - DECK, rise + 0.35 * wall_height]);
            for step in (0..STEPS).map(f64::from) {
                let tread = [step, step + 1.0].map(|it| way * (0.5 - it * TREAD));
                let height = |steps: f64| rise * steps / f64::from(STEPS);
                block(Surface::Stairs, tread, lane, [base, height(step + 1.0)]);
                block(Surface::Stairs, lane, tread, [base, -height(step)]);
            }
        }
    }
}
