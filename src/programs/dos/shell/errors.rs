//! The shell's error messages, and the reporting of a command's faults.

use crate::pc::{DiskError, Error, Pc, Result};
use crate::ui;

pub const BAD_COUNT: &str = "Invalid number of parameters";
pub const BAD_PARAMETER: &str = "Invalid parameter";
pub const BAD_SYNTAX: &str = "Syntax error";

/// DOS has one `message` for every way in which a command can fail. This gives that message, and
/// adds the cause on a second line when the user could not guess it.
pub fn with_cause(message: &str, error: DiskError) -> Error {
    match error {
        DiskError::InvalidDrive | DiskError::NotReady(_) => error.into(),
        DiskError::FileNotFound
        | DiskError::PathNotFound
        | DiskError::AlreadyExists
        | DiskError::NotEmpty => message.into(),
        cause => format!("{message}\n{cause}").into(),
    }
}

/// Prints a failed command's error message. Ctrl+Break, a reboot and the like are passed on to the
/// caller instead, and so is a drive that is not ready, because the interpreter offers to retry.
pub fn report(pc: &mut Pc, error: Error) -> Result<()> {
    match error {
        Error::Reported => Ok(()),
        Error::Disk(DiskError::NotReady(_)) => Err(error),
        _ => pc.alert(&format!("{}\n", error.into_message()?)),
    }
}

/// Does `work` for every item. A fault is shown at once, and the remaining items are still done.
pub fn for_each<T>(
    pc: &mut Pc,
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(&mut Pc, T) -> Result<()>,
) -> Result<()> {
    pc.on_many_files(|pc| {
        let mut outcome = Ok(());
        for item in items {
            pc.poll()?;
            if let Err(error) = work(pc, item) {
                report(pc, error)?;
                outcome = Err(Error::Reported);
            }
        }
        outcome
    })
}

/// Asks until one of the keys in `letters` is pressed.
pub fn choose(pc: &mut Pc, question: &str, letters: &str) -> Result<char> {
    loop {
        pc.alert(question)?;
        let key = ui::with_letter_buttons(pc, letters, |pc| pc.read_keyboard())?;
        let letter = key.letter().unwrap_or(' ');
        pc.alert(&format!("{letter}\n"))?;
        if letters.contains(letter) {
            return Ok(letter);
        }
    }
}
