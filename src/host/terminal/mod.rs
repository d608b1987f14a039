//! The terminal host.

use std::time::Duration;

use crate::pc::{Host, Keyboard, PowerOff, View};

pub struct TerminalHost;

impl TerminalHost {
    pub fn open(_adapter: super::Adapter) -> Result<Self, super::HostError> {
        Err(super::HostError::Failed("not built".into()))
    }
}

impl Host for TerminalHost {
    fn wait(&mut self, _: View<'_>, _: &mut Keyboard, _: Option<Duration>) -> Result<(), PowerOff> {
        Err(PowerOff)
    }
    fn poll(&mut self, _: View<'_>, _: &mut Keyboard) -> Result<bool, PowerOff> {
        Err(PowerOff)
    }
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
