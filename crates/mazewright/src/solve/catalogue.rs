//! Every solver, and what each promises. Help, menus and the all-pairs tests read this.

use super::{Evolution, Graph, Search, SolveOptions, Status, corners};
use crate::maze::Ends;
use crate::settings::choices;
use crate::{Cell, Error, Lesson, Maze, Observer, Recipe, Result, Worklist};

/// Always finds a shortest path.
const SHORTEST: u8 = 1;
/// Counts moves, so could not keep that promise where some are longer.
const COUNTS_MOVES: u8 = 2;
/// Reads its path off from the goal back to the start.
const TRACES_BACK: u8 = 4;
/// Takes far longer than linear time.
const SLOW: u8 = 8;
const PLAIN: u8 = 0;

macro_rules! solvers {
    ($($(#[$attr:meta])* $variant:ident in $($file:ident)::+ = $name:literal $(| $alias:literal)*, $traits:expr, $summary:literal;)+) => {
        named! {
            /// An algorithm that looks for a path from the start to a goal.
            #[derive(Default)]
            Solver for "solver" {
                $($(#[$attr])* $variant = $name $(| $alias)*, $summary;)+
            }
            unlisted { Own = "own", "A solver of one's own, which was recorded"; }
        }

        searchers! { $($variant in $($file)::+, $traits;)+ Own in own, PLAIN; }
    };
}

macro_rules! searchers {
    ($($variant:ident in $($file:ident)::+, $traits:expr;)+) => {
        impl Solver {
            /// The algorithm in plain words and pseudo-code.
            pub const fn lesson(self) -> &'static Lesson {
                match self {
                    $(Self::$variant => &super::$($file)::+::LESSON,)+
                }
            }

            const fn has(self, wanted: u8) -> bool {
                wanted & match self {
                    $(Self::$variant => $traits,)+
                } != 0
            }
        }

        /// Any solver at work.
        #[derive(Clone, Debug)]
        pub(super) enum Searcher {
            $($variant(super::$($file)::+::$variant),)+
        }

        impl Searcher {
            pub(super) fn new(solver: Solver, maze: &Maze, ends: &Ends, options: &SolveOptions) -> Result<Self> {
                Ok(match solver {
                    $(Solver::$variant => Self::$variant(super::$($file)::+::$variant::new(maze, ends, options)?),)+
                })
            }

            /// Steps until the search ends or `handled` reaches `until`, but once at least.
            pub(super) fn advance(&mut self, graph: &impl Graph, handled: &mut u64, until: u64, observer: &mut impl Observer) -> Option<Status> {
                match self {
                    $(Self::$variant(search) => repeat(search, graph, handled, until, observer),)+
                }
            }

            pub(super) fn report_start(&self, observer: &mut impl Observer) {
                match self {
                    $(Self::$variant(search) => search.report_start(observer),)+
                }
            }

            pub(super) fn worklists(&self, graph: &impl Graph, most: usize) -> Vec<Worklist> {
                match self {
                    $(Self::$variant(search) => search.worklists(graph, most),)+
                }
            }

            pub(super) fn estimate(&self, graph: &impl Graph, cell: Cell) -> Option<f64> {
                match self {
                    $(Self::$variant(search) => search.estimate(graph, cell),)+
                }
            }

            pub(super) fn visited(&self) -> usize {
                match self {
                    $(Self::$variant(search) => search.visited(),)+
                }
            }

            pub(super) fn path(&self, graph: &impl Graph) -> Result<Vec<Cell>> {
                match self {
                    $(Self::$variant(search) => search.path(graph),)+
                }
            }

            pub(super) fn evolution(&self) -> Option<&Evolution> {
                match self {
                    $(Self::$variant(search) => search.evolution(),)+
                }
            }
        }
    };
}

solvers! {
    #[default]
    Bfs in bfs = "bfs", SHORTEST | COUNTS_MOVES | TRACES_BACK, "Breadth-first search: level by level from the start";
    Flood in flood = "flood", SHORTEST | COUNTS_MOVES, "Costs spread from the goal, then a walker goes downhill";
    AStar in astar = "astar" | "a*" | "a-star", SHORTEST | TRACES_BACK, "A*: cost so far plus a lower bound on the rest";
    Dijkstra in dijkstra = "dijkstra", SHORTEST | TRACES_BACK, "Always the cheapest cell next";
    Greedy in greedy = "greedy", TRACES_BACK, "Always the cell that looks nearest to the goal";
    Dfs in dfs = "dfs", PLAIN, "Depth-first search: as far as it goes, then back";
    Bidirectional in bidirectional = "bidirectional", SHORTEST | COUNTS_MOVES, "Breadth-first from both ends until they meet";
    DeadEndFill in dead_end_fill = "dead-end-fill", SHORTEST | COUNTS_MOVES | TRACES_BACK, "Fills in dead ends until only routes are left";
    WallFollower in wall_follower = "wall-follower", PLAIN, "One hand on the wall";
    Tremaux in tremaux = "tremaux" | "trémaux", PLAIN, "Marks each passage, and walks none more than twice";
    RandomMouse in random_mouse = "random-mouse", SLOW, "A random turn at every junction";
    Micromouse in micromouse = "micromouse", SLOW, "Flood fill over only the walls seen so far, then a fast run";
    GeneticClassic in genetic_classic = "genetic-classic", SLOW, "The textbook genetic algorithm, which long dead ends trap";
    Genetic in genetic = "genetic", SLOW, "A genetic algorithm that rewards going somewhere new";
    JumpPoint in jump_point = "jump-point" | "jps", SHORTEST | TRACES_BACK, "A* that jumps from corner to corner across open squares";
    Prepared in prepared::search = "prepared", SHORTEST, "Looks at the maze once, and then answers many problems quickly";
}

/// Kept apart, so that each solver has a tight loop of its own.
#[inline(never)]
fn repeat(
    search: &mut impl Search,
    graph: &impl Graph,
    handled: &mut u64,
    until: u64,
    observer: &mut impl Observer,
) -> Option<Status> {
    let mut count = *handled;
    loop {
        let status = search.step(graph, observer);
        count = search.cells_handled().unwrap_or(count + 1);
        if status.is_some() || count >= until {
            *handled = count;
            return status;
        }
    }
}

impl Solver {
    /// `bfs`, or `astar` where moves differ in cost.
    pub fn default_for(maze: &Maze) -> Self {
        if maze.has_diagonals() || maze.has_terrain() { Self::AStar } else { Self::Bfs }
    }

    /// Whether it finds the fewest moves, whatever they cost.
    pub const fn counts_moves(self) -> bool {
        self.has(COUNTS_MOVES)
    }

    /// Whether the path that it finds on `maze` is always a cheapest one. On terrain, that of a
    /// solver that counts moves has only the fewest moves.
    pub fn is_shortest_on(self, maze: &Maze) -> bool {
        self.is_shortest() && !(maze.has_terrain() && self.has(COUNTS_MOVES))
    }

    /// Whether the path that it finds is always a shortest one, where there is no terrain.
    pub const fn is_shortest(self) -> bool {
        self.has(SHORTEST)
    }

    /// Whether its time grows much faster than the number of cells.
    pub const fn is_slow(self) -> bool {
        self.has(SLOW)
    }

    pub(crate) const fn traces_back(self) -> bool {
        self.has(TRACES_BACK)
    }

    /// Refuses, naming what would work, if this solver cannot keep its promise on `maze`.
    pub fn check(self, maze: &Maze) -> Result<()> {
        self.refuse(match self {
            Self::JumpPoint => corners::obstacle(maze),
            _ => (maze.has_diagonals() && self.has(COUNTS_MOVES))
                .then_some("where moves may be diagonal, since it counts them"),
        })
    }

    /// The same for a maze that is still to be carved.
    pub fn check_recipe(self, recipe: &Recipe) -> Result<()> {
        let obstacle =
            corners::obstacle_among(&recipe.plan()?, recipe.terrain > 0.0, recipe.weave > 0.0);
        self.refuse(obstacle.filter(|_| self == Self::JumpPoint))
    }

    fn refuse(self, obstacle: Option<&str>) -> Result<()> {
        obstacle.map_or(Ok(()), |obstacle| {
            let able = choices([Self::AStar, Self::Dijkstra]);
            let text = format!("{self} cannot promise a shortest path {obstacle}: use {able}");
            Err(Error::Unsupported(text))
        })
    }
}
