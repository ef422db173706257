//! Work that may be slow, and so is given to a worker of its own that can be stopped.

mod analysis;
mod book;
mod export;
mod masks;

pub use masks::painted_mask;
use mazewright_formats::link;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

/// Settings by name, and the files that go with them.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Options {
    pairs: Vec<(String, String)>,
    files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Options {
    /// Takes the settings as a link's fragment would hold them.
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &str) -> Result<Self> {
        Ok(Self { pairs: link::parse(&format!("#{fragment}"))?, files: Vec::new() })
    }

    /// Gives the file for `start-icon`, `goal-icon` or `font`.
    pub fn attach(&mut self, key: String, bytes: Vec<u8>) {
        self.files.push((key, bytes));
    }
}

impl Options {
    /// The start's icon, the goal's, and the font.
    fn take_files(&mut self) -> [Option<Vec<u8>>; 3] {
        ["start-icon", "goal-icon", "font"].map(|key| {
            let index = self.files.iter().position(|file| file.0 == key)?;
            Some(self.files.swap_remove(index).1)
        })
    }
}

/// A file for the user to save.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Download {
    /// Its name, with its extension.
    pub name: String,
    /// Its media type.
    pub media_type: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

impl Download {
    fn new(name: impl Into<String>, media_type: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), media_type: media_type.to_owned(), bytes }
    }
}
