//! Opens a maze of any kind.
