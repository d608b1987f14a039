//! What a player has typed so far. Nothing in it is checked, or shown, until it is complete.

use crate::programs::warp::action::OrderKind;
use crate::programs::warp::rules::{Options, Refusal, Ships, SystemId};

/// The part of an order that is being typed. The prompt shows the variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    From,
    To,
    Ships,
}

/// The keys of the order that is being typed.
#[derive(Clone, Default)]
pub struct OrderDraft {
    pub kind: OrderKind,
    keys: Vec<char>,
}

impl OrderDraft {
    pub fn of(kind: OrderKind) -> Self {
        Self { kind, keys: Vec::new() }
    }

    pub fn steps(&self) -> &'static [Step] {
        match self.kind {
            OrderKind::Fleet => &[Step::From, Step::To, Step::Ships],
            OrderKind::AllShips => &[Step::To],
            // A standing order is complete without a number, but one may follow.
            OrderKind::Standing if self.keys.len() > 2 => &[Step::From, Step::To, Step::Ships],
            OrderKind::Standing | OrderKind::Measure => &[Step::From, Step::To],
        }
    }

    pub fn step(&self) -> Step {
        let steps = self.steps();
        steps[self.keys.len().min(steps.len() - 1)]
    }

    pub fn is_blank(&self) -> bool {
        self.keys.is_empty()
    }

    /// Adds a key, and returns whether that completes an entry of a kind that needs no Enter.
    pub fn add(&mut self, key: char) -> bool {
        self.keys.push(key);
        self.step() != Step::Ships && self.keys.len() == self.steps().len()
    }

    pub fn backspace(&mut self) {
        let was_blank = self.keys.pop().is_none();
        // A standing order takes effect as soon as its two systems are typed. So once its number is
        // erased there is nothing left to edit, and the entry is cleared.
        if was_blank || self.kind == OrderKind::Standing && self.keys.len() == 2 {
            *self = Self::default();
        }
    }

    pub fn source(&self, options: &Options) -> Result<SystemId, Refusal> {
        self.system(Step::From, options).ok_or(Refusal::NoSuchSource)
    }

    pub fn destination(&self, options: &Options) -> Result<SystemId, Refusal> {
        self.system(Step::To, options).ok_or(Refusal::NoSuchDestination)
    }

    /// Returns the number of ships that was typed, if it is all digits. A number that would
    /// overflow is treated as too many ships, not as a typing error.
    pub fn ships(&self) -> Option<Ships> {
        self.keys.iter().skip(2).try_fold(0, |ships: Ships, key| {
            Some(ships.saturating_mul(10).saturating_add(key.to_digit(10)?))
        })
    }

    fn system(&self, step: Step, options: &Options) -> Option<SystemId> {
        let index = self.steps().iter().position(|&each| each == step)?;
        options.system_named(*self.keys.get(index)?)
    }
}
