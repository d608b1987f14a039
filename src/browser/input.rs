//! What the user has done on the page.

use serde::Deserialize;

use crate::devices::video::{DisplaySettings, Size};
use crate::pc::SoundLevel;

/// One thing that the user has done. `web/page/inputs.js` queues these until the machine waits.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageInput {
    /// A key, by the name that a script gives it.
    Key(String),
    /// A repeat of a key that is being held down, by the name that a script gives the key.
    Repeat(String),
    Text(String),
    Paste(String),
    /// A click or a tap on this pixel of the picture.
    Click {
        x: usize,
        y: usize,
    },
    /// A tap in the phone view, given as the row and column of the screen cell that was tapped.
    ClickCell {
        row: usize,
        column: usize,
    },
    /// Whether the page now shows its layout for phones, and not the picture of a monitor.
    PhoneView(bool),
    /// How much room the page now has for the monitor's picture, in pixels.
    Size(Size),
    Choices {
        look: DisplaySettings,
        sound: SoundLevel,
    },
    /// Restarts the machine with this command, to open a file.
    Run(String),
    /// Asks for the file of this name as UTF-8. Its bytes follow the list of inputs.
    ConvertToUtf8(String),
}
