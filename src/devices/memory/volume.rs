//! A volume in memory: the built-in `A:` and `Z:`, and `C:` in unit tests.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::DateTime;

use crate::pc::disk::{Change, Draft, FileReader, Metadata, Volume, Writing};
use crate::pc::{DiskError, cp437};

/// Clones share their files.
#[derive(Clone)]
pub struct MemoryVolume {
    nodes: Rc<RefCell<HashMap<PathBuf, Node>>>,
    is_write_protected: bool,
}

/// A file or a directory.
#[derive(Clone)]
struct Node {
    metadata: Metadata,
    content: Rc<[u8]>,
}

impl Node {
    fn file(content: &[u8], modified: DateTime) -> Self {
        let metadata = Metadata { size: content.len() as u64, modified, ..Metadata::default() };
        Self { metadata, content: content.into() }
    }

    fn directory(modified: DateTime) -> Self {
        let metadata = Metadata { is_directory: true, modified, ..Metadata::default() };
        Self { metadata, content: Rc::default() }
    }
}

impl MemoryVolume {
    /// A volume that has these files in its root.
    pub fn new<'a>(
        modified: DateTime,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Self {
        let mut nodes = HashMap::from([(PathBuf::new(), Node::directory(modified))]);
        let files = files.into_iter();
        nodes.extend(files.map(|(name, bytes)| (name.into(), Node::file(bytes, modified))));
        Self { nodes: Rc::new(nodes.into()), is_write_protected: false }
    }

    pub fn write_protected(self) -> Self {
        Self { is_write_protected: true, ..self }
    }

    fn node(&self, path: &Path) -> Result<Node, DiskError> {
        self.nodes.borrow().get(path).cloned().ok_or(DiskError::FileNotFound)
    }

    fn put(&self, path: &Path, node: Node) {
        self.nodes.borrow_mut().insert(path.into(), node);
    }
}

impl Volume for MemoryVolume {
    fn metadata(&self, path: &Path) -> Result<Option<Metadata>, DiskError> {
        Ok(self.node(path).ok().map(|node| node.metadata))
    }

    fn list(&self, directory: &Path) -> Result<Vec<(OsString, Metadata)>, DiskError> {
        let nodes = self.nodes.borrow();
        let inside = nodes.iter().filter(|(path, _)| path.parent() == Some(directory));
        Ok(inside.filter_map(|(path, it)| Some((path.file_name()?.into(), it.metadata))).collect())
    }

    fn open(&self, file: &Path) -> Result<Box<dyn FileReader>, DiskError> {
        Ok(Box::new(Cursor::new(self.node(file)?.content)))
    }

    fn draft(&self, file: &Path, writing: Writing<&Path>) -> Result<Box<dyn Draft>, DiskError> {
        let old = self.node(file).ok().filter(|_| writing == Writing::Append);
        let mut bytes = old.map(|old| old.content.to_vec()).unwrap_or_default();
        bytes.pop_if(|last| *last == cp437::END_OF_FILE);
        Ok(Box::new(MemoryDraft { volume: self.clone(), file: file.into(), bytes }))
    }

    fn change(&self, path: &Path, change: Change<&Path>) -> Result<(), DiskError> {
        let old = self.nodes.borrow_mut().remove(path);
        match (change, old) {
            (Change::MakeDirectory, _) => self.put(path, self.node(Path::new(""))?),
            (_, None) => return Err(DiskError::FileNotFound),
            (Change::RemoveFile | Change::RemoveDirectory, _) => {}
            (Change::RenameTo(new), Some(file)) => self.put(new, file),
            (Change::Truncate(size), Some(Node { metadata, content })) => {
                self.put(path, Node::file(&content[..size as usize], metadata.modified));
            }
            (Change::SetReadOnly(is_read_only), Some(mut file)) => {
                file.metadata.is_read_only = is_read_only;
                self.put(path, file);
            }
        }
        Ok(())
    }

    fn free_bytes(&self) -> u64 {
        if self.is_write_protected { 0 } else { u64::MAX }
    }

    fn is_write_protected(&self) -> bool {
        self.is_write_protected
    }
}

impl FileReader for Cursor<Rc<[u8]>> {
    fn size(&self) -> u64 {
        self.get_ref().len() as u64
    }
}

struct MemoryDraft {
    volume: MemoryVolume,
    file: PathBuf,
    bytes: Vec<u8>,
}

impl Write for MemoryDraft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Draft for MemoryDraft {
    fn commit(self: Box<Self>, modified: DateTime) -> Result<(), DiskError> {
        self.volume.put(&self.file, Node::file(&self.bytes, modified));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::desktop::storage::{FolderVolume, OwnFolder};
    use crate::pc::disk::{Drive, Name};
    use crate::pc::{Disk, DosPath};

    /// Does one thing to a drive, and gives the outcome and what is then at the path.
    fn act(disk: &Disk, action: usize, path: &DosPath) -> [Result<Vec<u8>, DiskError>; 2] {
        let write = |writing| {
            let mut draft = disk.draft(path, writing)?;
            draft.write_all(b"text\x1A")?;
            draft.commit(DateTime::default())
        };
        let outcome = match action {
            0 => write(Writing::Replace),
            1 => write(Writing::Append),
            2 => disk.change(path, Change::RemoveFile),
            3 => disk.change(path, Change::Truncate(2)),
            4 => disk.change(path, Change::MakeDirectory),
            _ => disk.change(path, Change::RemoveDirectory),
        };
        let mut bytes = Vec::new();
        let read = disk.open(path).and_then(|mut file| Ok(file.read_to_end(&mut bytes)?));
        [outcome.map(|()| Vec::new()), read.map(|_| bytes)]
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(50))]

        #[test]
        fn memory_behaves_as_a_folder(steps in prop::collection::vec((0..6_usize, "[AB]{1,2}"), 0..30)) {
            let home = tempfile::tempdir().unwrap();
            let disk = |volume: Box<dyn Volume>| Disk::new([(Drive::C, volume)]);
            let folder = disk(Box::new(FolderVolume::new(Drive::C, home.path(), OwnFolder::on(home.path()))));
            let memory = disk(Box::new(MemoryVolume::new(DateTime::default(), [])));
            for (action, letters) in steps {
                let names = letters.chars().map(|letter| Name::parse(&letter.to_string()).unwrap());
                let path = names.fold(DosPath::root(Drive::C), |path, name| path.join(name));
                prop_assert_eq!(act(&memory, action, &path), act(&folder, action, &path));
            }
        }
    }
}
