//! The objects of the PDF, and the updates that add to them.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Chunk, Filter, Name, Ref, TextStr};

const CATALOGUE: Ref = Ref::new(1);
const INFO: Ref = Ref::new(2);
const ROOT: Ref = Ref::new(3);
/// The first bytes of the PDF. It declares version 1.5, the first in which a span can have an
/// `ActualText`, the exact text that a viewer copies.
const HEADER: &[u8] = b"%PDF-1.5\n%\x80\x80\x80\x80\n";

/// The length of the trailer that ends each update and says where its cross-reference table is. The
/// trailer starts at a multiple of this length, so it lies within one disk block and is written
/// whole even if the process is killed.
pub const ENDING: usize = 32;

/// The most children of a node in the PDF's tree of pages. Adding a page rewrites every node above
/// it, so nodes are kept small. Only the root has more: it gains a child every 4,096 pages.
const KIDS: usize = 16;
const LEVELS: usize = 4;

/// What must be known of a PDF in order to add to it. Its size does not grow with the pages.
#[derive(Clone)]
pub struct Document {
    next_id: Ref,
    /// The page tree's nodes from the root down to the last page.
    branch: Vec<PageTreeNode>,
    /// Where the newest cross-reference table starts.
    table: Option<u64>,
    length: u64,
}

/// A node of the PDF's tree of pages, with the number of pages below it.
#[derive(Clone)]
struct PageTreeNode {
    id: Ref,
    parent: Option<Ref>,
    kids: Vec<Ref>,
    pages: i32,
}

/// The objects that one incremental update adds to the PDF or replaces in it.
pub struct IncrementalUpdate {
    document: Document,
    objects: BTreeMap<Ref, Chunk>,
}

impl IncrementalUpdate {
    /// Makes the first update of a new PDF, which begins the file.
    pub fn first() -> Self {
        let root = PageTreeNode { id: ROOT, parent: None, kids: Vec::new(), pages: 0 };
        let mut update = Self::of(&Document {
            next_id: ROOT.next(),
            branch: vec![root],
            table: None,
            length: 0,
        });
        let mut catalogue = update.object(CATALOGUE).indirect(CATALOGUE).dict();
        catalogue.pair(Name(b"Type"), Name(b"Catalog")).pair(Name(b"Pages"), ROOT);
        drop(catalogue);
        update.object(INFO).indirect(INFO).dict().pair(Name(b"Producer"), TextStr("Dosette"));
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

    pub fn new_id(&mut self) -> Ref {
        self.document.next_id.bump()
    }

    pub fn add_stream(&mut self, data: &[u8]) -> Ref {
        let id = self.new_id();
        self.object(id).stream(id, data);
        id
    }

    /// Adds a stream to the PDF as [`IncrementalUpdate::add_stream`] does, but compressed. It is
    /// for data that is large enough to be worth the time.
    pub fn add_compressed_stream(&mut self, data: &[u8]) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        let Ok(compressed) = encoder.write_all(data).and_then(|()| encoder.finish()) else {
            return self.add_stream(data);
        };
        let id = self.new_id();
        self.object(id).stream(id, &compressed).filter(Filter::FlateDecode);
        id
    }

    /// Makes `page` the last in the tree, and returns its parent.
    pub fn add_to_page_tree(&mut self, page: Ref) -> Ref {
        let Document { branch, next_id, .. } = &mut self.document;
        let roomy = branch.iter().rposition(|node| node.kids.len() < KIDS).unwrap_or(0);
        branch.truncate(roomy + 1);
        for level in roomy..LEVELS - 1 {
            let (id, parent) = (next_id.bump(), Some(branch[level].id));
            branch[level].kids.push(id);
            branch.push(PageTreeNode { id, parent, kids: Vec::new(), pages: 0 });
        }
        branch[LEVELS - 1].kids.push(page);
        for node in branch.iter_mut() {
            node.pages += 1;
            self.objects.insert(node.id, node.written());
        }
        branch[LEVELS - 1].id
    }

    /// Ends this update. Returns the document's new state, and the bytes to append to the PDF file.
    pub fn finish(mut self) -> (Document, Vec<u8>) {
        let start = self.document.length;
        let (mut bytes, mut table) = (Vec::new(), String::from("xref\n0 1\n0000000000 65535 f \n"));
        let previous = self.document.table.map(|table| format!(" /Prev {table}"));
        if previous.is_none() {
            bytes.extend(HEADER);
        }
        let objects: Vec<(Ref, Chunk)> = self.objects.into_iter().collect();
        for run in objects.chunk_by(|(id, _), (next, _)| id.next() == *next) {
            table += &format!("{} {}\n", run[0].0.get(), run.len());
            for (_, object) in run {
                table += &format!("{:010} 00000 n \n", start + bytes.len() as u64);
                bytes.extend(object.as_bytes());
            }
        }
        let place = start + bytes.len() as u64;
        let [size, root, info] = [self.document.next_id, CATALOGUE, INFO].map(Ref::get);
        let previous = previous.unwrap_or_default();
        table += &format!("trailer\n<</Size {size} /Root {root} 0 R /Info {info} 0 R{previous}>>");
        bytes.extend(table.bytes());
        bytes.resize(bytes.len().next_multiple_of(ENDING), b' ');
        bytes.extend(format!("{:>ENDING$}", format!("\nstartxref\n{place}\n%%EOF\n")).bytes());
        (self.document.table, self.document.length) = (Some(place), start + bytes.len() as u64);
        (self.document, bytes)
    }
}

impl PageTreeNode {
    fn written(&self) -> Chunk {
        let mut chunk = Chunk::new();
        let mut node = chunk.pages(self.id);
        node.kids(self.kids.iter().copied()).count(self.pages);
        if let Some(parent) = self.parent {
            node.parent(parent);
        }
        drop(node);
        chunk
    }
}
