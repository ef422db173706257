//! What stays the same about an open maze from frame to frame.

use mazewright::recipe::Chunk;
use mazewright::{Generator, Grid, Maze, Recipe, Settings, SolveOptions, Solver};
use mazewright_engine::{Request, Source};
use serde::Serialize;
use tsify::Tsify;

use crate::failure::{Note, Result};
use crate::link::{Link, Mode, fitted_size};
use crate::modes::race;
use crate::own::Judgement;
use crate::racers::{BuiltIn, Racers};

#[derive(Debug, Serialize, Tsify)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own for the page")]
pub struct About {
    /// The link, with its blanks filled in.
    pub fragment: String,
    #[tsify(type = "\"watch\" | \"learn\" | \"race\" | \"edit\" | \"play\" | \"code\"")]
    mode: &'static str,
    /// The value in force for each key.
    values: Vec<(String, String)>,
    /// The keys that carve another maze on the same grid, where the link has no recipe to do that.
    plan: Vec<(String, String)>,
    refusals: Vec<Refusal>,
    /// The keys that a maze without end cannot have.
    bounded_by: Vec<&'static str>,
    description: String,
    /// What was guessed in reading a file, or a warning.
    pub notes: Vec<Note>,
    /// The settings that have no effect here.
    pub unused: Vec<&'static str>,
    /// In a race of generators, the link to each lane's maze. That of one's own is empty.
    lanes: Vec<String>,
    /// The title of each canvas.
    pub panes: Vec<&'static str>,
    /// The drawing's extent, in corridors.
    width: f64,
    height: f64,
    levels: u32,
    /// The slots on one level, and on all.
    area: usize,
    cells: usize,
    /// Whether the maze was edited or read, not carved from the link's recipe.
    custom: bool,
    has_natural_size: bool,
    genetic: bool,
    /// Whether its link spells out the picture that its solution paints.
    names_its_picture: bool,
    /// Whether it came from a picture, and whether its cells are that picture's pixels.
    pub from_picture: bool,
    pub on_picture: bool,
    /// Whether the page's code has a place in it.
    takes_code: bool,
    /// Whose runs its file holds, beside the maze.
    #[tsify(type = "(\"solver\" | \"generator\")[]")]
    recorded: Vec<&'static str>,
    /// How the run of that code went, or else the one in the file.
    pub judgement: Option<Judgement>,
    /// The maze that the code has carved, as the value of a link's `maze`.
    pub own_maze: Option<String>,
}

/// A choice that does not go with the rest.
#[derive(Debug, Serialize, Tsify)]
pub struct Refusal {
    key: &'static str,
    choice: &'static str,
    reason: String,
}

impl About {
    pub fn new(link: &Link, source: &Source, maze: &Maze, solver: Solver) -> Result<Self> {
        let (layout, mut recipe) = (maze.layout(), link.recipe.clone());
        let (plan, bounds) = (layout.plan(), layout.bounds());
        let mut plan_keys = Vec::new();
        if !link.has_recipe {
            recipe = Recipe::default().with_grid(plan.grid);
            (recipe.size, recipe.levels, recipe.wrap) = (Some(plan.size), plan.levels, plan.wrap);
            let pairs = recipe
                .pairs()
                .into_iter()
                .filter(|(key, _)| ["size", "grid", "levels", "wrap"].contains(key));
            plan_keys.extend(pairs.map(|(key, value)| (key.to_owned(), value)));
        }
        let (solvers, lanes) = match link.race() {
            Some(Racers { built_in: BuiltIn::Solvers(solvers), .. }) => {
                (solvers.clone(), Vec::new())
            }
            Some(racers @ Racers { built_in: BuiltIn::Generators(generators), .. }) => {
                let plain = race::recipe(link, source)?;
                let lane = |&generator| {
                    mazewright_formats::link::build(plain.clone().with_generator(generator).pairs())
                };
                let lanes =
                    generators.iter().map(lane).collect::<mazewright_formats::Result<_>>()?;
                (Vec::new(), racers.with_guest(lanes, Some(String::new())))
            }
            None => (vec![solver], Vec::new()),
        };
        let keys = SolveOptions::ALL.iter().map(|setting| setting.key);
        let is_unused = |key: &str| {
            link.mode == Mode::Code && key == "solver" || !Request::solvers_use(&solvers, key)
        };
        let mut values = link.pairs();
        let defaults = [
            ("size", plan.size.to_string()),
            ("grid", plan.grid.to_string()),
            ("generator", Generator::default().to_string()),
        ];
        for (key, value) in
            plan_keys.iter().cloned().chain(defaults.map(|(key, value)| (key.to_owned(), value)))
        {
            if values.iter().all(|(other, _)| *other != key) {
                values.push((key, value));
            }
        }
        let (area, carved) = (layout.slots() / plan.levels as usize, !link.is_custom());
        let last =
            source.read().and_then(|it| it.recording.as_ref().filter(|run| *run.maze() == it.maze));
        let recorded = std::iter::successors(last, |it| it.carving());
        Ok(Self {
            fragment: link.fragment()?,
            mode: link.mode.name(),
            values,
            plan: plan_keys,
            refusals: refusals(&recipe, source, maze, area, !lanes.is_empty()),
            bounded_by: (Recipe::ALL.iter().map(|it| it.key))
                .filter(|key| !Chunk::GOES_WITH.contains(key))
                .collect(),
            description: format!("A {} maze of {} cells", plan.grid, maze.cell_count()),
            notes: Vec::new(),
            unused: keys.filter(|key| is_unused(key)).collect(),
            lanes,
            panes: Vec::new(),
            width: bounds.width(),
            height: bounds.height(),
            levels: plan.levels,
            area,
            cells: layout.slots(),
            custom: !carved,
            has_natural_size: link.has_natural_size(),
            genetic: matches!(solver, Solver::Genetic | Solver::GeneticClassic)
                && matches!(link.mode, Mode::Watch | Mode::Learn),
            names_its_picture: link.recipe.reveal.is_some(),
            from_picture: false,
            on_picture: false,
            takes_code: link.takes_code(),
            recorded: recorded.map(|it| it.role().name()).collect(),
            judgement: None,
            own_maze: None,
        })
    }
}

/// Tries each choice of each menu in the recipe's place.
fn refusals(
    recipe: &Recipe,
    source: &Source,
    maze: &Maze,
    area: usize,
    generators_race: bool,
) -> Vec<Refusal> {
    let carved = if let Source::Recipe(recipe) = source { Some(recipe) } else { None };
    let tried = |key, choice: &str| {
        let mut other = recipe.clone();
        match key {
            "shape" => (other.mask, other.reveal) = (None, None),
            // It takes the place of all that does not go with it.
            "reveal-shape" => return Ok(()),
            // So does one with a size of its own, unless it has to share its grid.
            "generator" if !generators_race && !choice.parse::<Generator>()?.sizes().is_empty() => {
                return Ok(());
            }
            // Finding a size for a picture is slow, and no choice here is refused for its size.
            _ if recipe.reveal.is_some() => other.size = Some(maze.layout().plan().size),
            "difficulty" => other.size = None,
            "grid" => {
                other.size = other.size.and(Some(fitted_size(choice.parse()?, area as u32, 1.0)));
            }
            _ => {}
        }
        other.set(key, choice).and_then(|()| other.validate())
    };
    let of_recipe = Recipe::ALL.iter().flat_map(|setting| {
        (setting.choices)()
            .into_iter()
            .map(move |choice| (setting.key, choice, tried(setting.key, choice)))
    });
    let suits = |solver: &Solver| {
        carved.map_or(Ok(()), |recipe| solver.check_recipe(recipe)).and(solver.check(maze))
    };
    let of_solver = Solver::ALL.iter().map(|solver| ("solver", solver.name(), suits(solver)));
    let all = of_recipe.chain(of_solver);
    all.filter_map(|(key, choice, outcome)| {
        Some(Refusal { key, choice, reason: outcome.err()?.to_string() })
    })
    .collect()
}
