//! The formats that hold many mazes and never one.

use mazewright::named;

named! {
    /// A kind of file for a set of mazes. Its name is its extension too.
    SetFormat for "format" {
        Npz = "npz", "Arrays for `NumPy`";
        Tokens = "tokens", "A line a maze, in the tokens of maze-dataset";
    }
}
