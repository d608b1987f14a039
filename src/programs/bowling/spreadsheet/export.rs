//! A score file as CSV.
//!
//! Each cell is a number, a date or empty. None of the user's own text goes out, so nothing needs
//! quoting and nothing can become a formula.

use std::fmt::Write;
use std::io::Read;

use crate::pc::disk::with_default_extension;
use crate::pc::{DosPath, Error, Explain, Pc, Result, Target};
use crate::programs::bowling::scores::{EXTENSION, Game, MOST_MEGABYTES, WAITING_EXTENSION};
use crate::ui::Progress;

pub const HEADINGS: &str = "date,pins,opens,spares,strikes,tenth,splits,converts,cash\r\n";

/// A backup takes the first of these that is free or holds only an older export.
const BACKUPS: [&str; 9] = ["BAK", "BK2", "BK3", "BK4", "BK5", "BK6", "BK7", "BK8", "BK9"];

/// Writes `games`, which are from the score file `from`, to the file or device that the user typed.
/// Returns a phrase that names it, and any backup that was made.
pub fn export(pc: &mut Pc, from: &DosPath, games: &[Game], typed: &str) -> Result<String> {
    let name = with_default_extension(typed, "CSV");
    let target = pc.disk.resolve(&name).about(typed)?;
    let name = match &target {
        Target::File(path) => {
            let extension = path.name().map_or("", |name| name.extension());
            if matches!(extension, EXTENSION | WAITING_EXTENSION) || pc.disk.same_file(path, from) {
                let cause = "an export must not replace a score file. Give a .CSV name";
                return Err(Error::Message(format!("{}: {cause}.", path.file_name())));
            }
            path.file_name()
        }
        Target::Device(_) => typed.to_uppercase(),
    };
    let mut text = String::from(HEADINGS);
    Progress::during(pc, "Exporting", |pc, progress| {
        games.iter().enumerate().try_for_each(|(done, game)| {
            add_row(&mut text, game);
            progress.step(pc, done, games.len())
        })
    })?;
    if let Target::File(path) = &target
        && pc.disk.is_file(path)
    {
        return Ok(match replace(pc, path, text.as_bytes())? {
            Some(backup) => format!("{name}; the file that it replaces is kept as {backup}"),
            None => name,
        });
    }
    pc.save(&target, text.as_bytes()).about(&name)?;
    Ok(name)
}

/// Replaces a file and returns the name of its backup, or `None` if it already held these bytes.
fn replace(pc: &mut Pc, path: &DosPath, bytes: &[u8]) -> Result<Option<String>> {
    let name = path.file_name();
    if pc.load(path, MOST_MEGABYTES).about(&name)? == bytes {
        return Ok(None);
    }
    // The new file is prepared first, so that no older backup is overwritten if that fails.
    let mut draft = pc.create(&path.clone().into()).about(&name)?;
    pc.write_to(&mut draft, bytes).about(&name)?;
    let refused = |cause: String| format!("{name} was not replaced: {cause}.");
    let backup = place_for_backup(pc, path)
        .ok_or_else(|| refused("its backups .BAK to .BK9 are all taken".into()))?;
    let kept = backup.file_name();
    pc.back_up(path, &backup)
        .explain(|cause| refused(format!("{kept} cannot be made. {cause}")))?;
    pc.close(draft).about(&name)?;
    Ok(Some(kept))
}

/// Finds a name for a backup. Repeated exports must not overwrite the backup of the user's own
/// spreadsheet, or one that an editor made.
fn place_for_backup(pc: &mut Pc, path: &DosPath) -> Option<DosPath> {
    BACKUPS.into_iter().find_map(|extension| {
        let backup = pc.disk.sibling(path, extension);
        let is_export = || {
            let mut start = [0; HEADINGS.len()];
            pc.disk.open(&backup).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
                && start == HEADINGS.as_bytes()
        };
        let is_free = pc.disk.entry(&backup).is_err() || path.cut_notice().is_none() && is_export();
        (is_free && !pc.disk.same_file(path, &backup)).then_some(backup)
    })
}

pub fn add_row(text: &mut String, game: &Game) {
    let Game { date, pins, counts, cash } = game;
    // Writing to a string cannot fail.
    match date.year {
        Some(year) => write!(text, "{year:04}-{:02}-{:02},{pins}", date.month(), date.day()).ok(),
        None => write!(text, "{date},{pins}").ok(),
    };
    for count in counts {
        text.push(',');
        count.map(|count| write!(text, "{count}"));
    }
    text.push(',');
    cash.map(|cash| write!(text, "{cash}"));
    text.push_str("\r\n");
}
