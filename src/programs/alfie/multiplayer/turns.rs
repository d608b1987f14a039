//! Each guest's time for answering a blank, and when a blank is given to somebody else.
//!
//! A blank is taken from a guest only when no other is left and another guest has nothing to do.
//! Even then its holder first gets a countdown.

use std::collections::BTreeMap;

use jiff::SignedDuration;
use jiff::civil::DateTime;

use crate::pc::remote::{Guest, Token};
use crate::programs::alfie::deal::SharedStory;
use crate::programs::alfie::rules::suggestions::Suggestions;

/// The time that a guest has for a word before any countdown can start.
const TIME_FOR_A_WORD: SignedDuration = SignedDuration::from_secs(45);
const COUNTDOWN: SignedDuration = SignedDuration::from_secs(15);

/// One guest's work on one blank.
pub struct Assignment {
    pub blank: usize,
    pub suggestions: Suggestions,
    /// The word that Tab last suggested.
    pub offer: &'static str,
    /// Whether the guest's last answer had only characters that this PC lacks, such as emoji. The
    /// phone then asks for Latin letters.
    pub was_unreadable: bool,
    /// The time after which the guest counts as slow, and may get a countdown to losing the blank.
    due: DateTime,
    /// When the blank will be taken back, while a countdown is running.
    deadline: Option<DateTime>,
}

impl Assignment {
    /// Returns the seconds left before this guest's blank goes to another guest; `None` if no
    /// countdown is running.
    pub fn seconds_left(&self, now: DateTime) -> Option<i64> {
        self.deadline.map(|deadline| (deadline.duration_since(now).as_millis() as i64 + 999) / 1000)
    }
}

/// Why a blank was taken from a guest and given to another: the guest was disconnected, or too
/// slow.
#[derive(Clone, Copy)]
pub enum WhyBlankWasLost {
    WasAway,
    WasSlow,
}

/// The timing of one story's phone guests: who is working on which blank, and who has lost one.
#[derive(Default)]
pub struct GuestAssignments {
    pub current: BTreeMap<Token, Assignment>,
    /// The guests who have had a blank taken away and have given no word since, each with the
    /// reason. They are the last to be given another blank.
    pub losses: BTreeMap<Token, WhyBlankWasLost>,
}

impl GuestAssignments {
    /// Runs the countdowns, and deals a blank to each guest who is `present` and has none. Returns
    /// whether any blank has changed hands.
    pub fn update(
        &mut self,
        deal: &mut SharedStory,
        guests: &[Guest],
        present: &[Token],
        now: DateTime,
    ) -> bool {
        let mut has_changed = self.deal_to_the_idle(deal, guests, present);
        self.current.retain(|&token, turn| deal.held_by(token) == Some(turn.blank));
        let mut idle = present.iter().filter(|&&token| deal.held_by(token).is_none()).count();
        let is_anybody_idle = idle > 0;
        for (&token, turn) in &mut self.current {
            let is_away = !present.contains(&token);
            // A slow guest gets a countdown only if an idle guest is waiting to take over the
            // blank, with one countdown for each idle guest.
            let is_slow = !is_away && now >= turn.due && idle > 0;
            idle -= usize::from(is_slow);
            let is_holding_up = is_slow || is_away && is_anybody_idle;
            turn.deadline =
                is_holding_up.then(|| turn.deadline.unwrap_or(now.saturating_add(COUNTDOWN)));
            if turn.deadline.is_some_and(|deadline| now >= deadline) {
                deal.take_back(token);
                self.losses.insert(
                    token,
                    if is_away { WhyBlankWasLost::WasAway } else { WhyBlankWasLost::WasSlow },
                );
                has_changed = true;
            }
        }
        self.deal_to_the_idle(deal, guests, present);
        self.current.retain(|_, turn| turn.deadline.is_none_or(|deadline| now < deadline));
        for guest in guests {
            let Some(blank) = deal.held_by(guest.token) else { continue };
            self.current.entry(guest.token).or_insert_with(|| Assignment {
                blank,
                suggestions: Suggestions::for_prompt(deal.game.prompt(blank)),
                offer: "",
                was_unreadable: false,
                due: now.saturating_add(TIME_FOR_A_WORD),
                deadline: None,
            });
        }
        has_changed
    }

    /// Carries out the host's "Hurry up": every guest with a blank counts as slow from `now`. A
    /// disconnected guest could not see a countdown, and so loses the blank at once.
    pub fn hurry(&mut self, present: &[Token], now: DateTime) {
        for (token, turn) in &mut self.current {
            turn.due = now;
            if !present.contains(token) {
                turn.deadline = Some(now);
            }
        }
    }

    /// Gives a blank to each guest who has none. Guests who have lost a blank are served last, so
    /// that it goes to somebody else. Among those, guests who were slow come after those who were
    /// only disconnected.
    fn deal_to_the_idle(
        &self,
        deal: &mut SharedStory,
        guests: &[Guest],
        present: &[Token],
    ) -> bool {
        let mut here = Vec::from_iter(guests.iter().filter(|it| present.contains(&it.token)));
        here.sort_by_key(|guest| self.losses.get(&guest.token).map(|&loss| loss as u8));
        here.into_iter().filter(|guest| deal.deal_to(guest)).count() > 0
    }
}
