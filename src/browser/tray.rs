//! The printers' tray. The page gets the text as it is printed, and a PDF when it asks for one.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::page::{self, Message};
use crate::devices::pdf::{Pdf, Stock};
use crate::pc::Paper;
use crate::pc::printer::{Page, Printout};

#[derive(Clone, Default)]
pub struct Tray(Rc<RefCell<Pages>>);

#[derive(Default)]
struct Pages {
    finished: Vec<Page>,
    /// The page that is still in each printer.
    unfinished: [Option<Page>; 2],
}

impl Tray {
    /// LPT1 and LPT2 print into the one tray.
    pub fn papers(&self) -> [Box<dyn Paper>; 2] {
        [0, 1]
            .map(|port| Box::new(TrayPaper { tray: self.clone(), port, draft: String::new() }) as _)
    }

    pub fn send_pdf(&self) {
        let (pages, mut pdf) = (self.0.borrow(), Pdf::start(Stock::default()));
        for page in pages.finished.iter().chain(pages.unfinished.iter().flatten()) {
            pdf.finished_page(page, None);
        }
        page::tell(Message::Pdf, &pdf.finish().1);
    }
}

struct TrayPaper {
    tray: Tray,
    port: usize,
    draft: String,
}

impl Paper for TrayPaper {
    fn add(&mut self, printout: &Printout) -> io::Result<()> {
        let mut pages = self.tray.0.borrow_mut();
        pages.finished.extend_from_slice(printout.finished);
        pages.unfinished[self.port] =
            (!printout.page.marks.is_empty()).then(|| printout.page.clone());
        self.draft.clone_from(&printout.draft);
        page::tell(
            Message::Printed { port: self.port, text: printout.text, draft: &self.draft },
            &[],
        );
        Ok(())
    }

    fn tear_off(&mut self) {
        let pages = &mut *self.tray.0.borrow_mut();
        pages.finished.extend(pages.unfinished[self.port].take());
        let text = &std::mem::take(&mut self.draft);
        page::tell(Message::Printed { port: self.port, text, draft: "" }, &[]);
    }

    fn name(&self) -> String {
        "lpt1.txt".into()
    }
}
