//! Every generator, and what each can do. Help, menus and the all-pairs tests read this.

use std::sync::Arc;

use super::{Carve, Site};
use crate::settings::choices;
use crate::{Error, Grid, GridKind, Layout, Lesson, Observer, Recipe, Result, Size, Worklist};

/// Works row by row or block by block, so it needs whole rows and columns: no mask, no levels.
const LATTICE: u8 = 1;
/// Takes `bias`.
const BIAS: u8 = 2;
/// Takes `straight`.
const STRAIGHT: u8 = 4;
/// Wanders until it has seen every cell, which takes far longer than linear time.
const SLOW: u8 = 8;
const PLAIN: u8 = 0;

macro_rules! generators {
    ($($(#[$attr:meta])* $variant:ident in $file:ident = $name:literal, $traits:expr, $summary:literal;)+) => {
        named! {
            /// An algorithm that carves a maze with exactly one route between any two cells, or
            /// for [`Contest`](Self::Contest) with several.
            #[derive(Default)]
            Generator for "generator" {
                $($(#[$attr])* $variant = $name, $summary;)+
            }
        }

        impl Generator {
            /// The algorithm in plain words and pseudo-code.
            pub const fn lesson(self) -> &'static Lesson {
                match self {
                    $(Self::$variant => &super::$file::LESSON,)+
                }
            }

            const fn has(self, wanted: u8) -> bool {
                wanted & match self {
                    $(Self::$variant => $traits,)+
                } != 0
            }
        }

        /// Any generator at work.
        #[derive(Clone, Debug)]
        pub(super) enum Carver {
            $($variant(super::$file::$variant),)+
            Unicursal(super::unicursal::Unicursal),
        }

        impl Carver {
            pub(super) fn new(layout: &Arc<Layout>, recipe: &Recipe) -> Result<Self> {
                if recipe.unicursal {
                    return super::unicursal::Unicursal::new(layout, recipe).map(Self::Unicursal);
                }
                Ok(match recipe.generator {
                    $(Generator::$variant => Self::$variant(super::$file::$variant::new(layout, recipe)?),)+
                })
            }
        }

        impl Carve for Carver {
            fn remaining(&self) -> usize {
                match self {
                    $(Self::$variant(carver) => carver.remaining(),)+
                    Self::Unicursal(carver) => carver.remaining(),
                }
            }

            fn step(&mut self, site: &mut Site<'_, impl Grid, impl Observer>) {
                match self {
                    $(Self::$variant(carver) => carver.step(site),)+
                    Self::Unicursal(carver) => carver.step(site),
                }
            }

            fn report_start(&self, observer: &mut impl Observer) {
                match self {
                    $(Self::$variant(carver) => carver.report_start(observer),)+
                    Self::Unicursal(carver) => carver.report_start(observer),
                }
            }

            fn worklists(&self, grid: &impl Grid, most: usize) -> Vec<Worklist> {
                match self {
                    $(Self::$variant(carver) => carver.worklists(grid, most),)+
                    Self::Unicursal(carver) => carver.worklists(grid, most),
                }
            }

            // Each generator gets a tight loop of its own.
            fn advance(&mut self, maze: &mut crate::Maze, steps: u64, observer: &mut impl Observer) -> bool {
                match self {
                    $(Self::$variant(carver) => carver.advance(maze, steps, observer),)+
                    Self::Unicursal(carver) => carver.advance(maze, steps, observer),
                }
            }
        }
    };
}

generators! {
    #[default]
    Backtracker in backtracker = "backtracker", BIAS | STRAIGHT, "Depth-first search: long, winding corridors";
    Prim in prim = "prim", BIAS, "Grows from a random cell of the frontier: many short dead ends";
    Kruskal in kruskal = "kruskal", BIAS, "Joins regions through walls taken in random order";
    Wilson in wilson = "wilson", PLAIN, "Loop-erased random walks: every maze is equally likely";
    AldousBroder in aldous_broder = "aldous-broder", SLOW, "One random walk: every maze is equally likely, slowly";
    HuntAndKill in hunt_and_kill = "hunt-and-kill", BIAS | STRAIGHT, "Walks until stuck, then hunts for a new place to start";
    GrowingTree in growing_tree = "growing-tree", BIAS | STRAIGHT, "Grows from the newest, the oldest or a random cell, in any mix";
    TruePrim in true_prim = "true-prim", BIAS, "Always opens the lightest wall round the maze so far";
    OriginShift in origin_shift = "origin-shift", SLOW, "Stirs a finished maze by moving its root";
    BlobDivision in blob_division = "blob-division", PLAIN, "Splits regions along ragged borders";
    Eller in eller = "eller", LATTICE | BIAS, "One row at a time, so a maze can be endless";
    Sidewinder in sidewinder = "sidewinder", LATTICE | BIAS, "Runs across, each with one way up";
    BinaryTree in binary_tree = "binary-tree", LATTICE | BIAS, "Every cell opens up or right";
    Division in division = "division", LATTICE | BIAS, "Splits rooms with long, straight walls";
    Fractal in fractal = "fractal", LATTICE, "Joins four copies of a smaller maze, again and again";
    Designed in designed = "designed", PLAIN, "Lays the route first, then grows decoys: made to be a puzzle";
    Contest in contest = "contest", PLAIN, "A micromouse maze by the contest rules, 16x16 or 32x32";
}

impl Generator {
    /// Whether it is defined on this grid.
    pub fn works_on(self, grid: GridKind) -> bool {
        match self {
            Self::Contest => grid.is_squares(),
            _ => !self.has(LATTICE) || grid.is_lattice(),
        }
    }

    /// The only sizes that it makes, the usual one first. It is empty if any size will do.
    pub const fn sizes(self) -> &'static [Size] {
        match self {
            Self::Contest => &super::contest::SIZES,
            _ => &[],
        }
    }

    /// Whether it takes [`Recipe::bias`].
    pub const fn takes_bias(self) -> bool {
        self.has(BIAS)
    }

    /// Whether it takes [`Recipe::straight`].
    pub const fn takes_straight(self) -> bool {
        self.has(STRAIGHT)
    }

    /// Whether its time grows much faster than the number of cells.
    pub const fn is_slow(self) -> bool {
        self.has(SLOW)
    }

    /// Refuses, naming the generators that would work, if this one cannot carve `recipe`.
    pub fn check(self, recipe: &Recipe) -> Result<()> {
        let Some(obstacle) = self.obstacle(recipe) else { return Ok(()) };
        let others = Self::ALL.iter().filter(|other| other.obstacle(recipe).is_none());
        Err(Error::Unsupported(format!("{self} does not work {obstacle}: use {}", choices(others))))
    }

    fn obstacle(self, recipe: &Recipe) -> Option<String> {
        if !self.works_on(recipe.grid) {
            return Some(format!("on the {} grid", recipe.grid));
        }
        if self == Self::Contest {
            return super::contest::obstacle(recipe);
        }
        let obstacles = [
            (self.has(LATTICE) && recipe.mask.is_some(), "with a shape or a mask"),
            (self.has(LATTICE) && recipe.levels > 1, "with levels"),
            (self.has(LATTICE) && recipe.wrap.is_some(), "with wrap"),
            (!self.takes_bias() && recipe.bias.is_some(), "with bias"),
            (!self.takes_straight() && recipe.straight > 0.0, "with straight"),
            (self != Self::Designed && recipe.reveal.is_some(), "with a reveal"),
            (self != Self::GrowingTree && recipe.mix.is_some(), "with mix"),
        ];
        obstacles.into_iter().find(|obstacle| obstacle.0).map(|obstacle| obstacle.1.into())
    }
}
