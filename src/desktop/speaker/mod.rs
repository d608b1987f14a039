//! Where the PC speaker's sounds go: to the sound card, or to a WAV file.

mod capture;
mod device;

pub use capture::WavCapture;
pub use device::Speaker;
