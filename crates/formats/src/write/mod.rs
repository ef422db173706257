//! Saves a maze.
