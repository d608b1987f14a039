//! A strict reader for Dosette's PDFs. Viewers mend a broken file in silence; this one panics.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

/// Distances are in 720ths of an inch on the printer, from the first column of the first line.
pub struct Page {
    /// The width and height of the paper, in points.
    pub size: (f32, f32),
    /// What a viewer would copy, with an empty line for each sixth of an inch that is skipped.
    pub lines: Vec<String>,
    pub runs: Vec<Run>,
    /// The dots of the bit images, across and down.
    pub image_dots: Vec<(i32, i32)>,
    /// Whether the paper has anything of its own drawn on it.
    pub is_decorated: bool,
}

/// Characters of one style, side by side.
pub struct Run {
    pub text: String,
    pub left: i32,
    pub top: i32,
    /// The width of a column.
    pub pitch: i32,
    /// The dots of the first character, across and down, in hundredths of a point.
    pub dots: Vec<(i32, i32)>,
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
    let inflate = |object: &str| {
        let data = after(object, "stream\n");
        if !object.contains("/FlateDecode") {
            return data.to_string();
        }
        let (start, mut text) = (data.as_ptr() as usize - file.as_ptr() as usize, String::new());
        flate2::read::ZlibDecoder::new(&bytes[start..]).read_to_string(&mut text).unwrap();
        text
    };
    let mut meanings = HashMap::new();
    let read = |page: &&str| {
        let streams = page.contains("/Contents").then(|| pdf.list(page, "/Contents"));
        let content: String = streams.into_iter().flatten().map(inflate).collect();
        read_page(&pdf, page, &content, &mut meanings)
    };
    pdf.leaves(root).iter().map(read).collect()
}

fn read_page(pdf: &Pdf, object: &str, content: &str, meanings: &mut Meanings) -> Page {
    let corners = numbers(after(object, "/MediaBox [").split(']').next().unwrap());
    let mut page = Page {
        size: (corners[2], corners[3]),
        lines: Vec::new(),
        runs: Vec::new(),
        image_dots: Vec::new(),
        is_decorated: content.contains(" re\n"),
    };
    let printed = content.split("Q\n").filter(|part| !part.contains(" re\n"));
    let (mut font, mut copied, mut matrix, mut start, mut step) = ("", None, vec![], vec![], 9.0);
    for line in printed.flat_map(str::lines).map(str::trim_start) {
        if let Some(string) = line.strip_prefix("/ActualText ") {
            copied = Some(utf16(string).unwrap_or_else(|| ascii(string)));
            continue;
        }
        match line.rsplit_once(' ') {
            Some((operands, "Tf")) => {
                font = pdf.follow(object, &format!("{} ", operands.split(' ').next().unwrap()));
                if meanings.is_empty() {
                    *meanings = unicode_map(pdf.follow(font, "/ToUnicode"));
                }
            }
            Some((operands, "Tm")) => matrix = numbers(operands),
            Some((string, "Tj")) => {
                let text: String = codes(string).iter().map(|code| meanings[code]).collect();
                let shapes = Vec::from_iter(text.chars().map(|c| shape(pdf, font, c)));
                let top = (-matrix[5] - 65.0).round() as i32;
                if let Some(line) = copied.take() {
                    page.lines.resize(page.lines.len().max(top as usize / 120), String::new());
                    page.lines.push(line);
                }
                let (left, pitch) = (matrix[4].round() as i32, (matrix[0] * 71.4).round() as i32);
                let dots = shapes[0].lines().filter_map(|line| line.strip_suffix(" m"));
                let dots = Vec::from_iter(dots.map(numbers).map(|at| (at[0] as i32, at[1] as i32)));
                if text != " " {
                    page.runs.push(Run { text, left, top, pitch, dots });
                }
            }
            Some((dashes, "d")) => step = numbers(&dashes.replace(['[', ']'], "")).iter().sum(),
            Some((operands, "m")) => start = numbers(operands),
            Some((operands, "l")) => {
                let across = (0..).map(|count| start[0] + step * count as f32);
                let across = across.take_while(|&x| x <= numbers(operands)[0]);
                page.image_dots.extend(across.map(|x| (x as i32 - 5, -start[1] as i32)));
            }
            _ => {}
        }
    }
    page
}

/// The character that each code of a font stands for.
type Meanings = HashMap<usize, char>;

fn unicode_map(map: &str) -> Meanings {
    let meaning = |line: &str| {
        let (code, c) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((hex(code), char::from_u32(hex(c).try_into().ok()?)?))
    };
    after(map, "endcodespacerange").lines().filter_map(meaning).collect()
}

/// The drawing of `c`, which the font must have.
fn shape<'a>(pdf: &Pdf<'a>, font: &str, c: char) -> &'a str {
    let name = if c.is_ascii_alphabetic() { c.into() } else { format!("uni{:04X}", u32::from(c)) };
    pdf.follow(after(font, "/CharProcs"), &format!("/{name} "))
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

fn ascii(string: &str) -> String {
    codes(string).into_iter().map(|code| char::from(code as u8)).collect()
}

fn codes(string: &str) -> Vec<usize> {
    let inside = &string[1..string.len() - 1];
    if string.starts_with('<') {
        return (0..inside.len()).step_by(2).map(|at| hex(&inside[at..at + 2])).collect();
    }
    let (mut codes, mut bytes) = (Vec::new(), inside.bytes());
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
        codes.push(code.into());
    }
    codes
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

fn numbers(text: &str) -> Vec<f32> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn hex(text: &str) -> usize {
    usize::from_str_radix(text, 16).unwrap()
}
