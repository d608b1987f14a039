//! A machine for unit tests and the fuzzer, which needs no window.

use std::rc::Rc;
use std::time::Duration;

use jiff::civil::{DateTime, datetime};

use crate::desktop::script::Step;
use crate::devices::memory::built_in::built_in_drive;
use crate::pc::disk::{Drive, Volume};
use crate::pc::{
    Disk, Error, Frontend, Keyboard, Paper, Parts, Program, Result, Sound, SoundLevel, Store, View,
    Wait,
};

const DATE: DateTime = datetime(1989, 12, 16, 0, 0, 0, 0);
/// A batch file may rightly loop for ever, so the machine is switched off after this many polls.
const MOST_POLLS: u32 = 5000;

/// A front end for tests. It types one script step at each wait for a key, and switches the machine
/// off when there are no more. It panics at a step that types nothing.
pub struct Typist {
    steps: std::str::Lines<'static>,
    polls: u32,
    elapsed: Duration,
}

impl Typist {
    pub fn new(steps: &'static str) -> Self {
        Self { steps: steps.lines(), polls: 0, elapsed: Duration::ZERO }
    }
}

impl Frontend for Typist {
    fn wait(&mut self, _: View, keyboard: &mut Keyboard, wait: Wait) -> Result<()> {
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

    fn poll(&mut self, _: View, _: &mut Keyboard) -> Result<bool> {
        self.polls += 1;
        if self.polls < MOST_POLLS { Ok(false) } else { Err(Error::PowerOff) }
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn sound_level(&self) -> SoundLevel {
        SoundLevel::Off
    }

    fn play(&mut self, _: Sound) {}
}

pub fn machine(
    programs: &'static [Program],
    drive_c: impl Volume + 'static,
    store: Rc<dyn Store>,
    papers: [Box<dyn Paper>; 2],
) -> Parts {
    let drive_z: Box<dyn Volume> = Box::new(built_in_drive(programs));
    let disk = Disk::new([(Drive::Z, drive_z), (Drive::C, Box::new(drive_c))]);
    Parts {
        disk,
        programs,
        store,
        papers,
        recorder: None,
        sound_capture: None,
        seed: 1,
        date: DATE,
        is_xt: false,
    }
}

/// A machine whose empty `C:`, recovery files and paper are all in memory.
#[cfg(test)]
pub fn machine_in_memory(programs: &'static [Program]) -> Parts {
    use crate::devices::memory::{MemoryStore, MemoryVolume};
    let papers = [(); 2].map(|()| Box::new(String::new()) as Box<dyn Paper>);
    machine(programs, MemoryVolume::new(DATE, []), Rc::new(MemoryStore::default()), papers)
}

#[cfg(test)]
impl Paper for String {
    fn add(&mut self, printout: &crate::pc::printer::Printout) -> std::io::Result<()> {
        self.push_str(printout.text);
        Ok(())
    }

    fn tear_off(&mut self) {}

    fn name(&self) -> String {
        "memory".into()
    }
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
