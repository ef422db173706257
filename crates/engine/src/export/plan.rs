//! What is to be written: its format, its name, and which settings that leaves in use.

use std::path::{Path, PathBuf};

use mazewright::grid::Wrap;
use mazewright::note::{Advice, Note};
use mazewright::settings::choices;
use mazewright::{Cell, Maze, Random};
use mazewright_formats::picture::{Encoding, Kind, Picture};
use mazewright_formats::read::InputFormat;
use mazewright_formats::recording;
use mazewright_formats::write::{self, Format, SetFormat, Style};

use crate::applies::{Context, Drawing, Medium, Part};
use crate::error::{Error, ErrorKind, Result};
use crate::file;
use crate::job::{Job, Topic};
use crate::mouse;
use crate::request::Request;
use crate::source::Loaded;

/// How a request's maze is to be written. Make it first: it refuses what it can before any slow work.
#[derive(Debug)]
pub struct Export<'a> {
    pub(super) request: &'a Request,
    pub(super) name: Option<PathBuf>,
    /// None if neither a setting nor the name says.
    pub(super) format: Option<Format>,
    /// How the solution is written on the maze's own picture, if that was asked for or would do.
    pub(super) on_picture: Option<Encoding>,
    pub(super) style: Style,
    /// Whether the file is the run of an algorithm of one's own, and not only its maze.
    pub(super) is_recording: bool,
}

impl<'a> Export<'a> {
    /// The value of `format` that asks [`Job::Export`] for the solution on the maze's own picture.
    /// [`Job::Solve`] does that for any PNG or JPEG.
    pub const ORIGINAL: &'static str = "original";

    /// The value of `format` that asks for the recording that was [loaded](Loaded::recording).
    pub const RECORDING: &'static str = "recording";

    /// Writes to a file with this name, or else to a stream.
    pub fn new(request: &'a Request, name: Option<&Path>) -> Result<Self> {
        if let Some(set) = Self::set_format(request, name) {
            return Err(Error::unsupported(format!(
                "{set} holds a set of mazes, and only a batch writes it"
            )));
        }
        let (job, extension) = (request.job(), name.and_then(file::extension));
        let is_recording = match request.get("format") {
            Some(format) => format == Self::RECORDING,
            None => extension.as_deref() == Some(recording::EXTENSION),
        };
        if is_recording && job == Job::Batch {
            return Err(no_recording());
        }
        let (format, on_picture) = match (request.get("format"), extension.as_deref()) {
            _ if is_recording => (Some(Format::Maze), None),
            (Some(Self::ORIGINAL), _) if job == Job::Export => (None, Some(Encoding::Png)),
            (Some(format), _) => (Some(format_named(format, job)?), None),
            (None, Some("jpg" | "jpeg")) => (None, Some(Encoding::Jpeg)),
            (None, Some("jsonl" | "ndjson")) if job == Job::Batch => (Some(Format::Maze), None),
            (None, None) if job == Job::Batch && file::pattern(name).is_none() => {
                (Some(Format::Maze), None)
            }
            (None, Some(extension)) => (Some(format_of(extension, job)?), None),
            (None, None) => (None, None),
        };
        if on_picture.is_some() && !matches!(job, Job::Solve | Job::Export) {
            return Err(no_picture());
        }
        let would_do = (job == Job::Solve && format == Some(Format::Png)).then_some(Encoding::Png);
        let mut style: Style = request.parse(Topic::Drawing)?;
        [style.start_icon, style.goal_icon, style.font] = request.artwork();
        style.solve = request.solve_options(None)?;
        let name = name.map(Path::to_owned);
        Ok(Self { request, name, format, on_picture: on_picture.or(would_do), style, is_recording })
    }

    /// The format for a whole set of mazes, if a setting or the name asks for one.
    pub(crate) fn set_format(request: &Request, name: Option<&Path>) -> Option<SetFormat> {
        match request.get("format") {
            Some(format) => format.parse().ok(),
            None => file::extension(name?)?.parse().ok(),
        }
    }

    /// The format, if a setting or the name says.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// Whether it is a recording that is to be written, which a run that had a fault has too.
    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    /// Whether a file or a format was asked for.
    pub fn is_asked_for(&self) -> bool {
        self.name.is_some() || self.format.is_some() || self.on_picture.is_some()
    }

    /// Names the file after its maze, for a front end that does not ask its user.
    pub fn name_after(&mut self, maze: &Maze, is_solved: bool) {
        let format = self.format.unwrap_or(if self.on_picture.is_some() {
            Format::Png
        } else {
            Format::Text
        });
        let seed = maze.recipe().map(|recipe| format!("-{}", recipe.seed));
        // A browser renames a second file of one name, and the map would then find another's tiles.
        let tag = (format == Format::Tiled).then(|| {
            let style =
                self.request.pairs(Topic::Drawing).flat_map(|it| it.0.bytes().chain(it.1.bytes()));
            format!("-{:06x}", style.map(u64::from).fold(maze.fingerprint(), Random::derive) >> 40)
        });
        let parts = [seed, tag, is_solved.then(|| "-solved".into())].map(Option::unwrap_or_default);
        let extension = if self.is_recording { recording::EXTENSION } else { format.extension() };
        self.name = Some(format!("maze{}.{extension}", parts.concat()).into());
    }

    /// The path that `solution` asks for, if it was given. The solution is all that is drawn on a
    /// maze's own picture, so that asks too.
    pub fn path(&self, loaded: &Loaded) -> Result<Option<Vec<Cell>>> {
        if !self.wants_path()? {
            return Ok(None);
        }
        let solution = self.request.solve(loaded)?;
        if solution.path.is_empty() {
            return Err(Error::unsupported(format!("{solution}, so there is no solution to draw")));
        }
        Ok(Some(solution.path))
    }

    /// Tells of the settings that have no effect on this maze's file. [`files`](Self::files) does
    /// this itself.
    pub fn review_settings(&self, loaded: &Loaded, has_path: bool) -> Result<()> {
        self.request.review(&Context::Drawing(self.drawing(loaded, has_path)?));
        Ok(())
    }

    /// The keys of the settings that would have an effect on this maze's file, for a form to show.
    pub fn settings_in_use(&self, loaded: &Loaded) -> Result<Vec<&'static str>> {
        // A font may be chosen before the title that needs it is typed.
        let mut drawing = self.drawing(loaded, self.wants_path()?)?;
        drawing.missing.retain(|&part| part != Part::Words);
        Ok(Context::Drawing(drawing).in_use(self.request.job()))
    }

    /// Whether asking for the solution changes this maze's file.
    pub(crate) fn can_hide_solution(&self, loaded: &Loaded) -> Result<bool> {
        Ok(Context::Drawing(self.drawing(loaded, true)?)
            .obstacle(Topic::Output, "solution")
            .is_none())
    }

    /// Tells of what the format does not hold, once it has taken the maze.
    pub(super) fn tell_losses(&self, loaded: &Loaded, has_path: bool) -> Result<()> {
        let (request, format) = (self.request, self.format.unwrap_or_default());
        request.tell_all(mouse::misreadings(format, &loaded.maze, has_path));
        // A solution that was asked for by name has been told of by name.
        let has_path = has_path && !request.is_on("solution")?;
        let is_of_ends = |note: &Note| {
            note.advice.iter().flat_map(|it| &it.settings).any(|setting| setting.key == "start")
        };
        let had_no_ends = loaded.format == Some(InputFormat::MovingAi)
            && request.get("start").or(request.get("goal")).is_none();
        for mut loss in write::losses(format, &loaded.maze, has_path, &self.style) {
            if is_of_ends(&loss) && had_no_ends {
                continue;
            }
            // One maze's ends are not the next's.
            if is_of_ends(&loss) && request.job() == Job::Batch {
                loss.advice = Some(Advice::to("keep them").set_to("format", Format::Maze));
            }
            request.tell(loss);
        }
        Ok(())
    }

    pub(super) fn medium(&self, loaded: &Loaded) -> Result<Medium> {
        let kind = loaded.picture.as_ref().map(Picture::kind);
        Ok(match (self.format, self.on_picture, kind) {
            (_, Some(_), Some(_)) => Medium::Original,
            (None, Some(_), None) => return Err(no_picture()),
            (Some(Format::Pdf), _, Some(Kind::Pixels)) => Medium::Photo,
            (Some(Format::Png), ..) if write::writes_pixel_tiles(&loaded.maze, &self.style) => {
                Medium::PixelTiles
            }
            (format, ..) => Medium::Format(format.unwrap_or_default()),
        })
    }

    fn wants_path(&self) -> Result<bool> {
        Ok(self.request.is_on("solution")? || self.on_picture.is_some())
    }

    fn drawing(&self, loaded: &Loaded, has_path: bool) -> Result<Drawing> {
        let (maze, get) = (&loaded.maze, |key| self.request.get(key));
        let has_marks =
            !get("marks").is_some_and(|marks| marks.trim().eq_ignore_ascii_case("none"));
        let [start_icon, goal_icon] = ["start-icon", "goal-icon"].map(|key| get(key).is_some());
        let start_picture = start_icon || get("start-figure").is_some();
        let goal_picture = goal_icon || get("goal-figure").is_some();
        let parts = [
            (Part::Path, has_path),
            (Part::Stroke, !maze.reveals()),
            (Part::Lines, !maze.is_tile_map()),
            (Part::Seam, maze.layout().plan().wrap.is_some_and(|wrap| wrap != Wrap::Y)),
            (Part::Flatness, !self.style.is_cylinder(maze)),
            (
                Part::Words,
                get("title").is_some() || maze.layout().plan().levels > 1 || maze.has_terrain(),
            ),
            (Part::Conversions, self.style.uses_dpi(self.format.unwrap_or_default())),
            (Part::Marks, !(start_picture && goal_picture)),
            (Part::StartFigure, !start_icon),
            (Part::GoalFigure, !goal_icon),
            (Part::StartMark, has_marks && !start_picture),
            (Part::GoalMark, has_marks && !goal_picture),
        ];
        let missing = parts.into_iter().filter(|part| !part.1).map(|part| part.0).collect();
        Ok(Drawing { medium: self.medium(loaded)?, missing })
    }
}

pub(super) fn no_recording() -> Error {
    Error::unsupported("a recording is written only of a solver or a generator of one's own")
}

fn no_picture() -> Error {
    Error::unsupported("a JPEG is written only of a solution on a picture: use .png")
}

fn format_named(name: &str, job: Job) -> Result<Format> {
    name.parse().map_err(|_| {
        let names = job.setting("format").map_or_else(Format::names, |it| (it.1.choices)());
        mazewright::Error::bad_value("format", name, choices(names)).into()
    })
}

fn format_of(extension: &str, job: Job) -> Result<Format> {
    Format::from_extension(extension).ok_or_else(|| {
        let mut known: Vec<String> =
            Format::ALL.iter().map(|format| format!(".{}", format.extension())).collect();
        if job == Job::Batch {
            known.extend(SetFormat::ALL.iter().map(|format| format!(".{format}")));
            known.push(".jsonl".into());
        }
        known.sort();
        known.dedup();
        let text = format!("no format has the extension .{extension}: use {}", choices(known));
        Error::new(ErrorKind::BadValue, text).with(Advice::to("or name one").set("format"))
    })
}
