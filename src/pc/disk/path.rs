//! Drive letters, full paths and devices.

use std::fmt;

use super::{DiskError, Name, WildcardName};
use crate::pc::Port;

/// A drive letter. It displays without its colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Drive(char);

impl Drive {
    pub const A: Self = Self('A');
    pub const C: Self = Self('C');
    pub const Z: Self = Self('Z');

    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase()))
    }

    /// The volume label, which only the built-in drive has.
    pub fn label(self) -> Option<&'static str> {
        (self == Self::Z).then_some("DOSETTE")
    }
}

impl fmt::Display for Drive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A full path, such as `C:\GAMES\KASE.BCF`, made only of legal names, so it cannot leave its
/// drive. To store one, keep [`DosPath::in_full`] and resolve that again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DosPath {
    drive: Drive,
    names: Vec<Name>,
}

impl DosPath {
    pub fn root(drive: Drive) -> Self {
        Self { drive, names: Vec::new() }
    }

    pub fn drive(&self) -> Drive {
        self.drive
    }

    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// Returns the last name in the path, or `None` for a drive's root.
    pub fn name(&self) -> Option<&Name> {
        self.names.last()
    }

    /// Returns the path's last name for use in messages: the long name, and not its 8.3 alias.
    pub fn full_name(&self) -> String {
        self.name().map_or_else(|| self.to_string(), Name::in_full).replace(char::is_control, "?")
    }

    /// Returns the path's last name as `DIR` shows it. For a drive's root, it returns the whole
    /// path.
    pub fn file_name(&self) -> String {
        self.name().map_or_else(|| self.to_string(), Name::to_string)
    }

    /// The whole path with long names in place of aliases. It leads to the same place even after
    /// the file has been deleted.
    pub fn in_full(&self) -> String {
        let names: Vec<String> = self.names.iter().map(Name::in_full).collect();
        format!("{}:\\{}", self.drive, names.join("\\"))
    }

    pub fn parent(&self) -> Option<Self> {
        let (_, names) = self.names.split_last()?;
        Some(Self { drive: self.drive, names: names.to_vec() })
    }

    /// Refuses a device's name for a new file, which could never be opened again.
    pub fn check_not_device(&self) -> Result<(), DiskError> {
        match self.name().and_then(Device::named) {
            Some(_) => Err(DiskError::InvalidName("it is a device")),
            None => Ok(()),
        }
    }

    pub fn join(&self, name: Name) -> Self {
        let mut path = self.clone();
        path.names.push(name);
        path
    }

    /// The same path with another extension, which must be in capitals.
    pub fn with_extension(&self, extension: &str) -> Self {
        let mut path = self.clone();
        if let Some(name) = path.names.last_mut() {
            *name = name.with_extension(extension);
        }
        path
    }
}

impl fmt::Display for DosPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.names.iter().map(Name::to_string).collect();
        f.pad(&format!("{}:\\{}", self.drive, names.join("\\")))
    }
}

/// A device. DOS finds its name in every directory, and with any extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Con,
    Nul,
    Printer(Port),
    /// A DOS device name for a port that this machine does not have.
    Absent(&'static str),
}

impl Device {
    pub fn named(name: &Name) -> Option<Self> {
        const ABSENT: [&str; 7] = ["AUX", "COM1", "COM2", "COM3", "COM4", "LPT3", "CLOCK$"];
        // Windows takes even `con .old.txt` for the device, so no new file may have such a name.
        let new_long_name = name.long().filter(|_| name.stored().is_none());
        let stem = new_long_name.and_then(|long| long.split('.').next()).unwrap_or(name.stem());
        match stem.trim_end().to_ascii_uppercase().as_str() {
            "CON" => Some(Self::Con),
            "NUL" => Some(Self::Nul),
            "PRN" | "LPT1" => Some(Self::Printer(Port::Lpt1)),
            "LPT2" => Some(Self::Printer(Port::Lpt2)),
            stem => ABSENT.into_iter().find(|&port| port == stem).map(Self::Absent),
        }
    }
}

/// What a typed name stands for: something on a drive, or a device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileOrDevice {
    /// A file or a directory, which need not exist, in a directory that does.
    File(DosPath),
    Device(Device),
}

impl FileOrDevice {
    pub const LPT1: Self = Self::Device(Device::Printer(Port::Lpt1));
    pub const LPT2: Self = Self::Device(Device::Printer(Port::Lpt2));

    /// Returns the path of a file or a directory, and fails if the target is a device such as
    /// `PRN`.
    pub fn into_path(self) -> Result<DosPath, DiskError> {
        match self {
            Self::File(path) => Ok(path),
            Self::Device(_) => Err(DiskError::InvalidName("it is a device")),
        }
    }
}

impl From<DosPath> for FileOrDevice {
    fn from(path: DosPath) -> Self {
        Self::File(path)
    }
}

/// A wildcard search such as `C:\GAMES\*.TXT`: a directory that exists, and a mask for the names in
/// it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub directory: DosPath,
    pub mask: WildcardName,
}
