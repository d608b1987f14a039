//! What a player has typed so far. Nothing in it is checked, or shown, until it is complete.

use crate::programs::warp::rules::{Chart, Refusal, Ships, SystemId};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Fleet,
    /// F7 sends all ships to one system.
    AllShips,
    /// Shift+F7 sets a standing order.
    Standing,
    /// F4 measures a voyage.
    Measure,
}

/// The prompt shows these names as they are written here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    From,
    To,
    Ships,
}

#[derive(Default)]
pub struct Draft {
    pub kind: Kind,
    keys: Vec<char>,
}

impl Draft {
    pub fn of(kind: Kind) -> Self {
        Self { kind, keys: Vec::new() }
    }

    pub fn steps(&self) -> &'static [Step] {
        match self.kind {
            Kind::Fleet => &[Step::From, Step::To, Step::Ships],
            Kind::AllShips => &[Step::To],
            Kind::Standing | Kind::Measure => &[Step::From, Step::To],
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
        self.kind != Kind::Fleet && self.keys.len() == self.steps().len()
    }

    pub fn backspace(&mut self) {
        if self.keys.pop().is_none() {
            self.kind = Kind::Fleet;
        }
    }

    pub fn source(&self, chart: &Chart) -> Result<SystemId, Refusal> {
        self.system(Step::From, chart).ok_or(Refusal::NoSuchSource)
    }

    pub fn destination(&self, chart: &Chart) -> Result<SystemId, Refusal> {
        self.system(Step::To, chart).ok_or(Refusal::NoSuchDestination)
    }

    /// The number typed, if it is all digits. One too large to hold is simply too many ships.
    pub fn ships(&self) -> Option<Ships> {
        self.keys.iter().skip(2).try_fold(0, |ships: Ships, key| {
            Some(ships.saturating_mul(10).saturating_add(key.to_digit(10)?))
        })
    }

    fn system(&self, step: Step, chart: &Chart) -> Option<SystemId> {
        let index = self.steps().iter().position(|&each| each == step)?;
        chart.named(*self.keys.get(index)?)
    }
}
