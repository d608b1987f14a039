//! How a command fails, and how the user hears of it.

use crate::pc::disk::Drive;
use crate::pc::{DiskError, Error, Pc, Result};

pub const BAD_COUNT: &str = "Invalid number of parameters";
pub const BAD_PARAMETER: &str = "Invalid parameter";
pub const BAD_SYNTAX: &str = "Syntax error";

/// An answer to DOS's critical error.
pub enum Choice {
    Abort,
    Retry,
    Fail,
}

/// DOS's `message` for any failure of a command, with the cause below where that says more.
pub fn explained(message: &str, error: DiskError) -> Error {
    match error {
        DiskError::InvalidDrive | DiskError::NotReady(_) => error.into(),
        DiskError::FileNotFound
        | DiskError::PathNotFound
        | DiskError::AlreadyExists
        | DiskError::NotEmpty => message.into(),
        cause => format!("{message}\n{cause}").into(),
    }
}

/// Shows a fault's message now, for a command that has more to do. A stop is passed on, and so is a
/// drive that is not ready, because the shell asks whether to try that again.
pub fn report(pc: &mut Pc, error: Error) -> Result<()> {
    match error {
        Error::Reported => Ok(()),
        Error::Disk(DiskError::NotReady(_)) => Err(error),
        _ => pc.alert(&format!("{}\n", error.into_message()?)),
    }
}

/// Does `work` for every item, even after one has failed.
pub fn for_each<T>(
    pc: &mut Pc,
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(&mut Pc, T) -> Result<()>,
) -> Result<()> {
    let mut outcome = Ok(());
    for item in items {
        pc.poll()?;
        if let Err(error) = work(pc, item) {
            report(pc, error)?;
            outcome = Err(Error::Reported);
        }
    }
    outcome
}

pub fn ask_about_drive(pc: &mut Pc, drive: Drive) -> Result<Choice> {
    pc.alert(&format!("\nNot ready error reading drive {drive}\n"))?;
    Ok(match choose(pc, "Abort, Retry, Fail? ", "ARF")? {
        'A' => Choice::Abort,
        'R' => Choice::Retry,
        _ => Choice::Fail,
    })
}

/// Asks until one of the keys in `letters` is pressed.
pub fn choose(pc: &mut Pc, question: &str, letters: &str) -> Result<char> {
    loop {
        pc.alert(question)?;
        let letter = pc.read_keyboard()?.letter().unwrap_or(' ');
        pc.alert(&format!("{letter}\n"))?;
        if letters.contains(letter) {
            return Ok(letter);
        }
    }
}
