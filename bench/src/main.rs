//! Prints one table of speed and memory. `docs/performance.md` has the method.

mod cli;
mod measure;
#[cfg(feature = "peers")]
mod peers;
mod scale;
mod speed;
mod yardstick;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    // `cli` goes first: a child's peak memory counts from its parent's.
    let parts: [(&str, fn()); 4] = [
        ("cli", cli::run),
        ("speed", speed::run),
        ("scale", scale::growth),
        ("grids", scale::grids),
    ];
    println!("| Work | Mazewright | Goal | Beside it |\n|---|---|---|---|");
    for (_, run) in
        parts.iter().filter(|part| asked.is_empty() || asked.iter().any(|name| name == part.0))
    {
        run();
    }
}
