//! The program on a pseudo-terminal, and what a terminal would show of it.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty;
use rustix::termios::{LocalModes, OptionalActions, Winsize, tcgetattr, tcsetattr, tcsetwinsize};

use crate::support::Home;

const PATIENCE: Duration = Duration::from_secs(60);
const COOKED: LocalModes = LocalModes::ECHO.union(LocalModes::ICANON).union(LocalModes::ISIG);

pub struct Terminal {
    child: Child,
    master: Option<File>,
    slave: OwnedFd,
    parser: vt100::Parser,
    pub received: Vec<u8>,
}

impl Terminal {
    pub fn start(home: &Home, args: &[&str], columns: u16, rows: u16) -> Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let master = rustix::fs::open("/dev/ptmx", flags, Mode::empty()).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let slave = rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        set_size(&slave, columns, rows);
        let end = || slave.try_clone().unwrap();
        let mut command = home.command(args);
        command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]);
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let parser = blank(columns, rows);
        let mut terminal =
            Self { child, master: Some(master.into()), slave, parser, received: Vec::new() };
        terminal.wait_until("the take-over", |terminal| terminal.screen().bracketed_paste());
        terminal
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The terminal's text, in the form that the `screen` script step prints.
    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// This is not the program's controlling terminal, so the system sends it no signals.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        set_size(&self.slave, columns, rows);
        self.parser = blank(columns, rows);
        self.signal(Signal::WINCH)
    }

    /// Does what a shell does when its job stops: puts its own modes back, and spoils the picture.
    pub fn use_as_a_shell(&mut self) -> &mut Self {
        let mut modes = tcgetattr(&self.slave).unwrap();
        modes.local_modes |= COOKED;
        tcsetattr(&self.slave, OptionalActions::Now, &modes).unwrap();
        self.parser.process(b"\x1B[?2004l\x1B[2J");
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut met: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !met(self) {
            assert!(began.elapsed() < PATIENCE, "expected {what:?} on:\n{}", self.text());
            self.receive();
        }
        self
    }

    /// Waits for the program to end and to leave the terminal as it found it.
    #[track_caller]
    pub fn expect_restored(&mut self) -> ExitStatus {
        let status = self.wait_for_exit();
        self.wait_until("the old title", |terminal| {
            let received = String::from_utf8_lossy(&terminal.received);
            let (pushed, popped) = (received.rfind("\x1B[22;0t"), received.rfind("\x1B[23;0t"));
            popped > pushed
        });
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.fgcolor(), vt100::Color::Default);
        assert!(tcgetattr(&self.slave).unwrap().local_modes.contains(COOKED));
        status
    }

    #[track_caller]
    pub fn hang_up(mut self) -> ExitStatus {
        self.master = None;
        self.wait_for_exit()
    }

    #[track_caller]
    fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    fn receive(&mut self) {
        let mut sources = Vec::from_iter(self.master.iter().map(|m| PollFd::new(m, PollFlags::IN)));
        if poll(&mut sources, Some(&Timespec { tv_sec: 0, tv_nsec: 10_000_000 })) == Ok(1) {
            let mut bytes = [0; 4096];
            let count = self.master.as_ref().unwrap().read(&mut bytes).unwrap();
            self.parser.process(&bytes[..count]);
            self.received.extend(&bytes[..count]);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn set_size(terminal: &OwnedFd, ws_col: u16, ws_row: u16) {
    tcsetwinsize(terminal, Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
}

fn blank(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}
