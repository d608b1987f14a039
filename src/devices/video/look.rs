//! The choices that decide how the screen looks.

use serde::{Deserialize, Serialize};

/// The user's display settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub adapter: Adapter,
    pub monitor: Monitor,
    /// Whether the flat picture has scan lines. An IBM monitor has its own.
    pub scan_lines: bool,
}

/// The PC's video card, which decides the font and the colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Adapter {
    /// 16 colours, 8x8 letters
    #[default]
    Cga,
    /// 16 colours, 8x14 letters
    Ega,
    /// Green, with bright, underline and reverse
    Mono,
}

/// Whether the picture imitates a cathode-ray tube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Monitor {
    /// The adapter's own: a 5153, a 5154 or a 5151
    #[default]
    Ibm,
    /// A sharp picture with no border or glow
    Flat,
}

/// The display settings that were given on the command line.
#[derive(Clone, Copy, Default)]
pub struct LookFlags {
    pub adapter: Option<Adapter>,
    pub monitor: Option<Monitor>,
    pub scan_lines: bool,
}

impl LookFlags {
    /// Applies the flags on top of the `usual` settings. `--scan-lines` alone means the flat
    /// picture, and `--monitor flat` alone means that picture without scan lines.
    pub fn over(self, usual: Look) -> Look {
        let monitor = self.monitor.or(self.scan_lines.then_some(Monitor::Flat));
        Look {
            adapter: self.adapter.unwrap_or(usual.adapter),
            monitor: monitor.unwrap_or(usual.monitor),
            scan_lines: self.scan_lines || usual.scan_lines && monitor != Some(Monitor::Flat),
        }
    }
}
