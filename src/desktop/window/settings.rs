//! What the command line says about the window.

use std::path::PathBuf;

use crate::devices::video::LookFlags;
use crate::pc::SoundLevel;

#[derive(Clone, Default)]
pub struct Settings {
    pub look: LookFlags,
    pub sound: Option<SoundLevel>,
    pub scale: Option<u8>,
    pub fullscreen: bool,
    /// Whether a CGA shows snow while its screen is written.
    pub snows: bool,
    /// The folder that is `C:`, which the card shows.
    pub drive: PathBuf,
    /// The files of LPT1 and LPT2, which the card shows.
    pub captures: [PathBuf; 2],
}
