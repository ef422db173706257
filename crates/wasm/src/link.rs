//! A link's keys, sorted by what they set.

use mazewright::settings::{Setting, choices, number, switch};
use mazewright::{
    Error, Generator, GridKind, Recipe, Settings, Size, SolveOptions, Solver, limits, named,
};
use mazewright_formats::link;
use mazewright_formats::picture::Kind;
use mazewright_formats::read::ReadOptions;

use crate::failure::Result;
use crate::messages::Room;

/// The key that names the file that a maze came from.
pub const FILE: &str = "file";
const PAGE_KEYS: [&str; 8] = ["mode", "speed", "race", "heat", "fog", "embed", FILE, link::MAZE];
const MOST_RACERS: usize = 4;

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
    }
}

#[derive(Clone, Debug)]
pub enum Racers {
    Solvers(Vec<Solver>),
    Generators(Vec<Generator>),
}

#[derive(Clone, Debug, Default)]
pub struct Link {
    pub mode: Mode,
    /// Beside a file or a packed maze, only its seed and its ends count.
    pub recipe: Recipe,
    pub solve: SolveOptions,
    pub read: ReadOptions,
    pub racers: Option<Racers>,
    pub packed: Option<String>,
    /// The keys that are neither the recipe's nor the packed maze, tidied.
    others: Vec<(String, String)>,
    has_seed: bool,
}

/// Squares get an even size, which `unicursal` needs.
pub fn fitted_size(grid: GridKind, cells: u32, aspect: f64) -> Size {
    let size = grid.size_for(cells, aspect);
    if grid == GridKind::Square { Size::new(size.width & !1, size.height & !1) } else { size }
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self> {
        let mut link = Self::default();
        for (key, value) in link::parse(&format!("#{fragment}"))? {
            link.set(&key, value)?;
        }
        (link.read.max_cells, link.read.picture.max_cells) =
            (limits::TIMELINE_CELLS, limits::TIMELINE_CELLS);
        // Ends among pixels come from clicks, which may land on a wall.
        link.read.picture.snap_ends = link.read.picture.kind == Some(Kind::Pixels);
        (link.read.start, link.read.goals) = (link.recipe.start, link.recipe.goals.clone());
        link.solve.seed = link.has_seed.then_some(link.recipe.seed);
        Ok(link)
    }

    fn set(&mut self, key: &str, mut value: String) -> Result<()> {
        match key {
            _ if Recipe::has(key) => {
                self.has_seed |= key == "seed";
                return Ok(self.recipe.set(key, &value)?);
            }
            link::MAZE => {
                self.packed = Some(value);
                return Ok(());
            }
            _ if SolveOptions::has(key) => self.solve.set(key, &value)?,
            _ if ReadOptions::has(key) => self.read.set(key, &value)?,
            "mode" => self.mode = value.parse()?,
            "race" => self.racers = Some(racers(&value)?),
            "speed" => value = speed(&value)?,
            "heat" => value = flag("heat", &value)?,
            "fog" => value = flag("fog", &value)?,
            "embed" => value = flag("embed", &value)?,
            FILE => {}
            _ => {
                let tables = [Recipe::ALL, SolveOptions::ALL].concat();
                let keys = tables.iter().map(|setting: &Setting| setting.key).chain(PAGE_KEYS);
                return Err(Error::bad_value("a key of the link", key, choices(keys)).into());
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

    /// Whether the size is left to the mask or the difficulty.
    pub fn has_natural_size(&self) -> bool {
        self.recipe.size.is_none()
            && (self.recipe.mask.is_some() || self.recipe.difficulty.is_some())
    }

    /// Gives a recipe the seed and the size that it lacks, so that its link names one maze.
    pub fn fill_in(&mut self, room: &Room) -> Result<()> {
        if self.is_custom() {
            return Ok(());
        }
        if self.recipe.size.is_none() && !self.has_natural_size() {
            let cells = room.cells / self.recipe.levels;
            // Levels lie side by side, up to three abreast.
            let aspect = room.aspect
                / if self.recipe.levels <= 3 { f64::from(self.recipe.levels) } else { 1.0 };
            let cells = if self.recipe.grid == GridKind::Polar {
                (f64::from(cells) / aspect.max(aspect.recip())) as u32
            } else {
                cells
            };
            let fitted = fitted_size(self.recipe.grid, cells, aspect);
            self.recipe.size =
                Some(if room.fits || !self.has_seed { fitted } else { self.recipe.plan()?.size });
        }
        if !self.has_seed {
            self.set("seed", room.seed.clone())?;
        }
        Ok(())
    }

    /// The same link for a maze that is given whole, in place of its recipe or its file.
    pub fn without_source(&self) -> Self {
        let mut link = Self {
            recipe: Recipe::default().with_seed(self.recipe.seed),
            packed: None,
            ..self.clone()
        };
        link.others.retain(|(key, _)| key != FILE && !ReadOptions::has(key));
        link
    }

    /// Every key but the packed maze.
    pub fn pairs(&self) -> Vec<(String, String)> {
        let counts = |key: &str| {
            !self.is_custom() || matches!(key, "start" | "goal") || (key == "seed" && self.has_seed)
        };
        let recipe = self.recipe.pairs().into_iter().filter(|(key, _)| counts(key));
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

fn racers(text: &str) -> Result<Racers> {
    let names: Vec<&str> = text.split(',').collect();
    if !(2..=MOST_RACERS).contains(&names.len()) {
        return Err(Error::bad_value(
            "race",
            text,
            "two to four solvers or generators, with commas between",
        )
        .into());
    }
    Ok(if names[0].parse::<Generator>().is_ok() {
        Racers::Generators(
            names.iter().map(|name| name.parse()).collect::<mazewright::Result<_>>()?,
        )
    } else {
        Racers::Solvers(names.iter().map(|name| name.parse()).collect::<mazewright::Result<_>>()?)
    })
}
