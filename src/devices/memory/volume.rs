//! A volume in memory: the built-in `Z:`, and `C:` in unit tests.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, Write};
use std::rc::Rc;

use jiff::civil::DateTime;

use crate::pc::disk::{Change, Draft, Drive, Entry, FileReader, Name, Volume, Writing};
use crate::pc::{DiskError, DosPath, cp437};

/// Clones share their files.
#[derive(Clone)]
pub struct MemoryVolume {
    nodes: Rc<RefCell<HashMap<DosPath, Node>>>,
    is_write_protected: bool,
}

/// A file, or with no content a directory.
#[derive(Clone)]
struct Node {
    content: Option<Rc<[u8]>>,
    modified: DateTime,
}

impl MemoryVolume {
    /// A volume that has these files in its root.
    pub fn new<'a>(
        drive: Drive,
        modified: DateTime,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Self {
        let root = DosPath::root(drive);
        let mut nodes = HashMap::from([(root.clone(), Node { content: None, modified })]);
        for (name, bytes) in files {
            let node = Node { content: Some(bytes.into()), modified };
            nodes.extend(Name::parse(name).map(|name| (root.join(name), node)));
        }
        Self { nodes: Rc::new(nodes.into()), is_write_protected: false }
    }

    pub fn write_protected(self) -> Self {
        Self { is_write_protected: true, ..self }
    }

    fn node(&self, path: &DosPath) -> Result<Node, DiskError> {
        self.nodes.borrow().get(path).cloned().ok_or(DiskError::FileNotFound)
    }

    fn content(&self, file: &DosPath) -> Result<Rc<[u8]>, DiskError> {
        self.node(file)?.content.ok_or(DiskError::IS_DIRECTORY)
    }

    /// The directory that `path` is in, provided that it exists and may be changed.
    fn writable_parent(&self, path: &DosPath) -> Result<Node, DiskError> {
        if self.is_write_protected {
            return Err(DiskError::WriteProtected(path.drive()));
        }
        path.check_not_device()?;
        let parent = self.node(&path.parent().unwrap_or_else(|| path.clone()));
        parent.ok().filter(|node| node.content.is_none()).ok_or(DiskError::PathNotFound)
    }

    fn add_new(&self, path: &DosPath, node: Node) -> Result<(), DiskError> {
        self.writable_parent(path)?;
        if self.node(path).is_ok() {
            return Err(DiskError::AlreadyExists);
        }
        self.nodes.borrow_mut().insert(path.clone(), node);
        Ok(())
    }
}

impl Volume for MemoryVolume {
    fn entry(&self, path: &DosPath) -> Result<Entry, DiskError> {
        let Node { content, modified } = self.node(path)?;
        let size = content.as_ref().map_or(0, |bytes| bytes.len() as u64);
        Ok(Entry {
            path: path.clone(),
            is_directory: content.is_none(),
            is_read_only: false,
            size,
            modified,
        })
    }

    fn list(&self, directory: &DosPath) -> Result<Vec<Entry>, DiskError> {
        let nodes = self.nodes.borrow();
        let inside = nodes.keys().filter(|path| path.parent().as_ref() == Some(directory));
        inside.map(|path| self.entry(path)).collect()
    }

    fn open(&self, file: &DosPath) -> Result<Box<dyn FileReader>, DiskError> {
        Ok(Box::new(Cursor::new(self.content(file)?)))
    }

    fn draft(&self, file: &DosPath, writing: Writing) -> Result<Box<dyn Draft>, DiskError> {
        self.writable_parent(file)?;
        let mut bytes = match self.content(file) {
            Ok(old) if writing == Writing::Append => old.to_vec(),
            Ok(_) | Err(DiskError::FileNotFound) => Vec::new(),
            Err(error) => return Err(error),
        };
        bytes.pop_if(|last| *last == cp437::END_OF_FILE);
        Ok(Box::new(MemoryDraft { volume: self.clone(), file: file.clone(), bytes }))
    }

    fn change(&self, path: &DosPath, change: Change) -> Result<(), DiskError> {
        let parent = self.writable_parent(path)?;
        match change {
            Change::SetReadOnly(_) => return Err(DiskError::AccessDenied("it has no attributes")),
            Change::MakeDirectory => return self.add_new(path, parent),
            Change::Truncate(size) => {
                let kept = self.content(path)?.iter().copied().take(size as usize).collect();
                let node = Node { content: Some(kept), ..self.node(path)? };
                self.nodes.borrow_mut().insert(path.clone(), node);
                return Ok(());
            }
            Change::RenameTo(new) => self.add_new(new, self.node(path)?)?,
            Change::RemoveFile => drop(self.content(path)?),
            Change::RemoveDirectory if self.node(path)?.content.is_some() => {
                return Err(DiskError::PathNotFound);
            }
            Change::RemoveDirectory if !self.list(path)?.is_empty() => {
                return Err(DiskError::NotEmpty);
            }
            Change::RemoveDirectory => {}
        }
        self.nodes.borrow_mut().remove(path);
        Ok(())
    }

    fn free_bytes(&self) -> u64 {
        if self.is_write_protected { 0 } else { u64::MAX }
    }
}

impl FileReader for Cursor<Rc<[u8]>> {
    fn size(&self) -> u64 {
        self.get_ref().len() as u64
    }
}

struct MemoryDraft {
    volume: MemoryVolume,
    file: DosPath,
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
        self.volume.writable_parent(&self.file)?;
        let node = Node { content: Some(self.bytes.into()), modified };
        self.volume.nodes.borrow_mut().insert(self.file, node);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::desktop::storage::{FolderVolume, OwnFolder};

    /// Does one thing to a volume, and gives whether it worked and what is then at the path.
    fn act(volume: &dyn Volume, action: usize, path: &DosPath) -> (bool, Option<Vec<u8>>) {
        let worked = match action {
            0 | 1 => volume.draft(path, [Writing::Replace, Writing::Append][action]).and_then(
                |mut draft| {
                    draft.write_all(b"text\x1A")?;
                    draft.commit(DateTime::default())
                },
            ),
            2 => volume.change(path, Change::RemoveFile),
            3 => volume.change(path, Change::Truncate(2)),
            4 => volume.change(path, Change::MakeDirectory),
            _ => volume.change(path, Change::RemoveDirectory),
        };
        let mut bytes = Vec::new();
        let read = volume.open(path).and_then(|mut file| Ok(file.read_to_end(&mut bytes)?));
        (worked.is_ok() && read != Err(DiskError::IS_DIRECTORY), read.ok().map(|_| bytes))
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(50))]

        #[test]
        fn memory_behaves_as_a_folder(steps in prop::collection::vec((0..6_usize, "[AB]{1,2}"), 0..30)) {
            let home = tempfile::tempdir().unwrap();
            let folder = FolderVolume::new(Drive::C, home.path(), OwnFolder::on(home.path()));
            let memory = MemoryVolume::new(Drive::C, DateTime::default(), []);
            for (action, letters) in steps {
                let names = letters.chars().map(|letter| Name::parse(&letter.to_string()).unwrap());
                let path = names.fold(DosPath::root(Drive::C), |path, name| path.join(name));
                prop_assert_eq!(act(&memory, action, &path), act(&folder, action, &path));
            }
        }
    }
}
