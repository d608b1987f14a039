//! Switching the terminal to raw mode and its alternate screen, and restoring it afterwards.

use std::io;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{SetCursorStyle, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

use crate::desktop::stdout::open as stdout;

/// Escape sequences that save and restore the window's title on xterm's stack of titles. Before it
/// is restored the title is blanked, for terminals that have no stack.
const PUSH_TITLE: Print<&str> = Print("\x1B[22;0t");
const POP_TITLE: Print<&str> = Print("\x1B]0;\x07\x1B[23;0t");
/// By default xterm sends Alt+1 as `±`. These save, set and restore its `metaSendsEscape`.
const ALT_AS_ESC: Print<&str> = Print("\x1B[?1036s\x1B[?1036h");
const ALT_AS_BEFORE: Print<&str> = Print("\x1B[?1036r");

static IS_RAW: AtomicBool = AtomicBool::new(false);

/// Keeps the terminal in raw mode, and restores it when dropped.
pub struct RawMode {
    /// Set when the process is continued after a stop. A shell has had the terminal meanwhile, so
    /// raw mode must be entered again.
    continued: Arc<AtomicBool>,
}

impl RawMode {
    /// Enters raw mode. A panic restores the terminal before its message is printed, because text
    /// on the alternate screen would be lost.
    pub fn enter() -> io::Result<Self> {
        #[cfg(windows)]
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("it does not obey escape sequences"));
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let modes = Self { continued: Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&modes.continued))?;
        modes.reenter()?;
        Ok(modes)
    }

    /// Enters raw mode again if a caught panic or a suspension (Ctrl+Z) has left it. Returns true
    /// if it did, and the screen must then be redrawn.
    pub fn reenter(&self) -> io::Result<bool> {
        if self.continued.swap(false, Ordering::Relaxed) {
            restore();
        }
        if IS_RAW.swap(true, Ordering::Relaxed) {
            return Ok(false);
        }
        terminal::enable_raw_mode()?;
        let cursor = SetCursorStyle::BlinkingUnderScore;
        execute!(stdout(), PUSH_TITLE, EnterAlternateScreen, DisableLineWrap, cursor)?;
        execute!(stdout(), ALT_AS_ESC, EnableBracketedPaste).map(|()| true)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore();
    }
}

/// What to send so that the terminal reports clicks, in xterm's SGR form, or stops doing so.
pub fn report_clicks(on: bool) -> String {
    // The Windows console turns mouse reports on and off by a mode of its input, not by an escape
    // sequence.
    #[cfg(windows)]
    match on {
        true => execute!(stdout(), crossterm::event::EnableMouseCapture).ok(),
        false => execute!(stdout(), crossterm::event::DisableMouseCapture).ok(),
    };
    format!("\x1B[?1000{0}\x1B[?1006{0}", if on { 'h' } else { 'l' })
}

/// Undoes every mode that was set. Errors are ignored, because the terminal may have gone.
fn restore() {
    if IS_RAW.swap(false, Ordering::Relaxed) {
        execute!(stdout(), ALT_AS_BEFORE, ResetColor, SetCursorStyle::DefaultUserShape, Show).ok();
        execute!(stdout(), DisableBracketedPaste, EnableLineWrap, LeaveAlternateScreen).ok();
        execute!(stdout(), Print(report_clicks(false)), POP_TITLE).ok();
        // Unread input is discarded, so that the rest of a paste cannot reach the user's shell as
        // commands.
        #[cfg(unix)]
        rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush).ok();
        terminal::disable_raw_mode().ok();
    }
}
