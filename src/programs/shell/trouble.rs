//! How a command fails, and how the user hears of it.

use crate::pc::disk::Drive;
use crate::pc::{DiskError, Failure, Pc, Stop};

pub const BAD_COUNT: &str = "Invalid number of parameters";
pub const BAD_PARAMETER: &str = "Invalid parameter";
pub const BAD_SYNTAX: &str = "Syntax error";

#[derive(Debug, PartialEq, Eq)]
pub enum Trouble {
    Message(String),
    /// The command has shown its own message.
    Shown,
    /// A drive's folder has gone, and may come back.
    NotReady(Drive),
    Stop(Stop),
}

/// An answer to DOS's critical error.
pub enum Choice {
    Abort,
    Retry,
    Fail,
}

impl Trouble {
    /// DOS's `message` for any failure of a command, with the cause below where that says more.
    pub fn explained(message: &str, error: DiskError) -> Self {
        match error {
            DiskError::InvalidDrive | DiskError::NotReady(_) => error.into(),
            DiskError::FileNotFound
            | DiskError::PathNotFound
            | DiskError::AlreadyExists
            | DiskError::NotEmpty => message.into(),
            cause => format!("{message}\n{cause}").into(),
        }
    }

    /// Shows a message now, for a command that has more to do; passes anything else up.
    pub fn show(self, pc: &mut Pc) -> Result<(), Self> {
        match self {
            Self::Message(message) => Ok(pc.alert(&format!("{message}\n"))?),
            Self::Shown => Ok(()),
            other => Err(other),
        }
    }
}

/// Does `work` for every item, even after one has failed.
pub fn for_each<T>(
    pc: &mut Pc,
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(&mut Pc, T) -> Result<(), Trouble>,
) -> Result<(), Trouble> {
    let mut outcome = Ok(());
    for item in items {
        pc.poll()?;
        if let Err(trouble) = work(pc, item) {
            trouble.show(pc)?;
            outcome = Err(Trouble::Shown);
        }
    }
    outcome
}

pub fn ask_about_drive(pc: &mut Pc, drive: Drive) -> Result<Choice, Stop> {
    pc.alert(&format!("\nNot ready error reading drive {drive}\n"))?;
    Ok(match choose(pc, "Abort, Retry, Fail? ", "ARF")? {
        'A' => Choice::Abort,
        'R' => Choice::Retry,
        _ => Choice::Fail,
    })
}

/// Asks until one of the keys in `letters` is pressed.
pub fn choose(pc: &mut Pc, question: &str, letters: &str) -> Result<char, Stop> {
    loop {
        pc.alert(question)?;
        let letter = pc.read_keyboard()?.letter().unwrap_or(' ');
        pc.alert(&format!("{letter}\n"))?;
        if letters.contains(letter) {
            return Ok(letter);
        }
    }
}

impl From<&str> for Trouble {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}

impl From<String> for Trouble {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<Stop> for Trouble {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

impl From<DiskError> for Trouble {
    fn from(error: DiskError) -> Self {
        match error {
            DiskError::NotReady(drive) => Self::NotReady(drive),
            error => Self::Message(error.to_string()),
        }
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Disk(error) => error.into(),
            Failure::Stop(stop) => stop.into(),
        }
    }
}
