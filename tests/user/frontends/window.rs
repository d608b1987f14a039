//! The real window, typed at with xdotool on an X server of each test's own.
//!
//! Run with `cargo test --test user frontends::window -- --ignored`. It needs Debian's `xvfb`,
//! `xdotool`, `x11-xkb-utils`, `xclip`, `libxcursor1`, `libasound2` and `openbox`.
#![cfg(target_os = "linux")]

mod card;
mod desktop;
mod icon;
mod keys;
mod life;
mod looks;
mod mail;
mod mouse;
mod speaker;
