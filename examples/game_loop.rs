//! Algorithms stepped from a game loop, a few steps a frame: `cargo run --example game_loop`.

use mazewright::generate::Generation;
use mazewright::solve::Solving;
use mazewright::{Event, GridKind, Maze, Recipe, SolveOptions, Solver};

const STEPS_A_FRAME: usize = 12;

/// What the game keeps from one frame to the next. Nothing in it borrows anything.
enum Level {
    Carving(Generation),
    Solving(Maze, Box<Solving>),
}

fn main() -> mazewright::Result<()> {
    let recipe = Recipe::new(8, 6).with_grid(GridKind::Hex).with_seed(3);
    let mut level = Level::Carving(Generation::new(&recipe)?);
    let mut events = Vec::new();
    for frame in 1.. {
        for _ in 0..STEPS_A_FRAME {
            match &mut level {
                Level::Carving(generation) => {
                    if !generation.step(&mut events)? {
                        let maze = generation.maze().clone();
                        let solving = Solving::new(&maze, &SolveOptions::new(Solver::AStar))?;
                        level = Level::Solving(maze, Box::new(solving));
                    }
                }
                Level::Solving(maze, solving) => {
                    solving.step(maze, &mut events)?;
                }
            }
        }

        // A game would knock down walls and move sprites here.
        let opened = events.drain(..).filter(|event| matches!(event, Event::Opened(..))).count();
        match &level {
            Level::Carving(_) => println!("frame {frame}: {opened} walls fell"),
            Level::Solving(maze, solving) => {
                println!("frame {frame}: {} cells searched", solving.visited());
                if let Some(solution) = solving.solution() {
                    let goal = maze.layout().centre(maze.goals()[0]);
                    println!("{solution}; the goal is drawn at {:.1}, {:.1}", goal.x, goal.y);
                    break;
                }
            }
        }
    }
    Ok(())
}
