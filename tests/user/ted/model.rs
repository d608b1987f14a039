//! TED against a plain model of its keys: a list of characters and an index into it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::ted;

#[derive(Default)]
struct Model {
    text: Vec<char>,
    at: usize,
    goal: usize,
    over: bool,
    mark: Option<usize>,
    cut: Vec<char>,
    letters: Vec<char>,
    /// What F8 or F9 took, and whether it was a whole line.
    taken: (Vec<char>, bool),
    last_key: &'static str,
}

fn advance(column: usize, c: char) -> usize {
    if c == '\t' { column / 8 * 8 + 8 } else { column + 1 }
}

impl Model {
    fn start(&self) -> usize {
        self.text[..self.at].iter().rposition(|&c| c == '\n').map_or(0, |at| at + 1)
    }

    fn end(&self) -> usize {
        self.at + self.text[self.at..].iter().take_while(|&&c| c != '\n').count()
    }

    fn column(&self) -> usize {
        self.text[self.start()..self.at].iter().fold(0, |column, &c| advance(column, c))
    }

    fn go(&mut self, to: usize) {
        self.at = to.min(self.text.len());
        self.goal = self.column();
    }

    fn go_lines(&mut self, count: isize) {
        let home = self.start();
        let before = self.at;
        for _ in 0..count.abs() {
            if count < 0 {
                self.at = self.start().saturating_sub(1);
            } else {
                self.at = (self.end() + 1).min(self.text.len());
            }
        }
        if self.start() == home {
            self.at = before;
            return;
        }
        self.at = self.start();
        while self.at < self.end() && advance(self.column(), self.text[self.at]) <= self.goal {
            self.at += 1;
        }
    }

    /// Leaves the cursor `skip` characters into the new text, and returns the old.
    fn splice(&mut self, from: usize, to: usize, new: &[char], skip: usize) -> Vec<char> {
        let to = to.min(self.text.len());
        if from == to && new.is_empty() {
            return Vec::new();
        }
        let old = self.text.splice(from..to, new.iter().copied()).collect();
        self.mark = None;
        self.go(from + skip);
        old
    }

    fn press(&mut self, key: &'static str) {
        let (at, start, end) = (self.at, self.start(), self.end());
        match key {
            "Left" => self.go(at.saturating_sub(1)),
            "Right" => self.go(at + 1),
            "Up" => self.go_lines(-1),
            "Down" => self.go_lines(1),
            "PgUp" => self.go_lines(-24),
            "PgDn" => self.go_lines(24),
            "Home" => self.go(start),
            "End" => self.go(end),
            "Ctrl+PgUp" => self.go(0),
            "Ctrl+PgDn" => self.go(usize::MAX),
            "Ins" => self.over = !self.over,
            "Enter" => _ = self.splice(at, at, &['\n'], 1),
            "Backspace" => _ = self.splice(at.saturating_sub(1), at, &[], 0),
            "Del" if at < self.text.len() => {
                if self.last_key != "Del" {
                    self.letters.clear();
                }
                let old = self.splice(at, at + 1, &[], 0);
                self.letters.extend(old);
            }
            "F2" => {
                let letters = std::mem::take(&mut self.letters);
                self.splice(at, at, &letters, 0);
            }
            "F4" => self.mark = if self.mark.is_some() { None } else { Some(at) },
            "F5" => {
                if let Some(mark) = self.mark.filter(|&mark| mark != at) {
                    self.cut = self.splice(mark.min(at), mark.max(at), &[], 0);
                }
            }
            "F6" => _ = self.splice(at, at, &self.cut.clone(), self.cut.len()),
            "F8" if at < end => self.taken = (self.splice(at, end, &[], 0), false),
            "F9" if start < self.text.len() => {
                self.taken = (self.splice(start, end + 1, &[], 0), true)
            }
            "F10" => {
                let (mut taken, is_line) = self.taken.clone();
                if is_line && taken.last() != Some(&'\n') && start < self.text.len() {
                    taken.push('\n');
                }
                let at = if is_line { start } else { at };
                self.splice(at, at, &taken, 0);
            }
            "Del" | "F8" | "F9" => {}
            _ => {
                let c = if key == "Tab" { '\t' } else { key.chars().next().unwrap() };
                self.splice(at, at + usize::from(self.over && at < end), &[c], 1);
            }
        }
        self.last_key = key;
    }

    /// What the cell under the cursor should hold.
    fn glyph(&self) -> u8 {
        match self.text.get(self.at) {
            None | Some('\t' | '\n') => b' ',
            Some('é') => 0x82,
            Some(&c) => c as u8,
        }
    }
}

const KEYS: &str = "Left Left Right Right Right Up Down Down PgUp PgDn Home End Ctrl+PgUp Ctrl+PgDn \
    Ins Enter Backspace Del Del Del F2 F4 F4 F5 F5 F6 F8 F9 F10 Tab a b c é";

fn encode(text: &[char], seed: u64) -> Vec<u8> {
    let text = String::from_iter(text).replace('\n', ["\r\n", "\n", "\r"][seed as usize % 3]);
    let marked = format!("\u{FEFF}{text}");
    match seed % 4 {
        0 => text.chars().map(|c| if c == 'é' { 0x82 } else { c as u8 }).collect(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

#[test]
fn seeded_random_editing_agrees_with_the_model() {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    for seed in 0..12 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut model = Model::default();
        for _ in 0..60 {
            let length = dice.random_range(0..110);
            model.text.extend(
                (0..length).map(|_| ['x', 'y', 'z', '1', '\t', 'é'].choose(&mut dice).unwrap()),
            );
            model.text.push('\n');
        }
        let (home, mut ted) = ted(encode(&model.text, seed));
        for round in 0..40 {
            for _ in 0..10 {
                let key = keys.choose(&mut dice).unwrap();
                model.press(key);
                ted.keys(key);
            }
            let cells = ted.cells();
            let (glyph, _) = cells.rows[cells.cursor.0 - 1][cells.cursor.1 - 1];
            assert_eq!(glyph, model.glyph(), "seed {seed}, round {round}");
        }
        ted.keys("F7 Enter").screen();
        assert!(home.bytes("A.TXT") == encode(&model.text, seed), "seed {seed}");
    }
}
