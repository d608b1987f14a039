//! What a guest can be shown.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::pc::{Screen, cp437};

/// The number of what is being asked, such as one year's orders or one blank. Whatever a guest does
/// is marked with the scene that was on show, and is ignored once that has passed. So a late F2
/// cannot end the next year, nor a late word fill another blank.
pub type PromptId = u32;

/// Pictures, each with the milliseconds for which it is shown.
pub type Animation = Arc<[(Screen, u64)]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestView {
    pub prompt: PromptId,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    Screen(GuestScreen),
    Card(Card),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GuestScreen {
    pub screen: Screen,
    /// This is played once, as the scene begins. The guest's own terminal does the timing.
    pub animation: Animation,
    /// Whether nothing but the bottom line crosses the middle of the screen, so that an upright
    /// phone may put one half under the other.
    pub has_halves: bool,
}

/// A few words, and perhaps a question. A phone sets them in large type, with a real text box.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub title: String,
    pub heading: String,
    pub text: String,
    pub field: Option<Field>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// The most characters that it takes.
    pub limit: usize,
    /// Text to put in the field. Enter takes it, and typing replaces it.
    pub offer: String,
    /// The label of a button that presses Tab, if that key does anything.
    pub tab: Option<String>,
}

impl Card {
    pub fn new(title: &str, heading: &str, text: &str) -> Self {
        // A phone has no glyph for a marked sign.
        let plain = |text: &str| text.chars().map(cp437::unmarked).collect();
        Self { title: plain(title), heading: plain(heading), text: plain(text), field: None }
    }

    pub fn into_view(self, prompt: PromptId) -> GuestView {
        GuestView { prompt, body: Body::Card(self) }
    }
}
