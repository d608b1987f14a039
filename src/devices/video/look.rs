//! The choices that decide how the screen looks.

use serde::{Deserialize, Serialize};

use crate::pc::Screen;

/// The user's display settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DisplaySettings {
    pub adapter: Adapter,
    pub monitor: Monitor,
    /// Whether the flat picture has scan lines. An IBM monitor has its own.
    pub scan_lines: bool,
    pub brightness: KnobPosition,
    pub contrast: KnobPosition,
    /// Whether even an IBM monitor leaves out its scan lines. The screen decides this, not the
    /// user.
    #[serde(skip)]
    pub is_smooth: bool,
}

impl DisplaySettings {
    /// Returns the display settings to draw `screen` with. Scan lines are left out if it shows a QR
    /// code, because some readers take them for part of the code.
    pub fn for_screen(self, screen: &Screen) -> Self {
        let is_smooth = screen.is_for_camera();
        Self { is_smooth, scan_lines: self.scan_lines && !is_smooth, ..self }
    }

    /// What the two knobs make of one colour channel, from 0 to 1. Contrast spreads the levels away
    /// from the middle one, and brightness multiplies them, so only low contrast makes black grey.
    pub fn adjust(self, level: f32) -> f32 {
        let spread = level + (level - 0.5) * 0.08 * f32::from(self.contrast.0);
        (spread * (1.0 + 0.12 * f32::from(self.brightness.0))).clamp(0.0, 1.0)
    }
}

/// The position of a knob on the monitor, from -4 to 4. At 0 the picture is as the adapter gives
/// it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64")]
pub struct KnobPosition(i8);

impl KnobPosition {
    const END: i8 = 4;

    pub fn positions() -> impl Iterator<Item = Self> {
        (-Self::END..=Self::END).map(Self)
    }

    pub fn turned(self, steps: i8) -> Self {
        Self::from(i64::from(self.0) + i64::from(steps))
    }
}

impl From<i64> for KnobPosition {
    fn from(position: i64) -> Self {
        Self(position.clamp((-Self::END).into(), Self::END.into()) as i8)
    }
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
    pub fn over(self, usual: DisplaySettings) -> DisplaySettings {
        let monitor = self.monitor.or(self.scan_lines.then_some(Monitor::Flat));
        DisplaySettings {
            adapter: self.adapter.unwrap_or(usual.adapter),
            monitor: monitor.unwrap_or(usual.monitor),
            scan_lines: self.scan_lines || usual.scan_lines && monitor != Some(Monitor::Flat),
            ..usual
        }
    }
}
