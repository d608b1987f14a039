//! DEL, REN, CD, MD and RD.

use super::arguments::{exactly, files_named, folder_part, has_wildcards, optional};
use crate::pc::disk::{Change, Mask};
use crate::pc::{DiskError, DosPath, Pc, Result};
use crate::programs::shell::trouble::explained;
use crate::programs::shell::trouble::{BAD_PARAMETER, for_each};
use crate::ui;

pub fn delete(pc: &mut Pc, tail: &str) -> Result<()> {
    let [name] = exactly(tail)?;
    let is_everything = pc.disk.resolve_pattern(&name)?.mask.matches_everything();
    if is_everything && ui::ask_yes_no(pc, "Are you sure (Y/N)?")? != Some(true) {
        return Ok(());
    }
    let files = files_named(pc, &name)?;
    let is_alone = files.len() == 1;
    if files.is_empty() {
        return Err(DiskError::FileNotFound.into());
    }
    for_each(pc, files, |pc, path| {
        if let Some(extension) = hidden_extension(pc, &path, &name) {
            let name = path.file_name();
            return Err(format!("{name} is really a .{extension} file, and was not deleted").into());
        }
        match pc.disk.change(&path, Change::RemoveFile) {
            Err(error) if !is_alone => Err(format!("{} {error}", path.file_name()).into()),
            removed => Ok(removed?),
        }
    })
}

/// The real extension of a file that `pattern` matches only by its alias, as `*.DOC` does `a.docx`.
fn hidden_extension(pc: &Pc, path: &DosPath, pattern: &str) -> Option<String> {
    let (_, wanted) = pattern.trim_end_matches('"').rsplit_once('.')?;
    let is_exact = has_wildcards(pattern) && !wanted.contains(['*', '?', '\\']);
    let long = pc.disk.long_name(path).filter(|_| is_exact)?;
    let (_, real) = long.rsplit_once('.')?;
    (real.chars().count() > 3 && !real.eq_ignore_ascii_case(wanted)).then(|| real.to_uppercase())
}

pub fn rename(pc: &mut Pc, tail: &str) -> Result<()> {
    let failed = |error| explained("Duplicate file name or File not found", error);
    let [old, new] = exactly(tail)?;
    if !folder_part(&new).is_empty() {
        return Err(BAD_PARAMETER.into());
    }
    let mask = Mask::parse(&new).map_err(failed)?;
    // A directory's name must not stand for all that is in it.
    if !has_wildcards(&old) && pc.disk.is_directory(&pc.disk.resolve_path(&old).map_err(failed)?) {
        return Err(failed(DiskError::IS_DIRECTORY));
    }
    let files = files_named(pc, &old).map_err(failed)?;
    if files.is_empty() {
        return Err(failed(DiskError::FileNotFound));
    }
    for_each(pc, files, |pc, path| {
        let (directory, name) = path.parent().zip(path.name()).ok_or(DiskError::FileNotFound)?;
        let renamed = directory.join(mask.apply(name).map_err(failed)?);
        let renamed =
            if mask.name().is_some() { renamed } else { pc.disk.named_after(&path, renamed) };
        pc.disk.change(&path, Change::RenameTo(&renamed)).map_err(failed)
    })
}

pub fn change_directory(pc: &mut Pc, tail: &str) -> Result<()> {
    let failed = |error| explained("Invalid directory", error);
    let Some(typed) = optional(tail)? else {
        return Ok(pc.print_line(&pc.disk.current_directory().to_string())?);
    };
    let path = pc.disk.resolve_path(&typed).map_err(failed)?;
    if typed.ends_with(':') {
        return Ok(pc.print_line(&path.to_string())?);
    }
    pc.disk.change_directory(&path).map_err(failed)
}

pub fn make_directory(pc: &mut Pc, tail: &str) -> Result<()> {
    let [typed] = exactly(tail)?;
    let made =
        pc.disk.resolve_path(&typed).and_then(|path| pc.disk.change(&path, Change::MakeDirectory));
    made.map_err(|error| explained("Unable to create directory", error))
}

pub fn remove_directory(pc: &mut Pc, tail: &str) -> Result<()> {
    const FAILED: &str = "Invalid path, not directory,\nor directory not empty";
    let [typed] = exactly(tail)?;
    let removed = pc
        .disk
        .resolve_path(&typed)
        .and_then(|path| pc.disk.change(&path, Change::RemoveDirectory));
    removed.map_err(|error| explained(FAILED, error))
}
