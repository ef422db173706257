//! Small SVG pictures of what no file format shows: an algorithm's state, and a grid's addresses.

use std::fmt::Write;

use anyhow::Result;
use mazewright::grid::{Edge, Point};
use mazewright::timeline::{Frame, Timeline};
use mazewright::{Cell, Mark, Maze, Phase};

const INK: &str = "#1f2937";
const CURRENT: &str = "#d9560b";
const GAP: f64 = 1.5;
const LEGEND_HEIGHT: f64 = 1.6;

fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::Visited => "#cfe3f7",
        Mark::Frontier => "#f7d774",
        Mark::Active => "#b9a5ec",
        Mark::RuledOut => "#c5c9d0",
        _ => "#fff",
    }
}

fn svg(size: Point, pixels: f64, body: &str) -> String {
    let Point { x, y } = size + Point::new(0.6, 0.6);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.0}\" height=\"{:.0}\" viewBox=\"-0.3 -0.3 {x:.2} {y:.2}\" font-family=\"sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\
         <rect x=\"-0.3\" y=\"-0.3\" width=\"{x:.2}\" height=\"{y:.2}\" fill=\"#fff\"/>{body}</svg>\n",
        x * pixels,
        y * pixels
    )
}

fn xy(point: Point) -> String {
    let short = |length: f64| (length * 100.0).round() / 100.0;
    format!("{} {}", short(point.x), short(point.y))
}

/// Text is set at a hundred times its size and scaled down, since renderers round tiny fonts badly.
fn text(at: Point, size: f64, anchor: &str, words: &str) -> String {
    format!(
        "<text transform=\"translate({}) scale(0.01)\" dy=\"0.35em\" font-size=\"{}\" text-anchor=\"{anchor}\" fill=\"{INK}\">{words}</text>",
        xy(at),
        size * 100.0
    )
}

fn line(edge: &Edge) -> String {
    let Some(hub) = edge.around else { return format!("M{}L{}", xy(edge.from), xy(edge.to)) };
    let (radius, is_outer) =
        (hub.distance(edge.from), edge.outward().dot(edge.middle() - hub) > 0.0);
    format!(
        "M{}A{} 0 0 {} {}",
        xy(edge.from),
        xy(Point::new(radius, radius)),
        u8::from(is_outer),
        xy(edge.to)
    )
}

fn walls(maze: &Maze, width: f64) -> String {
    let is_drawn = |cell: Cell, edge: &Edge| {
        !maze.is_open(cell, edge.side)
            && (maze.layout().outer_sides(cell).contains(edge.side)
                || maze.follow(cell, edge.side) > cell)
    };
    let edges = maze
        .cells()
        .flat_map(|cell| maze.layout().edges(cell).filter(move |edge| is_drawn(cell, edge)));
    format!(
        "<path fill=\"none\" stroke=\"{INK}\" stroke-width=\"{width}\" d=\"{}\"/>",
        edges.map(|edge| line(&edge)).collect::<String>()
    )
}

pub fn addresses(maze: &Maze) -> Result<String> {
    let mut body = walls(maze, 0.03);
    for cell in maze.cells() {
        write!(
            body,
            "{}",
            text(
                maze.layout().centre(cell),
                0.27,
                "middle",
                &maze.layout().address(cell).to_string()
            )
        )?;
    }
    Ok(svg(maze.layout().bounds().max, 40.0, &body))
}

/// A run at `share` of the way to the phase `until`, and at its end, with a legend.
pub fn two_moments(mut timeline: Timeline, share: f64, until: Phase) -> Result<String> {
    timeline.explore(u64::MAX)?;
    let last = timeline.phases().iter().find(|phase| phase.0 >= until).map_or(0, |phase| phase.1);
    let size = timeline.frame().maze().layout().bounds().max;
    let mut body = String::new();
    for (left, step) in [(0.0, (last as f64 * share) as u64), (size.x + GAP, u64::MAX)] {
        timeline.seek(step)?;
        write!(body, "<g transform=\"translate({left})\">{}</g>", moment(timeline.frame())?)?;
    }
    let mut at = Point::new(0.0, size.y + LEGEND_HEIGHT * 0.65);
    for &(mark, meaning) in timeline.frame().lesson().marks {
        write!(body, "<path fill=\"{}\" d=\"M{}m0 -0.4h0.8v0.8h-0.8z\"/>", colour(mark), xy(at))?;
        body += &text(at + Point::new(1.1, 0.0), 0.75, "start", meaning);
        at.x += 2.2 + 0.42 * meaning.len() as f64;
    }
    Ok(svg(Point::new(2.0 * size.x + GAP, size.y + LEGEND_HEIGHT), 17.0, &body))
}

/// One frame of a square maze.
fn moment(frame: &Frame) -> Result<String> {
    let (maze, layout) = (frame.maze(), frame.maze().layout());
    let square =
        |cell: Cell| format!("M{}h1v1h-1z", xy(layout.centre(cell) - Point::new(0.5, 0.5)));
    let mut body = String::new();
    for &(mark, _) in frame.lesson().marks {
        let cells: String =
            maze.cells().filter(|&cell| frame.mark(cell) == mark).map(square).collect();
        write!(body, "<path fill=\"{}\" d=\"{cells}\"/>", colour(mark))?;
    }
    write!(
        body,
        "<path fill=\"{CURRENT}\" d=\"{}\"/>{}",
        frame.current().map(square).unwrap_or_default(),
        walls(maze, 0.12)
    )?;
    let path: Vec<String> = frame.path().iter().map(|&cell| xy(layout.centre(cell))).collect();
    write!(
        body,
        "<polyline fill=\"none\" stroke=\"{CURRENT}\" stroke-width=\"0.25\" points=\"{}\"/>",
        path.join(" ")
    )?;
    Ok(body)
}
