//! Makes `docs/algorithms.md` and the pictures in `docs/images/`, from the catalogue.

mod covers;
mod sheets;
mod sketch;
mod spreads;

use std::fmt::Write;
use std::fs;

use anyhow::Result;
use mazewright::mask::Shape;
use mazewright::settings::choices;
use mazewright::timeline::Timeline;
use mazewright::{Generator, GridKind, Lesson, Phase, Recipe, Settings, SolveOptions, Solver};
use mazewright_formats::link;
use mazewright_formats::write::{Format, Style, write};

const FOLDER: &str = "docs/images";

/// The pictures that `docs/mazes.md` shows beside the grids and shapes.
const OPTIONS: [(&str, &str); 10] = [
    ("weave", "size=14&weave=1&seed=2"),
    ("levels", "size=7&levels=3&seed=2"),
    ("wrap", "size=12&wrap=both&seed=2"),
    ("braid", "size=14&braid=1&seed=2"),
    ("dungeon", "size=26&rooms=5&sparse=0.5&seed=2"),
    ("bias", "size=14&bias=across&seed=2"),
    ("straight", "size=14&straight&seed=2"),
    ("unicursal", "size=14&unicursal&seed=2"),
    ("terrain", "size=14&braid=1&terrain=0.4&seed=2"),
    ("mask-text", "mask-text=ANNA&seed=2"),
];

fn main() -> Result<()> {
    fs::create_dir_all(FOLDER)?;
    fs::write("docs/algorithms.md", algorithms()?)?;
    for &grid in GridKind::ALL {
        let size = grid.size_for(if grid == GridKind::Polar { 40 } else { 20 }, 1.0);
        let small = Recipe::new(size.width, size.height).with_grid(grid).walled_maze()?;
        fs::write(format!("{FOLDER}/addresses-{grid}.svg"), sketch::addresses(&small)?)?;
        draw(
            &format!("grid-{grid}.svg"),
            &format!("grid={grid}&size={}&seed=2", grid.size_for(200, 1.0)),
            "",
        )?;
    }
    fs::write(format!("{FOLDER}/covers.png"), covers::covers()?)?;
    sheets::figures()?.save(format!("{FOLDER}/figures.png"))?;
    sheets::silhouettes()?.save(format!("{FOLDER}/silhouettes.png"))?;
    for shape in Shape::ALL.iter().filter(|shape| !Shape::SILHOUETTES.contains(shape)) {
        draw(&format!("shape-{shape}.svg"), &format!("shape={shape}&size=25&seed=2"), "")?;
    }
    for (name, recipe) in OPTIONS {
        draw(&format!("{name}.svg"), recipe, "")?;
    }
    fs::write(format!("{FOLDER}/spread.svg"), spreads::book()?)?;
    fs::write(format!("{FOLDER}/reveal.svg"), spreads::reveal()?)?;
    draw("heat.svg", "size=14&grid=hex&generator=prim&seed=2", "heat")?;
    draw("show.gif", "size=30x10&seed=8", "cell-size=26&duration=12")
}

fn draw(name: &str, recipe: &str, style: &str) -> Result<()> {
    let maze = Recipe::from_pairs(link::parse(recipe)?)?.generate()?;
    let format = name.rsplit('.').next().and_then(Format::from_extension).unwrap_or_default();
    let mut file = fs::File::create(format!("{FOLDER}/{name}"))?;
    Ok(write(
        &mut file,
        format,
        &maze,
        Some(&Solver::default_for(&maze).solve(&maze)?.path),
        &Style::from_pairs(link::parse(style)?)?,
    )?)
}

fn algorithms() -> Result<String> {
    let mut page = String::from(
        "<!-- Made by `cargo xtask gallery` from the lessons in the source. -->\n\n# Algorithms\n\n\
         A generator is shown partway through, and when it has finished. A solver is shown partway through, and with its path, \
         always on the same maze with loops. The page's Learn mode shows the same words and code beside a running algorithm.\n\n## Generators\n",
    );
    for &generator in Generator::ALL {
        let mut recipe = Recipe::new(16, 12).with_generator(generator).with_seed(3);
        recipe.size = generator.sizes().first().copied().or(recipe.size);
        // A random walk does most of its carving early on.
        let share = if generator.is_slow() { 0.12 } else { 0.6 };
        let picture = sketch::two_moments(Timeline::carving(&recipe, None)?, share, Phase::Done)?;
        let grids: Vec<_> =
            GridKind::ALL.iter().filter(|&&grid| generator.works_on(grid)).collect();
        let mut facts = vec![if grids.len() == GridKind::ALL.len() {
            "Works on every grid.".into()
        } else if let sizes @ [_, ..] = generator.sizes() {
            format!(
                "Works on plain squares, at {}. See [Micromouse](micromouse.md).",
                choices(sizes)
            )
        } else {
            format!("Works on {}, with no mask, levels or wrap.", choices(grids))
        }];
        facts.extend(generator.takes_bias().then(|| "Takes `--bias`.".into()));
        facts.extend(generator.takes_straight().then(|| "Takes `--straight`.".into()));
        section(&mut page, generator.name(), generator.lesson(), &picture, &facts.join(" "))?;
    }
    page.push_str("\n## Solvers\n");
    let maze = Recipe::from_pairs(link::parse("size=16x12&braid=0.25&seed=6")?)?.generate()?;
    for &solver in Solver::ALL {
        let picture = sketch::two_moments(
            Timeline::solving(maze.clone(), &SolveOptions::new(solver))?,
            0.6,
            Phase::Tracing,
        )?;
        let promise = if solver.counts_moves() {
            "Always finds the fewest moves, which is a shortest path but on terrain."
        } else if solver.is_shortest() {
            "Always finds a shortest path."
        } else {
            "Its path may not be the shortest."
        };
        section(&mut page, solver.name(), solver.lesson(), &picture, promise)?;
    }
    Ok(page)
}

fn section(
    page: &mut String,
    name: &str,
    lesson: &Lesson,
    picture: &str,
    facts: &str,
) -> Result<()> {
    fs::write(format!("{FOLDER}/{name}.svg"), picture)?;
    let Lesson { title, words, code, .. } = lesson;
    Ok(write!(
        page,
        "\n### {title}: `{name}`\n\n![{title} at work](images/{name}.svg)\n\n{words}\n\n{facts}\n\n```text\n{}\n```\n",
        code.join("\n")
    )?)
}
