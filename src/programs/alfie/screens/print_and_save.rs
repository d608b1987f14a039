//! Printing and saving a finished story. If either fails, the story stays on the screen for another
//! try.

use super::theme::THEME;
use crate::pc::disk::with_default_extension;
use crate::pc::{Device, DosPath, FileOrDevice, Pc, Port, Result, text};
use crate::programs::alfie::rules::game::Game;
use crate::programs::alfie::session::Session;
use crate::programs::alfie::story::{AuthorOrGuest, Letter};
use crate::ui::{self, Message};

const CAPTION: &str = "Save the story";
const EXTENSION: &str = "LIB";
const LINES_AT_A_TIME: usize = 1000;
/// Epson's codes for emphasised type.
const EMPHASIS_ON: &[u8] = b"\x1BE";
const EMPHASIS_OFF: &[u8] = b"\x1BF";

/// Prints the story, and says how that went.
pub fn print(pc: &mut Pc, game: &Game, session: &mut Session) -> Result<Message> {
    Ok(match send(pc, game, &FileOrDevice::LPT1, session) {
        Ok(()) => Message::done(format!("Printed on LPT1 ({}).", pc.paper_name(Port::Lpt1))),
        Err(error) => Message::fault(format!("Not printed. {}.", error.into_message()?)),
    })
}

/// Asks for a name until the story is saved or the user gives up, and says how that went.
pub fn save(pc: &mut Pc, game: &Game, session: &mut Session) -> Result<Message> {
    let mut remark = format!("Any name will do; ALFIE adds .{EXTENSION}.");
    while let Some(typed) = THEME.ask_in_box(pc, CAPTION, &remark, "File name:")? {
        match save_as(pc, game, &typed, session) {
            Ok(Some(FileOrDevice::File(path))) => {
                return Ok(Message::done(format!("Saved as {}.", path.in_full())));
            }
            Ok(Some(FileOrDevice::Device(_))) => return Ok(Message::done("Sent to the printer.")),
            Ok(None) => break,
            Err(error) => remark = format!("Not saved. {}.", error.into_message()?),
        }
    }
    Ok(Message::fault("Not saved. Press S again to give another name."))
}

/// Saves the story under the typed name. Returns the file or printer that it went to, or `None` if
/// the user chose not to overwrite an existing file.
fn save_as(
    pc: &mut Pc,
    game: &Game,
    typed: &str,
    session: &mut Session,
) -> Result<Option<FileOrDevice>> {
    if typed.is_empty() {
        return Err("A name is needed".into());
    }
    match pc.disk.resolve(&with_default_extension(typed, EXTENSION))? {
        FileOrDevice::Device(Device::Con | Device::Nul) => {
            Err("That device would not keep the story".into())
        }
        FileOrDevice::File(path) if !may_write(pc, game, &path)? => Ok(None),
        target => send(pc, game, &target, session).map(|()| Some(target)),
    }
}

/// Asks before a file is overwritten, with a stronger warning if it is the story's own input file.
fn may_write(pc: &mut Pc, game: &Game, path: &DosPath) -> Result<bool> {
    if !pc.disk.is_file(path) {
        return Ok(true);
    }
    let name = path.full_name();
    let input = pc.disk.resolve_path(&game.path);
    let remark = if input.is_ok_and(|input| pc.disk.same_file(&input, path)) {
        format!(
            "{name} is this story's own input file!\n\
             Saving over it destroys its blanks, and it cannot be played again."
        )
    } else {
        format!("{name} already exists.")
    };
    Ok(THEME.confirm_in_box(pc, CAPTION, &remark, "Overwrite it")? == Some(true))
}

/// Writes the story out a piece at a time. Afterwards its recovery file is no longer needed.
fn send(pc: &mut Pc, game: &Game, target: &FileOrDevice, session: &mut Session) -> Result<()> {
    let mut output = pc.create(target)?;
    let is_printer = matches!(target, FileOrDevice::Device(Device::Printer(_)));
    let mut lines = game.lines().map(|line| bytes_of(&line, is_printer)).peekable();
    let mut written = 0;
    while lines.peek().is_some() {
        THEME.key_bar.draw(&mut pc.screen, &[("Writing", &format!("line {}", written + 1))]);
        let piece: Vec<u8> = lines.by_ref().take(LINES_AT_A_TIME).flatten().collect();
        pc.write_to(&mut output, &piece)?;
        written += LINES_AT_A_TIME;
    }
    pc.close(output)?;
    session.forget();
    Ok(())
}

/// One line with its line end. For a printer, the guests' words are emphasised.
fn bytes_of(line: &[Letter], is_printer: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    for run in line.chunk_by(|a, b| a.1 == b.1) {
        let words = text::to_dos(&ui::text_of(run));
        if is_printer && run[0].1 == AuthorOrGuest::Guest {
            bytes.extend([EMPHASIS_ON, &words, EMPHASIS_OFF].concat());
        } else {
            bytes.extend(words);
        }
    }
    bytes.extend(b"\r\n");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printer_is_told_to_emphasise_the_guests_words_alone() {
        let mut game = Game::new("T.FIL".into(), "One @n1, or %\"1".into());
        game.answers.push("wet mop".into());
        let line = game.lines().next().unwrap();
        assert_eq!(bytes_of(&line, true), b"One \x1BEwet mop\x1BF, or \x1BEWet mop\x1BF\r\n");
    }
}
