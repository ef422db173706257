//! The lines that a mouse prints.

use super::stats::Stat;
use crate::Side;

const COLOURS: &str = "kbacgorwyBCAGORVY";
const TEXT_LENGTH: usize = 10;

#[derive(Clone, Debug)]
pub(super) enum Command {
    Ask(Question),
    Step(Step),
    Draw(Stroke),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    Width,
    Height,
    /// Whether there is a wall within so many half steps, so many eighths of a turn to the right.
    Wall {
        eighths: u8,
        within: i32,
    },
    WasReset,
    Stat(Stat),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// By half steps.
    Forward(i32),
    /// By eighths of a turn to the right.
    Turn(u8),
    Reset,
}

/// Cells are `x`, `y` from the bottom left. `None` clears.
#[derive(Clone, Debug)]
pub(super) enum Stroke {
    Wall((i32, i32), Side, bool),
    Colour((i32, i32), Option<char>),
    Text((i32, i32), Option<Box<str>>),
    ClearColours,
    ClearTexts,
}

impl Command {
    pub(super) fn parse(line: &str) -> Option<Self> {
        if let Some(rest) = line.strip_prefix("setText ") {
            return text(rest).map(Self::Draw);
        }
        // No command has as many as five words.
        let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).take(5).collect();
        (question(&words).map(Self::Ask))
            .or_else(|| step(&words).map(Self::Step))
            .or_else(|| stroke(&words).map(Self::Draw))
    }
}

/// A count that is left out is 1, and one that is no number is 0.
fn count(words: &[&str]) -> Option<i32> {
    match words {
        [] => Some(1),
        [word] => Some(word.parse().unwrap_or(0)),
        _ => None,
    }
}

fn question(words: &[&str]) -> Option<Question> {
    const CLOCKWISE: [&str; 8] =
        ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];
    Some(match words {
        ["mazeWidth"] => Question::Width,
        ["mazeHeight"] => Question::Height,
        ["wasReset"] => Question::WasReset,
        ["getStat", name] => Question::Stat(Stat::parse(name)?),
        [name, rest @ ..] => {
            let way = name.strip_prefix("wall")?;
            let eighths = CLOCKWISE.iter().position(|&known| known == way)? as u8;
            Question::Wall { eighths, within: count(rest)?.max(1) }
        }
        [] => return None,
    })
}

fn step(words: &[&str]) -> Option<Step> {
    Some(match words {
        ["moveForward", rest @ ..] => Step::Forward(count(rest)?.saturating_mul(2)),
        ["moveForwardHalf", rest @ ..] => Step::Forward(count(rest)?),
        ["turnRight45"] => Step::Turn(1),
        ["turnRight" | "turnRight90"] => Step::Turn(2),
        ["turnLeft" | "turnLeft90"] => Step::Turn(6),
        ["turnLeft45"] => Step::Turn(7),
        ["ackReset"] => Step::Reset,
        _ => return None,
    })
}

fn place(x: &str, y: &str) -> Option<(i32, i32)> {
    x.parse().ok().zip(y.parse().ok())
}

fn stroke(words: &[&str]) -> Option<Stroke> {
    Some(match *words {
        [name @ ("setWall" | "clearWall"), x, y, side] => {
            let side = Side::from_index("nesw".find(side.parse::<char>().ok()?)?)?;
            Stroke::Wall(place(x, y)?, side, name == "setWall")
        }
        ["setColor", x, y, letter] => {
            let letter = letter.parse().ok().filter(|&letter: &char| COLOURS.contains(letter))?;
            Stroke::Colour(place(x, y)?, Some(letter))
        }
        ["clearColor", x, y] => Stroke::Colour(place(x, y)?, None),
        ["clearText", x, y] => Stroke::Text(place(x, y)?, None),
        ["clearAllColor"] => Stroke::ClearColours,
        ["clearAllText"] => Stroke::ClearTexts,
        _ => return None,
    })
}

/// The text may have spaces. What is not printable ASCII becomes `?`.
fn text(rest: &str) -> Option<Stroke> {
    let mut parts = rest.splitn(3, ' ');
    let place = place(parts.next()?, parts.next()?)?;
    let symbols = parts.next().unwrap_or_default().chars().take(TEXT_LENGTH);
    let text: Box<str> = symbols.map(|it| if matches!(it, ' '..='~') { it } else { '?' }).collect();
    Some(Stroke::Text(place, Some(text).filter(|text| !text.is_empty())))
}
