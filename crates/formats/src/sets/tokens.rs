//! The tokens of `maze-dataset`: passages, origin, target and path, with a cell as `(row,column)`.

use mazewright::{Address, GridKind, Random, buffer};

use super::identity::{Identity, passages};
use super::sample::{Place, Sample};
use crate::{Error, Result};

pub(super) const FIRST: &str = "<ADJLIST_START>";
const LAST_PASSAGE: &str = "<ADJLIST_END>";

impl Sample {
    /// Its line of tokens. As in `maze-dataset`, the passages and their directions are shuffled, so
    /// that a model can learn nothing from their order; the seed decides how.
    pub fn tokens(&self) -> Result<Vec<u8>> {
        let mut passages = buffer::collected(passages(self.size, &self.connections))?;
        if passages.is_empty() {
            return Err(Error::Unsupported("tokens cannot hold a maze with no passage".into()));
        }
        let mut random = Random::new(self.seed, "tokens");
        random.shuffle(&mut passages);

        let longest_cell = format!(" ({},{})", self.size.height, self.size.width).len();
        let cells = 2 * passages.len() + self.path.len() + 2;
        let mut line = Line(buffer::reserved(cells * longest_cell + 7 * passages.len() + 120)?);
        line.text(FIRST);
        for ends in passages {
            let [a, b] = ends.map(|at| [at.row as i32, at.column as i32]);
            let (from, to) = if random.coin() { (a, b) } else { (b, a) };
            line.cell(from).text(" <-->").cell(to).text(" ;");
        }
        line.text(" ").text(LAST_PASSAGE);
        line.section("ORIGIN", &[self.start]).section("TARGET", &[self.goal]);
        if !self.path.is_empty() {
            line.section("PATH", &self.path);
        }
        line.text("\n");
        Ok(line.0)
    }
}

struct Line(Vec<u8>);

impl Line {
    fn text(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    fn cell(&mut self, [row, column]: Place) -> &mut Self {
        let mut digits = itoa::Buffer::new();
        self.text(" (").text(digits.format(row)).text(",").text(digits.format(column)).text(")")
    }

    fn section(&mut self, name: &str, cells: &[Place]) -> &mut Self {
        self.text(" <").text(name).text("_START>");
        for &cell in cells {
            self.cell(cell);
        }
        self.text(" <").text(name).text("_END>")
    }
}

/// The maze on the line with this `number`.
pub(super) fn identity(line: &str, number: usize) -> Result<Identity> {
    let end = &line[line.len()..];
    let mut tokens = line.split_whitespace();
    let mut next = || tokens.next().unwrap_or(end);
    let expected = |what: &str, token: &str| {
        let before = &line[..token.as_ptr().addr() - line.as_ptr().addr()];
        let cause = if token.is_empty() { "the line is cut short: " } else { "" };
        Error::at(number, before.chars().count() + 1, format!("{cause}{what} should come here"))
    };
    let word = |word, token| if token == word { Ok(()) } else { Err(expected(word, token)) };
    let cell = |token| address(token).ok_or_else(|| expected("a cell such as (3,4)", token));

    word(FIRST, next())?;
    let mut passages = Vec::new();
    loop {
        let from = match next() {
            LAST_PASSAGE => break,
            ";" => continue,
            token => cell(token)?,
        };
        word("<-->", next())?;
        let token = next();
        let to = cell(token)?;
        if from.0.abs_diff(to.0).saturating_add(from.1.abs_diff(to.1)) != 1 {
            return Err(expected("a neighbour of the cell before", token));
        }
        buffer::grow(&mut passages, [from.min(to), from.max(to)])?;
    }
    // Two lines that have run together would hide a maze.
    if let Some(token) = tokens.find(|token| token.contains(FIRST)) {
        return Err(expected("a new line", token));
    }
    passages.sort_unstable();
    passages.dedup();
    let passages = passages.iter().map(|ends| ends.map(|(row, column)| Address::new(column, row)));
    Ok(Identity::of_passages(GridKind::Square, passages))
}

fn address(token: &str) -> Option<(u32, u32)> {
    let (row, column) = token.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}
