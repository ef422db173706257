//! The page's link.
