//! A PDF file on the disk. It is made under a name that is free, and grows in such a way that it is
//! still a valid PDF if the process is killed at any moment.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::refuse_read_only;
use crate::devices::pdf::ENDING;

/// Beyond this length printing goes on in a new file, because some viewers cannot open over 2 GB.
const LONGEST: u64 = 2_000_000_000;
/// This many bytes of the file's end are remembered, to notice if somebody else has replaced it.
const FINGERPRINT: usize = 256;

pub struct PdfFile {
    path: PathBuf,
    length: u64,
    fingerprint: Vec<u8>,
}

impl PdfFile {
    /// Makes `wanted`, or the first free name of `wanted-2`, `wanted-3` and so on.
    pub fn create(wanted: &Path, bytes: &[u8]) -> io::Result<Self> {
        let folder = wanted.parent().unwrap_or(Path::new(""));
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        let mut number = 1;
        loop {
            let path = numbered(wanted, number);
            match draft.persist_noclobber(&path) {
                Ok(_) => {
                    let (length, fingerprint) = (bytes.len() as u64, fingerprint(bytes));
                    return Ok(Self { path, length, fingerprint });
                }
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
                Err(failed) => return Err(failed.error),
            }
            number += 1;
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether more pages can be appended to this PDF file. False if it is full, has gone, or was
    /// changed or replaced by someone else.
    pub fn can_grow(&self) -> io::Result<bool> {
        let same_length = |file: fs::Metadata| file.is_file() && file.len() == self.length;
        if self.length >= LONGEST || !fs::metadata(&self.path).is_ok_and(same_length) {
            return Ok(false);
        }
        let (mut file, mut end) = (File::open(&self.path)?, Vec::new());
        file.seek(SeekFrom::End(-(self.fingerprint.len() as i64)))?;
        file.read_to_end(&mut end)?;
        Ok(end == self.fingerprint)
    }

    /// Appends the bytes of a PDF update to the file: either all of them or, on an error, none.
    pub fn append(&mut self, update: &[u8]) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        refuse_read_only(&file.metadata()?)?;
        let (body, new) = update.split_at(update.len() - ENDING);
        let end = self.length + body.len() as u64;
        // A PDF viewer starts reading at the file's trailer. To keep the file valid at every
        // moment, the old trailer is first copied to the new end, then the update is written before
        // it, and only then is the trailer replaced.
        let old = &self.fingerprint[self.fingerprint.len() - ENDING..];
        for (place, bytes) in [(end, old), (self.length, body), (end, new)] {
            if let Err(error) =
                file.seek(SeekFrom::Start(place)).and_then(|_| file.write_all(bytes))
            {
                file.set_len(self.length).ok();
                return Err(error);
            }
        }
        self.length = end + ENDING as u64;
        self.fingerprint = fingerprint(update);
        Ok(())
    }
}

fn numbered(wanted: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return wanted.into();
    }
    let mut name = wanted.file_stem().unwrap_or_default().to_os_string();
    name.push(format!("-{number}."));
    name.push(wanted.extension().unwrap_or_default());
    wanted.with_file_name(name)
}

fn fingerprint(bytes: &[u8]) -> Vec<u8> {
    bytes[bytes.len().saturating_sub(FINGERPRINT)..].to_vec()
}
