//! The manuals, followed to the letter from one program to the next.

mod pins_manual;
