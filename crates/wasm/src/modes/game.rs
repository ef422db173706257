//! How a game looks and sounds.

use mazewright::grid::Point;
use mazewright::play::{Facing, Game, Heading};
use mazewright::{Cell, Maze, Side};

use super::activity::Activity;
use super::explored::Explored;
use super::walk::Walk;
use crate::failure::Result;
use crate::inside::Standpoint;
use crate::keys;
use crate::messages::{self, Action, LegendEntry, Shot, State};
use crate::paint::{Painter, Pen};
use crate::terrain::tenths;

pub struct Playing {
    walk: Walk,
    facing: Facing,
    /// Whether it was last seen from inside, where the keys go by the way they look.
    is_inside: bool,
    shift: Point,
    fresh: bool,
    /// What has happened since the last frame.
    news: Option<String>,
}

impl Playing {
    pub fn new(walk: Walk) -> Self {
        let (facing, news) =
            (Facing::onward(walk.game().maze(), walk.game().here()), Some(String::new()));
        Self { walk, facing, is_inside: false, shift: Point::default(), fresh: true, news }
    }

    fn has_slants(&self) -> bool {
        let maze = self.maze(0);
        !self.is_inside && (!maze.layout().plan().grid.is_squares() || maze.has_diagonals())
    }

    /// Lets `turn` play, and has them look the way that they have gone.
    fn play<T>(&mut self, turn: impl FnOnce(&mut Game) -> T) -> Result<T> {
        let before = self.walk.moves();
        let (outcome, shift) = self.walk.play(turn)?;
        let game = self.walk.game();
        if let (true, &[.., from, to]) = (self.walk.moves() > before, game.trail()) {
            // Stairs lead no way in particular, and may end before a wall.
            let is_open = self.facing.side(game.maze(), to).is_some();
            let after_stairs =
                || if is_open { self.facing } else { Facing::onward(game.maze(), to) };
            self.facing = Facing::arriving(game.maze(), from, to).unwrap_or_else(after_stairs);
        }
        self.shift = self.shift + shift;
        Ok(outcome)
    }

    /// The way that a key leads from here. From inside, north is ahead and south is behind.
    fn way(&self, key: Heading) -> Option<Heading> {
        let game = self.walk.game();
        let facing = match key {
            Heading::North if self.is_inside => self.facing,
            Heading::South if self.is_inside => self.facing.reversed(),
            _ => return Some(key),
        };
        let side = facing.side(game.maze(), game.here())?;
        game.ways().into_iter().find(|way| way.1 == side).map(|way| way.0)
    }

    /// Which way a key turns them, if it does: whether to the right.
    fn turn(&self, key: Heading) -> Option<bool> {
        match key {
            Heading::NorthEast | Heading::East | Heading::SouthEast => Some(true),
            Heading::NorthWest | Heading::West | Heading::SouthWest => Some(false),
            _ => None,
        }
        .filter(|_| self.is_inside)
    }

    fn face(&mut self, facing: Facing) -> String {
        self.facing = facing;
        format!("Facing {}. ", facing.heading())
    }

    /// Does what a key for walking asks, and returns the news.
    fn press(&mut self, key: Heading, runs: bool) -> Result<String> {
        let game = self.walk.game();
        if let Some(is_right) = self.turn(key) {
            return Ok(self.face(self.facing.turned(game.maze(), game.here(), is_right)));
        }
        let go = if runs { Game::run } else { Game::go };
        let way = self.way(key);
        let has_moved = self.play(|game| way.is_some_and(|way| go(game, way)))?;
        if has_moved && self.is_inside && key == Heading::South {
            self.facing = self.facing.reversed();
        }
        Ok(wall_unless(has_moved))
    }

    fn hint(&mut self) -> Result<String> {
        let way = self.play(Game::ask_for_hint)??;
        if let (true, &[here, next, ..]) = (self.is_inside, self.walk.game().hint()) {
            self.facing = Facing::leaving(self.maze(0), here, next).unwrap_or(self.facing);
        }
        Ok(way.map_or("No path. ".into(), |way| format!("Go {way}. ")))
    }
}

fn wall_unless(has_moved: bool) -> String {
    if has_moved { "" } else { "A wall. " }.to_owned()
}

impl Activity for Playing {
    fn maze(&self, _: usize) -> &Maze {
        self.walk.game().maze()
    }

    fn ready(&mut self, shot: &Shot) -> Result<()> {
        self.is_inside = shot.inside;
        self.play(|game| game.set_fog(shot.fog || shot.inside))
    }

    fn standpoint(&self) -> Option<Standpoint<'_>> {
        let game = self.walk.game();
        Some(Standpoint {
            walk: game.trail(),
            moves: self.walk.moves(),
            facing: self.facing,
            trail: game.thread(),
            guide: game.hint(),
            walls: 0,
            has_ends: self.has_ends(),
        })
    }

    fn has_ends(&self) -> bool {
        self.walk.place().is_none()
    }

    fn take_shift(&mut self) -> Point {
        std::mem::take(&mut self.shift)
    }

    fn paint(&self, _: usize, painter: &mut Painter) {
        let (game, palette) = (self.walk.game(), painter.palette);
        let look = Explored { game, palette, reveals: game.maze().reveals() };
        if look.reveals {
            painter.picture(&look, game.thread());
        } else {
            painter.cells(&look);
            painter.route(game.thread(), Pen { colour: palette.trail, ..Pen::path(palette) });
        }
        painter.route(game.hint(), Pen { width: 0.13, ..Pen::path(palette) });
        if self.has_ends() && !self.is_inside {
            painter.walker(game.here());
        } else {
            painter.pawn(game.here());
        }
        for (heading, side) in
            game.ways().into_iter().filter(|_| self.has_slants() && !game.is_won())
        {
            painter.key(game.here(), side, keys::letter(heading));
        }
    }

    fn state(&mut self, _: &Shot) -> State {
        let (fresh, news) = (std::mem::take(&mut self.fresh), self.news.take());
        let (game, maze, layout) = (self.walk.game(), self.maze(0), self.maze(0).layout());
        let (here, moves, is_won) = (game.here(), self.walk.moves(), game.is_won());
        let place = self.walk.place();
        let hinted = game.hint().first_chunk().and_then(|&[from, to]| maze.passage_to(from, to));
        let is_open = |key: &&Heading| {
            let way = self.way(**key);
            self.turn(**key).is_some() || !is_won && game.ways().iter().any(|it| Some(it.0) == way)
        };
        let at = layout.centre(here).into();
        let has_key = |heading: &&Heading| match heading {
            Heading::Upstairs | Heading::Downstairs => layout.plan().levels > 1,
            Heading::North | Heading::East | Heading::South | Heading::West => true,
            _ => self.has_slants(),
        };
        let (ink, sign) = if maze.reveals() { ("picture", "tint") } else { ("trail", "line") };
        let mut legend = vec![
            LegendEntry::new("current", "disc", "You"),
            LegendEntry::new(ink, sign, "Your trail"),
        ];
        legend.extend((game.hint().len() > 1).then_some(LegendEntry::new("path", "line", "Hint")));
        State {
            status: match game.shortest() {
                _ if place.is_some() => "Walking without end".to_owned(),
                None => "No path".to_owned(),
                Some(_) if is_won => {
                    format!("Solved in {moves} {}", if moves == 1 { "move" } else { "moves" })
                }
                Some(_) if hinted == Some(Side::UP) => "Hint: go upstairs".to_owned(),
                Some(_) if hinted == Some(Side::DOWN) => "Hint: go downstairs".to_owned(),
                Some(_) if maze.reveals() => "Find the goal, and a picture appears".to_owned(),
                Some(_) => "Find the goal".to_owned(),
            },
            legend,
            follow: news.as_ref().map(|_| at),
            spoken: news.filter(|_| !is_won).map(|news| {
                let at = place.map_or(layout.address(here).to_string(), |(chunk, at)| {
                    format!("{at} of chunk {chunk}")
                });
                format!("{news}At {at}. {}", keys::open_ways(maze, here))
            }),
            game: Some(messages::Game {
                at,
                moves,
                fresh,
                reveals: maze.reveals(),
                keys: Heading::ALL
                    .iter()
                    .filter(has_key)
                    .map(|&it| (it.name(), keys::letter(it)))
                    .collect(),
                open: Heading::ALL.iter().filter(is_open).map(|key| key.name()).collect(),
                shortest: game.shortest().filter(|_| is_won),
                cost: game.cost().filter(|_| place.is_none()).map(tenths),
                place: place.map(|(chunk, at)| (chunk.to_string(), at.to_string())),
                least_cost: game.least_cost().map(tenths),
            }),
            ..State::default()
        }
    }

    fn act(&mut self, action: Action, _: Cell) -> Result<()> {
        let game = self.walk.game();
        let news = match action {
            Action::Walk { heading, run } => Some(self.press(heading.parse()?, run)?),
            Action::Face { angle } => {
                Some(self.face(Facing::at_angle(angle).settled(game.maze(), game.here())))
            }
            Action::Swipe { by } => {
                Some(wall_unless(self.play(|game| game.run_toward(by.into()))?))
            }
            Action::Drag { to } => {
                let target = game.maze().layout().cell_at(to.into());
                self.play(|game| target.is_some_and(|cell| game.approach(cell)))?.then(String::new)
            }
            Action::Hint if self.has_ends() => Some(self.hint()?),
            Action::TakeBack => self.play(Game::take_back)?.then(|| "Taken back. ".into()),
            Action::Restart => {
                self.walk.restart();
                self.facing = Facing::onward(self.maze(0), self.walk.game().here());
                self.fresh = true;
                Some(String::new())
            }
            _ => None,
        };
        self.news = news.or(self.news.take());
        Ok(())
    }
}
