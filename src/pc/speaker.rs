//! Playing a sound, through the host or into a capture.

use super::{Pc, Sound};

impl Pc<'_> {
    /// Starts a sound, if the user wants its kind. The program does not wait for it.
    pub fn play(&mut self, sound: Sound) {
        if !self.host.sound_level().allows(sound) {
            return;
        }
        match self.sound_capture.as_mut().map(|capture| capture.add(sound)) {
            None => self.host.play(sound),
            Some(Ok(())) => {}
            Some(Err(fault)) => self.report_host_fault(fault),
        }
    }
}
