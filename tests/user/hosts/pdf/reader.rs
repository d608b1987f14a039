//! A strict reader for Dosette's PDFs. Viewers mend a broken file in silence; this one panics.

use std::collections::HashMap;
use std::path::Path;

pub struct Page {
    pub lines: Vec<String>,
    /// How many columns fit between the margins.
    pub columns: usize,
}

#[track_caller]
pub fn pages(path: &Path) -> Vec<Page> {
    let bytes = std::fs::read(path).unwrap();
    // One ASCII character for each byte keeps the offsets; strings with others are in hex.
    let file: String = bytes.iter().map(|&b| if b.is_ascii() { b.into() } else { '?' }).collect();
    assert!(file.starts_with("%PDF-") && file.ends_with("\n%%EOF\n"));
    let table = &file[number(file.rsplit_once("startxref").unwrap().1)..];
    let pdf = Pdf::from_tables(&file, table);
    let root = pdf.follow(pdf.follow(table, "/Root"), "/Pages");
    let map = pdf.follow(pdf.follow(root, "/F "), "/ToUnicode");
    let meaning = |line: &str| {
        let (code, c) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((hex(code), char::from_u32(hex(c).try_into().ok()?)?))
    };
    let meanings = after(map, "endcodespacerange").lines().filter_map(meaning).collect();
    let read = |page: &&str| {
        let [pitch, text] = pdf.list(page, "/Contents")[..] else { panic!("{page}") };
        let squeeze: f32 = after(pitch, "stream\n").split(' ').next().unwrap().parse().unwrap();
        let strings = text.lines().filter_map(|line| line.strip_suffix(" Tj"));
        let lines: Vec<String> = strings.map(|string| decode(string, &meanings)).collect();
        let copied = text.lines().filter_map(|line| line.trim_start().strip_prefix("/ActualText "));
        let copied =
            copied.map(|string| utf16(string).unwrap_or_else(|| decode(string, &meanings)));
        assert_eq!(Vec::from_iter(copied), lines);
        Page { lines, columns: (80.0 / squeeze).round() as usize }
    };
    pdf.leaves(root).iter().map(read).collect()
}

struct Pdf<'a>(HashMap<usize, &'a str>);

impl<'a> Pdf<'a> {
    fn from_tables(file: &'a str, newest: &'a str) -> Self {
        let (mut objects, mut next) = (HashMap::new(), Some(newest));
        while let Some(table) = next {
            let (rows, trailer) =
                table.strip_prefix("xref\n").unwrap().split_once("trailer").unwrap();
            let mut id = 0;
            for row in rows.lines() {
                if row.len() < 19 {
                    id = number(row);
                    continue;
                }
                if row.ends_with("n ") {
                    let object = file[number(row)..].strip_prefix(&format!("{id} 0 obj")).unwrap();
                    assert!(id < number(after(trailer, "/Size")));
                    objects.entry(id).or_insert(object.split_once("\nendobj").unwrap().0);
                }
                id += 1;
            }
            let previous = trailer.split_once(">>").unwrap().0.split_once("/Prev");
            next = previous.map(|(_, offset)| &file[number(offset)..]);
        }
        Self(objects)
    }

    fn follow(&self, object: &str, key: &str) -> &'a str {
        self.0[&number(after(object, key))]
    }

    fn list(&self, object: &str, key: &str) -> Vec<&'a str> {
        let list = after(after(object, key), "[").split_once(']').unwrap().0;
        list.split_terminator('R').map(|reference| self.0[&number(reference)]).collect()
    }

    fn leaves(&self, node: &'a str) -> Vec<&'a str> {
        if !node.contains("/Kids") {
            return vec![node];
        }
        let kids = self.list(node, "/Kids");
        assert!(kids.iter().all(|kid| self.follow(kid, "/Parent") == node));
        let leaves: Vec<&str> = kids.into_iter().flat_map(|kid| self.leaves(kid)).collect();
        assert_eq!(leaves.len(), number(after(node, "/Count")));
        leaves
    }
}

fn decode(string: &str, meanings: &HashMap<usize, char>) -> String {
    let inside = &string[1..string.len() - 1];
    if string.starts_with('<') {
        return (0..inside.len())
            .step_by(2)
            .map(|at| meanings[&hex(&inside[at..at + 2])])
            .collect();
    }
    let (mut text, mut bytes) = (String::new(), inside.bytes());
    while let Some(byte) = bytes.next() {
        let code = match if byte == b'\\' { bytes.next() } else { None } {
            Some(digit @ b'0'..=b'3') => {
                bytes.by_ref().take(2).fold(digit - b'0', |code, digit| code * 8 + digit - b'0')
            }
            Some(letter @ (b'b' | b't' | b'n' | b'f' | b'r')) => {
                8 + "btn.fr".find(char::from(letter)).unwrap() as u8
            }
            escaped => escaped.unwrap_or(byte),
        };
        text.push(meanings[&code.into()]);
    }
    text
}

fn utf16(string: &str) -> Option<String> {
    let digits = string.strip_prefix("<FEFF")?.strip_suffix('>')?;
    let units = (0..digits.len()).step_by(4).map(|at| hex(&digits[at..at + 4]) as u16);
    String::from_utf16(&Vec::from_iter(units)).ok()
}

fn after<'a>(text: &'a str, key: &str) -> &'a str {
    text.split_once(key).unwrap().1
}

fn number(text: &str) -> usize {
    text.trim_start().split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn hex(text: &str) -> usize {
    usize::from_str_radix(text, 16).unwrap()
}
