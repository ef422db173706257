//! A link's keys: those that the engine takes, and the page's own.

use mazewright::settings::{number, switch};
use mazewright::{
    Address, Error, Generator, GridKind, Maze, Recipe, Settings, Size, SolveOptions, limits, named,
};
use mazewright_engine::{Expect, Input, Job, Request, Topic};
use mazewright_formats::link;
use mazewright_formats::read::ReadOptions;

use crate::failure::{Failure, Result};
use crate::host::Page;
use crate::messages::Blanks;
use crate::racers::{Guest, Racers};

/// The key that names the file that a maze came from.
pub const FILE: &str = "file";
/// The key of an endless walk, whose value is the walker's cell in the recipe's chunk.
pub const ENDLESS: &str = "endless";
/// The settings of the book's dialog stand in a link with this in front of their keys.
const BOOK: &str = "book-";
/// The longest program that a link or the editor takes.
pub const MOST_CODE_CHARACTERS: u32 = 50_000;

named! {
    /// What is done with the maze.
    #[derive(Default)]
    Mode for "mode" {
        #[default]
        Watch = "watch", "It is carved and solved";
        Learn = "learn", "The same, beside a lesson";
        Race = "race", "Several algorithms run side by side";
        Edit = "edit", "It is drawn on";
        Play = "play", "It is walked";
        Code = "code", "Code of one's own runs on it";
    }
}

named! {
    /// From where the maze is seen.
    Outlook for "view" {
        Flat = "flat", "From above";
        Inside = "inside", "Through the walker's eyes";
    }
}

named! {
    /// What the maze looks like from inside.
    Surroundings for "scenery" {
        Garden = "garden", "Hedges and gravel";
        Castle = "castle", "Stone at dusk";
        Neon = "neon", "Lights at night";
    }
}

#[derive(Clone, Debug, Default)]
pub struct Link {
    pub mode: Mode,
    /// Beside a file or a packed maze, only its seed and its ends count. The rest is then what the
    /// maze was carved from before it was edited, and what the next will be.
    pub recipe: Recipe,
    pub racers: Option<Racers>,
    pub packed: Option<String>,
    /// The keys that are neither the recipe's nor the packed maze, tidied.
    others: Vec<(String, String)>,
    has_seed: bool,
    has_generator: bool,
    /// Whether it has any of the keys that make a new maze.
    pub has_recipe: bool,
}

/// Squares get an even size, which `unicursal` needs.
pub fn fitted_size(grid: GridKind, cells: u32, aspect: f64) -> Size {
    let size = grid.size_for(cells, aspect);
    if grid.is_squares() { Size::new(size.width & !1, size.height & !1) } else { size }
}

/// The keys and values of a fragment.
pub fn pairs_of(fragment: &str) -> Result<Vec<(String, String)>> {
    Ok(link::parse(&format!("#{fragment}"))?)
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self> {
        let mut link = Self::default();
        pairs_of(fragment)?.into_iter().try_for_each(|(key, value)| link.set(&key, value))?;
        Ok(link)
    }

    /// If the key or its value is refused, nothing changes.
    pub fn set(&mut self, key: &str, mut value: String) -> Result<()> {
        match key {
            _ if Recipe::has(key) => {
                self.recipe.set(key, &value)?;
                self.has_seed |= key == "seed";
                self.has_generator |= key == "generator";
                if self.recipe.reveal.is_some() && !self.has_generator {
                    self.recipe.generator = Generator::Designed;
                }
                self.has_recipe |= Job::Watch.refuses_with_a_file(key);
                return Ok(());
            }
            link::MAZE => {
                self.packed = Some(value);
                return Ok(());
            }
            _ if SolveOptions::has(key) => SolveOptions::default().set(key, &value)?,
            _ if ReadOptions::has(key) => ReadOptions::default().set(key, &value)?,
            "mode" => self.mode = value.parse()?,
            "race" => self.racers = Some(Racers::parse(&value)?),
            "speed" => value = speed(&value)?,
            "heat" => value = flag("heat", &value)?,
            "fog" => value = flag("fog", &value)?,
            "view" if value.parse::<Outlook>()? == Outlook::Flat => value.clear(),
            "view" => value = Outlook::Inside.to_string(),
            "scenery" => value = value.parse::<Surroundings>()?.to_string(),
            ENDLESS => value = place(&value)?,
            "embed" => value = flag("embed", &value)?,
            "code" => {
                let characters = value.chars().count() as u64;
                limits::check("characters of code", characters, MOST_CODE_CHARACTERS.into())?;
            }
            "expect" => value = value.parse::<Expect>()?.to_string(),
            FILE => {}
            _ if key.strip_prefix(BOOK).is_some_and(|key| Job::Book.setting(key).is_some()) => {}
            _ => {
                let shown: String = key.chars().take(60).collect();
                return Err(Failure::new(format!("there is no setting {shown:?}")));
            }
        }
        self.put(key, (!value.is_empty() || ReadOptions::has(key)).then_some(value));
        Ok(())
    }

    /// Sets or removes one of the other keys, unchecked. A switch with no value is on.
    pub fn put(&mut self, key: &str, value: Option<String>) {
        let value = value.map(|value| if value.is_empty() { "1".to_owned() } else { value });
        self.others.retain(|(other, _)| other != key);
        self.others.extend(value.map(|value| (key.to_owned(), value)));
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.others.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    /// Whether the maze is given whole, not by its recipe.
    pub fn is_custom(&self) -> bool {
        self.packed.is_some() || self.get(FILE).is_some()
    }

    /// Where an endless walk is in its chunk, if this is one.
    pub fn endless(&self) -> Option<Address> {
        self.get(ENDLESS)?.parse().ok()
    }

    /// Who races, if this is a race that names them.
    pub fn race(&self) -> Option<&Racers> {
        self.racers.as_ref().filter(|_| self.mode == Mode::Race)
    }

    /// Who has the lane of that race which is not for a built-in algorithm.
    pub fn guest(&self) -> Option<Guest> {
        Some(self.race()?.guest?.1)
    }

    /// Whether what it shows is a run of the page's code, or has one in a lane.
    pub fn takes_code(&self) -> bool {
        self.mode == Mode::Code || self.guest() == Some(Guest::Code)
    }

    /// Whether the size is left to the mask, the reveal or the difficulty.
    pub fn has_natural_size(&self) -> bool {
        let Recipe { size, mask, reveal, difficulty, .. } = &self.recipe;
        size.is_none() && (mask.is_some() || reveal.is_some() || difficulty.is_some())
    }

    /// A request for `job`, with those of the keys that it takes and that count for this maze.
    pub fn request(&self, job: Job) -> Result<Request> {
        let mut request = Request::new(job, Page);
        for (key, value) in self.pairs() {
            let counts = match job.setting(&key) {
                None | Some((Topic::Drawing, _)) => false,
                Some(_) if self.is_custom() => !job.refuses_with_a_file(&key),
                Some((topic, _)) => topic != Topic::Reading,
            };
            if counts {
                request.set(&key, &value)?;
            }
        }
        Ok(request)
    }

    /// A file comes before a packed maze, and that before a recipe.
    pub fn input<'a>(&'a self, file: Option<&'a [u8]>) -> Result<Input<'a>> {
        match (file, self.get(FILE), &self.packed) {
            (Some(bytes), Some(name), _) => Ok(Input::File { name, bytes }),
            (.., Some(packed)) => Ok(Input::Packed(packed)),
            (_, Some(name), _) => {
                Err(Failure::new(format!("{name:?} is too large for a link: open the file again")))
            }
            _ => Ok(Input::Recipe),
        }
    }

    /// Gives a recipe the seed and the size that it lacks, so that its link names one maze.
    pub fn fill_in(&mut self, blanks: &Blanks) -> Result<()> {
        if self.is_custom() {
            return Ok(());
        }
        self.recipe.size = self.recipe.size.or(self.recipe.generator.sizes().first().copied());
        if self.recipe.size.is_none() && !self.has_natural_size() {
            let Recipe { levels, grid, .. } = self.recipe;
            // Levels lie side by side, up to three abreast.
            let aspect = blanks.aspect / if levels <= 3 { f64::from(levels) } else { 1.0 };
            let unused = if grid.is_rings() { aspect.max(aspect.recip()) } else { 1.0 };
            let fitted =
                fitted_size(grid, (f64::from(blanks.cells / levels) / unused) as u32, aspect);
            self.recipe.size =
                Some(if blanks.fits || !self.has_seed { fitted } else { self.recipe.plan()?.size });
        }
        self.has_recipe = true;
        if self.has_seed { Ok(()) } else { self.set("seed", blanks.seed.clone()) }
    }

    /// Puts `maze` in the link, whole, and returns whether it has room for it.
    pub fn pack(&mut self, maze: &Maze) -> bool {
        self.packed = link::pack(maze).ok();
        self.packed = self.fragment().ok().and(self.packed.take());
        self.packed.is_some()
    }

    /// The same link for a maze that is given whole, with its own ends, in place of the present one.
    pub fn without_source(&self) -> Self {
        let mut link = Self { packed: None, ..self.clone() };
        (link.recipe.start, link.recipe.goals) = (None, Vec::new());
        link.others.retain(|(key, _)| key != FILE && !ReadOptions::has(key));
        link
    }

    /// Every key but the packed maze.
    pub fn pairs(&self) -> Vec<(String, String)> {
        let is_kept = |key: &str| match key {
            "seed" => self.has_seed,
            _ => self.has_recipe || !Job::Watch.refuses_with_a_file(key),
        };
        let recipe = self.recipe.pairs().into_iter().filter(|(key, _)| is_kept(key));
        recipe
            .map(|(key, value)| (key.to_owned(), value))
            .chain(self.others.iter().cloned())
            .collect()
    }

    pub fn fragment(&self) -> Result<String> {
        let packed = self.packed.clone().map(|packed| (link::MAZE.to_owned(), packed));
        Ok(link::build(self.pairs().into_iter().chain(packed))?)
    }
}

fn flag(key: &'static str, text: &str) -> Result<String> {
    Ok(if switch(key, text)? { "1" } else { "" }.to_owned())
}

/// The value of [`ENDLESS`], which as a switch is the chunk's first cell.
fn place(text: &str) -> Result<String> {
    Ok(match switch(ENDLESS, text) {
        Ok(is_on) => if is_on { "0,0" } else { "" }.to_owned(),
        Err(_) => Address::parse_for(ENDLESS, text)?.to_string(),
    })
}

fn speed(text: &str) -> Result<String> {
    match text.trim().to_ascii_lowercase().as_str() {
        "auto" => Ok(String::new()),
        "instant" => Ok("instant".to_owned()),
        steps => match number("speed", steps, 1..=1_000_000) {
            Ok(steps) => Ok(steps.to_string()),
            Err(_) => Err(Error::bad_value(
                "speed",
                text,
                "auto, instant, or steps a second from 1 to 1000000",
            )
            .into()),
        },
    }
}
