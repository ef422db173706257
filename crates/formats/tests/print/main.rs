//! What the writers and the book maker give, opened by readers that are not ours.

mod animation;
mod audiences;
mod book;
mod covers;
mod documents;
mod figures;
mod geometry;
mod losses;
mod makers;
mod models;
mod pictures;
mod previews;
mod reader;
mod terrain;

use mazewright::{Cell, GridKind, Maze, Recipe, Settings, SolveOptions};
use mazewright_formats::Result;
use mazewright_formats::write::{Format, Style, write};

/// Settings from `key=value` pairs with spaces between them.
fn settings<T: Settings>(pairs: &str) -> T {
    let pairs = pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    T::from_pairs(pairs).unwrap()
}

fn maze(recipe: &str) -> Maze {
    settings::<Recipe>(recipe).generate().unwrap()
}

fn solution(maze: &Maze) -> Vec<Cell> {
    SolveOptions::default().solve(maze).unwrap().path
}

/// The file, or the error after which nothing was written.
fn try_file(format: Format, maze: &Maze, solved: bool, style: &Style) -> Result<Vec<u8>> {
    let (mut bytes, path) = (Vec::new(), solved.then(|| solution(maze)));
    let outcome = write(&mut bytes, format, maze, path.as_deref(), style);
    assert!(outcome.is_ok() || bytes.is_empty(), "{format} was refused after it had begun");
    outcome.map(|()| bytes)
}

fn file(format: Format, maze: &Maze, solved: bool, style: &str) -> Vec<u8> {
    try_file(format, maze, solved, &settings(style)).unwrap()
}

fn refusal(format: Format, maze: &Maze, style: &str) -> String {
    try_file(format, maze, false, &settings(style)).unwrap_err().to_string()
}

/// Each of `variants` on each grid.
fn on_every_grid(variants: &[&str]) -> Vec<String> {
    let on = |grid| variants.iter().map(move |variant| format!("grid={grid} {variant}"));
    GridKind::ALL.iter().flat_map(on).collect()
}

/// A PNG of one colour.
fn plain_picture(colour: [u8; 4]) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_pixel(30, 20, image::Rgba(colour));
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}
