//! The files in `C:\MAIL`: each war, the letters that it has to send, and the page's address.
//!
//! In a browser each link opens a new tab, so several machines often have the same war on screen.
//! None of them keeps a war in memory. Every change locks the folder, reads the war and writes it.

use std::io::Read;

use serde_json::Value;

use super::letter::{FORGED, WarId};
use super::war::{LetterKind, MailWar};
use crate::pc::disk::{Entry, FileOperation};
use crate::pc::{DiskError, DosPath, ExplainDiskError, Pc, Result};
use crate::programs::warp::files::format::{Format, ReadFault};
use crate::programs::warp::rules::{MOST_SEATS, Seat};

pub const FOLDER: &str = r"C:\MAIL";
const ADDRESS_FILE: &str = "ADDRESS.TXT";
const FORMAT: Format = Format { kind: "war by mail", version: 1 };
/// A file is read only this far, which is twice what the longest war needs.
const MOST_BYTES: u64 = 16 << 20;

fn in_folder(pc: &Pc, name: &str) -> Result<DosPath> {
    pc.disk.resolve_path(&format!(r"{FOLDER}\{name}")).about(FOLDER)
}

fn read(pc: &Pc, path: &DosPath) -> Result<Vec<u8>, DiskError> {
    let mut bytes = Vec::new();
    pc.disk.open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns the path of a war's file. The host's is named like `3F9A12.WM0`. A friend's ends with
/// the seat's number, so that friends can share a device.
fn path_of(pc: &Pc, war: &MailWar) -> Result<DosPath> {
    let seat = war.own_seat().filter(|_| !war.is_hosted_here());
    in_folder(pc, &format!("{}.WM{}", war.id, seat.map_or(0, Seat::number)))
}

/// The files of all the wars, with the most recently changed first.
pub fn wars(pc: &Pc) -> Vec<Entry> {
    let pattern = pc.disk.resolve_pattern(&format!(r"{FOLDER}\*.WM?"));
    let mut files = pattern.and_then(|pattern| pc.disk.matching(&pattern)).unwrap_or_default();
    files.sort_by_key(|file| std::cmp::Reverse(file.modified));
    files
}

/// The files of one war. The host's, if it is here, comes first.
pub fn of_war(pc: &Pc, id: WarId) -> Vec<DosPath> {
    let paths = (0..=MOST_SEATS).flat_map(|number| in_folder(pc, &format!("{id}.WM{number}")));
    paths.filter(|path| pc.disk.is_file(path)).collect()
}

pub fn load(pc: &Pc, path: &DosPath) -> Result<MailWar> {
    let parse = || -> Result<MailWar> {
        let bytes = read(pc, path)?;
        let parts = FORMAT
            .decode(&bytes)
            .map_err(|(ReadFault::Newer(why) | ReadFault::Damaged(why))| why)?;
        let war = serde_json::from_value(Value::Object(parts)).ok();
        Ok(war.filter(MailWar::is_valid).ok_or("It is damaged: it is not a possible war")?)
    };
    parse().map_err(|error| error.reworded(|why| format!("{path} cannot be opened. {why}.")))
}

fn save(pc: &mut Pc, path: &DosPath, war: &MailWar) -> Result<()> {
    let Ok(Value::Object(parts)) = serde_json::to_value(war) else {
        return Err("The war could not be written out.".into());
    };
    pc.save_private(path, &FORMAT.encode(&parts)).about(&path.to_string())
}

/// Stores a new war, and returns its path. An existing file is never replaced.
pub fn create(pc: &mut Pc, war: &MailWar) -> Result<DosPath> {
    let folder = pc.disk.resolve_path(FOLDER).about(FOLDER)?;
    // If the folder cannot be made, saving the war in it reports the cause.
    pc.disk.change(&folder, FileOperation::MakeDirectory).ok();
    pc.disk.make_private(&folder);
    let path = path_of(pc, war)?;
    let _lock = pc.lock_beside(&path)?;
    if pc.disk.is_file(&path) {
        return Err(format!("{path} is there already, so nothing was stored.").into());
    }
    save(pc, &path, war).map(|()| path)
}

/// The path in `C:\MAIL` of the war in `file`. One that was brought from elsewhere is copied there,
/// because that is where its letters will look for it.
pub fn bring_in(pc: &mut Pc, file: DosPath) -> Result<DosPath> {
    let war = load(pc, &file)?;
    if path_of(pc, &war).is_ok_and(|path| path == file) { Ok(file) } else { create(pc, &war) }
}

/// Changes a stored war, and returns it with the result of `change`. If that fails, or leaves a war
/// that is not valid, nothing is written.
pub fn modify<T>(
    pc: &mut Pc,
    path: &DosPath,
    change: impl FnOnce(&mut MailWar) -> Result<T>,
) -> Result<(MailWar, T)> {
    let _lock = pc.lock_beside(path)?;
    let old = load(pc, path)?;
    let mut war = old.clone();
    let result = change(&mut war)?;
    if !war.is_valid() {
        return Err(FORGED.into());
    } else if war != old {
        save(pc, path, &war)?;
    }
    Ok((war, result))
}

/// As [`modify`], for a command that the user gave while looking at the war as it was `seen`. Other
/// seats' replies may have come in since, but the year and this machine's own plan must be the
/// same.
pub fn modify_unless_changed<T>(
    pc: &mut Pc,
    path: &DosPath,
    seen: &MailWar,
    change: impl FnOnce(&mut MailWar) -> Result<T>,
) -> Result<(MailWar, T)> {
    let plan = |war: &MailWar| war.own_seat().map(|seat| war.table.seats[seat.0].clone());
    modify(pc, path, |war| match war.game == seen.game && plan(war) == plan(seen) {
        true => change(war),
        false => Err("This war has changed in another window, so that was not done.".into()),
    })
}

/// The name of a letter's file, such as `ANN-3F9A12-REPLY.LTR`.
pub fn letter_name(war: &MailWar, kind: LetterKind) -> String {
    let (seat, kind) = match kind {
        LetterKind::Invitation(seat) => (seat, "INVITATION"),
        LetterKind::Reply(seat) => (seat, "REPLY"),
        LetterKind::Bulletin => return format!("{}-BULLETIN.LTR", war.id),
    };
    let name = match war.name(seat) {
        name if name.chars().all(|c| c.is_ascii_alphanumeric()) => name.to_ascii_uppercase(),
        _ => format!("SEAT{}", seat.number()),
    };
    format!("{name}-{}-{kind}.LTR", war.id)
}

/// Returns a letter's text as it is sent: a link to Dosette's web page if that address is known,
/// and otherwise the bare letter.
pub fn addressed(pc: &Pc, letter: &str) -> String {
    address(pc).map_or(letter.into(), |address| format!("{address}#{letter}"))
}

/// Makes the letters' files agree with the war's outbox. A reply that was taken back, or whose
/// year has passed, is removed so that it is not sent by mistake.
pub fn write_letters(pc: &mut Pc, war: &MailWar) -> Result<()> {
    for letter in &war.outbox {
        let path = in_folder(pc, &letter_name(war, letter.kind))?;
        let line = addressed(pc, &letter.text) + "\r\n";
        if read(pc, &path).ok().as_deref() != Some(line.as_bytes()) {
            pc.save_private(&path, line.as_bytes()).about(&path.in_full())?;
        }
    }
    if let Some(seat) = war.own_seat().filter(|_| war.outbox.is_empty()) {
        let path = in_folder(pc, &letter_name(war, LetterKind::Reply(seat)))?;
        pc.disk.change(&path, FileOperation::RemoveFile).ok();
    }
    Ok(())
}

/// Deletes a war, and the letters that it wrote.
pub fn delete(pc: &mut Pc, path: &DosPath, war: &MailWar) -> Result<()> {
    pc.disk.change(path, FileOperation::RemoveFile).about(&path.to_string())?;
    for letter in &war.outbox {
        pc.disk
            .change(&in_folder(pc, &letter_name(war, letter.kind))?, FileOperation::RemoveFile)
            .ok();
    }
    Ok(())
}

/// The address of Dosette's web page: this page's own, or the one that the user has given.
pub fn address(pc: &Pc) -> Option<String> {
    pc.page_address().or_else(|| {
        let bytes = read(pc, &in_folder(pc, ADDRESS_FILE).ok()?).ok()?;
        parse_address(&String::from_utf8_lossy(&bytes))
    })
}

/// Stores the address of Dosette's web page, which is used to turn letters into links. With an
/// empty address, letters are sent as plain text.
pub fn set_address(pc: &mut Pc, typed: &str) -> Result<()> {
    let address = match typed.trim() {
        "" => String::new(),
        _ => parse_address(typed).ok_or("An address starts with https:// and has no blanks.")?,
    };
    let path = in_folder(pc, ADDRESS_FILE)?;
    pc.save_at_once(&path, (address + "\r\n").as_bytes()).about(&path.to_string())
}

/// A web address without its query and fragment, so that any link to the page can be pasted.
fn parse_address(text: &str) -> Option<String> {
    let address = text.trim().split(['?', '#']).next()?;
    let is_web =
        ["https://", "http://"].iter().any(|it| address.to_ascii_lowercase().starts_with(it));
    (is_web && address.chars().all(|c| c.is_ascii_graphic())).then(|| address.into())
}
