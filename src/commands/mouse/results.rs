//! The table of a mouse's scores.

use anyhow::Result;
use mazewright_engine::report::MouseRun;

use crate::{files, message, table};

pub fn print(runs: &[MouseRun]) -> Result<()> {
    let heads = ["Maze", "Reached", "Score", "Best run", "Shortest", "Steps", "Crashes", "Ended"];
    let rows: Vec<_> =
        std::iter::once(heads.map(String::from)).chain(runs.iter().map(row)).collect();
    files::print(|out| Ok(table::write(out, &rows, &[2, 3, 4, 5, 6])?))?;
    if runs.len() > 1 {
        let scores: Vec<f64> = runs.iter().filter(|run| run.reached).map(|run| run.score).collect();
        let mean = match scores.len() {
            0 => String::new(),
            count => format!(
                ", with a mean score there of {:.2}",
                scores.iter().sum::<f64>() / count as f64
            ),
        };
        message::tell(format_args!(
            "Reached the centre in {} of {} mazes{mean}",
            scores.len(),
            runs.len()
        ));
    }
    Ok(())
}

/// The best run is in cells, to be read beside the shortest.
fn row(run: &MouseRun) -> [String; 8] {
    [
        message::harmless(&run.maze).replace('\n', "\\n"),
        if run.reached { "yes" } else { "no" }.into(),
        format!("{:.2}", run.score),
        table::or_dash(run.best_run.as_ref().map(|best| best.distance as f64 / 2.0)),
        table::or_dash(run.shortest_moves),
        run.steps.to_string(),
        run.crashes.to_string(),
        run.ended.into(),
    ]
}
