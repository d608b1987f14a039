//! What the user has done on the page.

use jiff::civil::DateTime;
use serde::Deserialize;

use crate::devices::video::{Look, Size};
use crate::pc::SoundLevel;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// A key, by the name that a script gives it.
    Key(String),
    Text(String),
    Paste(String),
    /// A click or a tap on this pixel of the picture.
    Click {
        x: usize,
        y: usize,
    },
    /// The room for the picture, in pixels.
    Size(Size),
    Choices {
        look: Look,
        sound: SoundLevel,
    },
    /// A file was dropped or picked. Its bytes follow the list of inputs.
    AddFile {
        name: String,
        modified: DateTime,
    },
    MakePdf,
}
