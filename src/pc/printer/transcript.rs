//! What is printed, as plain text. A letter that is printed over another, for bold or for an
//! underline, comes out once.

use std::mem::take;

use crate::pc::text::symbols::next_tab_stop;

const FORM_FEED: char = '\x0C';
/// The most characters of one printed line that are held in memory. A longer line is passed on in
/// pieces of this length.
const LONGEST_LINE: usize = 4096;

#[derive(Default)]
pub struct PlainTextCopy {
    /// The finished lines that are not yet in the output file.
    pub text: String,
    /// The characters printed on the current line before its last carriage return. Later characters
    /// may print over them.
    line: Vec<char>,
    /// The characters printed since the last carriage return, and the index at which the next one
    /// goes.
    pass: Vec<char>,
    column: usize,
    /// The last character that was added to `text` since the page was last ejected.
    last: Option<char>,
}

impl PlainTextCopy {
    pub fn strike(&mut self, c: char) {
        if self.column == LONGEST_LINE {
            self.finish_line();
        }
        match self.pass.get_mut(self.column) {
            None => self.pass.push(c),
            // After a backspace the first character stays, unless it was only a blank or an
            // underline. An underlined space is a space.
            Some(old) if *old == '_' || (*old == ' ' && c != '_') => *old = c,
            Some(_) => {}
        }
        self.column += 1;
    }

    pub fn backspace(&mut self) {
        self.column = self.column.saturating_sub(1);
    }

    pub fn carriage_return(&mut self) {
        let pass = take(&mut self.pass);
        self.column = 0;
        if self.line.is_empty() {
            self.line = pass;
        } else if !pass.is_empty() {
            self.line = overprinted(&self.line, &pass).unwrap_or_else(|| {
                self.text.extend(self.line.iter().chain(&['\n']));
                pass
            });
        }
    }

    pub fn line_feed(&mut self) {
        self.end_line_with('\n');
    }

    pub fn form_feed(&mut self) {
        self.end_line_with(FORM_FEED);
    }

    pub fn line_is_empty(&self) -> bool {
        self.line.is_empty() && self.pass.is_empty()
    }

    /// Ends the page with a form feed, unless it has one or nothing was printed.
    pub fn eject(&mut self) {
        self.finish_line();
        match self.last.take() {
            None | Some(FORM_FEED) => {}
            Some('\n') => self.text.push(FORM_FEED),
            Some(_) => self.text.extend(['\n', FORM_FEED]),
        }
    }

    /// Returns the text that would be added if the current line ended now. With `ejects`, it also
    /// includes the form feed that would end the page.
    pub fn draft(&self, ejects: bool) -> String {
        let (line, pass) = (self.line.clone(), self.pass.clone());
        let mut trial = Self { text: String::new(), line, pass, ..*self };
        if ejects {
            trial.eject()
        } else {
            trial.finish_line()
        }
        trial.text
    }

    fn end_line_with(&mut self, end: char) {
        self.finish_line();
        self.text.push(end);
        self.last = Some(end);
    }

    fn finish_line(&mut self) {
        self.carriage_return();
        self.last = self.line.last().copied().or(self.last);
        self.text.extend(&self.line);
        // The finished line's buffer is emptied and kept, so that the next line needs no
        // allocation.
        self.line.clear();
        self.pass = take(&mut self.line);
    }
}

/// Merges two passes of the print head over the same line into one line of text. Returns `None` if
/// they put different letters in one place, as no one line could keep both.
fn overprinted(first: &[char], second: &[char]) -> Option<Vec<char>> {
    let (first, second) = (without_tabs(first), without_tabs(second));
    let (mut line, over) = (without_underline(&first, &second), without_underline(&second, &first));
    line.resize(line.len().max(over.len()), ' ');
    for (old, new) in line.iter_mut().zip(over) {
        match (*old, new) {
            (' ', _) => *old = new,
            // A dash or a slash printed over a letter only strikes it out, so the letter is kept.
            (_, ' ' | '-' | '/') => {}
            _ if *old == new => {}
            _ => return None,
        }
    }
    Some(line)
}

/// Blanks the underscores of `pass`, if any of them lies under a character of `other`.
fn without_underline(pass: &[char], other: &[char]) -> Vec<char> {
    let mut pass = pass.to_vec();
    if pass.iter().zip(other).any(|(&c, &above)| c == '_' && !matches!(above, ' ' | '_')) {
        pass.iter_mut().filter(|c| **c == '_').for_each(|c| *c = ' ');
        pass.truncate(pass.iter().rposition(|&c| c != ' ').map_or(0, |last| last + 1));
    }
    pass
}

fn without_tabs(line: &[char]) -> Vec<char> {
    let mut columns = Vec::new();
    for &c in line {
        match c {
            '\t' => columns.resize(next_tab_stop(columns.len()), ' '),
            _ => columns.push(c),
        }
    }
    columns
}
