//! The screens of a party whose guests answer on phones: the card (a small page) on each phone, and
//! the host's progress page. Neither gives away the story or any answer until all the words are in.

use super::theme::{THEME, guest_colour};
use crate::pc::Screen;
use crate::pc::remote::{Field, Guest, MessageCard, Token};
use crate::pc::text::{counted, shortened};
use crate::programs::alfie::deal::SharedStory;
use crate::programs::alfie::rules::game::{Game, LONGEST_ANSWER};
use crate::programs::alfie::story::AuthorOrGuest;
use crate::programs::alfie::story::word_types::WordType;
use crate::ui::lobby::{GameHost, LobbyPage, RosterRow};
use crate::ui::{Message, text_of};

/// A story that is longer than this many characters is cut short on the phones.
const LONGEST_STORY: usize = 20_000;
pub const UNREADABLE: &str = "Please use Latin letters or digits, as this PC is from 1988.";
pub const WAS_AWAY: &str = "While you were away, your word went to another guest.";
pub const WAS_SLOW: &str = "Time ran out, so your word went to another guest.";

/// Returns the phone page that asks a guest for one word. `offer` is any suggested word, which is
/// put in the answer field.
pub fn question(deal: &SharedStory, guest: &Guest, blank: usize, offer: &str) -> MessageCard {
    let ((_, all), prompt) = (deal.count(), deal.game.prompt(blank));
    let title = format!("{}: word {} of {all}", guest.name, blank + 1);
    let example = WordType::asked_as(prompt).map(|known| format!("({})", known.example));
    let tab = Some("Suggest a word".into());
    MessageCard {
        field: Some(Field { limit: LONGEST_ANSWER, offer: offer.into(), tab }),
        ..MessageCard::new(
            &title,
            &format!("Please type in {prompt}"),
            &example.unwrap_or_default(),
        )
    }
}

pub fn countdown(seconds: i64) -> String {
    format!("Others are waiting. In {}, this word goes to one of them.", counted(seconds, "second"))
}

/// Returns the phone page for a guest who has no blank to fill in. `loss` is the sentence that
/// explains why the guest's last blank went to somebody else, if it did.
pub fn waiting(
    host: &GameHost,
    deal: &SharedStory,
    guest: &Guest,
    loss: Option<&str>,
) -> MessageCard {
    let heading = match deal.words_given_by(guest.token) {
        _ if loss.is_some() => "Your word has moved on",
        0 => "No word for you yet",
        _ => "Thank you!",
    };
    let reason = loss.unwrap_or("The last words are with other guests.");
    host.waiting_card(heading, &format!("{reason} If somebody is slow, you may get one more."))
}

/// The finished story with the guests' words highlighted. The phones wrap it for themselves.
pub fn story(title: &str, game: &Game) -> MessageCard {
    let letters = Vec::from_iter(game.letters().take(LONGEST_STORY + 1));
    let mut card =
        MessageCard::new(title, "The story", &shortened(&text_of(&letters), LONGEST_STORY));
    let mut start = 0;
    for run in letters.chunk_by(|a, b| a.1 == b.1) {
        if run[0].1 == AuthorOrGuest::Guest {
            card.highlights.push((start, run.len()));
        }
        start += run.len();
    }
    card
}

/// Draws the host's page. `seconds_left` gives a guest's countdown, if one is running.
pub fn draw_progress(
    screen: &mut Screen,
    roster: &mut LobbyPage,
    host: &GameHost,
    deal: &SharedStory,
    seconds_left: impl Fn(Token) -> Option<i64>,
) {
    let row = |(index, guest): (usize, &Guest)| {
        let away = if host.is_present(guest.token) { "" } else { "away, " };
        let state = match seconds_left(guest.token) {
            Some(seconds) => format!("{away}{seconds} s left"),
            None => format!("{away}{}", counted(deal.words_given_by(guest.token), "word")),
        };
        RosterRow { ink: guest_colour(index), name: guest.name.clone(), state }
    };
    let rows = Vec::from_iter(host.invitation.guests.iter().enumerate().map(row));
    let (done, all) = deal.count();
    THEME.page(screen, "A secret story", "");
    let advice = "Answer on your phones. Anyone who holds the others up gets a countdown, which R \
                  starts at once.";
    let keys = [("R", "Hurry up"), ("↑↓", "Choose"), ("Del", "Remove"), ("Esc", "Leave")];
    let caption = format!("{done} of {all} words");
    roster.draw(screen, &THEME, host, (&caption, &rows), &Message::plain(advice), &keys);
}
