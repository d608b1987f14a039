//! A machine for unit tests and the fuzzer, which needs no window.

// The machine's drive is a temporary folder on the system.
#![allow(clippy::disallowed_methods)]

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::{DateTime, datetime};

pub use crate::desktop::RANDOM;
use crate::desktop::paper;
use crate::desktop::script::Step;
use crate::desktop::storage::{FolderVolume, OwnFolder};
use crate::devices::built_in::built_in_drive;
use crate::devices::pdf::PaperStock;
use crate::pc::disk::{Drive, Volume};
use crate::pc::{
    Disk, Error, Frontend, FrontendView, Keyboard, MachineParts, Program, Result, Sound,
    SoundLevel, Wait,
};

const DATE: DateTime = datetime(1989, 12, 16, 0, 0, 0, 0);
/// A batch file may rightly loop for ever, so the machine is switched off after this many polls.
const MOST_POLLS: u32 = 5000;

/// A front end for tests. It types one script step at each wait for a key, and switches the machine
/// off when there are no more. It panics at a step that types nothing.
pub struct TestFrontend {
    steps: std::str::Lines<'static>,
    polls: u32,
    elapsed: Duration,
}

impl TestFrontend {
    pub fn new(steps: &'static str) -> Self {
        Self { steps: steps.lines(), polls: 0, elapsed: Duration::ZERO }
    }
}

impl Frontend for TestFrontend {
    fn wait(&mut self, _: FrontendView, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
        if let Wait::Pause(time) | Wait::PauseOrNetwork(time) = wait {
            self.elapsed += time;
        } else {
            let step = Step::parse(self.steps.next().ok_or(Error::PowerOff)?);
            let Ok(Some(Step::Press(strokes))) = step else { panic!("{step:?} types nothing") };
            strokes.into_iter().for_each(|stroke| keyboard.press(stroke));
        }
        Ok(())
    }

    fn has_colour(&mut self) -> bool {
        true
    }

    fn poll(&mut self, _: FrontendView, _: &mut Keyboard) -> Result<bool> {
        self.polls += 1;
        if self.polls < MOST_POLLS { Ok(false) } else { Err(Error::PowerOff) }
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn is_script(&self) -> bool {
        true
    }

    fn sound_level(&self) -> SoundLevel {
        SoundLevel::Off
    }

    fn play(&mut self, _: Sound) {}
}

/// A `C:` that is kept in `folder`.
pub fn drive_c(folder: &Path) -> Box<dyn Volume> {
    Box::new(FolderVolume::new(Drive::C, folder, OwnFolder::on(folder)))
}

/// A machine whose `C:` is the folder `c` in `home`. It prints to `paper.txt` and `paper.pdf`
/// there.
pub fn machine(programs: &'static [Program], home: &Path) -> MachineParts {
    let drive_z = Box::new(built_in_drive(programs));
    let disk = Disk::new([(Drive::C, drive_c(&home.join("c"))), (Drive::Z, drive_z)]);
    MachineParts {
        disk,
        programs,
        store: Rc::new(OwnFolder::on(&home.join("c"))),
        papers: paper::open_both(
            &home.join("paper.txt"),
            &home.join("paper.pdf"),
            PaperStock::Fanfold,
        ),
        recorder: None,
        sound_capture: None,
        seed: 1,
        system_random: RANDOM,
        date: DATE,
        is_xt: false,
    }
}

/// Runs `test` on a machine that has an empty `C:`, and that is typed these script `steps`.
#[cfg(test)]
pub fn with_machine<T>(
    programs: &'static [Program],
    steps: &'static str,
    test: impl FnOnce(&mut crate::pc::Pc) -> T,
) -> T {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("c")).unwrap();
    test(&mut crate::pc::Pc::new(machine(programs, home.path()), &mut TestFrontend::new(steps)))
}

/// Settings for a property test that tries the same cases at every run.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1988), failure_persistence: None, ..Config::default() }
}

/// The JSON pointer of everything inside `value`, taking at most `most_items` of each list.
#[cfg(test)]
pub fn json_pointers(value: &serde_json::Value, most_items: usize) -> Vec<String> {
    let fields = value.as_object().into_iter().flatten().map(|(name, part)| (name.clone(), part));
    let items =
        (0..most_items).map(|at| at.to_string()).zip(value.as_array().into_iter().flatten());
    let mut found = Vec::new();
    for (name, part) in fields.chain(items) {
        found.push(format!("/{name}"));
        found.extend(json_pointers(part, most_items).iter().map(|rest| format!("/{name}{rest}")));
    }
    found
}
