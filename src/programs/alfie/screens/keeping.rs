//! Printing and saving a finished story. After a fault it is still there to try again.

use super::{dialog, look};
use crate::pc::disk::with_default_extension;
use crate::pc::{Device, DosPath, Failure, Journal, OrStop, Pc, Port, Stop, Target, text};
use crate::programs::alfie::game::Game;
use crate::programs::alfie::reflow::text_of;

const EXTENSION: &str = "LIB";
const LINES_AT_A_TIME: usize = 1000;

/// Gives a sentence on how it went.
pub fn print(
    pc: &mut Pc,
    game: &Game,
    journal: &mut Journal,
) -> Result<Result<String, String>, Stop> {
    Ok(match send(pc, game, &Target::LPT1, journal).or_stop()? {
        Ok(()) => Ok(format!("Printed on LPT1 ({}).", pc.capture_name(Port::Lpt1))),
        Err(error) => Err(format!("Not printed. {error}.")),
    })
}

/// Asks for a name until the story is saved, and says where; `None` if the user thinks better of it.
pub fn save(pc: &mut Pc, game: &Game, journal: &mut Journal) -> Result<Option<String>, Stop> {
    let mut remark = format!("A name of up to eight letters will do; ALFIE adds .{EXTENSION}.");
    while let Some(typed) = dialog::ask(pc, "Save the story", &remark, "File name:")? {
        let target = match pc.disk.resolve(&with_default_extension(&typed, EXTENSION)) {
            _ if typed.is_empty() => Err("A name is needed".into()),
            Ok(Target::Device(Device::Con | Device::Nul)) => {
                Err("That device would not keep the story".into())
            }
            resolved => resolved.map_err(|error| error.to_string()),
        };
        let cause = match target {
            Ok(Target::File(path)) if !may_write(pc, game, &path)? => break,
            Ok(target) => match (send(pc, game, &target, journal).or_stop()?, target) {
                (Ok(()), Target::File(path)) => return Ok(Some(format!("Saved as {path}."))),
                (Ok(()), Target::Device(_)) => return Ok(Some("Sent to the printer.".into())),
                (Err(error), _) => error.to_string(),
            },
            Err(cause) => cause,
        };
        remark = format!("Not saved. {cause}.");
    }
    Ok(None)
}

fn may_write(pc: &mut Pc, game: &Game, path: &DosPath) -> Result<bool, Stop> {
    if !pc.disk.is_file(path) {
        return Ok(true);
    }
    let name = path.file_name();
    let input = pc.disk.resolve_path(game.path());
    let remark = if input.is_ok_and(|input| pc.disk.same_file(&input, path)) {
        format!(
            "{name} is this story's own input file!\n\
             Saving over it destroys its blanks, and it cannot be played again."
        )
    } else {
        format!("{name} already exists.")
    };
    dialog::confirm(pc, "Save the story", &remark, "Overwrite it")
}

/// Writes the story out a piece at a time. Once it is kept, there is nothing left to resume.
fn send(pc: &mut Pc, game: &Game, target: &Target, journal: &mut Journal) -> Result<(), Failure> {
    let mut output = pc.create(target)?;
    let mut lines = game.lines().map(|line| text_of(&line) + "\n").peekable();
    let mut written = 0;
    while lines.peek().is_some() {
        look::key_bar(&mut pc.screen, &[("Writing", &format!("line {}", written + 1))]);
        let piece: String = lines.by_ref().take(LINES_AT_A_TIME).collect();
        pc.write_to(&mut output, &text::to_dos(&piece))?;
        written += LINES_AT_A_TIME;
    }
    pc.close(output)?;
    journal.clear();
    Ok(())
}
