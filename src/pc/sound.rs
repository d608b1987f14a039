//! The speaker as programs see it: one square-wave voice, which plays a list of tones.
//! The hard disk adds sounds of its own.

use super::Pc;

use serde::{Deserialize, Serialize};

/// The frequency of the PC's timer chip, which divides it by a whole number to make each of the
/// speaker's pitches.
const TIMER_HERTZ: u32 = 1_193_182;

/// One pitch, or a rest, for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// The number by which the PC's timer frequency is divided to give the pitch. It is `None` for
    /// a silence.
    divisor: Option<u32>,
    pub milliseconds: u16,
}

impl Tone {
    /// Makes a tone at the nearest pitch to `hertz` that the PC's timer can produce.
    pub const fn new(hertz: u32, milliseconds: u16) -> Self {
        Self { divisor: Some((TIMER_HERTZ + hertz / 2) / hertz), milliseconds }
    }

    pub const fn rest(milliseconds: u16) -> Self {
        Self { divisor: None, milliseconds }
    }

    pub fn hertz(self) -> Option<f32> {
        self.divisor.map(|divisor| TIMER_HERTZ as f32 / divisor as f32)
    }
}

/// Something that the machine can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// What the BIOS plays for BEL.
    Beep,
    /// A sound effect that Dosette adds, which is heard only with `--sound all`.
    Effect(&'static [Tone]),
    /// The hard disk's heads moving.
    Seek,
    /// The hard disk coming up to speed at power-on.
    SpinUp,
}

impl Sound {
    pub fn tones(self) -> &'static [Tone] {
        match self {
            Self::Beep => &[Tone { divisor: Some(1331), milliseconds: 484 }],
            Self::Effect(tones) => tones,
            Self::Seek | Self::SpinUp => &[],
        }
    }

    pub fn milliseconds(self) -> u32 {
        match self {
            Self::Seek => 160,
            Self::SpinUp => 2500,
            _ => self.tones().iter().map(|tone| u32::from(tone.milliseconds)).sum(),
        }
    }

    /// Whether this is one of the drive's sounds, which must never delay one of the speaker's.
    pub fn is_background(self) -> bool {
        matches!(self, Self::Seek | Self::SpinUp)
    }
}

/// Which sounds the user wants to hear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SoundLevel {
    Off,
    #[default]
    Beeps,
    All,
}

impl SoundLevel {
    pub fn allows(self, sound: Sound) -> bool {
        matches!((self, sound), (Self::All, _) | (Self::Beeps, Sound::Beep))
    }
}

/// A recording, such as the one that `--speaker` makes, to which sounds go instead of being played.
pub trait SoundCapture {
    /// Appends a sound to the recording. The error is a message for the user.
    fn add(&mut self, sound: Sound) -> Result<(), String>;
}

/// The state of the simulated hard disk's sounds.
#[derive(Default)]
pub(super) struct DriveNoise {
    has_spun_up: bool,
    /// The count of disk accesses when the seek sound was last played. A higher count means that
    /// another is due.
    accesses: u64,
}

impl Pc<'_> {
    /// Plays the sound of the hard disk spinning up. It is not played when Dosette only runs one
    /// command.
    pub fn spin_up(&mut self) {
        self.drive_noise.has_spun_up = true;
        self.play(Sound::SpinUp);
    }

    /// Plays one seek sound if a disk has been used since the last one. When `--speaker` records a
    /// single command, seeks are left out, so that the file holds only that command's own sounds.
    pub(super) fn play_seek(&mut self) {
        let (noise, accesses) = (&mut self.drive_noise, self.disk.accesses());
        let was_used = std::mem::replace(&mut noise.accesses, accesses) != accesses;
        if was_used && (noise.has_spun_up || self.sound_capture.is_none()) {
            self.play(Sound::Seek);
        }
    }

    /// Starts a sound, if the user wants its kind. The program does not wait for it.
    pub fn play(&mut self, sound: Sound) {
        if !self.frontend.sound_level().allows(sound) {
            return;
        }
        match self.sound_capture.as_mut().map(|capture| capture.add(sound)) {
            None => self.frontend.play(sound),
            Some(Ok(())) => {}
            Some(Err(fault)) => self.report_system_fault(fault),
        }
    }
}
