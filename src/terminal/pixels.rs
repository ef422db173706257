//! A maze in coloured half blocks, two pixels to a character: for tile maps, and for mazes whose
//! walls are too fine to draw.

use crossterm::style::Color;
use mazewright::grid::Point;

use super::canvas::Canvas;
use super::look::{LABEL, Look, PATH};

pub fn paint(canvas: &mut Canvas, look: &Look) {
    let (layout, bounds) = (look.maze.layout(), look.maze.layout().bounds());
    let room = Point::new(canvas.width as f64, canvas.height as f64 * 2.0);
    let fit = (room.x / bounds.width()).min(room.y / bounds.height());
    // A whole number of pixels to a tile keeps every wall the same thickness.
    let scale = if fit >= 1.0 { fit.floor() } else { fit };
    let spare = (room - bounds.max * scale) * 0.5;
    let origin = Point::new(spare.x.floor(), spare.y.floor());
    let pixel = |cell| {
        let point = layout.centre(cell) * scale + origin;
        (point.x as i64, point.y as i64)
    };

    for y in 0..room.y as i64 {
        for x in 0..room.x as i64 {
            let cell = layout
                .cell_at((Point::new(x as f64 + 0.5, y as f64 + 0.5) - origin) * scale.recip());
            if let Some(colour) =
                cell.map(|cell| look.floor(cell)).filter(|&colour| colour != Color::Reset)
            {
                canvas.plot(x, y, colour);
            }
        }
    }
    // A long path in a large maze has far more cells than there are pixels.
    for &cell in look.path.iter().step_by((scale.recip() as usize).max(1)) {
        let (x, y) = pixel(cell);
        canvas.plot(x, y, PATH);
    }
    for (cell, letter, colour) in look.landmarks() {
        let (x, y) = pixel(cell);
        canvas.fill(x, y / 2, colour);
        canvas.write(x, y / 2, letter, LABEL);
    }
}
