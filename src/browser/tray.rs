//! The printers' paper in a browser. The page gets each printout as text and as a PDF, piece by
//! piece as it is printed, and keeps it in the tray.

use std::io;

use super::page::{self, Message};
use crate::devices::pdf::{PaperStock, Pdf, WrittenPage};
use crate::pc::Paper;
use crate::pc::printer::Printout;

/// The paper in one printer.
pub struct TrayPaper {
    port: usize,
    /// The printout that further text is added to, if there is one.
    open: Option<OpenPrintout>,
}

/// The state of a printout that may still grow: what has been sent to the web page so far.
struct OpenPrintout {
    pdf: Pdf,
    /// The sheet that is still in the printer, as written to the PDF so far, and how many marks
    /// (pieces of text or graphics) it had then.
    unfinished: Option<(WrittenPage, usize)>,
    draft: String,
    /// Whether the command that printed it has ended. Redirected text leaves its page in the
    /// printer, so the next command may print on the same page.
    has_sender_ended: bool,
}

impl TrayPaper {
    pub fn new(port: usize) -> Self {
        Self { port, open: None }
    }
}

impl OpenPrintout {
    /// If `printout` only ejects the last page of this open printout and then starts a new one,
    /// returns the new one alone.
    fn next_printout<'a>(&self, printout: &Printout<'a>) -> Option<Printout<'a>> {
        let ((_, marks), (first, finished)) =
            (self.unfinished.as_ref()?, printout.finished.split_first()?);
        let text = printout.text.strip_prefix(&self.draft)?;
        (self.has_sender_ended && first.marks.len() == *marks).then(|| Printout {
            text,
            finished,
            draft: printout.draft.clone(),
            ..*printout
        })
    }
}

impl Paper for TrayPaper {
    fn add(&mut self, printout: &Printout) -> io::Result<()> {
        let open = self.open.take();
        if let Some(next) = open.as_ref().and_then(|open| open.next_printout(printout)) {
            return self.add(&next);
        }
        let (is_new, marks) = (open.is_none(), printout.page.marks.len());
        let Printout { text, draft, .. } = printout;
        if is_new && text.is_empty() && draft.is_empty() && marks == 0 {
            return Ok(());
        }
        let (mut addition, mut earlier) = match open {
            Some(open) => (open.pdf.add(), open.unfinished.map(|(page, _)| page)),
            None => (Pdf::start(PaperStock::default()), None),
        };
        for page in printout.finished {
            addition.finished_page(page, earlier.take());
        }
        let unfinished =
            (marks > 0).then(|| (addition.unfinished_page(printout.page, earlier), marks));
        let (pdf, bytes) = addition.finish();
        if page::ask(Message::Printed { port: self.port, is_new, text, draft }, &bytes) == Ok(false)
            && !is_new
        {
            // The user has removed the open printout from the tray, so the text starts a new one.
            return self.add(printout);
        }
        let draft = draft.clone();
        self.open = Some(OpenPrintout { pdf, unfinished, draft, has_sender_ended: false });
        Ok(())
    }

    fn end_job(&mut self) {
        self.open.take_if(|open| open.unfinished.is_none());
        self.open.iter_mut().for_each(|open| open.has_sender_ended = true);
    }

    fn tear_off(&mut self) {
        self.open = None;
    }

    fn name(&self) -> String {
        "the printer's tray".into()
    }
}
