//! A printer's paper as a text file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::refuse_read_only;
use crate::desktop::harmless;
use crate::pc::Paper;
use crate::pc::printer::Printout;

/// A text file that collects a printer's output. It is opened for each addition, so one that was
/// deleted meanwhile is made again.
pub struct TextCapture {
    path: PathBuf,
    /// The unfinished text at the end of the file, which the next printing replaces, and the file's
    /// length once that text was written.
    draft: String,
    length: u64,
}

impl TextCapture {
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), draft: String::new(), length: 0 }
    }

    /// Puts `new` in place of `old` at the end of the file, and returns the file's length. If
    /// anyone else has changed the file since `old` was written, nothing is taken out of it.
    fn replace_ending(&self, file: &mut File, old: &str, new: &str) -> io::Result<u64> {
        let (old, new) = (with_system_line_ends(old), with_system_line_ends(new));
        let mut start = file.seek(SeekFrom::End(0))?;
        let mut removed = Vec::new();
        if start == self.length && !old.is_empty() {
            file.seek(SeekFrom::End(-(old.len() as i64)))?;
            file.read_to_end(&mut removed)?;
            if removed == old {
                start -= old.len() as u64;
                file.set_len(start)?;
                file.seek(SeekFrom::End(0))?;
            } else {
                removed.clear();
            }
        }
        file.write_all(&new).inspect_err(|_| {
            let restored = file.set_len(start).and_then(|()| file.seek(SeekFrom::End(0)));
            restored.and_then(|_| file.write_all(&removed)).ok();
        })?;
        Ok(start + new.len() as u64)
    }
}

impl Paper for TextCapture {
    fn add(&mut self, printout: &Printout) -> io::Result<()> {
        let text = [printout.text, &printout.draft].concat();
        let kept = common_start(&self.draft, &text);
        let (old, new) = (&self.draft[kept..], &text[kept..]);
        if !old.is_empty() || !new.is_empty() {
            // Windows can neither lock nor shorten a file that is open only for appending.
            let mut options = File::options();
            options.create(true).read(!old.is_empty()).write(true).append(!cfg!(windows));
            let mut file = options.open(&self.path)?;
            // Locking the file keeps two running Dosettes from mixing their print jobs. Where the
            // file system cannot lock, printing goes on anyway.
            file.lock().ok();
            let metadata = file.metadata()?;
            refuse_read_only(&metadata)?;
            if !metadata.is_file() {
                // Bytes sent to a pipe or a device cannot be replaced later, so it gets only the
                // finished text.
                return file.write_all(&with_system_line_ends(printout.text));
            }
            self.length = self.replace_ending(&mut file, old, new)?;
        }
        self.draft.clone_from(&printout.draft);
        Ok(())
    }

    fn tear_off(&mut self) {
        self.draft.clear();
    }

    fn keeps_pictures(&self) -> bool {
        false
    }

    fn name(&self) -> String {
        harmless(&self.path.to_string_lossy())
    }
}

/// The length in bytes of the characters that both texts start with.
fn common_start(one: &str, other: &str) -> usize {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    same.map(|(c, _)| c.len_utf8()).sum()
}

fn with_system_line_ends(text: &str) -> Vec<u8> {
    if cfg!(windows) { text.replace('\n', "\r\n").into() } else { text.into() }
}
