//! A printer's paper as a text file.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use super::read_only::refuse_read_only;
use crate::host::harmless;
use crate::pc::Paper;

/// The file is opened for each addition, so one that was deleted meanwhile is made again.
pub struct TextCapture(pub PathBuf);

impl Paper for TextCapture {
    fn add(&mut self, text: &str, _ends_job: bool) -> io::Result<()> {
        let text = if cfg!(windows) { text.replace('\n', "\r\n") } else { text.to_string() };
        let mut file =
            File::options().create(true).read(cfg!(windows)).append(true).open(&self.0)?;
        // Keeps two machines' jobs apart where the file system can lock.
        file.lock().ok();
        let before = file.metadata()?;
        refuse_read_only(&before)?;
        file.write_all(text.as_bytes()).inspect_err(|_| {
            file.set_len(before.len()).ok();
        })
    }

    fn name(&self) -> String {
        harmless(&self.0.to_string_lossy())
    }
}
