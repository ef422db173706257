//! A maze generated, solved and turned into tiles: `cargo run --example tiles`.

use mazewright::{Generator, Recipe, Solver};

fn main() -> mazewright::Result<()> {
    let maze = Recipe::new(20, 8).with_generator(Generator::Prim).with_seed(7).generate()?;
    let solution = Solver::Bfs.solve(&maze)?;
    let tiles = maze.tiles(1)?;
    for row in tiles.rows() {
        println!("{}", row.map(|floor| if floor { ' ' } else { '#' }).collect::<String>());
    }
    println!("{solution}, from tile {:?}", tiles.tile_of(maze.start()));
    Ok(())
}
