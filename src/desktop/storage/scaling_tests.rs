//! Checks that commands read a drive in proportion to its size, by counting and not by timing.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use super::{FolderVolume, OwnFolder};
use crate::pc::disk::{Draft, Drive, FileOperation, FileReader, Metadata, Volume, WriteMode};
use crate::pc::{Disk, DiskError, ErrorLevel, MachineParts, Pc};
use crate::programs::{PROGRAMS, boot};
use crate::testing::{TestFrontend, machine};

/// A drive for tests that counts each file name that is read from it, and each byte read from its
/// file of aliases (the 8.3 names given to long names).
struct CountingVolume {
    folder: FolderVolume,
    cost: Rc<Cell<usize>>,
}

impl CountingVolume {
    fn count<T>(&self, items: Vec<T>) -> Vec<T> {
        self.cost.set(self.cost.get() + items.len());
        items
    }
}

impl Volume for CountingVolume {
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError> {
        self.folder.metadata(path)
    }

    fn list(&self, directory: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError> {
        Ok(self.count(self.folder.list(directory)?))
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError> {
        self.folder.open(file)
    }

    fn draft(&self, file: &Path, writing: WriteMode<&Path>) -> Result<Box<dyn Draft>, DiskError> {
        self.folder.draft(file, writing)
    }

    fn change(&self, path: &Path, change: FileOperation<&Path>) -> Result<(), DiskError> {
        self.folder.change(path, change)
    }

    fn free_bytes(&self) -> u64 {
        self.folder.free_bytes()
    }

    fn load_aliases(&self) -> Option<Vec<u8>> {
        Some(self.count(self.folder.load_aliases()?))
    }

    fn save_aliases(&self, content: &[u8]) -> bool {
        self.folder.save_aliases(&self.count(content.to_vec()))
    }
}

/// Returns how much `command` reads from a drive with `size` long-named files, and as many folders
/// that hold one each.
fn cost(command: &str, size: usize) -> usize {
    let home = tempfile::tempdir().unwrap();
    let drive = home.path().join("c");
    fs::create_dir_all(drive.join("OUT")).unwrap();
    for number in 0..size {
        let folder = drive.join(format!("long folder {number:03}"));
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("long name.txt"), "").unwrap();
        fs::write(folder.with_extension("txt"), "").unwrap();
    }
    let cost = Rc::new(Cell::new(0));
    let folder = FolderVolume::new(Drive::C, &drive, OwnFolder::on(&drive));
    let volume: Box<dyn Volume> = Box::new(CountingVolume { folder, cost: cost.clone() });
    let parts =
        MachineParts { disk: Disk::new([(Drive::C, volume)]), ..machine(PROGRAMS, home.path()) };
    let level = boot(&mut Pc::new(parts, &mut TestFrontend::new("")), Some(command));
    assert_eq!(level, Ok(ErrorLevel::OK), "{command}");
    cost.get()
}

#[test]
fn ten_times_the_long_names_cost_at_most_twelve_times_as_much() {
    for command in [
        "DIR",
        "TREE /F",
        "CHKDSK /V",
        "ATTRIB -R *.* /S",
        "COPY *.TXT OUT",
        "COPY *.TXT *.OLD",
        "REN *.TXT *.OLD",
        "DEL *.TXT",
    ] {
        let (small, large) = (cost(command, 10), cost(command, 100));
        assert!(large <= 12 * small, "{command}: {small}, then {large}");
    }
}
