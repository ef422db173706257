//! A maze as shapes.
