//! The trait through which the machine shows its screen and gets its keys. A window, a terminal, a
//! script and a browser each implement it.

use std::time::Duration;

use super::{Keyboard, Result, Screen, SharedText, Sound, SoundLevel};

/// Everything that a front end should show.
#[derive(Clone, Copy)]
pub struct FrontendView<'a> {
    pub screen: &'a Screen,
    /// The whole text of the window's title bar.
    pub title: &'a str,
    /// The latest passing message, such as where a printout went.
    pub notice: Option<&'a Notice>,
    /// A count of disk accesses. The front end lights the drive's light whenever it goes up.
    pub disk_accesses: u64,
}

impl<'a> FrontendView<'a> {
    /// A view of a screen alone, with no notice and no use of a disk.
    pub fn of(screen: &'a Screen, title: &'a str) -> Self {
        Self { screen, title, notice: None, disk_accesses: 0 }
    }
}

/// A message to show briefly without disturbing a program's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The notice's serial number. It goes up with each notice, so that the front end shows a
    /// repeated text again.
    pub number: u64,
    pub text: String,
}

/// What the machine is waiting for. A keystroke ends every kind of wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Only a keystroke ends this wait.
    Key,
    /// A program is showing something for this long. Scripts normally skip such pauses.
    Pause(Duration),
    /// The machine is waiting for a key or for the network, for at most this long.
    KeyOrNetwork(Duration),
    /// A pause that also ends when something arrives from the network.
    PauseOrNetwork(Duration),
}

impl Wait {
    /// The longest time that the wait may take.
    pub fn limit(self) -> Duration {
        match self {
            Self::Key => Duration::MAX,
            Self::Pause(time) | Self::KeyOrNetwork(time) | Self::PauseOrNetwork(time) => time,
        }
    }

    /// Whether the front end must return when a network thread wakes it. It may then also return
    /// for no reason, because the machine checks for itself what has arrived.
    pub fn includes_network(self) -> bool {
        matches!(self, Self::KeyOrNetwork(_) | Self::PauseOrNetwork(_))
    }
}

/// A place where the machine's screen is shown and its keys are typed.
///
/// `wait` and `poll` fail only with `Error::PowerOff`, which means that the window was closed, the
/// script ended, a signal came, or the front end itself failed.
pub trait Frontend {
    /// Shows `view`, and sleeps until there is a keystroke to put in the empty `keyboard`, or until
    /// the `wait` ends in another way.
    fn wait(&mut self, view: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()>;

    /// Called very often during long work, so it must usually do nothing. Now and then it shows
    /// `view`, takes in keys, and returns true: the machine then looks for a Ctrl+Break.
    fn poll(&mut self, view: FrontendView, keyboard: &mut Keyboard) -> Result<bool>;

    /// The time since power-on.
    fn elapsed(&self) -> Duration;

    /// Whether the screen shows colour. It is false if the display adapter is monochrome.
    fn has_colour(&mut self) -> bool;

    /// Whether the screen is rearranged for a phone, which has room for about 44 columns.
    fn is_narrow(&self) -> bool {
        false
    }

    /// Whether the input comes from a script and not a person. A script's quick clicks all count,
    /// whereas the second click of a person's double click may be ignored.
    fn is_script(&self) -> bool {
        false
    }

    /// Which sounds the user wants at present.
    fn sound_level(&self) -> SoundLevel;

    /// Starts a sound, and returns at once.
    fn play(&mut self, sound: Sound);

    /// Puts text on the clipboard and returns true, or offers the user other ways to send it.
    fn share(&mut self, _shared: &SharedText) -> bool {
        false
    }

    /// The address of the web page that shows the machine, if a page does.
    fn page_address(&self) -> Option<String> {
        None
    }

    /// Returns the text after `#` in the link that opened the web page. Later calls return `None`.
    fn take_link_fragment(&mut self) -> Option<String> {
        None
    }

    /// Receives the console's text, without control codes, so that a front end with no screen open
    /// can write it to standard output. Any other front end already shows that text in the view.
    fn transcribe(&mut self, _text: &str) {}
}
