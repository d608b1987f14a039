//! A scratch folder with a drive in it, and a machine that runs there.

mod machine;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use machine::{Cells, Machine};

/// A temporary folder that holds `c/`, filled from `dos/`, and the printer captures.
pub struct Home(tempfile::TempDir);

/// The exit status and the output of a process that has ended.
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// A file in the repository.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The default name of LPT1's or LPT2's capture. Before Windows 11, `lpt1.txt` is a device.
pub fn capture_name(port: u8) -> String {
    let is_device = std::path::absolute("lpt1.txt").unwrap() == Path::new(r"\\.\lpt1");
    format!("{}{port}.txt", if is_device { "printer" } else { "lpt" })
}

/// Makes a file read-only, and returns the permissions that it had.
pub fn make_read_only(path: &Path) -> fs::Permissions {
    let writable = fs::metadata(path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(path, read_only).unwrap();
    writable
}

/// Fails if `has_happened` stays false for so long that only a hang can be the cause.
#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    use std::time::{Duration, Instant};

    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// If the tests were started under `nohup`, their machines would ignore SIGHUP too. A signal that
/// has a handler here has its default action in a child.
#[cfg(unix)]
fn undo_nohup() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    let handle =
        || signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default());
    ONCE.call_once(|| _ = handle().unwrap());
}

impl Home {
    pub fn new() -> Self {
        let home = Self::bare();
        fs::create_dir(home.drive()).unwrap();
        for entry in fs::read_dir(project_file("dos")).unwrap().flatten() {
            fs::write(home.drive().join(entry.file_name()), fs::read(entry.path()).unwrap())
                .unwrap();
        }
        home
    }

    /// A folder with no drive in it yet, as before the first boot.
    pub fn bare() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn drive(&self) -> PathBuf {
        self.path().join("c")
    }

    /// Writes a file on `C:`, by its path on this computer.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.drive().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.drive().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// A text file on `C:`, with `\n` for each CR LF.
    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).replace("\r\n", "\n")
    }

    pub fn has(&self, name: &str) -> bool {
        self.drive().join(name).exists()
    }

    /// Keeps machines waiting for their turn on `C:`, as another machine would, until dropped.
    pub fn lock_drive(&self) -> fs::File {
        // Windows cannot lock a folder, so machines there lock a file.
        let file = if cfg!(windows) {
            fs::create_dir_all(self.drive().join(".dosette")).unwrap();
            fs::File::create(self.drive().join(".dosette/drive.lock")).unwrap()
        } else {
            fs::File::open(self.drive()).unwrap()
        };
        file.lock().unwrap();
        file
    }

    /// The file that LPT1 or LPT2 prints to by default.
    pub fn capture(&self, port: u8) -> PathBuf {
        self.path().join(capture_name(port))
    }

    /// What LPT1 or LPT2 has printed; empty if nothing.
    pub fn printed(&self, port: u8) -> String {
        fs::read_to_string(self.capture(port)).unwrap_or_default().replace("\r\n", "\n")
    }

    /// The program with no display, seed 1 and the clock at 1989-12-16, unless `args` say otherwise.
    pub fn command(&self, args: &[&str]) -> Command {
        #[cfg(unix)]
        undo_nohup();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dosette"));
        command.current_dir(self.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("XDG_DATA_HOME", self.path());
        for (flag, value) in [("--drive", "c"), ("--seed", "1"), ("--date", "1989-12-16")] {
            if !args.contains(&flag) {
                command.args([flag, value]);
            }
        }
        command.args(args);
        command
    }

    /// As [`Home::command`], where the disk is full for any file of over `blocks` blocks.
    #[cfg(unix)]
    pub fn cramped(&self, blocks: u32, args: &[&str]) -> Command {
        let (dosette, mut command) = (self.command(args), Command::new("sh"));
        command.current_dir(self.path());
        command.args(["-c", &format!(r#"ulimit -f {blocks}; exec "$@""#), "sh"]);
        command.arg(dosette.get_program()).args(dosette.get_args());
        command
    }

    /// Powers on, to be driven a step at a time. `args` are flags, and then a DOS command if any.
    pub fn boot(&self, args: &[&str]) -> Machine {
        Machine::start(self.command(&[&["--script", "-"], args].concat()))
    }

    /// Runs a whole script.
    pub fn script(&self, args: &[&str], steps: &str) -> Run {
        let mut script = tempfile::NamedTempFile::new_in(self.path()).unwrap();
        script.write_all(steps.as_bytes()).unwrap();
        self.run(&[&["--script", script.path().to_str().unwrap()], args].concat())
    }

    /// Checks that a DOS command ends with error level 1 and a message that has `cause` in it.
    #[track_caller]
    pub fn expect_refusal(&self, command: &str, cause: &str) {
        let run = self.run(&[command]);
        assert!(run.status == Some(1) && run.stdout.contains(cause), "{command}: {}", run.stdout);
    }

    /// Runs with no script, display or terminal.
    pub fn run(&self, args: &[&str]) -> Run {
        // Windows and macOS can always open a window, where a run would wait for ever.
        let has_display = cfg!(any(windows, target_os = "macos"));
        let is_chosen = args.contains(&"--script") || args.contains(&"--terminal");
        let no_window: &[&str] = if has_display && !is_chosen { &["--terminal"] } else { &[] };
        let output =
            self.command(&[no_window, args].concat()).stdin(Stdio::null()).output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}
