//! A maze or a book, as named files in memory.

use std::io::{self, Write};
use std::path::Path;

use mazewright::buffer;
use mazewright_engine::{Export, File};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::call::Call;
use crate::failure::Result;
use crate::maze::Held;

#[wasm_bindgen(getter_with_clone)]
pub struct Written {
    pub name: String,
    pub media_type: String,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Written {
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

#[wasm_bindgen]
impl Held {
    #[expect(clippy::needless_pass_by_value, reason = "the bindings cannot lend what is optional")]
    pub fn files(&self, call: &Call, name: Option<String>) -> Result<Vec<Written>> {
        let export = Export::new(&call.request, name.as_deref().map(Path::new))?;
        let loaded = self.with_ends_of(call)?;
        let path = export.path(&loaded)?;
        export.files(&loaded, path.as_deref())?.iter().map(written).collect()
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn book(call: &Call, name: &str) -> Result<Vec<Written>> {
    let book = mazewright_engine::Book::new(&call.request, Some(Path::new(name)))?;
    book.finish(&call.request)?.iter().map(written).collect()
}

fn written(file: &File) -> Result<Written> {
    let mut memory = Memory::default();
    let outcome = file.write_to(&mut memory);
    memory.shortage.map_or(Ok(()), Err)?;
    outcome?;
    let name = file.name.as_deref().and_then(Path::to_str).unwrap_or_default().into();
    Ok(Written { name, media_type: file.media_type.into(), bytes: memory.bytes })
}

/// A `Vec` that reports a lack of memory, where a plain one would end the module.
#[derive(Default)]
struct Memory {
    bytes: Vec<u8>,
    shortage: Option<mazewright::Error>,
}

impl Write for Memory {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if let Err(error) = buffer::extend(&mut self.bytes, more) {
            self.shortage = Some(error);
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        Ok(more.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
