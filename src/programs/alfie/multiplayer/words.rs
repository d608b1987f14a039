//! Gathering one story's words from all the guests at once.

use jiff::civil::DateTime;

use super::GuestParty;
use super::turns::{GuestAssignments, WhyBlankWasLost};
use crate::pc::remote::{Guest, GuestEvent, GuestInput, MessageCard, PromptId, Token};
use crate::pc::{Event, Key, Pc, Result, cp437};
use crate::programs::alfie::deal::SharedStory;
use crate::programs::alfie::rules::game::{AnswerEntry, Game, LONGEST_ANSWER};
use crate::programs::alfie::rules::tidy;
use crate::programs::alfie::screens::phones;
use crate::programs::alfie::screens::prompts::confirm_leaving;
use crate::ui::lobby::{LobbyPage, RosterAction};

/// The prompt ID of a guest who has no blank to fill in. The blanks' IDs follow it.
const WAITING: PromptId = 1;

impl GuestParty<'_> {
    /// Collects the guests' words from their phones until every blank is filled. Returns the
    /// finished story, or `None` if the host abandons it.
    pub(super) fn gather_words(&mut self, pc: &mut Pc) -> Result<Option<Game>> {
        let (mut roster, mut turns) = (LobbyPage::default(), GuestAssignments::default());
        let mut has_changed = false;
        loop {
            let Some(deal) = &mut self.gathering.deal else { return Ok(None) };
            let (guests, now) = (&self.host.invitation.guests, pc.clock.now());
            let present = Vec::from_iter(self.host.present().iter().map(|peer| peer.token));
            deal.keep_one_each(guests);
            has_changed |= turns.update(deal, guests, &present, now);
            // A guest's word is saved to the recovery file before the guest is asked for the next,
            // so that a crash cannot lose a word that seemed to be accepted.
            if std::mem::take(&mut has_changed) {
                self.store(pc);
            }
            let Some(deal) = &self.gathering.deal else { return Ok(None) };
            let (done, all) = deal.count();
            if done == all {
                return Ok(Some(deal.finished()));
            }
            for guest in &self.host.invitation.guests {
                let (prompt, card) = self.card_for(guest, deal, &turns, now);
                self.host.show(guest.token, card.into_view(prompt));
            }
            let seconds_left = |token| turns.current.get(&token)?.seconds_left(now);
            phones::draw_progress(&mut pc.screen, &mut roster, &self.host, deal, seconds_left);
            match self.host.next(pc, None)? {
                GuestEvent::Input(token, input) => {
                    has_changed = self.take_word(&mut turns, token, input)
                }
                GuestEvent::Joined => has_changed = true,
                GuestEvent::CannotJoin(_) | GuestEvent::Refresh => {}
                GuestEvent::Host(event) => match roster.handle(event, &mut self.host) {
                    Some(RosterAction::Remove(row)) => {
                        self.host.remove(self.host.invitation.guests[row].token)?;
                        has_changed = true;
                    }
                    Some(RosterAction::Key(Key::ESC)) => {
                        self.host.pause_with("One moment", "The host may leave this story.");
                        if confirm_leaving(pc, false)? {
                            return Ok(None);
                        }
                        // The guests could not type during the pause, so every guest's time for a
                        // word starts again.
                        turns.current.clear();
                    }
                    Some(RosterAction::Key(key)) if key.letter() == Some('R') => {
                        if present.iter().all(|token| turns.current.contains_key(token)) {
                            pc.notify("Nobody is done yet, so there is nobody to deal to.".into());
                        } else {
                            turns.hurry(&present, pc.clock.now());
                        }
                    }
                    _ => {}
                },
            }
        }
    }

    fn card_for(
        &self,
        guest: &Guest,
        deal: &SharedStory,
        turns: &GuestAssignments,
        now: DateTime,
    ) -> (PromptId, MessageCard) {
        let loss = turns.losses.get(&guest.token).map(|loss| match loss {
            WhyBlankWasLost::WasAway => phones::WAS_AWAY,
            WhyBlankWasLost::WasSlow => phones::WAS_SLOW,
        });
        let Some(turn) = turns.current.get(&guest.token) else {
            return (WAITING, phones::waiting(&self.host, deal, guest, loss));
        };
        let mut card = phones::question(deal, guest, turn.blank, turn.offer);
        let countdown = turn.seconds_left(now).map(phones::countdown);
        let unreadable = turn.was_unreadable.then_some(phones::UNREADABLE);
        let remarks = [unreadable.or(loss), countdown.as_deref(), Some(&card.text)];
        card.text = Vec::from_iter(remarks.into_iter().flatten()).join("\n").trim_end().into();
        (self.dealt.wrapping_add(WAITING + 1 + turn.blank as PromptId), card)
    }

    /// Acts on a guest's input, and returns whether that has filled in a blank.
    fn take_word(&mut self, turns: &mut GuestAssignments, token: Token, input: GuestInput) -> bool {
        let (Some(deal), Some(turn)) = (&mut self.gathering.deal, turns.current.get_mut(&token))
        else {
            return false;
        };
        match input {
            GuestInput::Event(Event::Key(Key::TAB)) => {
                turn.offer = turn.suggestions.draw(&mut self.session.dice, &[]);
            }
            // Characters that the PC lacks, such as emoji, arrive as a special `?`. An answer with
            // nothing else in it is refused, and the guest is asked again.
            GuestInput::Answer(typed)
                if typed.trim_matches([cp437::marked(b'?'), ' ']).is_empty() =>
            {
                turn.was_unreadable = !typed.is_empty();
            }
            GuestInput::Answer(typed) => {
                // The answer is cut to the length limit again, because spelling out characters that
                // the PC lacks can make it longer than the phone's field allowed.
                let typed = String::from_iter(typed.chars().take(LONGEST_ANSWER));
                let answer = tidy::answer(deal.game.story(), turn.blank, typed.trim_end());
                turns.losses.remove(&token);
                return deal.fill(&AnswerEntry { blank: turn.blank, answer }).is_some();
            }
            _ => {}
        }
        false
    }
}
