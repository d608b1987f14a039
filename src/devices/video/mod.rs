//! From cells to pixels. An adapter turns cells into dots (`raster`), and a `Canvas` shows those
//! dots either on an IBM monitor (`tube`) or as a sharp picture (`flat`).

#[cfg(test)]
mod benchmarks;
mod canvas;
mod drive_light;
mod flat;
pub mod font;
mod geometry;
mod look;
pub mod raster;
mod snow;
#[cfg(test)]
mod tests;
mod tube;
mod web_display;

pub use canvas::Canvas;
pub use geometry::{Area, Size};
pub use look::{Adapter, DisplaySettings, KnobPosition, LookFlags, Monitor};
pub use snow::Snow;
pub use web_display::web_display;
