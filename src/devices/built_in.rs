//! The files that are built into Dosette, which are on drives `A:` and `Z:` and on a new `C:`.

use std::ffi::OsString;
use std::io::Cursor;
use std::path::Path;

use include_dir::{Dir, include_dir};
use jiff::civil::{DateTime, datetime};

use crate::pc::disk::{Draft, FileOperation, FileReader, Metadata, Volume, WriteMode};
use crate::pc::{DiskError, Program};

static FIRST_BOOT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dos");
pub const FILE_DATE: DateTime = datetime(1988, 1, 4, 12, 0, 0, 0);
const CANNOT_CHANGE: DiskError = DiskError::AccessDenied("it is built in");

/// A file's name and content.
type BuiltInFile = (&'static str, &'static [u8]);

pub fn first_boot_files() -> impl Iterator<Item = BuiltInFile> {
    FIRST_BOOT.files().filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// The diskette of first-boot files that is in `A:`, unless a folder is mounted there.
pub fn sample_diskette() -> BuiltInVolume {
    BuiltInVolume(first_boot_files().collect())
}

/// Drive `Z:`, which has the first-boot files and a file for each program. A program's file holds
/// its usage text.
pub fn built_in_drive(programs: &[Program]) -> BuiltInVolume {
    let programs = programs.iter().map(|program| (program.file, program.usage.as_bytes()));
    BuiltInVolume(programs.chain(first_boot_files()).collect())
}

/// A write-protected volume that has some files in its root, and no other directory.
pub struct BuiltInVolume(Vec<BuiltInFile>);

impl BuiltInVolume {
    fn content(&self, file: &Path) -> Option<&'static [u8]> {
        self.0.iter().find(|(name, _)| file == Path::new(name)).map(|&(_, content)| content)
    }
}

fn describe(content: &[u8]) -> Metadata {
    Metadata { size: content.len() as u64, modified: FILE_DATE, ..Metadata::default() }
}

impl Volume for BuiltInVolume {
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError> {
        let root = Metadata { is_directory: true, ..describe(&[]) };
        Ok(if path == Path::new("") { Some(root) } else { self.content(path).map(describe) })
    }

    fn list(&self, _root: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError> {
        Ok(self.0.iter().map(|&(name, content)| (name.into(), describe(content))).collect())
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError> {
        Ok(Box::new(Cursor::new(self.content(file).ok_or(DiskError::FileNotFound)?)))
    }

    fn draft(&self, _: &Path, _: WriteMode<&Path>) -> Result<Box<dyn Draft>, DiskError> {
        Err(CANNOT_CHANGE)
    }

    fn change(&self, _: &Path, _: FileOperation<&Path>) -> Result<(), DiskError> {
        Err(CANNOT_CHANGE)
    }

    fn free_bytes(&self) -> u64 {
        0
    }

    fn is_write_protected(&self) -> bool {
        true
    }
}

impl<Bytes: AsRef<[u8]>> FileReader for Cursor<Bytes> {
    fn size(&self) -> u64 {
        self.get_ref().as_ref().len() as u64
    }
}
