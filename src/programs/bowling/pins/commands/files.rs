//! The commands that work on the disk: `LOAD`, `DIR`, `CHD` and `DEL`.

use super::{ask_until, status};
use crate::pc::disk::FileOperation;
use crate::pc::text::counted;
use crate::pc::{Args, DiskError, ExplainDiskError, Pc, Result};
use crate::programs::bowling::pins::selection::{LoadedFile, row_order};
use crate::programs::bowling::pins::session::Session;
use crate::programs::bowling::pins::theme::THEME;
use crate::programs::bowling::scores::recent_bowlers;
use crate::ui::{self, Message};

/// The name that was `given` after the command, or else the answer to `question`. Returns `None`
/// for Esc or an empty answer.
fn ask_for_name(pc: &mut Pc, question: &str, given: &str) -> Result<Option<String>> {
    let answer = ask_until(pc, question, given, |typed| Ok(typed.to_string()))?;
    Ok(answer.filter(|name| !name.is_empty()))
}

pub fn load(pc: &mut Pc, session: &mut Session, given: &str) -> Result<()> {
    let name = if given.is_empty() { ask_for_score_file(pc)? } else { given.into() };
    if name.is_empty() {
        return Ok(());
    }
    let old =
        session.loaded.as_ref().map(|it| format!(" {} is still loaded.", it.path.full_name()));
    let explain = |cause| format!("{cause}{}", old.unwrap_or_default());
    let loaded = read_and_warn(pc, &name).map_err(|error| error.reworded(explain))?;
    let (name, games) = (loaded.path.full_name(), counted(loaded.file.games.len(), "game"));
    let lacking = loaded.less_unreadable_rows();
    session.loaded = Some(loaded);
    let news = format!("{name} is loaded: {games}{lacking}. It can now be calculated (CA).");
    THEME.say(pc, &Message::done(news))?;
    if session.limits.period.is_limited() { status::show_period(pc, session) } else { Ok(()) }
}

/// Asks which score file to load, with a button on a phone for each of the newest ones. Esc gives
/// an empty name.
fn ask_for_score_file(pc: &mut Pc) -> Result<String> {
    let names = recent_bowlers(pc);
    let buttons =
        Vec::from_iter(names.iter().map(|name| (&**name, &**name)).chain([("Cancel", "")]));
    Ok(ui::ask_with_buttons(pc, "File name: ", &buttons)?.unwrap_or_default().trim().into())
}

fn read_and_warn(pc: &mut Pc, name: &str) -> Result<LoadedFile> {
    let mut loaded = LoadedFile::read(pc, name)?;
    loaded.file.warnings.extend(row_order::likely_warning(&loaded));
    pc.paged(|pc| {
        loaded.file.warnings.iter().try_for_each(|text| THEME.say(pc, &Message::warning(text)))
    })?;
    loaded.check_has_games()?;
    Ok(loaded)
}

pub fn list(pc: &mut Pc, given: &str) -> Result<()> {
    let pattern = if Args::parse(given).words.is_empty() { "*.BCF" } else { "" };
    pc.paged(|pc| pc.exec("COMMAND", &format!("/C DIR {pattern} {given}"))).map(drop)
}

pub fn change_directory(pc: &mut Pc, given: &str) -> Result<()> {
    if let Some(name) = ask_for_name(pc, "Drive and path: ", given)? {
        let path = pc.disk.resolve_path(&name).about(&name)?;
        pc.disk.go_to(&path).about(&name)?;
    }
    THEME.say(pc, &Message::plain(format!("The folder is {}", pc.disk.current_directory())))
}

pub fn delete(pc: &mut Pc, given: &str) -> Result<()> {
    let Some(name) = ask_for_name(pc, "File to delete: ", given)? else {
        return Ok(());
    };
    let path = pc.disk.resolve_path(&name).about(&name)?;
    if pc.disk.entry(&path).about(&path.full_name())?.is_directory {
        return Err(DiskError::IS_DIRECTORY).about(&path.full_name());
    }
    if ui::ask_yes_no(pc, &format!("Delete {path} (Y/N)? "))? != Some(true) {
        return THEME.say(pc, &Message::plain("Nothing was deleted."));
    }
    pc.disk.change(&path, FileOperation::RemoveFile).about(&path.full_name())?;
    THEME.say(pc, &Message::done(format!("{} is deleted.", path.full_name())))
}
