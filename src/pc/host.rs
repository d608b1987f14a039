//! The seam between the machine and the outside world: a window, a terminal or a script.

use std::time::Duration;

use super::{Keyboard, Screen};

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

/// The window was closed, the script ended, a signal came, or the host failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PowerOff;

pub trait Host {
    /// Shows `view`, and returns when `keyboard`, which is empty, has a stroke or `limit` has passed.
    fn wait(
        &mut self,
        view: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<(), PowerOff>;

    /// Called very often during long work, so it must usually do nothing. Now and then it shows
    /// `view`, takes in keys, and returns true: the machine then looks for a Ctrl+Break.
    fn poll(&mut self, view: View<'_>, keyboard: &mut Keyboard) -> Result<bool, PowerOff>;

    /// The time since power-on.
    fn elapsed(&self) -> Duration;

    /// Is given the console's text, free of control codes, to pass on while there is no screen.
    fn transcribe(&mut self, _text: &str) {}
}
