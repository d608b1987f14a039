//! The list of unfinished work, which `RESUME` and the home screen show.
//!
//! Each program says which kinds of work it can leave, as [`WorkKind`]s. To resume a piece of work,
//! its program is started in the usual way, and its journal then takes the file that was chosen.

use std::cmp::Reverse;

use jiff::civil::DateTime;

use super::format::{self, LARGEST_FILE};
use super::{EditedFile, Recoverable, file_names};
use crate::pc::disk::{Entry, FileOperation};
use crate::pc::{Disk, DiskError, DosPath, Pc, ProgramEnd, Result};

/// Work that the user can come back to. Other recovery files, such as ALFIE's history, are not
/// listed.
pub trait Resumable: Recoverable {
    /// The command line whose program would offer this work, such as `WARP /G`.
    fn command(&self, disk: &Disk) -> String;

    /// The file that an editor's work belongs to.
    fn edited_file(&mut self) -> Option<&mut EditedFile> {
        None
    }
}

/// One kind of work that a program can leave unfinished, and how to find it.
#[derive(Clone, Copy)]
pub enum WorkKind {
    /// Work in recovery files. Make this with [`WorkKind::of`].
    Recovery { program: &'static str, summarize: Summarize },
    /// Work in ordinary files, which this function finds.
    Files(fn(&Pc) -> Vec<UnfinishedWork>),
}

/// Gives the command and the description of some work, from its recovery file's name and bytes.
type Summarize = fn(&str, &[u8], &Disk) -> Option<(String, String)>;

impl WorkKind {
    pub const fn of<Work: Resumable>() -> Self {
        Self::Recovery {
            program: Work::PROGRAM,
            summarize: |name, bytes, disk| {
                let mut work: Work = format::parse(bytes).ok()?;
                if let Some(edited) = work.edited_file() {
                    edited.find_path(disk, Work::PROGRAM, name);
                }
                Some((work.command(disk), work.describe()))
            },
        }
    }
}

/// One piece of unfinished work, as listed by `RESUME` and the home screen.
pub struct UnfinishedWork {
    /// The command line that opens the work.
    pub command: String,
    /// A phrase that describes the unfinished work, for the question "Resume ...?".
    pub description: String,
    /// When it was last worked on.
    pub modified: DateTime,
    kept_in: WorkFile,
}

/// The file that holds a piece of work.
enum WorkFile {
    Recovery(ChosenWork),
    File { path: DosPath, copy: Option<DosPath> },
}

/// The recovery file that the user has chosen from the list.
#[derive(Clone)]
pub struct ChosenWork {
    /// The work's [`Recoverable::PROGRAM`].
    pub(super) program: &'static str,
    pub(super) file: String,
}

impl UnfinishedWork {
    /// Work that is in an ordinary file. To discard the work is to delete that file, and the
    /// program's spare `copy` of it if there is one.
    pub fn in_file(
        file: Entry,
        copy: Option<DosPath>,
        command: String,
        description: String,
    ) -> Self {
        let kept_in = WorkFile::File { path: file.path, copy };
        Self { command, description, modified: file.modified, kept_in }
    }

    /// The name of the program that opens the work.
    pub fn program(&self) -> &str {
        self.command.split(' ').next().unwrap_or_default()
    }
}

impl Pc<'_> {
    /// All unfinished work, newest first. It leaves out what a running program is working on.
    pub fn unfinished_work(&self) -> Vec<UnfinishedWork> {
        let (names, mut list) = (self.store.names(""), Vec::new());
        for &kind in &self.work_kinds {
            match kind {
                WorkKind::Files(find) => list.extend(find(self)),
                WorkKind::Recovery { program, summarize } => {
                    let files = names.iter().filter(|name| file_names::holds_work(name, program));
                    list.extend(files.filter_map(|file| {
                        drop(self.store.try_lock(file).ok()??);
                        let bytes = self.store.read(file, LARGEST_FILE).ok()?;
                        let (command, description) = summarize(file, &bytes, &self.disk)?;
                        let modified = self.store.modified(file)?;
                        let kept_in =
                            WorkFile::Recovery(ChosenWork { program, file: file.clone() });
                        Some(UnfinishedWork { command, description, modified, kept_in })
                    }));
                }
            }
        }
        list.sort_by_key(|work| Reverse(work.modified));
        list
    }

    /// Runs the work's program, which goes on with that work without asking.
    pub fn resume(&mut self, work: &UnfinishedWork) -> Result<ProgramEnd> {
        if let WorkFile::Recovery(chosen) = &work.kept_in {
            self.chosen_work.replace(Some(chosen.clone()));
        }
        let ended = self.exec(work.program(), &work.command[work.program().len()..]);
        self.chosen_work.take();
        ended
    }

    /// Deletes the work, unless it has been taken up or changed since it was listed.
    pub fn discard(&mut self, work: &UnfinishedWork) -> Result<()> {
        let in_use = || Err("That work has just been resumed elsewhere, so it is kept.".into());
        match &work.kept_in {
            WorkFile::File { path, copy } => {
                let _lock = self.lock_beside(path)?;
                if self.disk.entry(path)?.modified != work.modified {
                    return in_use();
                }
                if let Some(copy) = copy.as_ref().filter(|copy| self.disk.is_file(copy)) {
                    self.disk.change(copy, FileOperation::RemoveFile)?;
                }
                Ok(self.disk.change(path, FileOperation::RemoveFile)?)
            }
            WorkFile::Recovery(ChosenWork { file, .. }) => {
                let lock = self.store.try_lock(file).map_err(DiskError::from)?;
                if lock.is_none() || self.store.modified(file) != Some(work.modified) {
                    return in_use();
                }
                Ok(self.store.remove(file).map_err(DiskError::from)?)
            }
        }
    }
}
