//! Mazes in pictures.
