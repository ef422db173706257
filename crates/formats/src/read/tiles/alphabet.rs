//! What each character of a table stands for, once its walls are chosen. Every one must be
//! accounted for, as wall, floor or the mark of an end.

use std::collections::BTreeMap;

use mazewright::note::{Advice, Note};

use super::census::Census;
use super::walls::{Guess, is_drawn_path, is_lone_block};
use crate::Result;
use crate::read::char_table::CharTable;
use crate::read::fields::{name_of, names_of, number_of};
use crate::read::input::{Input, quoted};
use crate::read::symbols::{Marker, is_block, is_floor, is_stroke, marker, may_be_wall};
use crate::text::WATER;

/// The kinds of tile, as [`mazewright::Maze::tile_map`] takes them.
pub(in crate::read) const WALL: u8 = 0;
pub(in crate::read) const GROUND: u8 = 1;
pub(in crate::read) const WET: u8 = 2;

/// Games whose levels are often brought: the characters that tell each, and what lies on its floor.
const GAMES: [(&str, &str); 2] = [("%P.", "Go"), ("10PE", "C")];
/// What a character that occurs once usually marks, the likeliest first.
const LONE_STARTS: &str = "P@Oo12";
const LONE_GOALS: &str = "Xx.$39";
/// In and out. Without the one, the other is a player or a ball.
const IN_AND_OUT: [&str; 2] = ["Ii", "Oo"];

/// One way to read a table.
pub(super) struct Alphabet {
    pub walls: Vec<char>,
    floor: Vec<char>,
    markers: BTreeMap<char, Marker>,
    /// Those that are markers only because there is just one of each.
    pub lone: Vec<char>,
}

impl Alphabet {
    pub(super) fn new(Guess { walls, floor }: Guess, census: &Census, input: &Input) -> Self {
        let games = GAMES.iter().filter(|game| game.0.chars().all(|symbol| census.has(symbol)));
        let floor: Vec<char> =
            floor.into_iter().chain(games.flat_map(|game| game.1.chars())).collect();
        let legend = &input.legend;
        let is_named = |it: char| {
            [&legend.starts, &legend.goals].into_iter().flatten().any(|all| all.contains(&it))
        };
        let may_mark = |it: char| {
            is_named(it)
                || !(walls.contains(&it)
                    || floor.contains(&it)
                    || (census.is_common(it) && it != 'G'))
        };
        let markers = census
            .those(may_mark)
            .into_iter()
            .filter_map(|it| Some((it, legend.marker(it)?)))
            .collect();
        let mut alphabet = Self { walls, floor, markers, lone: Vec::new() };
        alphabet.add_lone_markers(census, input);
        alphabet.walls.retain(|wall| !alphabet.markers.contains_key(wall));
        alphabet
    }

    /// Takes characters that stand out for the ends that no usual marker gives.
    fn add_lone_markers(&mut self, census: &Census, input: &Input) {
        let is_marked = |end| self.markers.values().any(|&it| it == end || it == Marker::Both);
        let mut missing = vec![Marker::Start, Marker::Goal];
        missing.retain(|&end| !is_marked(end));
        let has_other_floor = census.total(|it| {
            (is_floor(it) || it == '-' || self.floor.contains(&it)) && census.count(it) > 2
        }) > 0;
        let arrows = census.total(|it| self.marker(it) == Some(Marker::Arrow));
        let stands_out = |it: char| {
            let is_terrain = (is_block(it) && !is_lone_block(it, census))
                || is_stroke(it)
                || matches!(it, ' ' | '+' | WATER)
                || self.floor.contains(&it);
            let is_wall = self.walls.contains(&it)
                && (input.legend.walls.is_some()
                    || number_of(it).is_some()
                    || census.count(it) * 4 > census.total(|it| self.walls.contains(&it)));
            let is_lone_arrow =
                self.marker(it) == Some(Marker::Arrow) && arrows == 1 && census.on_rim(it) == 0;
            !is_terrain
                && !is_wall
                && (has_other_floor || !is_floor(it))
                && (marker(it).is_none() || is_lone_arrow)
                && input.legend.marker(it) == marker(it)
        };
        let mut lone =
            census.those(|it| stands_out(it) && census.count(it) == 1 && !missing.is_empty());
        if lone.is_empty() && missing.len() == 2 {
            lone = census.those(|it| stands_out(it) && !is_floor(it) && census.count(it) == 2);
        }
        // Many such characters are no marks, but writing or data.
        if lone.len() <= missing.len() || (lone.len() <= 4 && census.tiles >= 25) {
            self.lone = lone;
        }
        let mut roles = vec![Marker::Either; self.lone.len()];
        if census.total(|it| self.lone.contains(&it)) == self.lone.len()
            && self.lone.len() <= missing.len()
        {
            let is_pair = IN_AND_OUT.iter().all(|end| self.lone.iter().any(|&it| end.contains(it)));
            let [starts, goals] = if is_pair { IN_AND_OUT } else { [LONE_STARTS, LONE_GOALS] };
            for (usual, end) in [(starts, Marker::Start), (goals, Marker::Goal)] {
                let found =
                    usual.chars().find_map(|symbol| self.lone.iter().position(|&it| it == symbol));
                // A 2 starts only if another number ends.
                let is_sure = |&index: &usize| {
                    self.lone.len() == missing.len() || !self.lone[index].is_ascii_digit()
                };
                if let Some(index) = found.filter(is_sure).filter(|_| missing.contains(&end)) {
                    roles[index] = end;
                }
            }
        }
        self.markers.extend(self.lone.iter().copied().zip(roles));
    }

    pub(super) fn marker(&self, symbol: char) -> Option<Marker> {
        self.markers.get(&symbol).copied()
    }

    pub(super) fn has_unnamed_mark(&self) -> bool {
        self.markers.values().any(|&marker| marker == Marker::Either)
    }

    pub(super) fn kind(&self, symbol: char) -> u8 {
        match symbol {
            _ if self.walls.contains(&symbol) => WALL,
            WATER => WET,
            _ => GROUND,
        }
    }

    /// Tells of the markers that were guessed.
    pub(super) fn note(&self) -> Option<Note> {
        let guesses = self.lone.iter().take(2).map(|&symbol| {
            let end = match self.marker(symbol) {
                Some(Marker::Start) => "the start",
                Some(Marker::Goal) => "the goal",
                _ => "an end",
            };
            format!("{} was taken to mark {end}", quoted(&name_of(symbol)))
        });
        let advice = Advice::to("overrule that").set("start-marker").set("goal-marker");
        Some(
            Note::guess(guesses.reduce(|first, second| format!("{first}, and {second}"))?)
                .with(advice),
        )
    }

    /// Refuses a table that has a character which is not accounted for.
    pub(super) fn check(&self, table: &CharTable, census: &Census, input: &Input) -> Result<()> {
        let place = |symbols: &[char]| {
            let found = table.symbols().find(|(.., symbol)| symbols.contains(symbol));
            found.map_or((table.place(0, 0), ' '), |(x, y, symbol)| (table.place(x, y), symbol))
        };
        let is_told =
            input.legend.starts.is_some() || input.legend.goals.is_some() || input.has_both_ends();
        let is_matrix = self.walls.iter().chain(&self.floor).any(|&it| number_of(it).is_some());
        // Beside two other numbers, such as a robot's map has for unknown and free, 0 may be anything.
        let is_other = |it: &char| number_of(*it).is_some_and(|number| number != 1);
        let is_zero_open =
            !self.floor.is_empty() && self.walls.iter().chain(&self.floor).all(is_other);
        let is_known = |it: char| {
            self.walls.contains(&it)
                || self.floor.contains(&it)
                || self.markers.contains_key(&it)
                || is_floor(it)
                || (it == '0' && !is_zero_open)
                || marker(it).is_some()
                || matches!(it, WATER | '*' | '+' | '-')
                || (may_be_wall(it) && !is_matrix)
                || (is_told && census.count(it) == 1)
        };
        let strangers = census.those(|it| !is_known(it) && input.legend.walls.is_none());
        let is_open_floor = self.markers.len() > self.lone.len()
            || (self.lone.is_empty() && !self.floor.is_empty());
        if self.walls.is_empty()
            && input.legend.walls.is_none()
            && !(strangers.is_empty() && is_open_floor)
        {
            return Err(input.no_maze(table.place(0, 0)));
        }
        if !strangers.is_empty() {
            let (place, symbol) = place(&strangers);
            if is_matrix && census.total(|it| strangers.contains(&it)) * 4 > census.tiles {
                let cause = "this is no maze, or one with costs: its numbers are too varied to be walls and floor";
                let advice = Advice::to("read it as costs").set_to("from", "costs");
                return Err(input.error(place, cause).advising(advice));
            }
            let cause = format!(
                "{} is not a wall, floor or a marker (S starts, G or E ends)",
                quoted(&name_of(symbol))
            );
            let advice = Advice::to("if it is floor, name the walls")
                .set_to("wall-value", names_of(&self.walls));
            return Err(input.error(place, cause).advising(advice));
        }
        if let ([wall], None) = (&self.walls[..], &input.legend.walls)
            && census.on_rim(*wall) == 0
            && census.count(*wall) > 6
            && is_drawn_path(table, *wall, census.count(*wall), |it| self.marker(it))
            && let Some(&other) = census.those(|it| it != *wall && census.fills_rim(it)).first()
        {
            let cause = format!(
                "{} leads from end to end, so it may be the way and not the wall",
                quoted(&name_of(*wall))
            );
            let advice = Advice::to("if so, name the wall").set_to("wall-value", name_of(other));
            return Err(input.error(place(&[*wall]).0, cause).advising(advice));
        }
        if table.height() == 1 && table.width > 64 && !self.walls.is_empty() && !input.is_forced() {
            let cause =
                "this is one long row of tiles: put each row of the maze on a line of its own";
            return Err(input.error(table.place(0, 0), cause));
        }
        Ok(())
    }
}
