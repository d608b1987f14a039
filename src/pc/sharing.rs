//! Passing text to and from other people: the clipboard, links, and the secret random numbers that
//! are needed to encrypt a message.

use super::{Pc, Result};

/// The operating system's generator of secret random numbers. Unlike the generator that games use,
/// it ignores `--seed`. The function fills a buffer, and returns whether it could.
#[derive(Clone, Copy)]
pub struct SystemRandom(pub fn(&mut [u8]) -> bool);

impl SystemRandom {
    pub fn bytes<const N: usize>(self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        Ok(self.0(&mut bytes).then_some(bytes).ok_or("The system gave no random numbers.")?)
    }
}

/// Text that the user wants to send to somebody.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SharedText<'a> {
    /// What the text is, and whom to send it to.
    pub title: &'a str,
    pub text: &'a str,
    /// The file name to use if the text is sent as a file.
    pub file_name: &'a str,
    /// Whether it is too long for a chat's message, and so should be sent as a file.
    pub is_long: bool,
}

impl Pc<'_> {
    /// Copies text to the clipboard, and returns true if it is there now. In a browser, the web
    /// page shows its own buttons for sending the text instead.
    pub fn share(&mut self, shared: &SharedText) -> bool {
        self.frontend.share(shared)
    }

    /// The address of the web page that this machine runs in, if it runs in one.
    pub fn page_address(&self) -> Option<String> {
        self.frontend.page_address()
    }

    /// The text after `#` in the link that opened the page. It is given only once. Anybody can make
    /// a link, so it is data for one program, and is never typed as keys.
    pub fn take_link_fragment(&mut self) -> Option<String> {
        self.frontend.take_link_fragment()
    }
}
