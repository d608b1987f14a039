//! The objects of the PDF, and the updates that add to them.

use std::collections::BTreeMap;

use pdf_writer::{Chunk, Content, Name, Rect, Ref, Str, TextStr};

use super::font;
use super::sheet::{PAGE_LINES, Page};
use crate::pc::cp437;

/// US Letter, in points. The 66 lines are set a little small, to leave a real printer its margins.
const SHEET: Rect = Rect { x1: 0.0, y1: 0.0, x2: 612.0, y2: 792.0 };
const SIDE_MARGIN: f32 = 36.0;
const FONT_SIZE: f32 = 11.25;
const LINE_HEIGHT: f32 = FONT_SIZE * (font::CELL.y2 - font::CELL.y1) / 1000.0;

const CATALOGUE: Ref = Ref::new(1);
const INFO: Ref = Ref::new(2);
const FONT: Ref = Ref::new(3);
const ROOT: Ref = Ref::new(4);
const FONT_NAME: Name = Name(b"F");

/// A new page changes every node above it, so the page tree's nodes are kept small. Only the root
/// outgrows this, by one kid in 4,096 pages.
const KIDS: usize = 16;
const LEVELS: usize = 4;

/// What must be known of a PDF in order to add to it. Its size does not grow with the pages.
#[derive(Clone)]
pub struct Document {
    next_id: Ref,
    /// The page tree's nodes from the root down to the last page.
    branch: Vec<Node>,
    table: Option<u64>,
}

#[derive(Clone)]
struct Node {
    id: Ref,
    parent: Option<Ref>,
    kids: Vec<Ref>,
    pages: i32,
}

impl Document {
    /// Where the newest cross-reference table starts.
    pub fn table(&self) -> u64 {
        self.table.unwrap_or_default()
    }
}

/// New and changed objects.
pub struct Update {
    document: Document,
    objects: BTreeMap<Ref, Chunk>,
}

impl Update {
    /// The start of a new PDF.
    pub fn first() -> Self {
        let root = Node { id: ROOT, parent: None, kids: Vec::new(), pages: 0 };
        let mut update =
            Self::of(&Document { next_id: ROOT.next(), branch: vec![root], table: None });
        let mut catalogue = update.object(CATALOGUE).indirect(CATALOGUE).dict();
        catalogue.pair(Name(b"Type"), Name(b"Catalog")).pair(Name(b"Pages"), ROOT);
        drop(catalogue);
        update.object(INFO).indirect(INFO).dict().pair(Name(b"Producer"), TextStr("Dosette"));
        let font = font::object(FONT, |data| update.stream(None, data));
        update.objects.insert(FONT, font);
        update
    }

    pub fn of(document: &Document) -> Self {
        Self { document: document.clone(), objects: BTreeMap::new() }
    }

    /// Where to write the object `id`, in place of any earlier version.
    pub fn object(&mut self, id: Ref) -> &mut Chunk {
        self.objects.remove(&id);
        self.objects.entry(id).or_insert_with(Chunk::new)
    }

    /// Writes the stream `id` again, or a new one.
    pub fn stream(&mut self, id: Option<Ref>, data: &[u8]) -> Ref {
        let id = id.unwrap_or_else(|| self.document.next_id.bump());
        self.object(id).stream(id, data);
        id
    }

    /// Every page of a job starts with this one stream, so a late wide line can condense them all.
    pub fn set_pitch(&mut self, pitch: Option<Ref>, columns: usize) -> Ref {
        let natural_width = columns as f32 * FONT_SIZE * font::CELL.x2 / 1000.0;
        let squeeze = (SHEET.x2 - 2.0 * SIDE_MARGIN) / natural_width;
        let top = (SHEET.y2 + PAGE_LINES as f32 * LINE_HEIGHT) / 2.0;
        let mut content = Content::new();
        content.transform([squeeze, 0.0, 0.0, 1.0, SIDE_MARGIN, top]);
        self.stream(pitch, &[content.finish().as_slice(), b"\n"].concat())
    }

    /// Replaces the text `old`, or adds a page. Returns the text's object.
    pub fn put_page(&mut self, old: Option<Ref>, pitch: Ref, page: &Page) -> Ref {
        let text = self.stream(old, &typeset(page));
        if old.is_none() {
            let id = self.document.next_id.bump();
            let parent = self.hang_in_tree(id);
            self.object(id).page(id).parent(parent).contents_array([pitch, text]);
        }
        text
    }

    /// Makes `page` the last in the tree, and returns its parent.
    fn hang_in_tree(&mut self, page: Ref) -> Ref {
        let Document { branch, next_id, .. } = &mut self.document;
        let roomy = branch.iter().rposition(|node| node.kids.len() < KIDS).unwrap_or(0);
        branch.truncate(roomy + 1);
        for level in roomy..LEVELS - 1 {
            let (id, parent) = (next_id.bump(), Some(branch[level].id));
            branch[level].kids.push(id);
            branch.push(Node { id, parent, kids: Vec::new(), pages: 0 });
        }
        branch[LEVELS - 1].kids.push(page);
        for node in branch.iter_mut() {
            node.pages += 1;
            self.objects.insert(node.id, node.written());
        }
        branch[LEVELS - 1].id
    }

    /// The document with this update, and the bytes to put at `start`: all but the `startxref`.
    pub fn finish(mut self, start: u64) -> (Document, Vec<u8>) {
        let (mut bytes, mut table) = (Vec::new(), String::from("xref\n0 1\n0000000000 65535 f \n"));
        let previous = self.document.table.map(|table| format!(" /Prev {table}"));
        if previous.is_none() {
            bytes.extend(b"%PDF-1.4\n%\x80\x80\x80\x80\n");
        }
        let objects: Vec<(Ref, Chunk)> = self.objects.into_iter().collect();
        for run in objects.chunk_by(|(id, _), (next, _)| id.next() == *next) {
            table += &format!("{} {}\n", run[0].0.get(), run.len());
            for (_, object) in run {
                table += &format!("{:010} 00000 n \n", start + bytes.len() as u64);
                bytes.extend(object.as_bytes());
            }
        }
        self.document.table = Some(start + bytes.len() as u64);
        let [size, root, info] = [self.document.next_id, CATALOGUE, INFO].map(Ref::get);
        let previous = previous.unwrap_or_default();
        table += &format!("trailer\n<</Size {size} /Root {root} 0 R /Info {info} 0 R{previous}>>");
        bytes.extend(table.bytes());
        (self.document, bytes)
    }
}

impl Node {
    fn written(&self) -> Chunk {
        let mut chunk = Chunk::new();
        let mut node = chunk.pages(self.id);
        node.kids(self.kids.iter().copied()).count(self.pages);
        if let Some(parent) = self.parent {
            node.parent(parent);
        } else {
            node.media_box(SHEET).resources().fonts().pair(FONT_NAME, FONT);
        }
        drop(node);
        chunk
    }
}

/// The page's lines, downwards from the origin.
fn typeset(page: &Page) -> Vec<u8> {
    let mut content = Content::new();
    content.begin_text().set_font(FONT_NAME, FONT_SIZE).set_leading(LINE_HEIGHT);
    content.next_line(0.0, -FONT_SIZE * font::CELL.y1 / 1000.0);
    for line in page {
        content.next_line_using_leading();
        // Readers guess at blanks from the gaps, and lose the columns, unless told the very text.
        let text: String = line.iter().copied().map(cp437::picture).collect();
        let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
        span.properties().actual_text(TextStr(&text));
        drop(span);
        content.show(Str(line)).end_marked_content();
    }
    content.end_text();
    content.finish().into_vec()
}
