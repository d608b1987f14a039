//! Feeds arbitrary bytes to each of the machine's readers, as a user's file would reach it. The
//! property tests and the fuzzer in `fuzz/` share this; it is no part of a normal build.

#[cfg(test)]
mod properties;

use std::fs;
use std::time::Duration;

use crate::host::{capture, script};
use crate::pc::{Disk, Host, Keyboard, Parts, Pc, PowerOff, View};
use crate::programs::{self, PROGRAMS};

/// A batch file may rightly loop for ever, so the machine is switched off after this many polls.
const MOST_POLLS: u32 = 5000;

/// Where a reader's input goes, what then runs, and what is typed at it.
struct Reader {
    name: &'static str,
    file: &'static str,
    command: &'static str,
    keys: &'static str,
}

const fn reader(
    name: &'static str,
    file: &'static str,
    command: &'static str,
    keys: &'static str,
) -> Reader {
    Reader { name, file, command, keys }
}

const WARP_KEYS: &str = "Y\n 1AB5\n";

const READERS: &[Reader] = &[
    reader("story", "IN.FIL", "ALFIE IN", " a\nb\n\t\nd\ne\nf\n   P"),
    reader("check", "IN.FIL", "ALFIE /CHECK IN", ""),
    reader("score", "IN.BCF", "PINS", " L IN\nGR\nPG2\nDISK\nCA\n    \nHDCP\n\n\nVIEW\n"),
    reader("csv", "IN.CSV", "BBASE /IMPORT IN.CSV NEW", ""),
    reader("batch", "IN.BAT", "IN one two", "Y\n Y\n"),
    reader("ansi", "IN.ANS", "TYPE IN.ANS", ""),
    reader("saved-war", "IN.WRP", "WARP IN", WARP_KEYS),
    reader("warp-recovery", ".dosette/recovery/WARP-1.json", "WARP", WARP_KEYS),
    reader("alfie-recovery", ".dosette/recovery/ALFIE-1.json", "ALFIE", "Y\na\nb\nc\n  P"),
];

/// Types its keys at the first wait, and switches off at the next wait for a key.
struct Typist {
    keys: &'static str,
    polls: u32,
}

impl Host for Typist {
    fn wait(
        &mut self,
        _: View<'_>,
        keyboard: &mut Keyboard,
        limit: Option<Duration>,
    ) -> Result<(), PowerOff> {
        if limit.is_none() {
            keyboard.type_text(std::mem::take(&mut self.keys));
            keyboard.peek().ok_or(PowerOff)?;
        }
        Ok(())
    }

    fn poll(&mut self, _: View<'_>, _: &mut Keyboard) -> Result<bool, PowerOff> {
        self.polls += 1;
        if self.polls < MOST_POLLS { Ok(false) } else { Err(PowerOff) }
    }

    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// Panics if the reader called `name` does, or if a path leads off the drive.
pub fn feed(name: &str, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if name == "script" {
        return text.lines().for_each(|line| drop(script::Step::parse(line)));
    }
    let home = tempfile::tempdir().unwrap();
    let drive = home.path().join("c");
    fs::create_dir_all(drive.join(".dosette/recovery")).unwrap();
    fs::create_dir(drive.join("SUB")).unwrap();
    fs::write(drive.join("CONFIG.SYS"), "DEVICE=ANSI.SYS").unwrap();
    let paper = home.path().join("paper.txt");
    let parts = Parts {
        disk: Disk::new(&drive, PROGRAMS),
        programs: PROGRAMS,
        captures: capture::open_both(&paper, &paper),
        recorder: None,
        seed: 1,
        date: jiff::civil::date(1989, 12, 16).into(),
    };
    let reader = READERS.iter().find(|reader| reader.name == name);
    let mut typist = Typist { keys: reader.map_or("", |reader| reader.keys), polls: 0 };
    let mut pc = Pc::new(parts, &mut typist);
    if let Some(reader) = reader {
        fs::write(drive.join(reader.file), bytes).unwrap();
        programs::boot(&mut pc, Some(reader.command)).ok();
    } else {
        assert_eq!(name, "path", "there is no such reader");
        pc.disk.resolve_pattern(&text).and_then(|pattern| pc.disk.matching(&pattern)).ok();
        pc.disk.resolve(&text).map(|target| pc.save(&target, b"written")).ok();
    }
    assert!(!pc.power_off().screen.text().contains("met an internal fault"));
    let mut made = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path());
    assert!(made.all(|path| path == drive || path == paper), "{text:?} led off the drive");
}
