//! Making a PDF from printed pages. This touches no file: pages go in, and bytes come out.
//!
//! Each addition is an incremental update, so it costs only what it adds. The bytes of all the
//! additions so far, one after another, are a whole PDF.

mod document;
mod font;
mod pages;
mod stock;
mod typeset;

use crate::pc::printer::Page;
use document::{Document, IncrementalUpdate};
use pages::SharedObjects;

pub use document::ENDING;
pub use pages::WrittenPage;
pub use stock::PaperStock;

/// What must be known of a PDF in order to add to it.
pub struct Pdf {
    document: Document,
    shared: SharedObjects,
}

/// Pages on their way into a PDF. Dropping this leaves the PDF as it was.
pub struct PendingPages {
    update: IncrementalUpdate,
    shared: SharedObjects,
}

impl Pdf {
    pub fn start(stock: PaperStock) -> PendingPages {
        let mut update = IncrementalUpdate::first();
        PendingPages { shared: SharedObjects::new(&mut update, stock), update }
    }

    pub fn add(&self) -> PendingPages {
        PendingPages { update: IncrementalUpdate::of(&self.document), shared: self.shared.clone() }
    }
}

impl PendingPages {
    /// Writes a page that has left the printer. `earlier` is what was written of it before that.
    pub fn finished_page(&mut self, page: &Page, earlier: Option<WrittenPage>) {
        self.shared.write_page(&mut self.update, page, earlier, page.marks.len());
    }

    /// Writes a page that is still in the printer, so that more can be added to it.
    pub fn unfinished_page(&mut self, page: &Page, earlier: Option<WrittenPage>) -> WrittenPage {
        self.shared.write_page(&mut self.update, page, earlier, page.start_of_last_line())
    }

    /// Ends this addition of pages. Returns the PDF's new state, and the bytes to append to its
    /// file.
    pub fn finish(mut self) -> (Pdf, Vec<u8>) {
        self.shared.fonts.write_changes(&mut self.update);
        let (document, bytes) = self.update.finish();
        (Pdf { document, shared: self.shared }, bytes)
    }
}
