//! Where a command's maze comes from: a recipe in flags, or a file.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazewright::mask::Bitmap;
use mazewright::{Generator, Maze, Recipe, Settings, SolveOptions, Solver};
use mazewright_formats::picture::{self, Picture};
use mazewright_formats::read::{self, InputFormat, ReadOptions};

use crate::flags::Flags;
use crate::progress::Progress;
use crate::{files, message};

/// The recipe's flags that go with a file too.
const WITH_A_FILE: [&str; 3] = ["start", "goal", "seed"];
/// Above this many cells, a slow generator or solver takes many seconds.
const SLOW_CARVING: u64 = 4_000_000;
const SLOW_SOLVING: usize = 100_000;

impl<Except: Settings> Flags<Recipe, Except> {
    /// The recipe as given, with `--mask` read from its picture.
    pub fn given_recipe(&self) -> Result<Recipe> {
        let mut recipe = Recipe::default();
        for (key, value) in &self.pairs {
            let is_picture = *key == "mask" && value.parse::<Bitmap>().is_err();
            if is_picture {
                let mask = picture::mask(&files::read(Path::new(value))?)
                    .with_context(|| value.clone())?;
                recipe.set(key, &mask.to_string())?;
            } else {
                recipe.set(key, value)?;
            }
        }
        Ok(recipe)
    }

    /// The same, with a seed drawn and told if none was given.
    pub fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.given_recipe()?;
        if self.get("seed").is_none() {
            // Nine digits are few enough to type again.
            recipe.seed = RandomState::new().hash_one(()) % 1_000_000_000;
            message::tell(format_args!("seed: {}", recipe.seed));
        }
        warn_if_slow(&recipe);
        Ok(recipe)
    }
}

fn warn_if_slow(recipe: &Recipe) {
    let Ok((size, cells)) = recipe.plan().and_then(|plan| Ok((plan.size, plan.cell_count()?)))
    else {
        return;
    };
    // A random walk takes the square of a grid's length to cross it, however narrow it is.
    let (long, short) =
        (u64::from(size.width.max(size.height)), u64::from(size.width.min(size.height)));
    let is_strip = long > 4 * short && long * long > 100 * SLOW_CARVING;
    let generator = recipe.generator;
    if (generator.is_slow() && cells > SLOW_CARVING)
        || (is_strip && (generator.is_slow() || generator == Generator::Wilson))
    {
        let faster = if is_strip {
            "kruskal is much faster"
        } else {
            "wilson gives the same kind of maze much sooner"
        };
        message::tell(format_args!("warning: {generator} is slow at size {size}; {faster}"));
    }
}

/// The plain recipe, with the seed that a difficulty picked told.
pub fn resolve(recipe: &Recipe) -> Result<Recipe> {
    let plain = Progress::during("Picking", || recipe.resolve())?;
    if let (Some(difficulty), Some(size)) = (recipe.difficulty, plain.size) {
        message::tell(format_args!("picked as {difficulty}: --size {size} --seed {}", plain.seed));
    }
    Ok(plain)
}

pub fn generate(recipe: &Recipe) -> Result<Maze> {
    let (plain, progress) = (resolve(recipe)?, Progress::new("Carving"));
    Ok(plain.generate_with_progress(&mut |share| progress.set(share))?)
}

#[derive(Debug, clap::Args)]
pub struct Source {
    /// A maze in a file of any kind, or - for standard input. Without one, the recipe makes a maze
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub recipe: Flags<Recipe>,
    #[command(flatten)]
    reading: Flags<ReadOptions>,
}

/// Makes a command's file required, and hides the flags that do not go with one.
pub fn only_for_a_file(flag: clap::Arg) -> clap::Arg {
    match flag.get_id().as_str() {
        "file" => flag.required(true).help("A maze in a file of any kind, or - for standard input"),
        key if Recipe::has(key) && !WITH_A_FILE.contains(&key) => flag.hide(true),
        _ => flag,
    }
}

/// A maze, and what else its source said.
pub struct Loaded {
    pub maze: Maze,
    pub picture: Option<Picture>,
    seed: Option<u64>,
    format: Option<InputFormat>,
}

impl Source {
    /// The recipe, unless a file was given.
    pub fn recipe(&self) -> Result<Option<Recipe>> {
        if self.file.is_some() {
            return Ok(None);
        }
        if let Some((key, _)) = self.reading.pairs.first() {
            bail!("--{key} is for reading a file, and none was given");
        }
        self.recipe.recipe().map(Some)
    }

    pub fn load(&self) -> Result<Loaded> {
        match &self.file {
            Some(path) => self.read(path),
            None => Ok(generate(&self.recipe()?.unwrap_or_default())?.into()),
        }
    }

    fn read(&self, path: &Path) -> Result<Loaded> {
        if let Some((key, _)) = self.recipe.pairs.iter().find(|pair| !WITH_A_FILE.contains(&pair.0))
        {
            bail!(
                "--{key} makes a new maze, so it does not go with a file; only --start, --goal and --seed do"
            );
        }
        let (given, mut options) = (self.recipe.parse()?, self.reading.parse()?);
        (options.start, options.goals) = (given.start, given.goals);
        let bytes = files::read(path)?;
        let imported = Progress::during("Reading", || read::read(&bytes, &options))
            .with_context(|| files::input_name(path))?;
        imported.notes.iter().for_each(message::tell);
        Ok(Loaded {
            maze: imported.maze,
            picture: imported.picture,
            seed: self.recipe.get("seed").map(|_| given.seed),
            format: Some(imported.format),
        })
    }
}

impl From<Maze> for Loaded {
    fn from(maze: Maze) -> Self {
        Self { maze, picture: None, seed: None, format: None }
    }
}

impl Loaded {
    /// `options`, with the seed and the default solver that go with this maze.
    pub fn solve_options(&self, mut options: SolveOptions) -> SolveOptions {
        options.seed = self.seed;
        if self.format == Some(InputFormat::MovingAi) {
            options.solver.get_or_insert(Solver::AStar);
        }
        options
    }

    pub fn warn_if_slow(&self, solver: Solver) {
        if solver.is_slow() && self.maze.cell_count() > SLOW_SOLVING {
            message::tell(format_args!(
                "warning: {solver} is slow on {} cells; --max-steps limits it",
                self.maze.cell_count()
            ));
        }
    }
}
