//! A printer's paper as a PDF. Each addition is an incremental update, so it costs only what it
//! adds, and the file is a whole PDF at every moment.

mod document;
mod file;
mod font;
mod sheet;

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use pdf_writer::Ref;

use crate::host::harmless;
use crate::pc::Paper;
use document::{Document, Update};
use file::PdfFile;
use sheet::Sheet;

pub struct PdfCapture {
    printout: Rc<RefCell<Printout>>,
    sheet: Sheet,
    job: Job,
}

/// What two printers with one name share.
struct Printout {
    wanted: PathBuf,
    made: Option<(PdfFile, Document)>,
    files_made: u64,
}

/// The objects of the job in progress that a later addition may write again.
#[derive(Clone, Copy, Default)]
struct Job {
    /// The file that holds them, counted as in [`Printout::files_made`].
    file: u64,
    pitch: Option<Ref>,
    unfinished_page: Option<Ref>,
}

impl PdfCapture {
    pub fn new(path: &Path) -> Self {
        let printout = Printout { wanted: path.into(), made: None, files_made: 0 };
        Self::printing_to(Rc::new(RefCell::new(printout)))
    }

    /// Another printer, whose pages go into the same file.
    pub fn sharing_file(&self) -> Self {
        Self::printing_to(Rc::clone(&self.printout))
    }

    fn printing_to(printout: Rc<RefCell<Printout>>) -> Self {
        Self { printout, sheet: Sheet::default(), job: Job::default() }
    }

    /// Writes the `finished` pages and what is on `sheet`. A fault changes nothing.
    fn store(&mut self, finished: &[sheet::Page], sheet: &Sheet) -> io::Result<()> {
        let printout = &mut *self.printout.borrow_mut();
        let made = match &mut printout.made {
            Some(made) if made.0.can_grow()? => Some(made),
            _ => None,
        };
        let file = printout.files_made + u64::from(made.is_none());
        let mut job = if self.job.file == file { self.job } else { Job { file, ..Job::default() } };
        let mut update = made.as_ref().map_or_else(Update::first, |made| Update::of(&made.1));
        let pitch = update.set_pitch(job.pitch, sheet.columns());
        job.pitch = Some(pitch);
        for page in finished {
            update.put_page(job.unfinished_page.take(), pitch, page);
        }
        if let Some(page) = sheet.unfinished_page() {
            job.unfinished_page = Some(update.put_page(job.unfinished_page, pitch, page));
        }
        let (document, bytes) = update.finish(made.as_ref().map_or(0, |made| made.0.length()));
        match made {
            Some(made) => {
                made.0.append(&bytes, made.1.table(), document.table())?;
                made.1 = document;
            }
            None => {
                let file = PdfFile::create(&printout.wanted, &bytes, document.table())?;
                printout.made = Some((file, document));
            }
        }
        (printout.files_made, self.job) = (file, job);
        Ok(())
    }
}

impl Paper for PdfCapture {
    fn add(&mut self, text: &str, ends_job: bool) -> io::Result<()> {
        let mut sheet = self.sheet.clone();
        let finished = sheet.print(text);
        if !finished.is_empty() || sheet.unfinished_page() != self.sheet.unfinished_page() {
            self.store(&finished, &sheet)?;
        }
        self.sheet = sheet;
        if ends_job {
            (self.sheet, self.job) = Default::default();
        }
        Ok(())
    }

    fn name(&self) -> String {
        let printout = self.printout.borrow();
        let path = printout.made.as_ref().map_or(&*printout.wanted, |(file, _)| file.path());
        harmless(&path.to_string_lossy())
    }
}
