//! One level as it is drawn: what stands in each cell, and between each two.

use mazewright::buffer::filled;
use mazewright::{Address, Side, Sides, Size};

use crate::Result;
use crate::read::input::Input;
use crate::read::input::end_of;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Wall,
    Gap,
    /// A wall that a passage runs under.
    Dashed,
    /// A gap that leads round to the opposite edge, or on to the next chunk.
    Wrap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Filling {
    Floor { marked: bool, up: bool },
    Solid,
    Outside,
}

impl Filling {
    pub(super) const PLAIN: Self = Self::Floor { marked: false, up: false };
}

pub(super) struct Storey<'a> {
    pub size: Size,
    /// Row by row.
    pub fillings: Vec<Filling>,
    /// For each post, row by row, the borders that run east and south from it.
    borders: Vec<[Stroke; 2]>,
    /// Whether every place is known to be a cell, unless it is shaded.
    pub is_rectangle: bool,
    pub last_line: &'a str,
}

impl<'a> Storey<'a> {
    /// The floor whose `border` east (0) or south (1) of each post is as told.
    pub(super) fn new(
        size: Size,
        last_line: &'a str,
        border: impl Fn(usize, usize, usize) -> Stroke,
    ) -> Result<Self> {
        let (across, down) = (size.width as usize + 1, size.height as usize + 1);
        let mut borders = filled(across * down, [Stroke::Gap; 2])?;
        for (post, pair) in borders.iter_mut().enumerate() {
            let (x, y) = (post % across, post / across);
            for way in (0..2).filter(|&way| [x + 1 < across, y + 1 < down][way]) {
                pair[way] = border(x, y, way);
            }
        }
        let fillings = filled(size.area() as usize, Filling::PLAIN)?;
        Ok(Self { size, fillings, borders, is_rectangle: false, last_line })
    }

    fn index(&self, at: Address) -> usize {
        at.row as usize * self.size.width as usize + at.column as usize
    }

    pub(super) fn filling(&self, at: Address) -> Filling {
        self.fillings[self.index(at)]
    }

    pub(super) fn set_filling(&mut self, at: Address, filling: Filling) {
        let index = self.index(at);
        self.fillings[index] = filling;
    }

    /// Records that an end is marked at `at`.
    pub(super) fn mark(&mut self, at: Address) {
        let up = matches!(self.filling(at), Filling::Floor { up: true, .. });
        self.set_filling(at, Filling::Floor { marked: true, up });
    }

    pub(super) fn addresses(&self) -> impl Iterator<Item = Address> + use<> {
        let Size { width, height } = self.size;
        (0..height).flat_map(move |row| (0..width).map(move |column| Address::new(column, row)))
    }

    /// The post at the top or left end of this side, and the way from it: east 0, south 1.
    fn post(at: Address, side: Side) -> (usize, usize, usize) {
        let (x, y) = (at.column as usize, at.row as usize);
        (
            x + usize::from(side == Side::EAST),
            y + usize::from(side == Side::SOUTH),
            side.index() % 2,
        )
    }

    fn at_post(&self, x: usize, y: usize, way: usize) -> Stroke {
        let across = self.size.width as usize + 1;
        if x < across && y <= self.size.height as usize {
            self.borders[y * across + x][way]
        } else {
            Stroke::Gap
        }
    }

    pub(super) fn border(&self, at: Address, side: Side) -> Stroke {
        let (x, y, way) = Self::post(at, side);
        self.at_post(x, y, way)
    }

    pub(super) fn beyond(&self, at: Address, side: Side) -> Option<Address> {
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side.index()];
        let next =
            Address::new(at.column.checked_add_signed(across)?, at.row.checked_add_signed(down)?);
        (next.column < self.size.width && next.row < self.size.height).then_some(next)
    }

    pub(super) fn wraps(&self, side: Side) -> bool {
        self.addresses().any(|at| self.border(at, side) == Stroke::Wrap)
    }

    /// How many unmarked cells have a gap in the outline on this side.
    fn gaps(&self, side: Side) -> usize {
        let is_gap =
            |&at: &Address| self.beyond(at, side).is_none() && self.border(at, side) == Stroke::Gap;
        self.addresses().filter(is_gap).filter(|&at| self.filling(at) == Filling::PLAIN).count()
    }

    /// Refuses a drawing that is closed on three sides and breaks off on the fourth.
    pub(super) fn check_closed(&self, input: &Input) -> Result<()> {
        let others = self.gaps(Side::NORTH) + self.gaps(Side::EAST) + self.gaps(Side::WEST);
        let is_flagged = input.has_both_ends();
        let bottom = self.gaps(Side::SOUTH);
        if others <= 2 && bottom > 2 && bottom * 4 > self.size.width as usize && !is_flagged {
            return Err(input.open_bottom(end_of(self.last_line.trim_end())));
        }
        Ok(())
    }

    /// Whether no wall meets this post.
    fn is_bare(&self, x: usize, y: usize) -> bool {
        let arms = [(x, y, 0), (x, y, 1), (x.wrapping_sub(1), y, 0), (x, y.wrapping_sub(1), 1)];
        arms.iter().all(|&(x, y, way)| self.at_post(x, y, way) == Stroke::Gap)
    }

    /// Leaves out the page round a maze that is not a rectangle. It spreads from the corners
    /// through gaps that lack a doorpost, so it does not leak in by an opening.
    pub(super) fn find_outside(&mut self) {
        if self.is_rectangle
            || self.fillings.iter().any(|filling| !matches!(filling, Filling::Floor { .. }))
        {
            return;
        }
        let is_wide_open = |storey: &Self, at: Address, side: Side| {
            let (x, y, way) = Self::post(at, side);
            storey.is_bare(x, y) || storey.is_bare(x + 1 - way, y + way)
        };
        let (right, bottom) = (self.size.width as usize, self.size.height as usize);
        if ![(0, 0), (right, 0), (0, bottom), (right, bottom)]
            .iter()
            .any(|&(x, y)| self.is_bare(x, y))
        {
            return;
        }
        let on_rim = |&at: &Address| {
            Sides::SQUARE
                .into_iter()
                .any(|side| self.beyond(at, side).is_none() && is_wide_open(self, at, side))
        };
        let mut stack: Vec<Address> = self.addresses().filter(on_rim).collect();
        while let Some(at) = stack.pop() {
            if self.filling(at) == Filling::PLAIN {
                self.set_filling(at, Filling::Outside);
                let open = Sides::SQUARE.filter(|side| is_wide_open(self, at, side));
                stack.extend(open.into_iter().filter_map(|side| self.beyond(at, side)));
            }
        }
    }
}
