//! Where a maze comes from: a recipe, a file or a link.

use mazewright::note::Advice;
use mazewright::recording::Recording;
use mazewright::{Generator, Maze, Recipe, limits};
use mazewright_formats::link;
use mazewright_formats::picture::{Kind, Picture};
use mazewright_formats::read::{self, Imported, InputFormat, Matrix, ReadOptions};

use crate::applies::Context;
use crate::error::{Error, ErrorKind, Result};
use crate::host::Task;
use crate::job::{Job, Topic};
use crate::request::Request;
use crate::slow;

/// What a maze is to be made from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// The request's own settings.
    Recipe,
    /// A file of any kind.
    File {
        /// What errors call it.
        name: &'a str,
        /// What it holds.
        bytes: &'a [u8],
    },
    /// The value of a link's `maze` key.
    Packed(&'a str),
}

/// A maze that may be still to be carved.
#[derive(Debug)]
pub enum Source {
    /// It has a size, and no difficulty left to pick by.
    Recipe(Box<Recipe>),
    /// It was read.
    Read(Box<Loaded>),
}

/// A maze, and what else its source said.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The maze, with its ends.
    pub maze: Maze,
    /// The picture that it was found in.
    pub picture: Option<Picture>,
    /// What it was read as, unless it was carved.
    pub format: Option<InputFormat>,
    /// The run of an algorithm of one's own that made it or solved it.
    pub recording: Option<Recording>,
}

impl From<Maze> for Loaded {
    fn from(maze: Maze) -> Self {
        Self { maze, picture: None, format: None, recording: None }
    }
}

impl Source {
    /// The maze, carved now if need be.
    pub fn maze(&self) -> Result<Maze> {
        match self {
            Self::Recipe(recipe) => Ok(recipe.generate()?),
            Self::Read(loaded) => Ok(loaded.maze.clone()),
        }
    }

    /// The picture that the maze was found in.
    pub fn picture(&self) -> Option<&Picture> {
        self.read()?.picture.as_ref()
    }

    /// What was read, unless it is a recipe.
    pub fn read(&self) -> Option<&Loaded> {
        match self {
            Self::Recipe(_) => None,
            Self::Read(loaded) => Some(loaded),
        }
    }
}

impl Request {
    /// The recipe just as it was given. A reveal needs no generator named, since only one can make it.
    pub fn given_recipe(&self) -> Result<Recipe> {
        let mut recipe: Recipe = self.parse(Topic::Recipe)?;
        if recipe.reveal.is_some() && self.get("generator").is_none() {
            recipe.generator = Generator::Designed;
        }
        if self.job() == Job::Mouse && self.get("generator").is_none() {
            recipe.generator = Generator::Contest;
        }
        Ok(recipe)
    }

    /// The recipe to carve, with the host's seed if it was given none. Ask for it once.
    pub fn recipe(&self) -> Result<Recipe> {
        if let Some((key, _)) = self.pairs(Topic::Reading).next() {
            return Err(Error::unsupported("is for reading a file, and none was given").about(key));
        }
        self.settle(self.given_recipe()?)
    }

    /// Gives `recipe` its seed, holds it to the host's limit, and tells what should be known of it.
    pub(crate) fn settle(&self, mut recipe: Recipe) -> Result<Recipe> {
        if self.get("seed").is_none() {
            recipe.seed = self.host.draw_seed();
        }
        if self.host.most_cells() < limits::CELLS {
            let cells = match recipe.plan()?.cell_count() {
                Err(mazewright::Error::TooLarge { limit: limits::CELLS, .. }) => u64::MAX,
                cells => cells?,
            };
            limits::check("cells", cells, self.host.most_cells())?;
        }
        self.review(&Context::Carving {
            has_both_ends: recipe.start.is_some() && !recipe.goals.is_empty(),
        });
        self.warn_of_carving(&recipe);
        // A book chooses its own grids and sizes. What is wrong with a recipe is told when it is carved.
        if let (Some(mask), Ok(plan)) = (&recipe.mask, recipe.plan())
            && self.job() != Job::Book
        {
            self.tell_all(mask.warning(plan.grid, plan.size).unwrap_or_default());
        }
        Ok(recipe)
    }

    /// Reads the maze, or settles the recipe for one without carving it.
    pub fn open(&self, input: Input) -> Result<Source> {
        match input {
            Input::Recipe => self.open_link(None),
            input => Ok(Source::Read(Box::new(self.load(input)?))),
        }
    }

    /// The same as [`open`](Self::open), for a link's packed maze or else its recipe. A front end that
    /// calls only this is built without the readers of files.
    pub fn open_link(&self, packed: Option<&str>) -> Result<Source> {
        Ok(match packed {
            Some(packed) => Source::Read(Box::new(self.unpack(packed)?)),
            None => Source::Recipe(Box::new(self.resolve(&self.recipe()?)?)),
        })
    }

    /// Reads the maze, or carves it.
    pub fn load(&self, input: Input) -> Result<Loaded> {
        match input {
            Input::Recipe => self.carve(&self.recipe()?),
            Input::Packed(packed) => self.unpack(packed),
            Input::File { name, bytes } => {
                Ok(self.reviewed(self.read(name, bytes, &self.read_options()?)?))
            }
        }
    }

    /// The same for a map whose problems bring their own ends: its own are neither asked for nor told.
    pub fn load_map(&self, input: Input) -> Result<Loaded> {
        let Input::File { name, bytes } = input else { return self.load(input) };
        let mut options = self.read_options()?;
        options.guess_ends = true;
        let mut imported = self.import(name, bytes, &options)?;
        let is_of_ends =
            |advice: &Advice| advice.settings.iter().any(|it| matches!(it.key, "start" | "goal"));
        imported.remarks.retain(|note| !note.advice.as_ref().is_some_and(is_of_ends));
        Ok(self.reviewed(self.take_in(imported)))
    }

    /// The same as [`load`](Self::load), for numbers that are already in memory.
    pub fn load_matrix(&self, matrix: &Matrix) -> Result<Loaded> {
        let options = self.read_options()?;
        let read =
            self.during(Task::Reading, || matrix.read(&options)).map_err(|error| match error {
                // As for its file, whose errors have a line.
                mazewright_formats::Error::NeedsSetting { cause, advice, .. } => {
                    Error::new(ErrorKind::Unreadable, cause).with(advice)
                }
                other => other.into(),
            });
        Ok(self.reviewed(self.take_in(read?)))
    }

    /// A picture as its reader sees it, without looking for a maze, for a user to point at its ends.
    pub fn open_picture(&self, bytes: &[u8]) -> Result<Picture> {
        Ok(Picture::open(bytes, &self.read_options()?.picture)?)
    }

    /// Reads a picture whose `start` and `goal` are clicks on its pixels. The maze's own ends are then
    /// the addresses that they stand for.
    pub fn load_clicked(&self, name: &str, bytes: &[u8]) -> Result<Loaded> {
        let mut options = self.read_options()?;
        options.picture.snap_ends = true;
        self.read(name, bytes, &options)
    }

    /// The fragment of a link to the page, with only what was given: the page fits a maze that has
    /// no size to its window.
    pub fn link(&self) -> Result<String> {
        let recipe = self.given_recipe()?;
        recipe.validate()?;
        let solver = self.parse::<mazewright::SolveOptions>(Topic::Solving)?.solver;
        self.review(&Context::Solving { solvers: &[solver.unwrap_or_default()], reads: false });
        // A page that knows no reveal then refuses the generator, rather than show another maze.
        let is_needed = |key| key == "generator" && recipe.reveal.is_some();
        let given = recipe
            .pairs()
            .into_iter()
            .filter(|&(key, _)| self.get(key).is_some() || is_needed(key));
        let solving = self.pairs(Topic::Solving).map(|(key, value)| (key, value.to_owned()));
        Ok(link::build(given.chain(solving))?)
    }

    /// Carves what [`recipe`](Self::recipe) gave.
    pub fn carve(&self, recipe: &Recipe) -> Result<Loaded> {
        let (plain, progress) = (self.resolve(recipe)?, self.host.begin(Task::Carving));
        Ok(plain.generate_with_progress(&mut |share| progress(share))?.into())
    }

    pub(crate) fn warn_of_carving(&self, recipe: &Recipe) {
        self.tell_all(slow::carving(recipe, self.job() == Job::Watch));
    }

    fn resolve(&self, recipe: &Recipe) -> Result<Recipe> {
        let plain = self.during(Task::Picking, || recipe.resolve())?;
        if recipe.difficulty != plain.difficulty {
            self.host.picked(recipe, &plain);
        }
        Ok(plain)
    }

    fn unpack(&self, packed: &str) -> Result<Loaded> {
        let maze = link::unpack(packed, &self.read_options()?)?;
        Ok(self.reviewed(Loaded { format: Some(InputFormat::Maze), ..maze.into() }))
    }

    /// Tells of the settings that had no effect on a maze that was read.
    fn reviewed(&self, loaded: Loaded) -> Loaded {
        loaded.format.into_iter().for_each(|format| self.review(&Context::Reading(format)));
        if matches!(self.job(), Job::Play | Job::Analyze | Job::Convert | Job::Mouse) {
            self.review(&Context::Solving { solvers: &[], reads: true });
        }
        loaded
    }

    fn read(&self, name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
        Ok(self.take_in(self.import(name, bytes, options)?))
    }

    fn import(&self, name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
        self.during(Task::Reading, || read::read(bytes, options))
            .map_err(|error| Error::from(error).within(name))
    }

    fn take_in(&self, imported: Imported) -> Loaded {
        self.tell_all(imported.remarks);
        let Imported { maze, picture, format, recording, .. } = imported;
        Loaded { maze, picture, format: Some(format), recording }
    }

    fn read_options(&self) -> Result<ReadOptions> {
        if let Some((key, _)) =
            self.pairs(Topic::Recipe).find(|it| self.job().refuses_with_a_file(it.0))
        {
            let text =
                "makes a new maze, so it does not go with a file; only the ends and the seed do";
            return Err(Error::unsupported(text).about(key));
        }
        let (given, mut options) =
            (self.given_recipe()?, self.parse::<ReadOptions>(Topic::Reading)?);
        (options.start, options.goals) = (given.start, given.goals);
        // Work that is mostly about the walls is not refused for want of ends: it is told of the doubt.
        options.guess_ends = matches!(self.job(), Job::Analyze | Job::Convert);
        options.max_cells = self.host.most_cells();
        options.picture.max_cells = options.max_cells;
        options.picture.snap_ends =
            self.host.points_at_ends() && options.picture.kind == Some(Kind::Pixels);
        Ok(options)
    }
}
