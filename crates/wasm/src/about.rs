//! What stays the same about an open maze from frame to frame.

use mazewright::{Generator, Grid, Lesson, Maze, Recipe, Settings, Solver};
use serde::Serialize;
use tsify::Tsify;

use crate::failure::Result;
use crate::link::{Link, Mode, fitted_size};

#[derive(Debug, Serialize, Tsify)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own for the page")]
pub struct About {
    /// The link, with its blanks filled in.
    pub fragment: String,
    #[tsify(type = "\"watch\" | \"learn\" | \"race\" | \"edit\" | \"play\"")]
    mode: &'static str,
    /// The value in force for each key.
    values: Vec<(String, String)>,
    /// The keys that carve another maze on the same grid.
    plan: Vec<(String, String)>,
    refusals: Vec<Refusal>,
    description: String,
    /// What was guessed in reading a file, or a warning.
    pub notes: Vec<String>,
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
    /// Whether it came from a picture, and whether its cells are that picture's pixels.
    pub from_picture: bool,
    pub on_picture: bool,
    carving: Option<LessonText>,
    solving: LessonText,
}

/// A choice that does not go with the rest.
#[derive(Debug, Serialize, Tsify)]
pub struct Refusal {
    key: &'static str,
    choice: &'static str,
    reason: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct LessonText {
    title: &'static str,
    words: &'static str,
    code: Vec<&'static str>,
}

impl From<&Lesson> for LessonText {
    fn from(lesson: &Lesson) -> Self {
        Self { title: lesson.title, words: lesson.words, code: lesson.code.to_vec() }
    }
}

impl About {
    pub fn new(link: &Link, maze: &Maze) -> Result<Self> {
        let (layout, solver) = (maze.layout(), link.solve.solver_for(maze));
        let (plan, bounds) = (layout.plan(), layout.bounds());
        let mut recipe = link.recipe.clone();
        if link.is_custom() {
            recipe = Recipe::default().with_grid(plan.grid);
            (recipe.size, recipe.levels, recipe.wrap) = (Some(plan.size), plan.levels, plan.wrap);
        }
        let plan_keys = recipe
            .pairs()
            .into_iter()
            .filter(|(key, _)| ["size", "grid", "levels", "wrap"].contains(key));
        let plan_keys: Vec<_> = plan_keys.map(|(key, value)| (key.to_owned(), value)).collect();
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
        Ok(Self {
            fragment: link.fragment()?,
            mode: link.mode.name(),
            values,
            plan: plan_keys,
            refusals: refusals(&recipe, maze, area),
            description: format!("A {} maze of {} cells", plan.grid, maze.cell_count()),
            notes: Vec::new(),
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
            from_picture: false,
            on_picture: false,
            carving: carved.then(|| recipe.lesson().into()),
            solving: solver.lesson().into(),
        })
    }
}

/// Tries each choice of each menu in the recipe's place.
fn refusals(recipe: &Recipe, maze: &Maze, area: usize) -> Vec<Refusal> {
    let tried = |key, choice: &str| {
        let mut other = recipe.clone();
        match key {
            "shape" => other.mask = None,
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
    let of_solver = Solver::ALL.iter().map(|solver| ("solver", solver.name(), solver.check(maze)));
    let all = of_recipe.chain(of_solver);
    all.filter_map(|(key, choice, outcome)| {
        Some(Refusal { key, choice, reason: outcome.err()?.to_string() })
    })
    .collect()
}
