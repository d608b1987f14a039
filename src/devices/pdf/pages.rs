//! Writing a page into the PDF, or adding to one that is already there.

use std::collections::BTreeSet;

use pdf_writer::{Name, Rect, Ref};

use super::document::IncrementalUpdate;
use super::font::{Fonts, resource_name};
use super::stock::{PaperLayout, PaperStock};
use super::typeset;
use crate::pc::printer::{Page, PrintedPiece};

/// The objects that the pages of one file have in common.
#[derive(Clone)]
pub struct SharedObjects {
    pub fonts: Fonts,
    stock: PaperStock,
    /// The length of the latest sheet, and the PDF object that draws its blank fanfold paper. Later
    /// pages of that length reuse it.
    form: Option<(u32, Ref)>,
}

/// A page as the PDF has it so far.
#[derive(Clone)]
pub struct WrittenPage {
    /// How many of the page's marks (pieces of printed text or graphics) are in `streams` for good,
    /// and so need not be written again.
    settled: usize,
    id: Ref,
    parent: Ref,
    layout: PaperLayout,
    streams: Vec<Ref>,
    fonts: BTreeSet<Ref>,
}

impl SharedObjects {
    pub fn new(update: &mut IncrementalUpdate, stock: PaperStock) -> Self {
        Self { fonts: Fonts::new(update), stock, form: None }
    }

    /// Writes the page's marks that are not in the `earlier` version, or all of them if the layout
    /// has changed. Marks after the first `settled` are written again next time, so that a line
    /// which arrives in pieces can still be found by a text search.
    pub fn write_page(
        &mut self,
        update: &mut IncrementalUpdate,
        page: &Page,
        earlier: Option<WrittenPage>,
        settled: usize,
    ) -> WrittenPage {
        let layout = self.stock.layout(page);
        let mut written = match earlier {
            Some(earlier) if earlier.layout == layout => earlier,
            _ => {
                let (id, parent) = earlier.map(|old| (old.id, old.parent)).unwrap_or_else(|| {
                    let id = update.new_id();
                    (id, update.add_to_page_tree(id))
                });
                let streams = Vec::from_iter(self.blank_form(update, page.length));
                WrittenPage { settled: 0, id, parent, layout, streams, fonts: BTreeSet::new() }
            }
        };
        let [new, last_line] = [&page.marks[written.settled..settled], &page.marks[settled..]]
            .map(|marks| self.write_marks(update, marks, &mut written));
        written.settled = settled;
        written.streams.extend(new);
        written.write_dictionary(update, &last_line);
        written
    }

    /// Writes `marks` (pieces of printed text or graphics) into the PDF, and returns the content
    /// streams that draw them.
    fn write_marks(
        &mut self,
        update: &mut IncrementalUpdate,
        marks: &[PrintedPiece],
        page: &mut WrittenPage,
    ) -> Vec<Ref> {
        if marks.is_empty() {
            return Vec::new();
        }
        let drawings = typeset::drawings(marks, page.layout);
        let mut streams = Vec::from_iter(drawings.map(|it| update.add_compressed_stream(&it)));
        let text = typeset::text(marks, page.layout, |face, glyphs| {
            let font = self.fonts.with_glyphs(update, face, glyphs);
            page.fonts.insert(font);
            font
        });
        streams.push(update.add_stream(&text));
        streams
    }

    fn blank_form(&mut self, update: &mut IncrementalUpdate, length: u32) -> Option<Ref> {
        if self.form.is_none_or(|(drawn, _)| drawn != length) {
            self.form = Some((length, update.add_compressed_stream(&self.stock.drawing(length)?)));
        }
        self.form.map(|(_, stream)| stream)
    }
}

impl WrittenPage {
    fn write_dictionary(&self, update: &mut IncrementalUpdate, last_line: &[Ref]) {
        let mut page = update.object(self.id).page(self.id);
        page.parent(self.parent);
        if !self.streams.is_empty() || !last_line.is_empty() {
            page.contents_array(self.streams.iter().chain(last_line).copied());
        }
        page.media_box(Rect::new(0.0, 0.0, self.layout.width, self.layout.height));
        let mut resources = page.resources();
        let mut fonts = resources.fonts();
        for &font in &self.fonts {
            fonts.pair(Name(resource_name(font).as_bytes()), font);
        }
    }
}
