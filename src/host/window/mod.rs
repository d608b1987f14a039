//! The window host.

use std::time::Duration;

use crate::pc::{Host, Keyboard, PowerOff, View};

/// What the command line says about the window.
pub struct Settings {
    pub adapter: super::Adapter,
    pub scan_lines: bool,
    pub scale: Option<u8>,
    pub fullscreen: bool,
    /// For the F11 card: the folder that is `C:`, and the two captures.
    pub drive: std::path::PathBuf,
    pub captures: [std::path::PathBuf; 2],
}

pub struct WindowHost;

impl WindowHost {
    pub fn open(_settings: &Settings) -> Result<Self, String> {
        Err("not built".into())
    }
}

impl Host for WindowHost {
    fn wait(&mut self, _: View<'_>, _: &mut Keyboard, _: Option<Duration>) -> Result<(), PowerOff> {
        Err(PowerOff)
    }
    fn poll(&mut self, _: View<'_>, _: &mut Keyboard) -> Result<bool, PowerOff> {
        Err(PowerOff)
    }
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
