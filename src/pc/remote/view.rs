//! What the host can show to a guest: either a text screen or a card.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::pc::{Screen, cp437};

/// Identifies what a guest is being asked for, such as one year's orders or one word of a story.
///
/// Each input from a guest carries the ID of the view that the guest was looking at, and is ignored
/// if the host has moved on. An F2 that arrives late therefore cannot end the following year.
pub type PromptId = u32;

/// A series of frames, each with the number of milliseconds for which it is shown.
pub type Animation = Arc<[(Screen, u64)]>;

/// Everything that one guest should see at present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestView {
    pub prompt: PromptId,
    pub body: ViewContent,
}

/// The visible part of a [`GuestView`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ViewContent {
    Screen(GuestScreen),
    Card(MessageCard),
}

/// An 80x25 text screen that was drawn for one guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GuestScreen {
    pub screen: Screen,
    /// An animation that the guest's device plays once before it shows `screen`, when the host
    /// moves on to a new prompt.
    pub animation: Animation,
    /// Whether the game is waiting for this guest, whose page then draws attention to itself.
    pub is_awaited: bool,
}

/// A short message for a guest, which may ask a question. A phone shows it as an ordinary web page,
/// in large type and with a real text box.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageCard {
    pub title: String,
    pub heading: String,
    pub text: String,
    /// The parts of the text to highlight. Each is the number of its first character, and its
    /// length.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub highlights: Vec<(usize, usize)>,
    pub field: Option<Field>,
}

/// The text box of a [`MessageCard`] that asks a question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// The most characters that an answer may have.
    pub limit: usize,
    /// A suggested answer, which starts in the box. Enter accepts it, and typing replaces it.
    pub offer: String,
    /// The label of an extra button, which sends the Tab key.
    pub tab: Option<String>,
}

impl MessageCard {
    pub fn new(title: &str, heading: &str, text: &str) -> Self {
        // Substituted characters are marked with private code points, which a phone cannot draw.
        let plain = |text: &str| text.chars().map(cp437::unmarked).collect();
        Self { title: plain(title), heading: plain(heading), text: plain(text), ..Self::default() }
    }

    pub fn into_view(self, prompt: PromptId) -> GuestView {
        GuestView { prompt, body: ViewContent::Card(self) }
    }
}
