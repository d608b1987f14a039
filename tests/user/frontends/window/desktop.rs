//! An X server with Dosette's window on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

use crate::frontends::picture::Picture;
use crate::support::Home;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// Waits until `look` gives what is `wanted`.
#[track_caller]
pub fn until<T: std::fmt::Debug>(mut look: impl FnMut() -> T, wanted: impl Fn(&T) -> bool) -> T {
    let began = Instant::now();
    loop {
        let seen = look();
        if wanted(&seen) {
            return seen;
        }
        assert!(began.elapsed() < PATIENCE, "still {seen:?}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

/// The names of the strokes in `keys.txt`.
pub fn recorded(home: &Home) -> Vec<String> {
    let steps = fs::read_to_string(home.path().join("keys.txt")).unwrap();
    steps.lines().filter_map(|step| Some(step.strip_prefix("key ")?.to_string())).collect()
}

/// A process that ends with the test.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // SIGTERM, unlike SIGKILL, lets an X server remove its socket.
        self.signal(Signal::TERM);
        self.0.wait().ok();
    }
}

impl Process {
    pub fn signal(&mut self, signal: Signal) {
        if let Ok(None) = self.0.try_wait() {
            kill_process(Pid::from_child(&self.0), signal).ok();
        }
    }

    #[track_caller]
    pub fn status(&mut self) -> ExitStatus {
        until(|| self.0.try_wait().unwrap(), Option::is_some).unwrap()
    }
}

/// A private X server, and a Dosette that is running on it.
pub struct Desktop {
    pub machine: Option<Process>,
    helpers: Vec<Process>,
    link: RustConnection,
    pub server: Process,
    pub home: Home,
    display: String,
    window: u32,
}

impl Desktop {
    /// A 1920x1080 display with no window manager.
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"])
            .args(["-screen", "0", "1920x1080x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.unwrap().unwrap());
        let link = RustConnection::connect(Some(&display)).unwrap().0;
        let home = Home::new();
        let helpers = Vec::new();
        Self { machine: None, helpers, link, server, home, display, window: 0 }
    }

    /// Starts Dosette, recording to `keys.txt`, and waits for its window to have the keys.
    pub fn open(self, args: &[&str]) -> Self {
        let command = self.home.command(&[&["--record", "keys.txt"], args].concat());
        self.open_with(command)
    }

    pub fn open_with(mut self, mut command: Command) -> Self {
        // The window must open even though this input method is not running.
        command.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=absent");
        command.env("HOME", self.home.path()).env_remove("XDG_CONFIG_HOME");
        // These keep a test from reaching the computer's own sound card.
        command
            .env("ALSA_CONFIG_PATH", self.home.path().join("alsa.conf"))
            .env("PULSE_SERVER", "unix:none");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        self.machine = Some(Process(command.spawn().unwrap()));
        let search = || self.run("xdotool", "search --onlyvisible --name Dosette");
        self.window = until(search, |id| !id.is_empty()).trim().parse().unwrap();
        until(|| self.picture().0.concat().iter().any(|&pixel| pixel != 0), |&drawn| drawn);
        self.on_window("windowfocus --sync", "");
        self
    }

    /// Clicks on this pixel of the window, with no time between the press and the release.
    pub fn click(&self, x: usize, y: usize) {
        self.on_window("mousemove --window", &format!("{x} {y} click --delay 0 1"));
    }

    /// Closes Dosette, and starts it again.
    pub fn reopen(mut self, args: &[&str]) -> Self {
        self.close();
        assert_eq!(self.status().code(), Some(0));
        until(|| self.run("xdotool", "search --name Dosette"), String::is_empty);
        self.open(args)
    }

    /// Starts a program that stays until the test ends.
    pub fn start(&mut self, program: &str, args: &str) {
        let mut command = self.command(program, args);
        self.helpers.push(Process(command.stdout(Stdio::null()).spawn().expect(program)));
    }

    /// Returns what the program printed.
    pub fn run(&self, program: &str, args: &str) -> String {
        String::from_utf8(self.command(program, args).output().expect(program).stdout).unwrap()
    }

    /// Taps keys as fast as the server takes them: xdotool's names, or key codes.
    pub fn keys(&self, names: &str) {
        self.run("xdotool", &format!("key --delay 0 {names}"));
    }

    pub fn on_window(&self, order: &str, args: &str) -> String {
        self.run("xdotool", &format!("{order} {} {args}", self.window))
    }

    #[track_caller]
    pub fn expect_title(&self, wanted: &str) {
        until(|| self.on_window("getwindowname", ""), |title| title.trim_end() == wanted);
    }

    /// Copies the screen until `text` is on it.
    #[track_caller]
    pub fn expect(&self, text: &str) -> String {
        let copy = || {
            self.keys("ctrl+shift+c");
            self.clipboard()
        };
        until(copy, |screen| screen.contains(text))
    }

    pub fn set_clipboard(&mut self, text: &str) {
        fs::write(self.home.path().join("paste.txt"), text).unwrap();
        self.start("xclip", "-quiet -selection clipboard paste.txt");
        until(|| self.clipboard() == text, |&ready| ready);
    }

    pub fn clipboard(&self) -> String {
        self.run("xclip", "-out -selection clipboard")
    }

    /// The names of the strokes that the machine has used.
    pub fn strokes(&self) -> Vec<String> {
        recorded(&self.home)
    }

    /// Taps `keys`, and names the strokes that they make.
    #[track_caller]
    pub fn strokes_of(&self, keys: &str) -> Vec<String> {
        self.strokes_during(|| self.keys(keys))
    }

    /// The strokes that `key` makes if it is down `meanwhile`.
    #[track_caller]
    pub fn hold(&self, key: &str, meanwhile: impl FnOnce()) -> Vec<String> {
        self.strokes_during(|| {
            self.run("xdotool", &format!("keydown {key}"));
            meanwhile();
            self.run("xdotool", &format!("keyup {key}"));
        })
    }

    /// Holds `key` well past the 660 ms after which the server repeats it.
    #[track_caller]
    pub fn strokes_of_held(&self, key: &str) -> Vec<String> {
        self.hold(key, || std::thread::sleep(Duration::from_millis(1200)))
    }

    /// The strokes that arrive while `typing` runs. Ctrl+Backspace and Ctrl+Enter, which every
    /// layout has, are sent afterwards to mark the end.
    #[track_caller]
    pub fn strokes_during(&self, typing: impl FnOnce()) -> Vec<String> {
        let (before, mark) = (self.strokes().len(), ["Ctrl+Backspace", "Ctrl+Enter"]);
        typing();
        self.keys("37+22 37+36");
        let mark = mark.map(String::from);
        let strokes = until(|| self.strokes().split_off(before), |new| new.ends_with(&mark));
        strokes[..strokes.len() - mark.len()].to_vec()
    }

    pub fn size(&self) -> (u16, u16) {
        let shape = self.link.get_geometry(self.window).unwrap().reply().unwrap();
        (shape.width, shape.height)
    }

    /// The window's pixels, or none while it is changing.
    pub fn picture(&self) -> Picture {
        let (width, height) = self.size();
        let image =
            self.link.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, width, height, !0);
        let bytes = image.unwrap().reply().map(|image| image.data).unwrap_or_default();
        let pixel = |bgr: &[u8]| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]);
        let lines = bytes.chunks(4 * usize::from(width));
        Picture(lines.map(|line| line.chunks(4).map(pixel).collect()).collect())
    }

    /// Sends what a window manager does for the close button.
    pub fn close(&self) {
        let atom = |name| self.link.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let data = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, self.window, atom(b"WM_PROTOCOLS"), data);
        let sent = self.link.send_event(false, self.window, EventMask::NO_EVENT, message);
        sent.unwrap().check().unwrap();
    }

    #[track_caller]
    pub fn status(&mut self) -> ExitStatus {
        self.machine.as_mut().unwrap().status()
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env("HOME", self.home.path());
        command.stdin(Stdio::null()).stderr(Stdio::null());
        command
    }
}
