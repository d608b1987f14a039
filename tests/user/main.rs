//! Dosette as a user meets it: the real program, driven by script steps and read from its screen.

mod alfie;
mod bbase;
mod guests;
mod hosts;
mod machine;
mod monkey;
mod pins;
mod see;
mod shell;
mod support;
mod ted;
mod walkthroughs;
mod warp;
