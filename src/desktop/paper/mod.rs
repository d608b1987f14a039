//! The printers' output on a computer: a text file, or a PDF if the name ends in `.pdf`.

mod pdf_capture;
mod pdf_file;
mod text;

use std::fs::Metadata;
use std::io;
use std::path::{Path, absolute};

use crate::devices::pdf::PaperStock;
use crate::pc::Paper;
use pdf_capture::PdfCapture;
use text::TextCapture;

/// The paper for LPT1 and LPT2. If both have the same name, they print into one file.
pub fn open_both(lpt1: &Path, lpt2: &Path, stock: PaperStock) -> [Box<dyn Paper>; 2] {
    if is_pdf(lpt1) && absolute(lpt1).ok() == absolute(lpt2).ok() {
        let first = PdfCapture::new(lpt1, stock);
        let second = first.sharing_file();
        return [Box::new(first), Box::new(second)];
    }
    [open(lpt1, stock), open(lpt2, stock)]
}

fn open(path: &Path, stock: PaperStock) -> Box<dyn Paper> {
    if is_pdf(path) {
        Box::new(PdfCapture::new(path, stock))
    } else {
        Box::new(TextCapture::new(path))
    }
}

fn is_pdf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}

/// Refuses a read-only file here, because the system does not when we run as root.
fn refuse_read_only(file: &Metadata) -> io::Result<()> {
    if file.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "The file is read-only"));
    }
    Ok(())
}
