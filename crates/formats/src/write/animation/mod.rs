//! GIF: the carving and the solving, at a chosen length.

mod film;
mod script;

use std::io::{BufWriter, Write};

use film::{Film, Swatches};
use mazewright::recording::Recording;
use mazewright::timeline::Timeline;
use mazewright::{Cell, Grid, Mark, Maze, Phase};

use super::framing::{Framing, cell_for};
use super::pixel_canvas::PixelCanvas;
use super::{Style, limits};
use crate::Result;
use crate::scene::canvas::{Canvas, Viewed};
use crate::scene::colour::Palette;
use crate::scene::path::Path;
use crate::scene::{self, Scene, Tints};

const SECONDS: f64 = 10.0;
/// How many frames are looked at to choose the file's colours.
const SAMPLES: usize = 12;
/// How many shades show the order in which a solver reached the cells.
const SHADES: usize = 24;

pub(super) fn write(out: &mut dyn Write, maze: &Maze, style: &Style) -> Result<()> {
    animate(out, maze, style, || match maze.recipe() {
        Some(recipe) => Timeline::carving(recipe, Some(&style.solve)),
        None => Timeline::solving(maze.clone(), &style.solve),
    })
}

/// Writes a GIF of `recording`. A generator's maze is then solved as `style` says.
pub fn recording_gif(out: &mut dyn Write, recording: &Recording, style: &Style) -> Result<()> {
    let out = &mut BufWriter::new(out);
    animate(out, recording.maze(), style, || Timeline::replaying(recording, Some(&style.solve)))?;
    Ok(out.flush()?)
}

fn animate(
    out: &mut dyn Write,
    maze: &Maze,
    style: &Style,
    timeline: impl FnOnce() -> mazewright::Result<Timeline>,
) -> Result<()> {
    let cells = maze.layout().slots() as u64;
    mazewright::limits::check("cells in a gif", cells, limits::GIF_CELLS)?;
    let framing = Framing::new(maze, style, cell_for(maze, 800.0, 4.0, 28.0), 96.0)?;
    mazewright::limits::check(
        "pixels along a side of a gif",
        framing.width.max(framing.height),
        limits::GIF_SIDE,
    )?;
    framing.design.check_title()?;
    let mut timeline = timeline()?;
    timeline.explore(u64::MAX)?;
    let shots = script::shots(&timeline, style.duration.unwrap_or(SECONDS), cells);

    let mut canvas =
        PixelCanvas::new(framing.width as u32, framing.height as u32, &framing.design.assets.font)?;
    let mut swatches = Swatches::default();
    for shot in shots.iter().rev().step_by(shots.len().div_ceil(SAMPLES)) {
        timeline.seek(shot.step)?;
        draw(&mut canvas, &framing, &timeline)?;
        swatches.count(&canvas.pixmap);
    }
    let mut film = Film::begin(out, &canvas.pixmap, swatches)?;
    for shot in shots {
        timeline.seek(shot.step)?;
        draw(&mut canvas, &framing, &timeline)?;
        film.add(&canvas.pixmap, shot.hundredths)?;
    }
    film.end()
}

fn draw(canvas: &mut PixelCanvas, framing: &Framing, timeline: &Timeline) -> Result<()> {
    let (frame, palette) = (timeline.frame(), &framing.design.palette);
    let scene = Scene::new(frame.maze(), frame.path(), &framing.design)?;
    let scene = scene.under_way(tints(timeline, palette), frame.phase() == Phase::Carving);
    canvas.clear(Some(palette.background));
    scene.draw(canvas, framing.view, framing.bounds())?;
    let Some(cell) = frame.current().filter(|_| frame.phase() < Phase::Tracing) else {
        return Ok(());
    };
    let layout = frame.maze().layout();
    let dot =
        Path::with(|path| path.circle(layout.centre(cell), 0.62 * scene::radius(layout, cell)));
    Viewed { canvas, view: framing.view }.fill(&dot, palette.solution)
}

/// What each cell is to the algorithm. A solver leaves a gradient behind, from first to last.
fn tints<'a>(timeline: &'a Timeline, palette: &Palette) -> Tints<'a> {
    const ACTIVE: usize = SHADES;
    const FRONTIER: usize = SHADES + 1;
    const RULED_OUT: usize = SHADES + 2;
    let mut colours = palette.heat_shades(SHADES);
    let wash = |share| palette.background.mixed(palette.solution, share);
    colours.extend([wash(0.3), wash(0.65), palette.shadow()]);

    let frame = timeline.frame();
    let begins =
        |phase| timeline.phases().iter().find(|known| known.0 >= phase).map_or(0, |known| known.1);
    let (first, last) = (begins(Phase::Searching), begins(Phase::Tracing));
    let shade = move |cell: Cell| {
        let step = timeline.reached_at(cell)?.clamp(first, last) - first;
        Some((step * (SHADES as u64 - 1) / (last - first).max(1)) as usize)
    };
    let tint = move |cell| match frame.mark(cell) {
        Mark::Unseen => None,
        Mark::RuledOut => Some(RULED_OUT),
        Mark::Active if frame.phase() < Phase::Tracing => Some(ACTIVE),
        Mark::Frontier if frame.phase() < Phase::Tracing => Some(FRONTIER),
        _ if frame.phase() < Phase::Searching => None,
        _ => shade(cell),
    };
    Tints { colours, of: Box::new(tint) }
}
