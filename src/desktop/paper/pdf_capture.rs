//! A printer's paper as a PDF file, which is a whole PDF at every moment.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::pdf_file::PdfFile;
use crate::desktop::harmless;
use crate::devices::pdf::{PaperStock, Pdf, WrittenPage};
use crate::pc::Paper;
use crate::pc::printer::Printout;

pub struct PdfCapture {
    output: Rc<RefCell<PrintersPdf>>,
    unfinished: Option<UnfinishedPage>,
}

/// The PDF file. Both printers share one if they were given the same name.
struct PrintersPdf {
    wanted: PathBuf,
    stock: PaperStock,
    made: Option<(PdfFile, Pdf)>,
    files_made: u64,
}

/// What has been written of the page that is in the printer.
struct UnfinishedPage {
    page: WrittenPage,
    marks: usize,
    /// Which PDF file holds the page, counted as in [`PrintersPdf::files_made`].
    file: u64,
}

impl PdfCapture {
    pub fn new(path: &Path, stock: PaperStock) -> Self {
        let output = PrintersPdf { wanted: path.into(), stock, made: None, files_made: 0 };
        Self { output: Rc::new(RefCell::new(output)), unfinished: None }
    }

    /// Returns the output for a second printer, whose pages go into the same PDF file as this
    /// one's.
    pub fn sharing_file(&self) -> Self {
        Self { output: Rc::clone(&self.output), unfinished: None }
    }

    /// Writes the pages of `printout` to the PDF file. If that fails, the file is left as it was.
    fn store(&mut self, printout: &Printout) -> io::Result<()> {
        let output = &mut *self.output.borrow_mut();
        let made = match &mut output.made {
            Some(made) if made.0.can_grow()? => Some(made),
            _ => None,
        };
        let file = output.files_made + u64::from(made.is_none());
        let mut addition = made.as_ref().map_or_else(|| Pdf::start(output.stock), |it| it.1.add());
        // A page that was begun in an earlier file is written whole in this one.
        let earlier = self.unfinished.as_ref().filter(|it| it.file == file);
        let mut earlier = earlier.map(|it| it.page.clone());
        for page in printout.finished {
            addition.finished_page(page, earlier.take());
        }
        let marks = printout.page.marks.len();
        let page = (marks > 0).then(|| addition.unfinished_page(printout.page, earlier));
        let (pdf, bytes) = addition.finish();
        match made {
            Some(made) => {
                made.0.append(&bytes)?;
                made.1 = pdf;
            }
            None => output.made = Some((PdfFile::create(&output.wanted, &bytes)?, pdf)),
        }
        output.files_made = file;
        self.unfinished = page.map(|page| UnfinishedPage { page, marks, file });
        Ok(())
    }
}

impl Paper for PdfCapture {
    fn add(&mut self, printout: &Printout) -> io::Result<()> {
        let mut printout = Printout { draft: String::new(), ..*printout };
        // If the unfinished page has now been ejected with nothing added to it, the PDF has it
        // already, so it is skipped.
        if let Some((first, rest)) = printout.finished.split_first()
            && self.unfinished.as_ref().is_some_and(|it| it.marks == first.marks.len())
        {
            let written = self.unfinished.take();
            printout.finished = rest;
            return self.add(&printout).inspect_err(|_| self.unfinished = written);
        }
        let written = self.unfinished.as_ref().map_or(0, |it| it.marks);
        if printout.finished.is_empty() && printout.page.marks.len() == written {
            return Ok(());
        }
        self.store(&printout)
    }

    fn tear_off(&mut self) {
        self.unfinished = None;
    }

    fn name(&self) -> String {
        let output = self.output.borrow();
        let path = output.made.as_ref().map_or(&*output.wanted, |(file, _)| file.path());
        harmless(&path.to_string_lossy())
    }
}
