//! Taking the terminal over, and giving it back as it was.

use std::io::{self, stdout};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{SetCursorStyle, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

/// xterm's stack of titles. The title is blanked first, for terminals that have no stack.
const PUSH_TITLE: Print<&str> = Print("\x1B[22;0t");
const POP_TITLE: Print<&str> = Print("\x1B]0;\x07\x1B[23;0t");
/// As it comes, xterm sends Alt+1 as `±`. These save, set and restore its `metaSendsEscape`.
const ALT_AS_ESC: Print<&str> = Print("\x1B[?1036s\x1B[?1036h");
const ALT_AS_BEFORE: Print<&str> = Print("\x1B[?1036r");

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back when dropped.
pub struct Modes {
    /// The process was stopped and has been continued, so a shell has had the terminal meanwhile.
    lent: Arc<AtomicBool>,
}

impl Modes {
    /// A panic gives the terminal back too, before its message is printed, so that the message is
    /// still there afterwards.
    pub fn take() -> io::Result<Self> {
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("it does not obey escape sequences"));
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let modes = Self { lent: Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&modes.lent))?;
        modes.retake()?;
        Ok(modes)
    }

    /// Takes the terminal again when the machine has outlived a panic or a stop; true if it had to.
    pub fn retake(&self) -> io::Result<bool> {
        if self.lent.swap(false, Ordering::Relaxed) {
            give_back();
        }
        if TAKEN.swap(true, Ordering::Relaxed) {
            return Ok(false);
        }
        terminal::enable_raw_mode()?;
        let cursor = SetCursorStyle::BlinkingUnderScore;
        execute!(stdout(), PUSH_TITLE, EnterAlternateScreen, DisableLineWrap, cursor)?;
        execute!(stdout(), ALT_AS_ESC, EnableBracketedPaste).map(|()| true)
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: the terminal may have gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::Relaxed) {
        execute!(stdout(), ALT_AS_BEFORE, ResetColor, SetCursorStyle::DefaultUserShape, Show).ok();
        execute!(stdout(), DisableBracketedPaste, EnableLineWrap, LeaveAlternateScreen).ok();
        execute!(stdout(), POP_TITLE).ok();
        // The rest of a paste must not reach the user's shell as commands.
        #[cfg(unix)]
        rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush).ok();
        terminal::disable_raw_mode().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::File;
    use std::io::Read;
    use std::process::Command;

    use rustix::fs::{Mode, OFlags};
    use rustix::pty::{self, OpenptFlags};

    use super::*;
    use crate::host::Adapter;
    use crate::host::terminal::TerminalHost;
    use crate::pc::{Attribute, Host, Keyboard, Screen, View};

    const CHILD: &str = "DOSETTE_TEST_PANICS";

    fn draw_and_panic_twice() {
        let mut screen = Screen::default();
        screen.put(1, 1, Attribute::NORMAL, "picture");
        let view = View { screen: &screen, title: "", notice: None };
        let mut host = TerminalHost::open(Adapter::Cga).unwrap();
        let mut draw = || host.wait(view, &mut Keyboard::default(), Some(Default::default()));
        draw().unwrap();
        panic::catch_unwind(|| panic!("caught")).ok();
        draw().unwrap();
        std::mem::forget(host);
        panic!("fatal");
    }

    /// No program panics on demand, so this runs itself again on a terminal, and panics there.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal_and_the_machine_can_go_on() {
        if std::env::var_os(CHILD).is_some() {
            return draw_and_panic_twice();
        }
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"])
            .envs([(CHILD, "1"), ("TERM", "xterm"), ("RUST_BACKTRACE", "0")])
            .stdin(slave())
            .stdout(slave())
            .stderr(slave())
            .spawn()
            .unwrap();
        let mut output = Vec::new();
        // Linux ends a terminal's output with an error.
        File::from(master).read_to_end(&mut output).ok();
        child.wait().unwrap();
        let mut terminal = vt100::Parser::new(99.try_into().unwrap(), 200.try_into().unwrap(), 0);
        terminal.process(&output);
        let text = terminal.screen().contents();
        assert!(text.contains("\ncaught\n") && text.contains("\nfatal\n"), "{text}");
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        assert_eq!(String::from_utf8_lossy(&output).matches("picture").count(), 2);
    }
}
