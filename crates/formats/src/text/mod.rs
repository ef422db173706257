//! The writers of text, tiles and JSON.
