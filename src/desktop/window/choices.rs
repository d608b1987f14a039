//! What can be changed on the F11 card, and the file that remembers it for the next start.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::devices::video::{Adapter, DisplaySettings, KnobPosition, Monitor};
use crate::pc::{Key, SoundLevel};

const VERSION: u64 = 2;

/// The settings that the user can change on the card. To add one, add a field here and a row to
/// `SWITCHES` or `DIALS`. An older file that lacks the field still opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct UserSettings {
    #[serde(flatten)]
    pub look: DisplaySettings,
    pub sound: SoundLevel,
}

/// A setting's row on the card, with the key that steps through its values.
pub struct SettingRow {
    pub key: u8,
    pub name: &'static str,
    /// The name of each value, and the choices that picking it would give.
    pub values: fn(UserSettings) -> Vec<(&'static str, UserSettings)>,
}

pub const SWITCHES: [SettingRow; 4] = [
    SettingRow {
        key: b'A',
        name: "Adapter",
        values: |choices| {
            let values = [("CGA", Adapter::Cga), ("EGA", Adapter::Ega), ("Mono", Adapter::Mono)];
            choices.with_each(&values, |choices| &mut choices.look.adapter)
        },
    },
    SettingRow {
        key: b'M',
        name: "Monitor",
        values: |choices| {
            let ibm = match choices.look.adapter {
                Adapter::Cga => "IBM 5153",
                Adapter::Ega => "IBM 5154",
                Adapter::Mono => "IBM 5151",
            };
            let values = [(ibm, Monitor::Ibm), ("Flat", Monitor::Flat)];
            choices.with_each(&values, |choices| &mut choices.look.monitor)
        },
    },
    SettingRow {
        key: b'S',
        name: "Scan lines",
        values: |choices| {
            let on = if choices.look.monitor == Monitor::Flat { "On" } else { "On, when flat" };
            choices.with_each(&[("Off", false), (on, true)], |choices| &mut choices.look.scan_lines)
        },
    },
    SettingRow {
        key: b'N',
        name: "Sound",
        values: |choices| {
            let values =
                [("Off", SoundLevel::Off), ("Beeps", SoundLevel::Beeps), ("All", SoundLevel::All)];
            choices.with_each(&values, |choices| &mut choices.sound)
        },
    },
];

/// A row of the F11 settings card for one of the monitor's knobs, such as brightness.
pub struct KnobRow {
    pub name: &'static str,
    /// The keys that turn the knob down and up, and how the settings card writes them.
    pub keys: [Key; 2],
    pub key_names: &'static str,
    knob: fn(&mut UserSettings) -> &mut KnobPosition,
}

pub const DIALS: [KnobRow; 2] = [
    KnobRow {
        name: "Brightness",
        keys: [Key::DOWN, Key::UP],
        key_names: "↓ ↑",
        knob: |choices| &mut choices.look.brightness,
    },
    KnobRow {
        name: "Contrast",
        keys: [Key::LEFT, Key::RIGHT],
        key_names: "← →",
        knob: |choices| &mut choices.look.contrast,
    },
];

impl SettingRow {
    /// Returns `choices` with this one setting moved on to its next value.
    pub fn next(&self, choices: UserSettings) -> UserSettings {
        let values = (self.values)(choices);
        let current = values.iter().position(|&(_, picked)| picked == choices).unwrap_or(0);
        values[(current + 1) % values.len()].1
    }
}

impl KnobRow {
    pub fn set(&self, mut choices: UserSettings, knob: KnobPosition) -> UserSettings {
        *(self.knob)(&mut choices) = knob;
        choices
    }

    pub fn turned(&self, mut choices: UserSettings, steps: i8) -> UserSettings {
        let knob = (self.knob)(&mut choices).turned(steps);
        self.set(choices, knob)
    }
}

impl UserSettings {
    /// Returns a copy of these settings for each of `values`, with `field` set to that value.
    fn with_each<T: Copy>(
        self,
        values: &[(&'static str, T)],
        field: fn(&mut Self) -> &mut T,
    ) -> Vec<(&'static str, Self)> {
        let set = |&(name, value): &(&'static str, T)| {
            let mut choices = self;
            *field(&mut choices) = value;
            (name, choices)
        };
        values.iter().map(set).collect()
    }
}

/// Loads the settings that were saved from the F11 card. The error is a notice for the user.
pub fn load() -> Result<UserSettings, String> {
    with_file("read", load_from)
}

/// Remembers the change from `old` to `new`. The error is a notice for the user.
pub fn remember(old: UserSettings, new: UserSettings) -> Result<(), String> {
    with_file("change", |file| store(file, old, new))
}

/// Calls `act` with the path of the settings file. That is in the user's data folder and not on
/// `C:`, so the same settings apply to every `--drive`.
fn with_file<T: Default>(verb: &str, act: impl Fn(&Path) -> io::Result<T>) -> Result<T, String> {
    let Some(file) = dirs::data_dir().map(|folder| folder.join("dosette.json")) else {
        return Ok(T::default());
    };
    act(&file)
        .map_err(|error| format!("Cannot {verb} the F11 choices in {}: {error}", file.display()))
}

fn load_from(file: &Path) -> io::Result<UserSettings> {
    Ok(serde_json::from_value(read(file)?.into())?)
}

/// Stores only what differs between `old` and `new`, so that a flag's value is not remembered.
fn store(file: &Path, old: UserSettings, new: UserSettings) -> io::Result<()> {
    // The settings file is parsed first, so that one which we cannot make sense of is left
    // unchanged.
    load_from(file)?;
    let (old, new) = (serde_json::to_value(old)?, serde_json::to_value(new)?);
    let mut stored = read(file)?;
    stored.insert("version".into(), VERSION.into());
    for (name, value) in new.as_object().into_iter().flatten() {
        if old[name] != *value {
            stored.insert(name.clone(), value.clone());
        }
    }
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    let mut replacement = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(replacement, "{:#}", Value::from(stored))?;
    replacement.persist(file)?;
    Ok(())
}

fn read(file: &Path) -> io::Result<Map<String, Value>> {
    let bytes = match fs::read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Map::new()),
        bytes => bytes?,
    };
    let stored: Map<String, Value> = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?;
    match stored.get("version").and_then(Value::as_u64) {
        Some(1..=VERSION) => Ok(stored),
        Some(_) => Err(io::Error::other("it is from a newer Dosette")),
        None => Err(io::Error::other("it has no version")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/data/dosette-1.json");

    fn stored(bytes: impl AsRef<[u8]>) -> tempfile::TempPath {
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        fs::write(&file, bytes).unwrap();
        file
    }

    #[test]
    fn version_1_opens_however_an_editor_has_saved_it() {
        let look = DisplaySettings {
            adapter: Adapter::Mono,
            monitor: Monitor::Flat,
            scan_lines: true,
            ..DisplaySettings::default()
        };
        let notepad = format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n"));
        let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [SAMPLE.as_bytes(), notepad.as_bytes(), &utf16] {
            assert_eq!(load_from(&stored(bytes)).unwrap().look, look);
        }
    }

    #[test]
    fn version_2_has_the_knobs_which_stop_at_their_ends() {
        let sample = include_str!("../../../tests/data/dosette-2.json");
        for (text, brightness) in [(sample.into(), 3), (sample.replace('3', "3000"), 4)] {
            let DisplaySettings { brightness: found, contrast, .. } =
                load_from(&stored(text)).unwrap().look;
            assert_eq!((found, contrast), (KnobPosition::from(brightness), KnobPosition::from(-1)));
        }
    }

    #[test]
    fn only_what_the_card_changed_is_remembered() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new/dosette.json");
        assert_eq!(load_from(&file).unwrap(), UserSettings::default());
        let by_flag = SWITCHES[0].next(UserSettings::default());
        store(&file, by_flag, SWITCHES[1].next(by_flag)).unwrap();
        store(&file, by_flag, SWITCHES[2].next(by_flag)).unwrap();
        let look = DisplaySettings {
            adapter: Adapter::Cga,
            monitor: Monitor::Flat,
            scan_lines: true,
            ..DisplaySettings::default()
        };
        assert_eq!(load_from(&file).unwrap().look, look);
    }

    #[test]
    fn a_newer_or_damaged_file_is_refused_and_left_alone() {
        for text in
            [&SAMPLE.replace('1', "3"), &SAMPLE.replace("mono", "vga"), &SAMPLE[..20], "{}", "[]"]
        {
            let (file, old) = (stored(text), UserSettings::default());
            assert!(load_from(&file).is_err() && store(&file, old, SWITCHES[1].next(old)).is_err());
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
}
