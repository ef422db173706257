//! The maze that a link and a file name, and the link and the file that name a maze.

use mazewright::{Maze, Recipe, limits};
use mazewright_formats::picture::Picture;
use mazewright_formats::write::{self, Format, Style};
use mazewright_formats::{link, read};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::link::{FILE, Link};

#[derive(Debug)]
pub enum Source {
    /// It has been resolved, and is not carved yet.
    Recipe(Box<Recipe>),
    Whole(Box<Whole>),
}

#[derive(Debug)]
pub struct Whole {
    pub maze: Maze,
    pub notes: Vec<String>,
    pub picture: Option<Picture>,
}

impl Source {
    /// A file comes before a packed maze, and that before a recipe.
    pub fn load(link: &Link, file: Option<Box<[u8]>>) -> Result<Self> {
        let whole = match (file, &link.packed, link.get(FILE)) {
            (Some(file), _, Some(_)) => {
                let imported = read::read(&file, &link.read)?;
                Whole { maze: imported.maze, notes: imported.notes, picture: imported.picture }
            }
            (_, Some(packed), _) => {
                Whole { maze: link::unpack(packed, &link.read)?, notes: Vec::new(), picture: None }
            }
            (.., Some(name)) => {
                return Err(Failure::new(format!(
                    "{name:?} is too large for a link: open the file again"
                )));
            }
            _ => {
                let cells = link.recipe.plan()?.cell_count().or_else(|error| match error {
                    mazewright::Error::TooLarge { what: "cells", .. } => Ok(u64::MAX),
                    error => Err(error),
                })?;
                limits::check("cells for the page", cells, limits::TIMELINE_CELLS)?;
                return Ok(Self::Recipe(Box::new(link.recipe.resolve()?)));
            }
        };
        Ok(Self::Whole(Box::new(whole)))
    }

    pub fn maze(&self) -> Result<Maze> {
        match self {
            Self::Recipe(recipe) => Ok(recipe.generate()?),
            Self::Whole(whole) => Ok(whole.maze.clone()),
        }
    }

    pub fn picture(&self) -> Option<&Picture> {
        match self {
            Self::Recipe(_) => None,
            Self::Whole(whole) => whole.picture.as_ref(),
        }
    }
}

/// A maze as the page keeps it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Saved {
    /// The link, without its `#`.
    pub fragment: String,
    /// A `.maze` file, if the maze is too large for the link.
    pub file: Option<Vec<u8>>,
}

/// `link`, changed to name `maze`: by its recipe if it still has the one it was carved from, or
/// else whole.
pub fn save(link: &Link, maze: &Maze) -> Result<(Link, Saved)> {
    let mut saved = link.without_source();
    match maze.recipe().filter(|_| !link.is_custom()) {
        Some(recipe) => saved.recipe = recipe.clone(),
        None => saved.packed = link::pack(maze).ok(),
    }
    let is_named = saved.packed.is_some() || saved.recipe.size.is_some();
    if let Some(fragment) = saved.fragment().ok().filter(|_| is_named) {
        return Ok((saved, Saved { fragment, file: None }));
    }
    let mut file = Vec::new();
    write::write(&mut file, Format::Maze, maze, None, &Style::default())?;
    saved.packed = None;
    saved.put(FILE, Some("edited.maze".into()));
    let fragment = saved.fragment()?;
    Ok((saved, Saved { fragment, file: Some(file) }))
}
