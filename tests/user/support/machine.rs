//! A running machine, played through its script pipes.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A running Dosette process, which a test drives with script steps.
pub struct Machine {
    child: Child,
    output: BufReader<ChildStdout>,
    errors: std::fs::File,
}

/// Video memory and the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    /// Character byte and attribute byte.
    pub rows: Vec<Vec<(u8, u8)>>,
    /// Row and column, from 1.
    pub cursor: (usize, usize),
}

impl Machine {
    /// Starts the process. The arguments of `command` must include `--script -`.
    pub fn start(mut command: Command) -> Self {
        let errors = tempfile::tempfile().unwrap();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors.try_clone().unwrap());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output, errors }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a step without waiting for it: read the screen before looking at files.
    #[track_caller]
    pub fn step(&mut self, step: &str) -> &mut Self {
        let sent = self.child.stdin.as_mut().unwrap().write_all(format!("{step}\n").as_bytes());
        assert!(sent.is_ok(), "the machine has gone: {}", self.errors());
        self
    }

    #[track_caller]
    pub fn line(&mut self, text: &str) -> &mut Self {
        self.step(&format!("line {text}"))
    }

    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.step(&format!("type {text}"))
    }

    /// Presses keys, such as `"F1 Enter"`.
    #[track_caller]
    pub fn keys(&mut self, names: &str) -> &mut Self {
        self.step(&format!("key {names}"))
    }

    /// Clicks the start of `text`, at the lowest place where the screen shows it.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let place =
            |(row, line): (usize, &str)| Some((row, line[..line.find(text)?].chars().count() + 1));
        let found = (1..).zip(screen.lines()).filter_map(place).last();
        let (row, column) = found.unwrap_or_else(|| panic!("no {text:?} to click on:\n{screen}"));
        self.step(&format!("click {row} {column}"))
    }

    #[track_caller]
    pub fn screen(&mut self) -> String {
        self.step("screen").read_lines(25).concat()
    }

    /// The text of one row of the screen, counted from 1.
    #[track_caller]
    pub fn row(&mut self, row: usize) -> String {
        self.screen().lines().nth(row - 1).unwrap().into()
    }

    #[track_caller]
    pub fn cells(&mut self) -> Cells {
        let lines = self.step("cells").read_lines(26);
        let byte = |line: &str, at: usize| u8::from_str_radix(&line[at..at + 2], 16).unwrap();
        let row =
            |line: &String| (0..80).map(|n| (byte(line, 4 * n), byte(line, 4 * n + 2))).collect();
        let cursor: Vec<usize> =
            lines[25].split_whitespace().filter_map(|n| n.parse().ok()).collect();
        Cells { rows: lines[..25].iter().map(row).collect(), cursor: (cursor[0], cursor[1]) }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "expected {text:?} on:\n{screen}");
        self
    }

    /// As [`Machine::expect`], on a machine that has guests or is one, and so waits for the text.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> &mut Self {
        self.step(&format!("expect {text}"));
        // A script's `expect` cannot match a line end, so `text` is checked here as well.
        self.at_length(text)
    }

    /// Waits longer than a script's `expect` does. Wine keeps the socket of a killed machine open,
    /// so there the other end misses that machine only after 40 seconds of silence.
    #[track_caller]
    pub fn at_length(&mut self, text: &str) -> &mut Self {
        super::wait_until(text, || self.screen().contains(text));
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "did not expect {text:?} on:\n{screen}");
        self
    }

    /// Ends the script, as closing the window does, and returns the exit status.
    #[track_caller]
    pub fn power_off(mut self) -> i32 {
        drop(self.child.stdin.take());
        let status = self.child.wait().unwrap();
        assert_eq!(self.errors(), "");
        status.code().unwrap()
    }

    /// Sends `signal`, and returns the signal by which the process then ended.
    #[cfg(unix)]
    pub fn end_by(mut self, signal: rustix::process::Signal) -> Option<i32> {
        use std::os::unix::process::ExitStatusExt;
        // Waiting would close standard input, which powers off by itself.
        let _input = self.child.stdin.take();
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.child), signal)
            .unwrap();
        super::wait_until("the signal ends the machine", || {
            self.child.try_wait().unwrap().is_some()
        });
        self.child.wait().unwrap().signal()
    }

    /// Kills the process at once, with no chance to save anything. Dropping a machine does that.
    pub fn kill(self) {}

    #[track_caller]
    fn read_lines(&mut self, count: usize) -> Vec<String> {
        let mut lines = vec![String::new(); count];
        for line in &mut lines {
            let length = self.output.read_line(line).unwrap();
            assert!(length > 0, "the machine has gone: {}", self.errors());
        }
        lines
    }

    fn errors(&mut self) -> String {
        let mut text = String::new();
        self.errors.rewind().unwrap();
        self.errors.read_to_string(&mut text).unwrap();
        text
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
