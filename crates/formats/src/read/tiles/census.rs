//! How often each character of a table occurs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::read::char_table::CharTable;

pub(super) struct Census {
    counts: BTreeMap<char, usize>,
    /// The same, for the tiles on the rim alone.
    rim: BTreeMap<char, usize>,
    pub tiles: usize,
    pub rim_tiles: usize,
}

impl Census {
    pub(super) fn of(table: &CharTable) -> Self {
        let (mut ascii, mut counts, mut rim) = ([0; 128], BTreeMap::new(), BTreeMap::new());
        let (right, bottom) = (table.width - 1, table.height() - 1);
        for (x, y, symbol) in table.symbols() {
            *ascii.get_mut(symbol as usize).unwrap_or_else(|| counts.entry(symbol).or_insert(0)) +=
                1;
            if x == 0 || y == 0 || x == right || y == bottom {
                *rim.entry(symbol).or_insert(0) += 1;
            }
        }
        counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        Self { tiles: table.width * table.height(), rim_tiles: rim.values().sum(), counts, rim }
    }

    pub(super) fn count(&self, symbol: char) -> usize {
        self.counts.get(&symbol).copied().unwrap_or(0)
    }

    pub(super) fn has(&self, symbol: char) -> bool {
        self.counts.contains_key(&symbol)
    }

    pub(super) fn on_rim(&self, symbol: char) -> usize {
        self.rim.get(&symbol).copied().unwrap_or(0)
    }

    /// Whether `symbol` makes three quarters of the rim.
    pub(super) fn fills_rim(&self, symbol: char) -> bool {
        self.on_rim(symbol) * 4 >= self.rim_tiles * 3
    }

    /// Whether there is too much of `symbol` for it to mark anything.
    pub(super) fn is_common(&self, symbol: char) -> bool {
        self.count(symbol) > 8 && self.count(symbol) * 5 > self.tiles
    }

    /// The characters that pass `test`, the commonest first.
    pub(super) fn those(&self, test: impl Fn(char) -> bool) -> Vec<char> {
        self.commonest_first(self.counts.keys().copied().filter(|&it| test(it)).collect())
    }

    /// It stands apart so that the sort is compiled once, and not for each test.
    fn commonest_first(&self, mut symbols: Vec<char>) -> Vec<char> {
        symbols.sort_by_key(|&symbol| Reverse(self.count(symbol)));
        symbols
    }

    /// How many tiles pass `test`.
    pub(super) fn total(&self, test: impl Fn(char) -> bool) -> usize {
        self.counts.iter().filter(|(symbol, _)| test(**symbol)).map(|(_, count)| count).sum()
    }
}
