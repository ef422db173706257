//! A puzzle book, made a step at a time.

use mazewright::{Recipe, Settings, limits};
use mazewright_formats::book::{self, BookOptions};
use mazewright_formats::write::Format;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Download, Options};
use crate::failure::Result;

/// A book in the making.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Book(book::Book);

#[wasm_bindgen]
impl Book {
    /// The options are a book's, and those of the recipe that its mazes share.
    #[wasm_bindgen(constructor)]
    pub fn new(mut options: Options) -> Result<Self> {
        let (own, shared): (Vec<_>, Vec<_>) =
            options.pairs.drain(..).partition(|(key, _)| BookOptions::has(key));
        let (mut own, recipe) = (BookOptions::from_pairs(own)?, Recipe::from_pairs(shared)?);
        limits::check("cells for the page", recipe.plan()?.cell_count()?, limits::TIMELINE_CELLS)?;
        [own.start_icon, own.goal_icon, own.font] = options.take_files();
        Ok(Self(book::Book::new(&recipe, &own)?))
    }

    /// How many pages there are.
    pub fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// A page, counted from 0, as SVG.
    pub fn page_svg(&self, page: usize) -> Result<String> {
        Ok(self.0.page_svg(page)?)
    }

    /// Makes one more maze or page, and returns the share of the work that is done.
    pub fn step(&mut self) -> Result<f64> {
        let more = self.0.step()?;
        let (done, total) = self.0.progress();
        Ok(if more { done as f64 / total as f64 } else { 1.0 })
    }

    /// The book, and its answer key if that is a file of its own.
    pub fn finish(self) -> Result<Vec<Download>> {
        let printed = self.0.finish()?;
        let volumes =
            [("book.pdf", Some(printed.book)), ("book-answers.pdf", printed.answers)].into_iter();
        Ok(volumes
            .filter_map(|(name, volume)| {
                Some(Download::new(name, Format::Pdf.media_type(), volume?.pdf))
            })
            .collect())
    }
}
