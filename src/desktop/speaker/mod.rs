//! Where the machine's sounds go: to the sound card, or to a WAV file.

mod capture;
mod device;
#[cfg(unix)]
mod miniaudio;
#[cfg(windows)]
mod windows;

pub use capture::WavCapture;
pub use device::Speaker;
#[cfg(unix)]
use miniaudio::Output;
#[cfg(windows)]
use windows::Output;
