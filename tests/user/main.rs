//! Dosette as a user meets it: the real program, driven by script steps and read from its screen.

// The tests stand outside the machine, so the rules in `.clippy.toml` do not apply to them.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod alfie;
mod bbase;
mod docs;
mod frontends;
mod guests;
mod layers;
mod machine;
mod monkey;
mod pins;
mod see;
mod shell;
mod support;
mod ted;
mod walkthroughs;
mod warp;
