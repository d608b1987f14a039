//! While words come from phones: each guest's card, and the host's page. Neither shows the story,
//! nor anybody's answers.

use super::theme::{THEME, guest_colour};
use crate::pc::Screen;
use crate::pc::remote::{Card, Field, Guest};
use crate::programs::alfie::deal::Deal;
use crate::programs::alfie::rules::game::{Game, LONGEST_ANSWER};
use crate::programs::alfie::story::word_types::WordType;
use crate::ui::Message;
use crate::ui::lobby::{GameHost, Roster, RosterRow};

/// A story that is longer than this many characters is cut short on the phones.
const LONGEST_STORY: usize = 20_000;
pub const UNREADABLE: &str = "Please use Latin letters or digits, as this PC is from 1988.";

/// Asks for a blank, with any word that Tab has offered.
pub fn question(deal: &Deal, guest: &Guest, blank: usize, offer: &str) -> Card {
    let ((done, all), prompt) = (deal.count(Some(guest.token)), deal.game.prompt(blank));
    let title = format!("{}: word {} of {all}", guest.name, done + 1);
    let example = WordType::asked_as(prompt).map(|known| format!("({})", known.example));
    let tab = Some("Suggest a word".into());
    Card {
        field: Some(Field { limit: LONGEST_ANSWER, offer: offer.into(), tab }),
        ..Card::new(&title, &format!("Please type in {prompt}"), &example.unwrap_or_default())
    }
}

pub fn thanks(guest: &Guest) -> Card {
    let text = "You have no word to give just now. If somebody is slow, you may be dealt one more.";
    Card::new(&guest.name, "Thank you!", text)
}

/// The finished story, for the phones, which wrap it for themselves.
pub fn story(game: &Game) -> String {
    let letters = game.letters().map(|letter| letter.0);
    crate::pc::text::shortened(&String::from_iter(letters), LONGEST_STORY)
}

pub fn draw_progress(screen: &mut Screen, roster: &mut Roster, host: &GameHost, deal: &Deal) {
    let row = |(index, guest): (usize, &Guest)| {
        let away = if host.is_present(guest.token) { "" } else { "away, " };
        let state = match deal.count(Some(guest.token)) {
            (done, all) if done == all => format!("{away}done"),
            (done, all) => format!("{away}{done} of {all}"),
        };
        RosterRow { ink: guest_colour(index), name: guest.name.clone(), state }
    };
    let rows = Vec::from_iter(host.invitation.guests.iter().enumerate().map(row));
    let (done, all) = deal.count(None);
    THEME.page(screen, "A secret story", "");
    let advice = "Answer on your phones. The blanks of anyone who is slow or away go to those who \
                  are done. R does that at once.";
    let keys = [("R", "Deal again"), ("↑↓", "Choose"), ("Del", "Remove"), ("Esc", "Leave")];
    let caption = format!("{done} of {all} words");
    roster.draw(screen, &THEME, host, (&caption, &rows), &Message::plain(advice), &keys);
}
