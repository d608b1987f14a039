//! TED.
