//! PINS.
