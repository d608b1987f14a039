//! Handing a letter to the user to send, and asking for the address that makes it a link.

use super::files;
use super::page::MailScreen;
use super::war::{LetterKind, MailWar, OutgoingLetter};
use crate::pc::{Pc, Result, SharedText};
use crate::ui::Message;

/// The longest message that every common chat takes.
const LONGEST_MESSAGE: usize = 2000;

/// Copies a letter and says what to do with it. A web page shows its own buttons and advice
/// instead.
pub fn share(pc: &mut Pc, war: &MailWar, letter: Option<&OutgoingLetter>) -> Option<Message> {
    let OutgoingLetter { kind, text } = letter?;
    let title = match *kind {
        LetterKind::Invitation(seat) => format!("Send this invitation only to {}.", war.name(seat)),
        LetterKind::Bulletin => "Post this bulletin in the group.".into(),
        LetterKind::Reply(_) => "Post this reply in the group.".into(),
    };
    let (text, file_name) = (&files::addressed(pc, text), &files::letter_name(war, *kind));
    let (is_long, file) = (text.len() > LONGEST_MESSAGE, format!(r"{}\{file_name}", files::FOLDER));
    let report = match pc.share(&SharedText { title: &title, text, file_name, is_long }) {
        true if is_long => format!("Copied. {title} If it is too long for the chat, send {file}."),
        true => format!("Copied. {title} It is also the file {file}."),
        false => format!("{title} It is the file {file}."),
    };
    pc.page_address().is_none().then_some(Message::Done(report))
}

pub fn ask_for_address(pc: &mut Pc) -> Result<Option<Message>> {
    let advice = "With the address of a page that runs Dosette, each letter is a link that opens \
                  on any phone. With none, it is plain text.";
    let Some(typed) = MailScreen::new("The page's address", advice).ask(pc, "Address:")? else {
        return Ok(None);
    };
    files::set_address(pc, &typed)?;
    let report = files::address(pc).map(|address| format!("Letters are links to {address}"));
    Ok(Some(Message::Done(report.unwrap_or("Letters are plain text.".into()))))
}
