//! The score file.
