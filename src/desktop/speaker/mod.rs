//! The speaker: the sound card or the file that takes its wave.

mod capture;
mod device;

pub use capture::WavCapture;
pub use device::Speaker;
