//! Starting as WebAssembly in a page.

use std::process::ExitCode;

use super::BrowserFrontend;
use crate::pc::Pc;
use crate::programs::{self, PROGRAMS};

/// Runs the machine for as long as the page is open. When a link's program ends, or after `EXIT`,
/// it starts again at the prompt.
pub fn run() -> ExitCode {
    let mut host = BrowserFrontend::default();
    loop {
        let (parts, command) = host.power_on(PROGRAMS);
        let mut pc = Pc::new(parts, &mut host);
        pc.no_server_message = "/G needs Dosette on a computer: a page cannot have guests.";
        programs::boot(&mut pc, command.as_deref()).ok();
        pc.power_off();
    }
}
