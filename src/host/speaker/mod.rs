//! The speaker: the wave that it makes, and the sound card or the file that takes the wave.

mod capture;
mod device;
mod wave;

pub use capture::WavCapture;
pub use device::Speaker;
