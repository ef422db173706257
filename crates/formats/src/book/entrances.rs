//! Where the mazes of a book that has an audience begin and end.

use mazewright::mask::{Mask, Shape};
use mazewright::recipe::EndsRule;
use mazewright::{Cell, Generator, Random, Recipe};

use crate::Result;

/// Puts the start at the very top and the goal at the very bottom, where nothing is in the way of a
/// picture, unless the recipe has ends of its own. The seed decides which is to the left.
pub(super) fn place(recipe: &mut Recipe, has_pictures: bool) -> Result<()> {
    let is_given = recipe.ends.is_some()
        || recipe.start.is_some()
        || !recipe.goals.is_empty()
        || recipe.generator == Generator::Contest;
    // Its own ends, such as a nose and a tail, have room for an arrow.
    let is_silhouette =
        matches!(recipe.mask, Some(Mask::Shape(it)) if Shape::SILHOUETTES.contains(&it));
    if is_given || recipe.unicursal || recipe.reveal.is_some() || (is_silhouette && !has_pictures) {
        return Ok(());
    }
    if recipe.grid.is_rings() && recipe.mask.is_none() {
        recipe.ends = has_pictures.then_some(EndsRule::Corners);
        return Ok(());
    }
    if recipe.levels > 1 {
        return Ok(());
    }
    let maze = recipe.walled_maze()?;
    let (layout, bounds) = (maze.layout(), maze.layout().bounds());
    // A picture over the corner itself would stick out at the side, the more so from a slanting door.
    let share = match (has_pictures, recipe.grid.is_squares()) {
        (false, _) => 0.5,
        (true, true) => 0.41,
        (true, false) => 0.29,
    };
    let way = if Random::new(recipe.seed, "way").coin() { 1.0 } else { -1.0 };
    let [start, goal] = [-1.0, 1.0].map(|down: f64| {
        let aim = bounds.centre().x + down * way * share * bounds.width();
        let short_of = |cell: &Cell| {
            let centre = layout.centre(*cell);
            (centre.x - aim).abs() - 1000.0 * down * centre.y
        };
        let cell = maze.cells().min_by(|a, b| short_of(a).total_cmp(&short_of(b)));
        layout.address(cell.unwrap_or_default())
    });
    (recipe.start, recipe.goals) = (Some(start), vec![goal]);
    Ok(())
}
