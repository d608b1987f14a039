//! Gathering one story's words from all the guests at once.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::GuestParty;
use crate::pc::remote::{Guest, GuestEvent, GuestInput, PromptId, Token};
use crate::pc::{Event, Key, Pc, Result, cp437};
use crate::programs::alfie::rules::game::{Entry, Game, LONGEST_ANSWER};
use crate::programs::alfie::rules::suggestions::Suggestions;
use crate::programs::alfie::rules::tidy;
use crate::programs::alfie::screens::phones;
use crate::programs::alfie::screens::prompts::confirm_leaving;
use crate::ui::lobby::{Roster, RosterAction};

/// A guest who takes this long over one word is slow.
const TIME_FOR_A_WORD: SignedDuration = SignedDuration::from_secs(60);
/// A guest who is away for this long is absent, and not just reloading the page.
const TIME_AWAY: SignedDuration = SignedDuration::from_secs(15);
/// The prompt ID of a guest who has no blank to fill in. The blanks' IDs follow it.
const WAITING: PromptId = 1;

/// How one guest is getting on with one blank.
struct Turn {
    blank: usize,
    asked: DateTime,
    last_here: DateTime,
    suggestions: Suggestions,
    offer: &'static str,
    /// Whether the last answer had nothing that this PC can show.
    was_unreadable: bool,
}

#[derive(Default)]
struct Turns {
    current: BTreeMap<Token, Turn>,
    /// Those who have lost blanks. They get more only if nobody else can take them.
    slow_guests: Vec<Token>,
}

impl GuestParty<'_> {
    /// Returns the finished story, or `None` if the host leaves it.
    pub(super) fn gather_words(&mut self, pc: &mut Pc) -> Result<Option<Game>> {
        let (mut roster, mut turns) = (Roster::default(), Turns::default());
        loop {
            self.deal_again(pc, &mut turns, false);
            let Some(deal) = &self.gathering.deal else { return Ok(None) };
            if deal.awaited().is_empty() {
                return Ok(Some(deal.finished()));
            }
            self.show_cards(pc, &mut turns);
            phones::draw_progress(&mut pc.screen, &mut roster, &self.host, deal);
            match self.host.next(pc, None)? {
                GuestEvent::Input(token, input) => self.handle_input(pc, &mut turns, token, input),
                GuestEvent::Joined => self.store(pc),
                GuestEvent::Refresh => {}
                GuestEvent::Host(event) => match roster.handle(event, &mut self.host) {
                    Some(RosterAction::Remove(row)) => {
                        self.host.remove(self.host.invitation.guests[row].token, true);
                        self.store(pc);
                    }
                    Some(RosterAction::Key(Key::ESC)) => {
                        self.host.pause_with("One moment", "The host may leave this story.");
                        if confirm_leaving(pc, false)? {
                            return Ok(None);
                        }
                        turns.current.clear();
                    }
                    Some(RosterAction::Key(key)) if key.letter() == Some('R') => {
                        let was_dealt = self.deal_again(pc, &mut turns, true);
                        if !was_dealt {
                            pc.notify("Nobody is done yet, so there is nobody to deal to.".into());
                        }
                    }
                    _ => {}
                },
            }
        }
    }

    fn show_cards(&self, pc: &Pc, turns: &mut Turns) {
        let (Some(deal), now) = (&self.gathering.deal, pc.clock.now()) else { return };
        turns.current.retain(|&token, turn| deal.next_for(token) == Some(turn.blank));
        for guest in &self.host.invitation.guests {
            let Some(blank) = deal.next_for(guest.token) else {
                self.host.show(guest.token, phones::thanks(guest).into_view(WAITING));
                continue;
            };
            let turn = turns.current.entry(guest.token).or_insert_with(|| {
                let suggestions = Suggestions::for_prompt(deal.game.prompt(blank));
                Turn {
                    blank,
                    asked: now,
                    last_here: now,
                    suggestions,
                    offer: "",
                    was_unreadable: false,
                }
            });
            if self.host.is_present(guest.token) {
                turn.last_here = now;
            }
            let prompt = self.dealt.wrapping_add(WAITING + 1 + blank as PromptId);
            let mut card = phones::question(deal, guest, blank, turn.offer);
            if turn.was_unreadable {
                card.text = phones::UNREADABLE.into();
            }
            self.host.show(guest.token, card.into_view(prompt));
        }
    }

    fn handle_input(&mut self, pc: &mut Pc, turns: &mut Turns, token: Token, input: GuestInput) {
        let (Some(deal), Some(turn)) = (&mut self.gathering.deal, turns.current.get_mut(&token))
        else {
            return;
        };
        match input {
            GuestInput::Event(Event::Key(Key::TAB)) => {
                turn.offer = turn.suggestions.draw(&mut self.session.dice, &[]);
            }
            // Each character that the PC lacks, such as an emoji, has become a marked `?`.
            GuestInput::Answer(typed)
                if typed.trim_matches([cp437::marked(b'?'), ' ']).is_empty() =>
            {
                turn.was_unreadable = !typed.is_empty();
            }
            GuestInput::Answer(typed) => {
                // Stand-ins, as for ½, can make an answer longer than the field that it came from.
                let typed = String::from_iter(typed.chars().take(LONGEST_ANSWER));
                let answer = tidy::answer(deal.game.story(), turn.blank, typed.trim_end());
                let entry = Entry { blank: turn.blank, answer };
                deal.fill(&entry);
                if !self.journal.append(&entry) {
                    self.store(pc);
                }
            }
            _ => {}
        }
    }

    /// Gives the blanks of those who are slow, absent or removed to guests who have finished, so that
    /// nobody loses a word while the rest are still busy. The host may say that all are slow.
    /// Returns whether any blank has changed hands.
    fn deal_again(&mut self, pc: &mut Pc, turns: &mut Turns, are_all_slow: bool) -> bool {
        let (Some(deal), now) = (&mut self.gathering.deal, pc.clock.now()) else { return false };
        let (invitation, awaited) = (&self.host.invitation, deal.awaited());
        let is_late = |token: Token, turn: &Turn| {
            now.duration_since(turn.asked) >= TIME_FOR_A_WORD
                || !self.host.is_present(token) && now.duration_since(turn.last_here) >= TIME_AWAY
        };
        let late = Vec::from_iter(awaited.iter().copied().filter(|&token| {
            are_all_slow
                || invitation.guest(token).is_none()
                || turns.current.get(&token).is_some_and(|turn| is_late(token, turn))
        }));
        let is_free = |it: &&Guest| !awaited.contains(&it.token) && self.host.is_present(it.token);
        let mut free = Vec::from_iter(invitation.guests.iter().filter(is_free).cloned());
        if free.iter().any(|guest| !turns.slow_guests.contains(&guest.token)) {
            free.retain(|guest| !turns.slow_guests.contains(&guest.token));
        }
        if late.is_empty() || free.is_empty() {
            return false;
        }
        deal.deal_again(&late, &free);
        turns.slow_guests.retain(|token| !late.contains(token));
        turns.slow_guests.extend(late);
        self.store(pc);
        true
    }
}
