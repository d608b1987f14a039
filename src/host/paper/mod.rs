//! The printers' paper on the host: a text file, or a PDF if the name ends in `.pdf`.

mod pdf;
mod text;

use std::fs::Metadata;
use std::io;
use std::path::{Path, absolute};

use crate::pc::Paper;
use pdf::PdfCapture;
use text::TextCapture;

/// The captures of LPT1 and LPT2. Given one name, they print into one file.
pub fn open_both(lpt1: &Path, lpt2: &Path) -> [Box<dyn Paper>; 2] {
    if is_pdf(lpt1) && absolute(lpt1).ok() == absolute(lpt2).ok() {
        let first = PdfCapture::new(lpt1);
        let second = first.sharing_file();
        return [Box::new(first), Box::new(second)];
    }
    [open(lpt1), open(lpt2)]
}

fn open(path: &Path) -> Box<dyn Paper> {
    if is_pdf(path) { Box::new(PdfCapture::new(path)) } else { Box::new(TextCapture(path.into())) }
}

fn is_pdf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}

/// The system would let root write to such a file.
fn refuse_read_only(file: &Metadata) -> io::Result<()> {
    if file.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "The file is read-only"));
    }
    Ok(())
}
