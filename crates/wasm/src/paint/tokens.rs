//! What stands on the maze: the ends, the walker and the cursor. Each has a least size, so that it
//! can be found however far out the view is.

use mazewright::grid::Point;
use mazewright::{Cell, Side};

use super::list::{List, Op};
use super::{Colour, Painter};

impl Painter<'_> {
    /// The start as a disc with an S, and each goal as a square with a G. One may be carried to
    /// another cell: 0 is the start, and the goals follow.
    pub fn ends(&mut self, carried: Option<(usize, Cell)>) {
        let place =
            |end, own| carried.filter(|carried| carried.0 == end).map_or(own, |carried| carried.1);
        let (radius, palette) =
            (self.length(0.38, if self.panes > 1 { 6.0 } else { 8.0 }), self.palette);
        for (index, &goal) in self.maze.goals().iter().enumerate() {
            let centre = self.centre(place(index + 1, goal));
            for (colour, half) in
                [(palette.floor, radius * 0.6 + self.view.density), (palette.goal, radius * 0.6)]
            {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
                let mut square = List::default();
                square.line(corners.map(|(x, y)| centre + Point::new(x, y) * half));
                self.list.fill(&square, colour);
                self.list.stroke(&square, colour, 1.0, radius * 0.7);
            }
            self.letter(centre, radius * 1.3, 'G', palette.floor);
        }
        let centre = self.centre(place(0, self.maze.start()));
        self.disc(centre, radius, palette.start);
        self.letter(centre, radius * 1.3, 'S', palette.floor);
    }

    /// Whoever or whatever is in `cell` now.
    pub fn walker(&mut self, cell: Cell) {
        let centred = self.centre_line.and_then(|line| line.point(cell));
        let centre = centred.map_or_else(|| self.centre(cell), |point| self.view.pixel(point));
        let radius = self.length(0.3, 5.0);
        if self.maze.ends().contains(cell) {
            self.ring(cell, self.palette.current);
        } else {
            self.disc(centre, radius, self.palette.current);
        }
    }

    /// A wedge that shows which way whoever is in `cell` looks.
    pub fn gaze(&mut self, cell: Cell, way: Point) {
        let (centre, reach) = (self.centre(cell), self.length(1.2, 16.0));
        let corner = |side: f64| centre + (way * 0.3 + Point::new(-way.y, way.x) * side) * reach;
        let mut wedge = List::default();
        wedge.line([corner(0.45), centre + way * reach, corner(-0.45)]);
        self.list.fill(&wedge, self.palette.current);
        self.pawn(cell);
    }

    /// The walker's disc, even where it hides an end.
    pub fn pawn(&mut self, cell: Cell) {
        self.disc(self.centre(cell), self.length(0.3, 5.0), self.palette.current);
    }

    /// A ring round `cell`, which leaves what is in it to be seen.
    pub fn ring(&mut self, cell: Cell, colour: Colour) {
        let mut ring = List::default();
        ring.circle(self.centre(cell), self.length(0.52, 11.0));
        self.list.stroke(&ring, self.palette.floor, 1.0, self.length(0.16, 5.0));
        self.list.stroke(&ring, colour, 1.0, self.length(0.09, 3.0));
    }

    /// Picks out the wall on this side of `cell`, or faintly the passage. Stairs have no wall to show.
    pub fn considered(&mut self, cell: Cell, side: Side) {
        let Some(edge) = self.maze.layout().edge(cell, side) else {
            return self.ring(cell, self.palette.current);
        };
        let mut line = List::default();
        line.line(self.view.pixels_along(&[edge.into()]));
        let opacity = if self.maze.is_open(cell, side) { 0.35 } else { 1.0 };
        self.list.stroke(&line, self.palette.current, opacity, self.length(0.2, 5.0));
    }

    /// A frame just inside the block that has these cells at its corners.
    pub fn block(&mut self, corners: [Cell; 2]) {
        let inset = Point::new(0.36, 0.36) * self.view.scale;
        let (min, max) = (self.centre(corners[0]) - inset, self.centre(corners[1]) + inset);
        let mut frame = List::default();
        frame.line([min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), min]);
        self.list.stroke(&frame, self.palette.current, 0.7, self.length(0.05, 1.5));
    }

    /// The key that leads through `side` of `cell`, shown beyond that side.
    pub fn key(&mut self, cell: Cell, side: Side, letter: char) {
        let Some(edge) = self.maze.layout().edge(cell, side) else { return };
        let at = self.centre(cell) + edge.outward() * self.length(0.95, 21.0);
        let radius = self.length(0.24, 8.0);
        self.disc(at, radius, self.palette.wall);
        self.letter(at, radius * 1.3, letter, self.palette.floor);
    }

    fn disc(&mut self, centre: Point, radius: f64, colour: Colour) {
        for (colour, radius) in [(self.palette.floor, radius + self.view.density), (colour, radius)]
        {
            let mut disc = List::default();
            disc.circle(centre, radius);
            self.list.fill(&disc, colour);
        }
    }

    fn letter(&mut self, centre: Point, size: f64, letter: char, colour: Colour) {
        self.list.ink(colour, 1.0);
        self.list.push(Op::Letter, [centre.x, centre.y, size, u32::from(letter).into()]);
    }
}
