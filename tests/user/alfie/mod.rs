//! ALFIE.
