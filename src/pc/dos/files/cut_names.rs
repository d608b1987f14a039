//! Changing files through names that were cut to 8.3.
//!
//! `SEASON2023` and `SEASON2024` are both cut to `SEASON20`, so a user who means two files has
//! one. Every save, rename and deletion therefore comes through here. The user is told of the cut,
//! and a file that would be lost is first kept as `SEASON20.001`, or under the next free number.

use jiff::civil::DateTime;

use crate::pc::disk::{Change, Draft};
use crate::pc::{DiskError, DosPath, Input, Pc, Result};

const MOST_BACKUPS: usize = 999;
const NO_FREE_BACKUP: DiskError =
    DiskError::AccessDenied("the limit is 999 backups, named .001 to .999; delete some");

/// Where a file's present content is kept.
enum Backup {
    /// An earlier backup already has the same bytes.
    Existing(DosPath),
    Needed(DosPath),
}

impl Pc<'_> {
    /// Changes a file or a directory that the user has named. A file that is deleted through a cut
    /// name is kept as a backup.
    pub fn modify_file(
        &mut self,
        path: &DosPath,
        change: Change<&DosPath>,
    ) -> Result<(), DiskError> {
        self.note_cut(path);
        if let Change::RenameTo(new) = change {
            self.note_cut(new);
        }
        // A cut in a directory's name does not count here, or that directory could not be emptied.
        let is_cut = path.name().is_some_and(|name| name.cut_from().is_some());
        if !(is_cut && matches!(change, Change::RemoveFile) && self.disk.is_file(path)) {
            return self.disk.change(path, change);
        }
        let backup = match self.find_backup(path)? {
            Backup::Existing(backup) => self.disk.change(path, change).map(|()| backup)?,
            Backup::Needed(new) => self.disk.change(path, Change::RenameTo(&new)).map(|()| new)?,
        };
        self.note_backup(path, &backup);
        Ok(())
    }

    /// Prints what has been done through cut names. The shell calls this after each command, when
    /// no program's screen is in the way.
    pub fn report_cut_names(&mut self) -> Result<()> {
        let sentences = std::mem::take(&mut self.cut_report).sentences;
        sentences.iter().try_for_each(|sentence| self.alert(&format!("{sentence}\n")))
    }

    /// Puts a draft in place of the file at `path`, whose name may have been cut.
    pub(in crate::pc) fn replace(
        &mut self,
        path: &DosPath,
        draft: Box<dyn Draft>,
        date: DateTime,
    ) -> Result<()> {
        let Some(notice) = path.cut_notice() else {
            return Ok(draft.commit(date)?);
        };
        self.note_cut(path);
        if let Ok(old) = self.disk.entry(path)
            && self.cut_report.last_written != Some((old, notice.clone()))
        {
            let backup = match self.find_backup(path)? {
                Backup::Existing(backup) => backup,
                Backup::Needed(backup) => self.back_up(path, &backup).map(|_| backup)?,
            };
            self.note_backup(path, &backup);
        }
        draft.commit(date)?;
        self.cut_report.last_written = self.disk.entry(path).ok().map(|entry| (entry, notice));
        Ok(())
    }

    /// Remembers to tell the user, if a name in `path` was cut.
    pub(in crate::pc) fn note_cut(&mut self, path: &DosPath) {
        if let Some(notice) = path.cut_notice()
            && !self.cut_report.sentences.contains(&notice)
        {
            self.notify(notice.clone());
            self.cut_report.sentences.push(notice);
        }
    }

    /// The name for an editor's backup of `path`, which is usually `NAME.BAK`. Through a cut name
    /// that may be another file's backup, so it is used only if it is free.
    pub(in crate::pc) fn backup_path(&self, path: &DosPath) -> Result<DosPath, DiskError> {
        let is_backup = path.name().is_some_and(|name| name.extension() == "BAK");
        let usual = self.disk.sibling(path, if is_backup { "BK2" } else { "BAK" });
        if path.cut_notice().is_none() || self.disk.entry(&usual).is_err() {
            return Ok(usual);
        }
        self.find_backup(path).map(|(Backup::Existing(path) | Backup::Needed(path))| path)
    }

    fn note_backup(&mut self, path: &DosPath, backup: &DosPath) {
        let sentence = format!("The old {} is kept as {}.", path.file_name(), backup.file_name());
        self.notify(sentence.clone());
        self.cut_report.sentences.push(sentence);
    }

    fn find_backup(&self, path: &DosPath) -> Result<Backup, DiskError> {
        let numbered = |number: usize| self.disk.sibling(path, &format!("{number:03}"));
        let free = (1..=MOST_BACKUPS).find(|&number| self.disk.entry(&numbered(number)).is_err());
        let latest = numbered(free.map_or(MOST_BACKUPS, |free| free - 1));
        for backup in [latest, self.disk.sibling(path, "BAK")] {
            if self.is_copy(path, &backup) == Ok(true) {
                return Ok(Backup::Existing(backup));
            }
        }
        free.map(|free| Backup::Needed(numbered(free))).ok_or(NO_FREE_BACKUP)
    }

    /// Whether `copy` is another file with the same bytes as `original`.
    fn is_copy(&self, original: &DosPath, copy: &DosPath) -> Result<bool, DiskError> {
        let (first, second) = (self.disk.open(original)?, self.disk.open(copy)?);
        if first.size() != second.size() || self.disk.same_file(original, copy) {
            return Ok(false);
        }
        let (mut first, mut second) = (Input::binary(first), Input::binary(second));
        loop {
            let (chunk, other) = (first.next_chunk()?, second.next_chunk()?);
            if chunk != other || chunk.is_empty() {
                return Ok(chunk == other);
            }
        }
    }
}
