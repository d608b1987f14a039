//! The files that are built in: drive `Z:`, and what a new `C:` is filled with.

use std::fs;
use std::io;
use std::path::Path;

use include_dir::{Dir, include_dir};
use jiff::civil::{DateTime, datetime};

use super::{DosPath, Drive, Entry, Name};
use crate::pc::Program;

static FIRST_BOOT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dos");
const BURNED: DateTime = datetime(1988, 1, 4, 12, 0, 0, 0);

fn first_boot_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FIRST_BOOT.files().filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// Gives a missing or empty folder the first-boot files, and leaves any other as it is.
pub fn fill_if_new(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // It stays behind if a full disk or a kill stops the filling, so the next boot starts over.
    let unfinished = folder.join(".dosette-filling");
    let is_new = || io::Result::Ok(fs::read_dir(folder)?.next().is_none() || unfinished.exists());
    if !is_new()? {
        return Ok(());
    }
    // Machines that start together take turns, where a folder can be locked.
    let _turn = fs::File::open(folder).ok().filter(|folder| folder.lock().is_ok());
    if is_new()? {
        fs::write(&unfinished, "")?;
        for (name, bytes) in first_boot_files() {
            fs::write(folder.join(name), bytes)?;
        }
        fs::remove_file(&unfinished).ok();
    }
    Ok(())
}

/// One flat directory. A program's file holds its usage text.
pub struct Rom(Vec<(DosPath, &'static [u8])>);

impl Rom {
    pub fn new(programs: &[Program]) -> Self {
        let programs = programs.iter().map(|program| (program.file, program.usage.as_bytes()));
        let placed =
            |(name, bytes)| Some((DosPath::root(Drive::Z).join(Name::parse(name).ok()?), bytes));
        Self(programs.chain(first_boot_files()).filter_map(placed).collect())
    }

    pub fn bytes(&self, path: &DosPath) -> Option<&'static [u8]> {
        self.0.iter().find(|(known, _)| known == path).map(|&(_, bytes)| bytes)
    }

    pub fn entry(&self, path: &DosPath) -> Option<Entry> {
        let is_directory = path.names().is_empty();
        let size = if is_directory { 0 } else { self.bytes(path)?.len() as u64 };
        Some(Entry { path: path.clone(), is_directory, size, modified: BURNED })
    }

    pub fn list(&self) -> Vec<Entry> {
        self.0.iter().filter_map(|(path, _)| self.entry(path)).collect()
    }
}
