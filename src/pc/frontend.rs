//! The trait through which the machine shows its screen and gets its keys. A window, a terminal, a
//! script and a browser each implement it.

use std::time::Duration;

use super::{Keyboard, Result, Screen, Sound, SoundLevel};

/// What the user should see.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub screen: &'a Screen,
    /// The whole text of the window's title bar.
    pub title: &'a str,
    /// The latest passing message, such as where a printout went.
    pub notice: Option<&'a Notice>,
}

/// A message to show briefly without disturbing a program's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Goes up with each message, so that a repeated text is shown again.
    pub number: u64,
    pub text: String,
}

/// Waiting and polling fail only with `Error::PowerOff`: the window was closed, the script ended, a
/// signal came, or the host itself failed.
pub trait Frontend {
    /// Shows `view`, and sleeps until there is a keystroke to put in the empty `keyboard`, or until
    /// `limit` has passed.
    fn wait(&mut self, view: View, keyboard: &mut Keyboard, limit: Option<Duration>) -> Result<()>;

    /// Shows `view`, and sleeps until there is a keystroke or the doorbell rings, which it does
    /// when something comes over the network. It may return sooner, and does within a second.
    #[cfg(desktop)]
    fn listen(&mut self, view: View, keyboard: &mut Keyboard) -> Result<()>;

    /// Called very often during long work, so it must usually do nothing. Now and then it shows
    /// `view`, takes in keys, and returns true: the machine then looks for a Ctrl+Break.
    fn poll(&mut self, view: View, keyboard: &mut Keyboard) -> Result<bool>;

    /// The time since power-on.
    fn elapsed(&self) -> Duration;

    /// False if the screen is on a monochrome adapter.
    fn has_colour(&mut self) -> bool;

    /// Which sounds the user wants at present.
    fn sound_level(&self) -> SoundLevel {
        SoundLevel::Off
    }

    /// Starts a sound, and returns at once.
    fn play(&mut self, _sound: Sound) {}

    /// Receives the console's text, without control codes, so that a host with no screen open can
    /// write it to standard output.
    fn transcribe(&mut self, _text: &str) {}
}
