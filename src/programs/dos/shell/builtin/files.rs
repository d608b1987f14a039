//! DEL, REN, CD, MD and RD.

use crate::pc::disk::{FileOperation, Pattern, WildcardName};
use crate::pc::text::counted;
use crate::pc::{DiskError, DosPath, Pc, Result};
use crate::programs::dos::shell::arguments::{
    exactly, files_named, folder_part, has_wildcards, optional,
};
use crate::programs::dos::shell::errors::{BAD_PARAMETER, for_each, with_cause};
use crate::ui;

pub fn delete(pc: &mut Pc, tail: &str) -> Result<()> {
    let [name] = exactly(tail)?;
    let is_everything = pc.disk.resolve_pattern(&name)?.mask.matches_everything();
    let is_wider_than_typed = has_text_after_star(&name);
    if is_wider_than_typed {
        let count = counted(files_named(pc, &name)?.len(), "file");
        pc.alert(&format!("DOS ignores the letters after a *, so this would delete {count}.\n"))?;
    }
    let must_ask = is_everything || is_wider_than_typed;
    if must_ask && ui::ask_yes_no(pc, "Are you sure (Y/N)?")? != Some(true) {
        return Ok(());
    }
    let files = files_named(pc, &name)?;
    let is_alone = files.len() == 1;
    for_each(pc, files, |pc, path| {
        if let Some(extension) = hidden_extension(pc, &path, &name) {
            let name = path.file_name();
            return Err(format!("{name} is really a .{extension} file, and was not deleted").into());
        }
        match pc.disk.change(&path, FileOperation::RemoveFile) {
            Err(error) if !is_alone => Err(format!("{} {error}", path.file_name()).into()),
            removed => Ok(removed?),
        }
    })
}

/// Whether a wildcard pattern has characters after a `*`, which DOS ignores. `DEL *2025.BCF` would
/// delete every `.BCF` file and not just one year's, so DEL asks first.
fn has_text_after_star(pattern: &str) -> bool {
    let (stem, extension) = pattern.rsplit_once('.').unwrap_or((pattern, ""));
    let ignored = [stem, extension].map(|part| part.split_once('*').map_or("", |(_, rest)| rest));
    ignored.concat().contains(|c| !matches!(c, '*' | '?'))
}

/// The real extension of a file that `pattern` matches only through its 8.3 alias. For example,
/// `*.DOC` matches `a.docx`, whose alias is `A~1.DOC`, and the user does not mean to delete that.
fn hidden_extension(pc: &Pc, path: &DosPath, pattern: &str) -> Option<String> {
    let (_, wanted) = pattern.trim_end_matches('"').rsplit_once('.')?;
    let is_exact = has_wildcards(pattern) && !wanted.contains(['*', '?', '\\']);
    let long = pc.disk.long_name(path).filter(|_| is_exact)?;
    let (_, real) = long.rsplit_once('.')?;
    (real.chars().count() > 3 && !real.eq_ignore_ascii_case(wanted)).then(|| real.to_uppercase())
}

pub fn rename(pc: &mut Pc, tail: &str) -> Result<()> {
    let failed = |error| with_cause("Duplicate file name or File not found", error);
    let [old, new] = exactly(tail)?;
    if !folder_part(&new).is_empty() {
        return Err(BAD_PARAMETER.into());
    }
    let mask = WildcardName::parse(&new).map_err(failed)?;
    // Elsewhere a directory's name means all of its files, but REN must not rename those.
    if !has_wildcards(&old) && pc.disk.is_directory(&pc.disk.resolve_path(&old).map_err(failed)?) {
        return Err(failed(DiskError::IS_DIRECTORY));
    }
    let files = files_named(pc, &old).map_err(failed)?;
    for_each(pc, files, |pc, path| {
        let (directory, name) = path.parent().zip(path.name()).ok_or(DiskError::FileNotFound)?;
        let renamed = pc.disk.destination(&Pattern { directory, mask: mask.clone() }, name);
        pc.disk.change(&path, FileOperation::RenameTo(&renamed)).map_err(failed)
    })
}

pub fn change_directory(pc: &mut Pc, tail: &str) -> Result<()> {
    let Some(typed) = optional(tail)? else {
        return pc.print_line(&pc.disk.current_directory().to_string());
    };
    let advice = pc.disk.advice_on_cut_name(&typed);
    let failed = |error| match &advice {
        Some(advice) => format!("Invalid directory\n{advice}").into(),
        None => with_cause("Invalid directory", error),
    };
    let path = pc.disk.resolve_path(&typed).map_err(failed)?;
    if typed.ends_with(':') {
        return pc.print_line(&path.to_string());
    }
    pc.disk.change_directory(&path).map_err(failed)
}

pub fn make_directory(pc: &mut Pc, tail: &str) -> Result<()> {
    change(pc, tail, FileOperation::MakeDirectory, "Unable to create directory")
}

pub fn remove_directory(pc: &mut Pc, tail: &str) -> Result<()> {
    change(
        pc,
        tail,
        FileOperation::RemoveDirectory,
        "Invalid path, not directory,\nor directory not empty",
    )
}

/// Makes or removes the directory named in `tail`, for MD and RD. `failure` is DOS's error message
/// if that cannot be done.
fn change(pc: &mut Pc, tail: &str, change: FileOperation<&DosPath>, failure: &str) -> Result<()> {
    let [typed] = exactly(tail)?;
    let changed = pc.disk.resolve_path(&typed).and_then(|path| pc.disk.change(&path, change));
    changed.map_err(|error| with_cause(failure, error))
}
