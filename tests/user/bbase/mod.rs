//! BBASE.
