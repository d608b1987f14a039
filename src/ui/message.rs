//! A sentence for the user, whose kind decides its colour.

use serde::{Deserialize, Serialize};

use crate::pc::Attribute;

/// A sentence for the user. WARP's saved games hold one, so the stored names must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Plain(String),
    Done(String),
    Warning(String),
    #[serde(rename = "Trouble")]
    Fault(String),
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Plain(text.into())
    }

    pub fn done(text: impl Into<String>) -> Self {
        Self::Done(text.into())
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self::Warning(text.into())
    }

    pub fn fault(text: impl Into<String>) -> Self {
        Self::Fault(text.into())
    }
}

/// The colour of each kind of [`Message`].
#[derive(Clone, Copy)]
pub struct MessageColours {
    pub plain: Attribute,
    pub done: Attribute,
    pub warning: Attribute,
    pub fault: Attribute,
}

impl MessageColours {
    /// A message's colour and its text.
    pub fn apply<'a>(&self, message: &'a Message) -> (Attribute, &'a str) {
        match message {
            Message::Plain(text) => (self.plain, text),
            Message::Done(text) => (self.done, text),
            Message::Warning(text) => (self.warning, text),
            Message::Fault(text) => (self.fault, text),
        }
    }
}
