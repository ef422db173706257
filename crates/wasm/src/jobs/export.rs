//! One maze, in any format.

use mazewright_engine::{self as engine, Export, Job, Loaded};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::options::{Download, Options, downloads};
use super::subject;
use crate::failure::{Note, Result};
use crate::host;
use crate::link::Link;
use crate::own::Run;

/// The maze that a link and a file name, ready to be written again and again.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Exporter {
    link: Link,
    loaded: Loaded,
}

/// A page of what would be saved.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Preview {
    /// The file itself, or a picture of it.
    pub file: Download,
    /// How many pages there are.
    pub pages: usize,
    /// Its width, its length and any height, if it has them.
    pub millimetres: Vec<f64>,
    notes: Vec<Note>,
}

#[wasm_bindgen]
impl Preview {
    /// What there is to tell of the file.
    pub fn notes(&self) -> Result<Vec<Ts<Note>>> {
        self.notes.iter().map(|note| Ok(note.clone().into_ts()?)).collect()
    }
}

#[wasm_bindgen]
impl Exporter {
    /// Carves or reads it.
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &str, file: Option<Box<[u8]>>, run: Option<Ts<Run>>) -> Result<Self> {
        let (link, loaded) = subject::load(Job::Export, fragment, file.as_deref(), run)?;
        Ok(Self { link, loaded })
    }

    /// The keys of the settings that have an effect beside these options.
    pub fn settings(&self, options: Options) -> Result<Vec<String>> {
        let request = options.added_to(self.link.request(Job::Export)?)?;
        let keys = Export::new(&request, None)?.settings_in_use(&self.loaded)?;
        Ok(keys.into_iter().map(String::from).collect())
    }

    /// Its files.
    pub fn write(&self, options: Options) -> Result<Vec<Download>> {
        let request = options.added_to(self.link.request(Job::Export)?)?;
        let mut export = Export::new(&request, None)?;
        let path = export.path(&self.loaded)?;
        export.name_after(&self.loaded.maze, path.is_some());
        downloads(&export.files(&self.loaded, path.as_deref())?)
    }

    /// A page of its first file, counted from 0.
    pub fn preview(&self, options: Options, page: usize) -> Result<Preview> {
        let request = options.added_to(self.link.request(Job::Export)?)?;
        let mut export = Export::new(&request, None)?;
        let path = export.path(&self.loaded)?;
        export.name_after(&self.loaded.maze, path.is_some());
        let engine::Preview { bytes, media_type, pages, millimetres, .. } =
            export.preview(&self.loaded, path.as_deref(), page)?;
        let file = Download { name: String::new(), media_type: media_type.into(), bytes };
        Ok(Preview { file, pages, millimetres, notes: host::notes(&request) })
    }
}
