//! SEE.
