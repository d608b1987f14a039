//! The commands that work on the disk: `LOAD`, `DIR`, `CHD` and `DEL`.

use super::commands::ask_until;
use super::session::{Loaded, Session};
use super::style::{self, GOOD, LABEL, WARNING};
use crate::pc::text::counted;
use crate::pc::{Args, DiskError, Pc, Stop};
use crate::programs::bowling::scores::Trouble;

/// The name on the command's line, or else the answer to `question`; `None` if there is neither.
fn name(pc: &mut Pc, question: &str, given: &str) -> Result<Option<String>, Trouble> {
    let answer = ask_until(pc, question, given, |typed| Ok(typed.to_string()))?;
    Ok(answer.filter(|name| !name.is_empty()))
}

pub fn load(pc: &mut Pc, session: &mut Session, given: &str) -> Result<(), Trouble> {
    let Some(name) = name(pc, "File name: ", given)? else {
        return Ok(());
    };
    let loaded = read_and_warn(pc, &name).map_err(|trouble| match (trouble, &session.loaded) {
        (Trouble::Refused(cause), Some(old)) => {
            Trouble::Refused(format!("{cause} {} is still loaded.", old.path.file_name()))
        }
        (trouble, _) => trouble,
    })?;
    let (name, games) = (loaded.path.file_name(), counted(loaded.file.games.len(), "game"));
    let lacking = match loaded.file.unreadable {
        0 => String::new(),
        rows => format!(", less {}", counted(rows, "unreadable row")),
    };
    session.loaded = Some(loaded);
    let news = format!("{name} is loaded: {games}{lacking}. It can now be calculated (CA).");
    Ok(style::say(pc, GOOD, &news)?)
}

fn read_and_warn(pc: &mut Pc, name: &str) -> Result<Loaded, Trouble> {
    let loaded = Loaded::read(pc, name)?;
    pc.paged(|pc| loaded.file.warnings.iter().try_for_each(|text| style::say(pc, WARNING, text)))?;
    loaded.check_has_games()?;
    Ok(loaded)
}

pub fn list(pc: &mut Pc, given: &str) -> Result<(), Stop> {
    let pattern = if Args::parse(given).words.is_empty() { "*.BCF" } else { "" };
    pc.paged(|pc| pc.exec("COMMAND", &format!("/C DIR {pattern} {given}"))).map(drop)
}

pub fn change_directory(pc: &mut Pc, given: &str) -> Result<(), Trouble> {
    if let Some(name) = name(pc, "Drive and path: ", given)? {
        let path = pc.disk.resolve_path(&name).map_err(Trouble::with_name(&name))?;
        pc.disk.go_to(&path).map_err(Trouble::with_name(&name))?;
    }
    Ok(style::say(pc, LABEL, &format!("The folder is {}", pc.disk.current_directory()))?)
}

pub fn delete(pc: &mut Pc, given: &str) -> Result<(), Trouble> {
    let Some(name) = name(pc, "File to delete: ", given)? else {
        return Ok(());
    };
    let path = pc.disk.resolve_path(&name).map_err(Trouble::with_name(&name))?;
    if pc.disk.entry(&path).map_err(Trouble::with(&path))?.is_directory {
        return Err(Trouble::with(&path)(DiskError::AccessDenied("it is a directory")));
    }
    if pc.ask_yes_no(&format!("Delete {path} (Y/N)? "))? != Some(true) {
        return Ok(style::say(pc, LABEL, "Nothing was deleted.")?);
    }
    pc.disk.remove_file(&path).map_err(Trouble::with(&path))?;
    Ok(style::say(pc, GOOD, &format!("{} is deleted.", path.file_name()))?)
}
