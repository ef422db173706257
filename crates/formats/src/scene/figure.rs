//! The built-in drawings that can stand at the start and the goal.

use mazewright::grid::Point;
use mazewright::named;

use super::canvas::{Canvas, Pen};
use super::colour::Colour;
use super::path::{Path, Step};
use crate::Result;

named! {
    /// A drawing in one ink, for the start or the goal.
    Figure for "figure" {
        Rabbit = "rabbit", "A rabbit";
        Carrot = "carrot", "A carrot";
        Mouse = "mouse", "A mouse";
        Cheese = "cheese", "A wedge of cheese";
        Dog = "dog", "A dog";
        Bone = "bone", "A bone";
        Cat = "cat", "A cat";
        Fish = "fish", "A fish";
        Monkey = "monkey", "A monkey";
        Banana = "banana", "A banana";
        Bee = "bee", "A bee";
        Flower = "flower", "A flower";
        Bear = "bear", "A bear's face";
        Honey = "honey", "A pot of honey";
        Horse = "horse", "A horse";
        Apple = "apple", "An apple";
        Hen = "hen", "A hen";
        Chick = "chick", "A chick in its egg";
        Snail = "snail", "A snail";
        Mushroom = "mushroom", "A mushroom";
        Ladybird = "ladybird" | "ladybug", "A ladybird";
        Leaf = "leaf", "A leaf";
        Pig = "pig", "A pig";
        Corn = "corn", "An ear of corn";
        Sheep = "sheep", "A sheep";
        Clover = "clover", "A clover with four leaves";
        Turtle = "turtle", "A turtle";
        Strawberry = "strawberry", "A strawberry";
        Penguin = "penguin", "A penguin";
        Snowman = "snowman", "A snowman";
        Camel = "camel", "A camel";
        PalmTree = "palm-tree", "A palm tree";
        Elephant = "elephant", "An elephant";
        Watermelon = "watermelon", "A slice of watermelon";
        Dolphin = "dolphin", "A dolphin";
        Ball = "ball", "A football";
        Octopus = "octopus", "An octopus";
        Shell = "shell", "A seashell";
        Bird = "bird", "A bird";
        Cherries = "cherries", "Two cherries";
        Rocket = "rocket", "A rocket";
        Moon = "moon", "A crescent moon";
        Boat = "boat", "A sailing boat";
        Anchor = "anchor", "An anchor";
        Princess = "princess", "A princess";
        Castle = "castle", "A castle";
        Dragon = "dragon", "A dragon";
        Diamond = "diamond", "A diamond";
        Ghost = "ghost", "A ghost";
        Pumpkin = "pumpkin", "A carved pumpkin";
        Car = "car", "A car";
        House = "house", "A house";
        Boy = "boy", "A boy";
        IceCream = "ice-cream", "An ice cream";
        Girl = "girl", "A girl";
        Present = "present", "A present";
    }
}

/// A closed line: its first point, then the control and the end of each quadratic curve. Points are
/// in thousandths of the figure's longer side, from its middle.
type Contour = &'static [[i16; 2]];

struct Outline {
    /// The contours that have ink inside them.
    solids: &'static [Contour],
    /// Those that run the other way round, and take it out again.
    holes: &'static [Contour],
}

#[cfg(feature = "print")]
include!(concat!(env!("OUT_DIR"), "/figures.rs"));

impl Figure {
    /// Every figure in its story: who sets out, and what they look for.
    pub const PAIRS: &'static [[Self; 2]] = Self::ALL.as_chunks().0;

    /// Draws it in a square of this `side` round `centre`. Its body and a rim round it are painted
    /// as `paper` first, so that nothing shows through.
    pub(crate) fn draw(
        self,
        canvas: &mut dyn Canvas,
        centre: Point,
        side: f64,
        ink: Colour,
        paper: Colour,
    ) -> Result<()> {
        /// The rim's width, as a share of the side.
        const RIM: f64 = 0.03;

        let Outline { solids, holes } = self.outline()?;
        let scale = side * (1.0 - 2.0 * RIM) / 1000.0;
        let place = |[x, y]: [i16; 2]| centre + Point::new(x.into(), y.into()) * scale;
        let mut path = Path::default();
        trace(&mut path, solids, place);
        canvas.stroke(&path, Pen::round(paper, 2.0 * RIM * side))?;
        canvas.fill(&path, paper)?;
        trace(&mut path, holes, place);
        canvas.fill(&path, ink)
    }

    #[cfg(feature = "print")]
    fn outline(self) -> Result<Outline> {
        mazewright::small::leave_out("figures")?;
        Ok(built(self))
    }

    #[cfg(not(feature = "print"))]
    fn outline(self) -> Result<Outline> {
        let cause = format!("the figure {self} needs the print feature of mazewright-formats");
        Err(crate::Error::Unsupported(cause))
    }
}

fn trace(path: &mut Path, contours: &[Contour], place: impl Fn([i16; 2]) -> Point) {
    for contour in contours {
        let mut from = place(contour[0]);
        path.0.push(Step::Move(from));
        for curve in contour[1..].as_chunks::<2>().0 {
            let [control, to] = curve.map(&place);
            let pulled = |end: Point| end + (control - end) * (2.0 / 3.0);
            let is_straight = curve[0] == curve[1];
            path.0.push(if is_straight {
                Step::Line(to)
            } else {
                Step::Curve([pulled(from), pulled(to), to])
            });
            from = to;
        }
        path.0.push(Step::Close);
    }
}
