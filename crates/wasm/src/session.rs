//! One open maze, in one mode.

use mazewright::grid::Point;
use mazewright::play::Heading;
use mazewright::recording::{Recording, Role};
use mazewright::{Cell, Maze, Recipe, Settings, Solver};
use mazewright_engine::{Input, Job, Request, Source};
use mazewright_formats::link::pack;
use mazewright_formats::model::Spot;
use mazewright_formats::picture::Kind;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::about::About;
use crate::backdrop::Backdrop;
use crate::failure::{Failure, Note, Result};
use crate::inside::{Follower, Scenery};
use crate::link::{FILE, Link, Mode};
use crate::messages::{Action, Blanks, LegendEntry, MazePoint, Pointed, Shot, State};
use crate::modes::{self, Activity};
use crate::own::{self, Judgement, Run};
use crate::paint::{CentreLine, Painter, Raster};
use crate::painted_mask::painted_mask;
use crate::racers::Guest;
use crate::saved::{self, Saved};
use crate::{host, keys, terrain};

/// How far an end that is dropped on a wall may slide to find floor, in corridors.
const SLIDE: i32 = 12;
/// CSS pixels across a corridor of the small map.
const MAP_SCALE: f64 = 13.0;

/// What a pane keeps from frame to frame.
#[derive(Default)]
struct Pane {
    raster: Raster,
    centre_line: Option<CentreLine>,
}

/// One open maze, in one mode.
#[wasm_bindgen]
pub struct Session {
    link: Link,
    source: Source,
    has_file: bool,
    solver: Solver,
    /// The run of the page's code, if that has a place here, or else the one in the file.
    recording: Option<Recording>,
    notes: Vec<Note>,
    activity: Box<dyn Activity>,
    panes: Vec<Pane>,
    shot: Shot,
    follower: Follower,
    shift: Point,
    cursor: Option<Cell>,
    /// Whether keys have moved the cursor since the last frame.
    cursor_moved: bool,
    /// The end that is being dragged, and where it is held.
    carried: Option<(usize, Cell)>,
}

#[wasm_bindgen]
impl Session {
    /// Opens what a link's fragment names, or `file` as the fragment says. A `run` that was made
    /// on another maze is left out.
    #[wasm_bindgen(constructor)]
    pub fn new(
        fragment: &str,
        file: Option<Box<[u8]>>,
        run: Option<Ts<Run>>,
        blanks: &Ts<Blanks>,
    ) -> Result<Self> {
        let run = run.map(|run| run.to_rust()).transpose()?;
        Self::open(fragment, file.as_deref(), run.as_ref(), &blanks.to_rust()?)
    }

    /// What stays the same from frame to frame.
    pub fn about(&self) -> Result<Ts<About>> {
        let mut about = About::new(&self.link, &self.source, self.maze(), self.solver)?;
        (about.panes, about.notes) = (self.activity.panes(), self.notes.clone());
        if let Some(picture) = self.source.picture().filter(|_| self.has_file) {
            about.from_picture = true;
            about.on_picture = !matches!(self.link.mode, Mode::Edit | Mode::Play)
                && picture.kind() == Kind::Pixels;
        }
        if let Some(recording) = &self.recording {
            about.judgement = Some(Judgement::of(recording, &self.link));
            if self.link.takes_code() && recording.role() == Role::Generator {
                about.own_maze = pack(recording.maze()).ok();
                let keys = Recipe::ALL.iter().map(|setting| setting.key);
                about.unused.extend(keys.filter(|key| Request::refuses_with_own_generator(key)));
            }
        }
        Ok(about.into_ts()?)
    }

    /// The picture that the maze was found in.
    pub fn backdrop(&self) -> Result<Option<Backdrop>> {
        self.source.picture().map(Backdrop::of).transpose()
    }

    /// Runs a little way ahead, and returns whether there is more to do.
    pub fn explore(&mut self) -> Result<bool> {
        self.activity.explore()
    }

    /// Readies a frame, and returns how many panes it has.
    pub fn begin_frame(&mut self, shot: &Ts<Shot>) -> Result<usize> {
        self.shot = shot.to_rust()?;
        self.activity.ready(&self.shot)?;
        self.shift = self.activity.take_shift();
        let view = &mut self.shot.view;
        (view.left, view.top) =
            (view.left - self.shift.x * view.scale, view.top - self.shift.y * view.scale);
        if let Some(standpoint) = self.activity.standpoint().filter(|_| self.shot.inside) {
            let here = self.activity.maze(0).layout().centre(standpoint.here());
            self.shot.view.centre_on(here, MAP_SCALE);
        }
        Ok(self.panes.len())
    }

    /// The display list of one pane.
    pub fn paint(&mut self, pane: usize) -> Result<Vec<f32>> {
        let (maze, path) = (self.activity.maze(pane), self.activity.path(pane));
        let Pane { raster, centre_line } = &mut self.panes[pane];
        let mut painter =
            Painter::new(maze, self.shot.view, &self.shot.palette, self.shot.bare, raster);
        if let Some(picture) = self.source.picture().filter(|_| self.shot.bare && !path.is_empty())
        {
            painter.keep_to(match centre_line {
                Some(line) => line,
                None => centre_line.insert(CentreLine::new(picture, maze, path)?),
            });
        }
        self.activity.paint(pane, &mut painter);
        painter.stairs();
        if self.activity.has_ends() {
            painter.ends(self.carried);
        }
        if let Some(standpoint) = self.activity.standpoint().filter(|_| self.shot.inside) {
            painter.gaze(standpoint.here(), standpoint.facing.direction());
        }
        if let Some(cell) = self.cursor {
            painter.ring(cell, self.shot.palette.wall);
        }
        Ok(painter.finish())
    }

    /// The raster that the pane's display list lays down, if it has one.
    pub fn pixels(&self, pane: usize) -> js_sys::Uint32Array {
        self.panes[pane].raster.pixels().into()
    }

    /// All that goes with the frame but its picture.
    pub fn state(&mut self) -> Result<Ts<State>> {
        let mut state = self.activity.state(&self.shot);
        let (maze, layout) = (self.activity.maze(0), self.activity.maze(0).layout());
        state.unsettled |= self.panes.iter().any(|pane| pane.raster.is_rough());
        state.ends = ends(maze).map(|end| layout.centre(end).into()).collect();
        let mut legend = vec![
            LegendEntry::new("start", "start", "Start"),
            LegendEntry::new("goal", "goal", "Goal"),
        ];
        legend.retain(|_| self.activity.has_ends());
        state.shift = (self.shift != Point::default()).then(|| self.shift.into());
        match self.activity.standpoint().filter(|_| self.shot.inside) {
            Some(standpoint) => state.stance = Some(self.follower.stance(maze, &standpoint)),
            None => self.follower = Follower::default(),
        }
        if layout.plan().levels > 1 {
            legend.extend([
                LegendEntry::new("wall", "up", "Upstairs"),
                LegendEntry::new("wall", "down", "Downstairs"),
            ]);
        }
        legend.extend(terrain::legend(maze));
        state.legend.splice(..0, legend);
        if let Some(cell) = self.cursor {
            let (at, facts) = (layout.centre(cell).into(), self.activity.facts(cell));
            let cost =
                maze.has_terrain().then(|| format!(", which costs {}", maze.cell_cost(cell)));
            let name = format!("Cell {}{}", layout.address(cell), cost.unwrap_or_default());
            let words = [vec![name], facts.clone()].concat();
            if std::mem::take(&mut self.cursor_moved) {
                state.follow = Some(at);
                state.spoken =
                    Some(format!("{}. {}", words.join(". "), keys::open_ways(maze, cell)));
            }
            state.pointed = (!facts.is_empty()).then(|| Pointed { at, words: words.join("\n") });
        }
        Ok(state.into_ts()?)
    }

    /// Notes a change to a key that only says how the maze is shown, for the links that are saved.
    pub fn amend(&mut self, key: &str, value: String) -> Result<()> {
        if Recipe::has(key) {
            return self.link.set(key, value);
        }
        self.link.put(key, (!value.is_empty()).then_some(value));
        Ok(())
    }

    /// What is near an eye, for the view from inside: the lines on the floor, or all the rest.
    pub fn scenery(&mut self, across: f64, up: f64, along: f64, lines: bool) -> Scenery {
        let (maze, eye) = (self.activity.maze(0), Spot::new(Point::new(across, along), up));
        let standpoint = self.activity.standpoint();
        standpoint.map(|it| self.follower.scenery(maze, &it, eye, lines)).unwrap_or_default()
    }

    /// Does what the user did.
    pub fn act(&mut self, action: &Ts<Action>) -> Result<()> {
        let cursor = self.cursor.unwrap_or(self.maze().start());
        match action.to_rust()? {
            Action::Point { at } => {
                self.cursor = at.and_then(|at| self.maze().layout().cell_at(at.into()));
                self.carried = None;
            }
            Action::Cursor { heading } => {
                self.cursor =
                    heading.parse::<Heading>()?.next_cell(self.maze(), cursor).or(Some(cursor));
                self.cursor_moved = true;
            }
            Action::Carry { end, at } => {
                self.carried =
                    floor_near(self.maze(), end, at).map(|cell| (end, cell)).or(self.carried);
            }
            action => {
                self.cursor_moved =
                    matches!(action, Action::Toggle { .. } | Action::Tap { at: None, .. });
                self.cursor = self.cursor_moved.then_some(cursor);
                self.activity.act(action, cursor)?;
            }
        }
        Ok(())
    }

    /// The maze with its edits, if there are any since it was last saved.
    pub fn save(&mut self) -> Result<Option<Saved>> {
        if !self.activity.take_edited() {
            return Ok(None);
        }
        let kept;
        (self.link, kept) = saved::save(&self.link, self.maze())?;
        self.has_file = false;
        Ok(Some(kept))
    }

    /// The same maze with one end elsewhere, unless `to` is nowhere. It has a file only if it needs
    /// another than the present one.
    pub fn with_end_moved(&self, end: usize, to: &Ts<MazePoint>) -> Result<Option<Saved>> {
        let mut maze =
            if self.link.mode == Mode::Edit { self.maze().clone() } else { self.source.maze()? };
        let Some(cell) = floor_near(&maze, end, to.to_rust()?) else { return Ok(None) };
        let moved =
            ends(&maze).enumerate().map(|(index, old)| if index == end { cell } else { old });
        let addresses: Vec<_> = moved.map(|cell| maze.layout().address(cell)).collect();
        if self.has_file {
            let mut link = self.link.clone();
            (link.recipe.start, link.recipe.goals) = (Some(addresses[0]), addresses[1..].to_vec());
            return Ok(Some(Saved { fragment: link.fragment()?, file: None }));
        }
        maze.set_ends(Some(addresses[0]), &addresses[1..])?;
        Ok(Some(saved::save(&self.link, &maze)?.1))
    }

    /// The maze whole, as the value of a link's `maze`, unless it is too large for one.
    pub fn packed(&self) -> Result<Option<String>> {
        let is_custom = self.link.is_custom();
        Ok(if is_custom { self.link.packed.clone() } else { pack(&self.source.maze()?).ok() })
    }

    /// The solid cells, or all the others, as the value of `mask`.
    pub fn painted_mask(&self, inside: bool) -> Result<String> {
        painted_mask(self.maze(), inside)
    }
}

impl Session {
    pub(crate) fn open(
        fragment: &str,
        file: Option<&[u8]>,
        run: Option<&Run>,
        blanks: &Blanks,
    ) -> Result<Self> {
        let mut link = Link::parse(fragment)?;
        link.fill_in(blanks)?;
        // A solver that a link names takes the place of a recorded one, but not of its lane.
        if link.guest() == Some(Guest::Recording) {
            link.put("solver", None);
        }
        let is_watched = !matches!(link.mode, Mode::Edit | Mode::Play | Mode::Code);
        let request = link.request(if is_watched { Job::Watch } else { Job::Export })?;
        let source = match link.input(file)? {
            input if cfg!(feature = "files") => request.open(input)?,
            Input::File { .. } => {
                return Err(Failure::new("this build of the engine reads no files"));
            }
            _ => request.open_link(link.packed.as_deref())?,
        };
        let has_file = file.is_some() && link.get(FILE).is_some();
        if let Some(loaded) = source.read().filter(|_| has_file) {
            // So that the link gives the same maze to someone who has not got the file.
            link.pack(&loaded.maze);
        }
        let in_file = source.read().and_then(|loaded| request.recorded(loaded)).cloned();
        let is_solved = in_file.as_ref().is_some_and(|it| it.role() == Role::Solver);
        let recording = if !cfg!(feature = "files") {
            None
        } else if link.takes_code() {
            own::recording(&link, &source, run)?
        } else if let Some(racers) = link.race().filter(|it| it.guest.is_some()) {
            std::iter::successors(in_file, |it| it.carving().cloned())
                .find(|it| it.role() == racers.role())
        } else {
            in_file
        };
        if link.guest() == Some(Guest::Recording) && recording.is_none() {
            let text = "no recording of this maze is open, so built-in algorithms race instead";
            request.tell(mazewright::note::Note::doubt(text));
            link.racers = None;
            link.put("race", None);
        }
        let activity = modes::begin(&mut link, &request, &source, recording.as_ref())?;
        let solver = if is_solved || link.mode == Mode::Code {
            Solver::Own
        } else {
            let solver = request.solve_options(source.read())?.solver_for(activity.maze(0));
            link.put("solver", Some(solver.to_string()));
            solver
        };
        Ok(Self {
            panes: activity.panes().iter().map(|_| Pane::default()).collect(),
            link,
            source,
            has_file,
            solver,
            recording,
            notes: host::notes(&request),
            activity,
            shot: Shot::default(),
            follower: Follower::default(),
            shift: Point::default(),
            cursor: None,
            cursor_moved: false,
            carried: None,
        })
    }

    fn maze(&self) -> &Maze {
        self.activity.maze(0)
    }
}

fn ends(maze: &Maze) -> impl Iterator<Item = Cell> {
    std::iter::once(maze.start()).chain(maze.goals().iter().copied())
}

/// Where `end` lands if it is dropped at `point`: on floor that no other end has.
fn floor_near(maze: &Maze, end: usize, point: MazePoint) -> Option<Cell> {
    let own = ends(maze).nth(end);
    let offsets = (-SLIDE..=SLIDE).flat_map(|x| (-SLIDE..=SLIDE).map(move |y| (x, y)));
    let cells = offsets.filter_map(|(x, y)| {
        let cell = maze.layout().cell_at(Point::from(point) + Point::new(x.into(), y.into()))?;
        let is_free = maze.contains(cell) && (Some(cell) == own || !maze.ends().contains(cell));
        is_free.then_some((x * x + y * y, cell))
    });
    cells.min().map(|(_, cell)| cell)
}
