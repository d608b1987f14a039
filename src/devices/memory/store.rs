//! A store for recovery files in memory, for unit tests.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, ErrorKind};
use std::rc::Rc;

use crate::pc::disk::Lock;
use crate::pc::{ScratchFile, Store};

#[derive(Default)]
pub struct MemoryStore {
    /// Each file's name and bytes, with the most recently written last.
    files: RefCell<Vec<(String, Vec<u8>)>>,
    /// A name is locked while anyone else holds a clone of its `Rc`.
    locks: RefCell<HashMap<String, Rc<()>>>,
}

impl MemoryStore {
    fn take(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut files = self.files.borrow_mut();
        let index = files.iter().position(|file| file.0 == name).ok_or(ErrorKind::NotFound)?;
        Ok(files.remove(index).1)
    }
}

impl Store for MemoryStore {
    fn names(&self, prefix: &str) -> Vec<String> {
        let files = self.files.borrow();
        files
            .iter()
            .rev()
            .map(|file| file.0.clone())
            .filter(|name| name.starts_with(prefix))
            .collect()
    }

    fn exists(&self, name: &str) -> bool {
        self.read(name, u64::MAX).is_ok()
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let files = self.files.borrow();
        let found = files.iter().find(|file| file.0 == name && file.1.len() as u64 <= limit);
        Ok(found.ok_or(ErrorKind::NotFound)?.1.clone())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.take(name).ok();
        self.files.borrow_mut().push((name.into(), bytes.into()));
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.replace(name, &[&self.take(name)?, bytes].concat())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.replace(new_name, &self.take(name)?)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.take(name).map(drop)
    }

    fn try_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        let mut locks = self.locks.borrow_mut();
        let lock = locks.entry(name.into()).or_default();
        Ok((Rc::strong_count(lock) == 1).then(|| Box::new(Rc::clone(lock)) as Lock))
    }

    fn scratch_file(&self) -> io::Result<Box<dyn ScratchFile>> {
        Ok(Box::new(Cursor::new(Vec::new())))
    }
}
